package play

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/screen/debrief"
)

const (
	timelineHeight = 68
	// shortestAxis is the phases that the timeline has room for from the start.
	shortestAxis = 36
)

func (s *Screen) drawTimelineBar(u *ui.UI, r art.Rect) {
	row := u.Strip(r)
	inside := art.R(row.X, r.Y+7, row.W, r.H-14)
	s.drawTicker(u, inside.CutRight(pixel.Clamp(r.W*0.36, 380, 560)))
	inside.CutRight(ui.Margin)
	back := ui.Button{Icon: ui.IconStepBack, Tip: u.T("timeline.back"), Disabled: s.play.Position() <= 0}
	if u.ButtonLeft(&row, back) || u.Typed(',') {
		s.play.Seek(math.Ceil(s.play.Position()-0.05) - 1)
		s.play.Clock.Paused = true
	}
	if parent := s.play.Timeline.Parent; parent != nil && u.ButtonLeft(&row, ui.Button{Icon: ui.IconUndo, Tip: u.T("timeline.first-future")}) {
		fork := s.play.Timeline.Fork
		s.play.Timeline, s.play.Clock.Paused = parent, true
		s.play.Seek(float64(fork))
		s.log.catchUp(parent)
	}
	inside.CutLeft(row.X - inside.X)
	s.drawTimeline(u, inside)
}

func (s *Screen) drawTimeline(u *ui.UI, r art.Rect) {
	t := s.play.Timeline
	futures := debrief.FuturesOf(t, s.live)
	axis := futures.Phases()
	if !t.Over() {
		axis = max(shortestAxis, (axis+11)/12*12)
	}
	if s.play.Begun() == t.Len() && s.play.Clock.Fraction() < 1 {
		futures.Present = futures.Present[:t.Len()] // the odds must not give away the phase being shown
	}
	s.drawChances(u, r.CutLeft(58), futures)
	touch := u.Control(r)
	track := r.Pad(8, 0)
	marks := track.CutTop(12)
	track.CutBottom(3)
	x := func(position float64) float64 { return track.X + track.W*position/float64(axis) }
	futures.Draw(u, track, axis)

	s.scrubbing = touch.Held
	switch {
	case touch.Held:
		s.play.Seek((u.Pointer().X - track.X) / track.W * float64(axis))
	case touch.Focused && u.Pressed(ui.KeyLeft):
		s.play.Seek(math.Ceil(s.play.Position()) - 1)
	case touch.Focused && u.Pressed(ui.KeyRight):
		s.play.Seek(math.Floor(s.play.Position()) + 1)
	}
	if phase := int((u.Pointer().X - track.X) / track.W * float64(axis)); !touch.Held && phase >= 0 && phase < t.Len() {
		u.Tooltip(track, u.Say(narration.When(t.State(0), phase))+"\n"+u.T("timeline.tip"))
	}
	for _, mark := range s.log.marks {
		if mark.Frame+1 < len(futures.Present) {
			s.drawMark(u, pixel.V(x(float64(mark.Frame)+0.65+0.2*float64(mark.Event.Whose())), marks.Centre().Y-1), mark.Frame, mark.Event)
		}
	}
	at := x(s.play.Position())
	u.Fill(art.R(at-1, track.Y, 2, track.H), art.Ink)
	u.Knob(pixel.V(at, track.Bottom()-1), touch)
}

func (s *Screen) drawChances(u *ui.UI, r art.Rect, futures debrief.Futures) {
	u.Tooltip(r, u.T("timeline.odds.tip"))
	now := min(int(s.play.Position()), len(futures.Present)-1)
	for now > 0 && futures.Present[now].Runs < debrief.EnoughRuns {
		now--
	}
	u.Label(r.CutTop(18), u.T("timeline.odds"), art.Small)
	for side := range battle.Sides {
		chance := "…"
		if tally := futures.Present[now]; tally.Runs >= debrief.EnoughRuns {
			chance = u.Percent(tally.Rate(side))
		}
		row := r.Row(int(side), 2, 0)
		u.Sprite([]*art.Sprite{ui.IconBack, ui.IconNext}[side], art.Around(row.CutLeft(13).At(0.3, 0.5), 11, 11), stage.SideColor(side))
		u.Label(row, chance, art.Strong.In(stage.SideColor(side)))
	}
}

// drawMark draws a key event: a flag for an order, and otherwise a diamond.
func (s *Screen) drawMark(u *ui.UI, at pixel.Vec, frame int, event battle.Event) {
	box, color := art.Around(at, 11, 14), stage.SideColor(event.Whose())
	touch, size := u.Area(box), 4.2
	if touch.Hovered {
		state := s.play.Timeline.State(frame + 1)
		tip := u.Say(narration.When(state, frame))
		if event.Whose() != battle.Nobody {
			tip += " · " + state.Ships[event.Whose()].Name
		}
		for _, sentence := range narration.Tell(state, event) {
			tip += "\n" + u.Say(sentence)
		}
		u.Tooltip(box, tip)
		size, u.Cursor = 6, ui.CursorHand
	}
	switch event.(type) {
	case battle.OrdersGiven, battle.Dispatched:
		u.Sprite(iconOrders, art.Around(at, 3*size, 3*size), art.Amber)
	default:
		u.Polygon([]pixel.Vec{{X: at.X, Y: at.Y - size}, {X: at.X + size, Y: at.Y}, {X: at.X, Y: at.Y + size}, {X: at.X - size, Y: at.Y}}, color)
	}
	if touch.Clicked {
		s.showPhase(frame)
	}
}

// showPhase plays one phase again, and pauses at its end.
func (s *Screen) showPhase(frame int) {
	s.play.Seek(float64(frame))
	s.play.Clock.Speed = min(s.play.Clock.Speed, 1)
	s.play.Clock.Step()
}
