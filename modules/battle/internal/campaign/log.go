package campaign

import "github.com/allhands/allhands/game/lang"

// Entry is one thing that happened on a voyage.
type Entry struct {
	Kind   EntryKind   `json:"kind"`
	Sector int         `json:"sector"`
	Place  string      `json:"place"`
	Title  lang.Phrase `json:"title"`
	// Choice is the answer to an event, and Text what came of it, or of a battle.
	Choice  lang.Phrase `json:"choice,omitzero"`
	Text    lang.Phrase `json:"text,omitzero"`
	Changes []Change    `json:"changes,omitempty"`
	// Swing is how much better or worse off it left the voyage, in salvage. A forfeited reward counts against it.
	Swing int `json:"swing,omitzero"`
	// Source is the ID of the event or the enemy.
	Source string `json:"source,omitzero"`
	// Battle counts the battles from 1, and Won tells how it went. Wrecked is set if the first enemy blew up.
	Battle  int  `json:"battle,omitzero"`
	Won     bool `json:"won,omitzero"`
	Wrecked bool `json:"wrecked,omitzero"`
	// Hull is the percentage of it that the ship had left afterwards.
	Hull int `json:"hull"`
}

// Mourned returns the name of a bot that was lost in it, or "".
func (e *Entry) Mourned() string {
	for _, change := range e.Changes {
		if change.Tone == Loss && change.Bot != "" {
			return change.Bot
		}
	}
	return ""
}

// EntryKind is what an entry is about.
type EntryKind string

// The kinds of entry.
const (
	SectorEntry EntryKind = "sector"
	EventEntry  EntryKind = "event"
	BattleEntry EntryKind = "battle"
	DockEntry   EntryKind = "dock"
	RestEntry   EntryKind = "rest"
)

// Change is one line of a report.
type Change struct {
	Tone Tone        `json:"tone"`
	What lang.Phrase `json:"what"`
	// Bot is the name of the one whom it is about, if any.
	Bot string `json:"bot,omitzero"`
}

// Tone is how a change is to be taken.
type Tone string

// The tones.
const (
	Gain  Tone = "gain"
	Loss  Tone = "loss"
	Quirk Tone = "quirk"
)

func toneOf(change int) Tone {
	if change < 0 {
		return Loss
	}
	return Gain
}

// Last returns the newest entry of the log, which is never empty.
func (v *Voyage) Last() *Entry { return &v.Log[len(v.Log)-1] }

// Battles returns how many have been fought.
func (v *Voyage) Battles() (battles int) {
	for i := range v.Log {
		battles = max(battles, v.Log[i].Battle)
	}
	return battles
}

// begin adds the entry that the next changes are noted in.
func (v *Voyage) begin(kind EntryKind, title lang.Phrase) *Entry {
	entry := Entry{Kind: kind, Sector: v.Sector, Place: v.Here().Name, Title: title, Hull: v.Ship.HullLeft()}
	v.Log = append(v.Log, entry)
	return v.Last()
}
