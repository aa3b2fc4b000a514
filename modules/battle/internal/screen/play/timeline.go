package play

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/screen/debrief"
	"github.com/allhands/allhands/ship/team"
)

const (
	timelineHeight = 50
	// shortestAxis is the phases that the timeline has room for from the start.
	shortestAxis = 36
)

func (s *Screen) drawTimelineBar(u *ui.UI, r art.Rect) {
	u.Glass(r)
	row, inside := r.Pad(4, (r.H-ui.ControlHeight)/2), r.Pad(4, 4)
	back := ui.Button{Icon: ui.IconStepBack, Tip: u.T("timeline.back"), Flat: true, Disabled: s.play.Position() <= 0}
	if u.ButtonLeft(&row, back) || u.Typed(',') {
		s.play.Seek(math.Ceil(s.play.Position()-0.05) - 1)
		s.play.Clock.Paused = true
	}
	parent := s.play.Timeline.Parent
	if parent != nil && u.ButtonLeft(&row, ui.Button{Icon: ui.IconUndo, Tip: u.T("timeline.first-future")}) {
		fork := s.play.Timeline.Fork
		s.play.Timeline, s.play.Clock.Paused = parent, true
		s.play.Seek(float64(fork))
		s.log.catchUp(s.play, s.hides)
	}
	inside.CutLeft(row.X - inside.X)
	s.drawTimeline(u, inside)
}

func (s *Screen) drawTimeline(u *ui.UI, r art.Rect) {
	t := s.play.Timeline
	s.live.Focus(t.State(min(int(s.play.Position()), t.Len())), s.play.Clock.Paused)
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
	phase := int((u.Pointer().X - track.X) / track.W * float64(axis))
	if !touch.Held && phase >= 0 && phase < t.Len() {
		u.Tooltip(track, u.Say(narration.When(t.State(0), phase))+"\n"+u.T("timeline.tip"))
	}
	for _, mark := range s.log.marks {
		if mark.Frame+1 < len(futures.Present) {
			late := 0.65 + 0.2*float64(mark.Side)
			s.drawMark(u, pixel.V(x(float64(mark.Frame)+late), marks.Centre().Y-1), mark.Frame, mark.Event)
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
	for side := range team.Sides {
		chance := "…"
		if tally := futures.Present[now]; tally.Runs >= debrief.EnoughRuns {
			chance = u.Percent(tally.Rate(side))
		}
		row := r.Row(int(side), 2, 0)
		arrow := [...]*art.Sprite{ui.IconBack, ui.IconNext}[side]
		u.Sprite(arrow, art.Around(row.CutLeft(13).At(0.3, 0.5), 11, 11), palette.Side(side))
		u.Label(row, chance, art.Strong.In(palette.Side(side)))
	}
}

// drawMark draws a key event: a flag for an order, and otherwise a diamond.
func (s *Screen) drawMark(u *ui.UI, at pixel.Vec, frame int, event battle.Event) {
	box, color := art.Around(at, 11, 14), palette.Side(s.standing().SideOf(event))
	touch, size := u.Area(box), 4.2
	if touch.Hovered {
		state := s.play.Timeline.State(frame + 1)
		tip := u.Say(narration.When(state, frame))
		if whose := state.Whose(event); whose != nil {
			tip += " · " + whose.Name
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
		right, down := pixel.V(size, 0), pixel.V(0, size)
		u.Polygon([]pixel.Vec{at.Sub(down), at.Add(right), at.Add(down), at.Sub(right)}, color)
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
