package play

import (
	"slices"

	"github.com/faiface/pixel"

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
	hintWidth    = 440
)

// hints explains markers, the queue and OOC, each once, when the player first sees it.
type hints struct {
	Version int      `json:"version"`
	Seen    []string `json:"seen"`

	showing string
	left    float64 // seconds
}

func loadHints(app *game.App) hints {
	h := hints{Version: hintsVersion}
	app.Report(store.Load(app.Store, hintsFile, hintsVersion, &h))
	return h
}

// example returns where on the screen a hint's topic can be seen now, if it can.
func (s *Screen) example(m *stage.Moment, topic string) (at art.Rect, found bool) {
	for side := range battle.Sides {
		seen := &m.Ships[side]
		switch {
		case topic == "queue" && seen.Queue.Len > 0:
			return s.meters[side].queue.Pad(-2, 2), true
		case topic == "ooc" && seen.OOC > 0:
			return s.meters[side].ooc, true
		case topic == "markers" && !s.view.mapIsLarge:
			for _, module := range seen.Hull.Modules {
				if seen.Modules[module.ID].UsedMarkers > 0 {
					size := s.view.ships.Zoom
					return art.Around(s.view.ships.ToScreen(s.field.Ships[side].MarkerSpot(module.ID, 0)), size, size), true
				}
			}
		}
	}
	return art.Rect{}, false
}

// drawHint puts its card below the bows, where it hides no room. The remarks make way for it.
func (s *Screen) drawHint(u *ui.UI, m *stage.Moment, open art.Rect) {
	h := &s.hints
	if s.play.InLastPhase() || open.W < hintWidth*0.7 {
		return
	}
	for _, topic := range []string{"markers", "queue", "ooc"} {
		if h.showing != "" || slices.Contains(h.Seen, topic) {
			continue
		}
		if _, found := s.example(m, topic); found {
			h.showing, h.left, h.Seen = topic, hintSeconds, append(h.Seen, topic)
			s.app.Report(store.Save(s.app.Store, hintsFile, h))
		}
	}
	if h.showing == "" {
		return
	}
	text, style := u.T("hint."+h.showing), art.Small.In(art.Ink)
	width := min(hintWidth, open.W-4*ui.Margin)
	open.CutBottom(ui.Gap)
	card := open.CutBottom(style.Height(text, width) + 36)
	card = art.Around(card.Centre(), width+2*ui.Margin, card.H)
	if at, found := s.example(m, h.showing); found {
		at = at.Inset(-4)
		u.Border(at, 8, 2, art.Amber)
		u.Dashes([]pixel.Vec{card.Centre(), art.Around(card.Centre(), 0, 0).Within(at).Centre()}, 1, 4, 0, art.Amber.Scaled(0.55))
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
	if closed || h.left <= 0 {
		h.showing = ""
	}
}
