package play

import (
	"slices"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
)

const (
	hintsFile    = "battle/hints.json"
	hintsVersion = 1
	hintSeconds  = 11
	hintWidth    = 420
)

// hintTopics lists the most pressing first.
var hintTopics = []string{"ooc", "ask", "markers", "queue"}

// hints explains asking a bot, markers, the queue and OOC, each once, when the player first sees it.
type hints struct {
	Version int      `json:"version"`
	Seen    []string `json:"seen"`

	showing string
	left    float64 // seconds
	height  float64 // of the card, which the camera keeps the ships clear of
}

func loadHints(app *game.App) hints {
	h := hints{Version: hintsVersion}
	app.Report(store.Load(app.Store, hintsFile, hintsVersion, &h))
	return h
}

// example returns where on the screen a hint's topic can be seen now, if it can.
func (s *Screen) example(m *stage.Moment, topic string) (at art.Rect, found bool) {
	for side, id := range s.view.Focus {
		seen := m.Ship(id)
		switch {
		case topic == "ask" && !s.secret(id):
			return s.botSpot(m, false), true
		case topic == "queue" && !s.secret(id) && seen.Queue.Len > 0:
			return s.meters[side].power[seen.Queue.Requests()[0].System], true
		case topic == "ooc" && seen.OOC > 0:
			return s.meters[side].ooc, true
		case topic == "markers":
			for _, module := range seen.Hull.Modules {
				spot, size := s.view.Spot(m, id, m.Model(id).MarkerSpot(module.ID, 0))
				if seen.Modules[module.ID].UsedMarkers > 0 && size > 0 {
					return art.Around(spot, size, size), true
				}
			}
		}
	}
	return art.Rect{}, false
}

// tumbling reports whether a ship in focus has lost control a moment ago.
func (s *Screen) tumbling(m *stage.Moment) (found bool) {
	m.EachCue(func(cue *stage.Cue, age float64) {
		change, ok := cue.Event.(battle.OOCChanged)
		found = found || ok && change.After > change.Before && age >= 0 && age < 0.3 &&
			slices.Contains(s.view.Focus[:], change.Ship) && m.Ship(change.Ship).OOC > 0
	})
	return found
}

// chooseHint starts a hint whose topic can be seen. A tumble is soon over, so its hint cannot wait
// its turn: it takes the place of another, which comes again later. Only the first lesson, to ask a bot, holds.
func (s *Screen) chooseHint(m *stage.Moment) {
	h := &s.hints
	for _, topic := range hintTopics {
		if slices.Contains(h.Seen, topic) {
			continue
		}
		_, found := s.example(m, topic)
		if topic == "ooc" && s.tumbling(m) && h.showing != "ask" || topic != "ooc" && found && h.showing == "" {
			h.begin(s.app, topic)
		}
	}
}

// begin shows a topic and notes it as seen, in place of the one that it cuts short.
func (h *hints) begin(app *game.App, topic string) {
	cutShort := h.showing
	change := func(kept *hints) {
		kept.Version = hintsVersion
		kept.Seen = store.WithWord(store.WithWord(kept.Seen, cutShort, false), topic, true)
	}
	change(h)
	h.showing, h.left = topic, hintSeconds
	app.Report(store.Update(app.Store, hintsFile, hintsVersion, change))
}

// drawHint puts its card at the bottom of open, between the docks.
func (s *Screen) drawHint(u *ui.UI, m *stage.Moment, open art.Rect) {
	h := &s.hints
	h.height = 0
	if s.play.InLastPhase() || s.options.Mission != nil || s.notice != nil {
		return
	}
	s.chooseHint(m)
	if h.showing == "" {
		return
	}
	text, style := u.T("hint."+h.showing), art.Small.In(art.Ink)
	width := min(hintWidth, open.W-2*ui.Margin)
	open.CutBottom(ui.Gap)
	card := open.CutBottom(style.Height(text, width) + 36)
	card = art.Around(card.Centre(), width+2*ui.Margin, card.H)
	h.height = card.H + 2*ui.Margin
	if at, found := s.example(m, h.showing); found {
		s.pointOut(u, card, at, art.Amber)
	}
	u.Cover(card)
	u.Box(card, 10, art.Panel, art.Amber)
	inside := card.Pad(ui.Margin, 4)
	head := inside.CutTop(24)
	closed := u.Button(head.CutRight(26), ui.Button{Icon: ui.IconClose, Flat: true, Tip: u.T("hint.close")})
	u.Label(head, u.T("hint."+h.showing+".title"), art.Strong.In(art.Amber))
	u.Paragraph(inside, text, style)
	if !s.play.Clock.Paused && !u.Over(card) && !u.Covered() {
		h.left -= u.Elapsed
	}
	if closed || h.left <= 0 || h.showing == "ask" && s.selection.bot != 0 {
		h.showing = ""
	}
}
