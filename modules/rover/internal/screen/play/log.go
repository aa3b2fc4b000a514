package play

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
	"github.com/allhands/allhands/modules/rover/internal/draw/planet"
)

const logRowHeight = 19

type logView struct {
	scroll ui.Scroll
	turns  int // how many there were when it was last drawn
}

// drawLog cuts the log off the bottom of area. A click on a line goes back to that turn.
func (s *Screen) drawLog(u *ui.UI, area *art.Rect) {
	rows := pixel.Clamp(math.Floor((area.H-area.W)/logRowHeight), 3, 8)
	height := rows*logRowHeight + 14
	if s.replay != nil {
		height += 26
	}
	inside := u.Panel(area.CutBottom(height)).Pad(-6, -5)
	if s.replay != nil {
		s.drawTimeline(u, inside.CutTop(26).Pad(ui.Gap, 2))
	}
	turns := s.run.Turns
	if len(turns) == 0 {
		u.Label(inside.CutTop(logRowHeight).Pad(6, 0), u.T("rover.log.landed"), art.Small)
	}
	if len(turns) != s.log.turns {
		s.log.turns, s.log.scroll.Offset = len(turns), math.MaxInt32
	}
	chosen := -1
	s.log.scroll.List(u, inside, len(turns), logRowHeight, func(i int, row art.Rect) {
		touch := u.Area(row)
		if touch.Hovered {
			u.Cursor = ui.CursorHand
			u.Rounded(row, 4, ui.Raised)
		}
		if touch.Clicked {
			chosen = i
		}
		if inside.Has(row.Centre()) {
			drawLogLine(u, row, turns[i], i == len(turns)-1)
		}
	})
	if chosen >= 0 {
		s.clock.Paused = true
		s.seek(chosen + 1)
	}
}

func drawLogLine(u *ui.UI, r art.Rect, turn pilot.Turn, newest bool) {
	style := art.Small
	switch {
	case turn.Result == rover.Collected:
		style.Color = planet.SampleColor
	case turn.Blown || turn.Irradiated || loudness(turn) > 0:
		style.Color = art.Amber
	case newest:
		style.Color = art.Ink
	}
	u.Label(r.CutLeft(36), lang.N(turn.Number), art.Small.Righted())
	r.CutLeft(ui.Gap)
	text := u.Say(turn.Phrase())
	rule := u.T("editor.rule", "number", lang.N(turn.Rule+1))
	if turn.Rule != pilot.NoRule && style.Width(text+rule)+20 < r.W {
		r.CutRight(u.Label(r.Pad(4, 0), rule, art.Small.Righted()) + ui.Gap)
	}
	u.Label(r, text, style)
}

func (s *Screen) drawTimeline(u *ui.UI, r art.Rect) {
	if turn := len(s.run.Turns); u.Slider(r, &turn, 0, max(len(s.replay.Turns), 1)) {
		s.seek(turn)
	}
}
