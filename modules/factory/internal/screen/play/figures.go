package play

import (
	"cmp"
	"math"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/particle"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

// figure is a robot on the stage.
type figure struct {
	draw.Figure
	seat    int
	opacity float64
	// crowded is set while it shares its square.
	crowded bool
	damage  int
}

// figures appends the robots that can be seen, each in the middle of its motion.
func (s *Screen) figures(u *ui.UI, figures []figure) []figure {
	before, after := s.robots(), s.robots()
	if s.playing != nil {
		before = s.playing.beat().Before
	}
	// From far away, robots are drawn larger than their squares.
	enlarged := pixel.Clamp(farAway/s.viewer.Zoom, 1, 2.4)
	for seat, robot := range before {
		f := s.standing(before, seat)
		switch {
		case s.playing == nil && s.draft.choosesFacing(seat):
			f.standOut(robot.Archive)
			f.Angle = s.draft.turnedTo(u)
		case robot.Status != factory.Racing:
			s.absentAt[seat] = u.Now
			continue
		case s.playing != nil:
			s.animate(&f, s.standing(after, seat))
			if u.ReducedMotion {
				f.Hop, f.Stretch = 0, 0
			}
		case s.draft.open && s.draft.seat == seat:
			f.standOut(robot.Pos)
		}
		// A robot that re-enters is lowered onto the floor.
		landed := since(u, s.absentAt[seat], 0.45)
		f.Scale, f.opacity = f.Scale*(2-landed)*enlarged, f.opacity*landed
		figures = append(figures, f)
	}
	// The robot in focus stands on top of those that share its square.
	if i := slices.IndexFunc(figures, func(f figure) bool { return f.seat == s.focus }); i >= 0 {
		figures[i], figures[len(figures)-1] = figures[len(figures)-1], figures[i]
	}
	return figures
}

// standOut shows the robot that is being asked at full size, even in a crowd.
func (f *figure) standOut(pos board.Pos) {
	f.At, f.Scale, f.crowded, f.Marked = draw.Centre(pos), 1, false, true
}

// standing is a robot at rest. Robots on one square shrink and stand in a ring.
func (s *Screen) standing(robots []factory.Robot, seat int) figure {
	robot := robots[seat]
	f := figure{seat: seat, opacity: 1, Figure: draw.Figure{
		Colour: s.setup.Players[seat].Colour, At: draw.Centre(robot.Pos), Angle: draw.Angle(robot.Facing),
		Scale: 1, Virtual: robot.Virtual, Down: robot.Down, Seconds: s.ticking,
	}, damage: robot.Damage}
	sharing, rank := 0.0, 0.0
	for other := range robots {
		if other == seat || robots[other].Status == factory.Racing && robots[other].Pos == robot.Pos {
			sharing++
			if other < seat {
				rank++
			}
		}
	}
	f.crowded = sharing > 1
	if f.crowded {
		f.Scale = 0.78 - 0.035*sharing
		f.At = f.At.Add(art.Polar(12+2.6*sharing, 2*math.Pi*(rank/sharing-0.375)))
	}
	return f
}

// animate moves a figure on towards how it stands after the present beat.
func (s *Screen) animate(f *figure, to figure) {
	b, t := s.playing.beat(), s.progress()
	eased := art.Ease(t)
	if b.After[f.seat].Status == factory.Racing {
		f.At, f.Scale = pixel.Lerp(f.At, to.At, eased), f.Scale+(to.Scale-f.Scale)*eased
		f.Angle = art.LerpAngle(f.Angle, to.Angle, eased)
		f.crowded = f.crowded || to.crowded
	}
	for _, event := range b.Events {
		if event.By == f.seat {
			f.Mood = draw.Straining
			if event.Cause == factory.ByShot { // the recoil
				f.At = f.At.Add(draw.Towards(event.Dir, -5*art.Pulse(art.Span(t, 0, 0.4))))
			}
		}
		if event.Seat != f.seat {
			continue
		}
		f.Mood = cmp.Or(moodAfter(event), f.Mood)
		switch event.Kind {
		case factory.Moved:
			if event.Cause == factory.ByCard { // it crouches, then reaches
				f.Stretch = -0.09 * math.Sin(2*math.Pi*t)
			}
		case factory.Touched:
			f.Hop = math.Abs(math.Sin(2 * math.Pi * t))
		case factory.Blocked:
			f.Stretch = -0.16 * art.Pulse(t)
			f.At = f.At.Add(draw.Towards(event.Dir, 8*art.Pulse(t)))
		case factory.Hit:
			f.At = f.At.Add(draw.Towards(event.Dir, 4*art.Pulse(art.Span(t, 0.25, 1))))
		case factory.Placed:
			f.Hop = math.Abs(math.Sin(float64(b.Ticks/3) * math.Pi * t))
			f.Angle, f.Scale, f.opacity = f.Angle+4*math.Pi*eased, f.Scale*(1+0.7*eased), 1-art.Span(t, 0.85, 1)
		case factory.Destroyed:
			if falls(event) {
				f.Angle, f.Scale, f.opacity = f.Angle+3*t*t, f.Scale*(1-0.9*eased), 1-t*t
			} else {
				f.opacity = 1 - art.Span(t, 0.22, 0.32)
			}
		}
	}
}

func moodAfter(e factory.Event) draw.Mood {
	switch e.Kind {
	case factory.Touched, factory.Placed, factory.Repaired:
		return draw.Happy
	case factory.Hit, factory.Locked, factory.Blocked, factory.Destroyed:
		return draw.Hurt
	}
	if e.Cause == factory.ByPush || e.Cause == factory.ByPusher {
		return draw.Hurt
	}
	return draw.Calm
}

// drawSmoke shows a robot's damage where it is.
func (s *Screen) drawSmoke(u *ui.UI, f figure) {
	const smoking, sparking = 3, 5
	if f.damage >= smoking {
		smoke := particle.Spray{
			Look: particle.Puff, Count: f.damage, Reach: 12, Drift: pixel.V(20, -44), Size: 6, Growth: 14,
			Color: art.RGB(0x8a8f9c).Scaled(0.5),
		}
		smoke.Stream(u, f.At.Add(art.Polar(14*f.Scale, f.Angle+math.Pi/2)), f.seat, s.ticking*0.6)
	}
	if f.damage >= sparking {
		sparks(3, 30, art.Amber).Stream(u, f.At, f.seat, s.ticking*1.5)
	}
}

func falls(destroyed factory.Event) bool {
	return destroyed.Cause == factory.ByPit || destroyed.Cause == factory.ByEdge
}
