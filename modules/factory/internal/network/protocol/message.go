package protocol

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/cup"
)

// MessageType says what a server has to tell.
type MessageType string

// The types of message, each with the field of [Message] that it fills.
const (
	Welcomed MessageType = "welcome" // Welcome
	Seated   MessageType = "roster"  // Roster
	Updated  MessageType = "update"  // Update
	Said     MessageType = "chat"    // Line
	Refused  MessageType = "refused" // Refusal
	Ended    MessageType = "result"  // Result
)

// Message is a message from a server.
type Message struct {
	Type MessageType `json:"type"`
	*Welcome
	*Roster
	*Update
	*Line
	*Refusal
	*Result
}

// Welcome answers a hello. It comes again when the host changes the course or the terms, or opens the next race.
type Welcome struct {
	Version int `json:"version"`
	// Race tells this race from any other at the same address.
	Race string `json:"race"`
	// Token takes the seat back after a break. A watcher has none.
	Token  string       `json:"token,omitempty"`
	Host   bool         `json:"host"`
	Terms  Terms        `json:"terms"`
	Course board.Course `json:"course"`
	// CupRace is this race's number in a cup, from 1, or 0 outside one.
	CupRace int `json:"cup_race,omitempty"`
}

// LaterRace names the race with the given number, from 2, that follows another among the same people.
func LaterRace(race string, number int) string { return eveningOf(race) + "/" + strconv.Itoa(number) }

// SameEvening reports whether two races are run by the same host among the same people.
func SameEvening(race, other string) bool { return eveningOf(race) == eveningOf(other) }

func eveningOf(race string) string {
	first, _, _ := strings.Cut(race, "/")
	return first
}

// Terms is what the host has chosen for a race.
type Terms struct {
	// TimeLimit is the seconds for each answer, or 0 for no limit.
	TimeLimit int `json:"time_limit"`
	// LastCall is the seconds that are left once only one player still thinks, or 0 for no such timer.
	LastCall int `json:"last_call,omitempty"`
	// FillLate has the Weisenheimer complete a late program, which would else
	// destroy the robot.
	FillLate     bool `json:"fill_late"`
	Scout        bool `json:"scout"`
	Weisenheimer bool `json:"weisenheimer"`
	// StartsAt is the number of players with which the race starts by itself, or
	// 0 if the host starts it.
	StartsAt int `json:"starts_at"`
}

// Roster says who is there.
type Roster struct {
	// Seat is the receiver's, or [factory.Nobody]. Seats move up when somebody
	// leaves the lobby, and are fixed once Started is set.
	Seat     int    `json:"seat"`
	Seats    []Seat `json:"seats"`
	Watchers int    `json:"watchers"`
	Started  bool   `json:"started"`
	// Rematch is set in a lobby that starts by itself once all are ready.
	Rematch bool `json:"rematch,omitempty"`
}

// Seat is a player, and whether they are there.
type Seat struct {
	factory.Player
	// Away is set while the player has no connection.
	Away bool `json:"away"`
	// StandIn is the level of the AutoBot that plays for them meanwhile.
	StandIn string `json:"stand_in,omitempty"`
	// Ready is set in the lobby for a player whom nobody has to wait for.
	Ready bool `json:"ready,omitempty"`
	// Places is the player's in the cup so far.
	Places cup.Places `json:"places,omitzero"`
}

// Players lists the players in seat order.
func (r *Roster) Players() []factory.Player {
	players := make([]factory.Player, len(r.Seats))
	for i, seat := range r.Seats {
		players[i] = seat.Player
	}
	return players
}

// Update is the race as the receiver may see it.
type Update struct {
	View factory.View `json:"view"`
	// Rounds holds the rounds played since the last update.
	Rounds []factory.Round `json:"rounds,omitempty"`
	// TimeLeft is the milliseconds until open questions are late, or 0 for never.
	TimeLeft int `json:"time_left_ms"`
	// Playback is how many of those milliseconds are meant for watching the last round.
	Playback int `json:"playback_ms,omitempty"`
	// Paused is set while the host has stopped the clock.
	Paused bool `json:"paused,omitempty"`
}

// Line is a line of chat.
type Line struct {
	// ID rises from line to line, so that a line sent again can be told.
	ID   int64  `json:"id"`
	Name string `json:"name"`
	// Colour is the speaker's, or [factory.Nobody] for a watcher.
	Colour int    `json:"colour"`
	Text   string `json:"text"`
}

// Result closes a race.
type Result struct {
	// Ranking holds the names from first to last.
	Ranking []string `json:"ranking"`
	// Recording is the text of a recording's file. It is the first to hold the seed.
	Recording string `json:"recording"`
}

// Encode writes the message.
func (m Message) Encode() []byte { return encode(m) }

// DecodeMessage reads a message, and checks all that can be checked without
// knowing the race. Its texts come out fit to be shown. A message of an unknown
// type is no error: later servers may tell more. The error is a [lang.Phrase].
func DecodeMessage(data []byte) (Message, error) {
	var m Message
	if err := json.Unmarshal(data, &m); err != nil {
		if version, greets := versionOf(data, string(Welcomed)); greets && version != Version {
			return Message{}, Mismatch(Version, version)
		}
		return Message{}, Nonsense(err.Error())
	}
	var err error
	switch m.Type {
	case Welcomed:
		err = m.Welcome.check()
	case Seated:
		err = m.Roster.check()
	case Updated:
		err = require(m.Update != nil, "an update without a view")
	case Said:
		err = m.Line.tidy()
	case Refused:
		err = m.Refusal.tidy()
	case Ended:
		err = require(m.Result != nil, "a result without a recording")
	case "":
		err = Nonsense("a message without a type")
	}
	if err != nil {
		return Message{}, err
	}
	return m, nil
}
