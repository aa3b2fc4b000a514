package race

import (
	"math"
	"slices"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/paint"
)

// figure is a robot on the stage.
type figure struct {
	paint.Figure
	seat    int
	opacity float64
	// crowded is set while it shares its square.
	crowded bool
}

// figures appends the robots that can be seen, each in the middle of its motion.
func (s *Screen) figures(u *ui.UI, figures []figure) []figure {
	before, after := s.robots(), s.robots()
	if s.playing != nil {
		before = s.playing.beat().before
	}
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
		case s.draft.open && s.draft.seat == seat:
			f.standOut(robot.Pos)
		}
		// A robot that re-enters is lowered onto the floor.
		landed := since(u, s.absentAt[seat], 0.45)
		f.Scale, f.opacity = f.Scale*(2-landed), f.opacity*landed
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
	f.At, f.Scale, f.crowded, f.Marked = paint.Centre(pos), 1, false, true
}

// standing is a robot at rest. Robots on one square shrink and stand in a ring.
func (s *Screen) standing(robots []factory.Robot, seat int) figure {
	robot := robots[seat]
	f := figure{seat: seat, opacity: 1, Figure: paint.Figure{
		Colour: s.setup.Players[seat].Colour, At: paint.Centre(robot.Pos), Angle: paint.Angle(robot.Facing),
		Scale: 1, Virtual: robot.Virtual, Down: robot.Down,
	}}
	sharing, rank := 0.0, 0.0
	for other := range robots {
		if other == seat || robots[other].Status == factory.Racing && robots[other].Pos == robot.Pos {
			if sharing++; other < seat {
				rank++
			}
		}
	}
	if f.crowded = sharing > 1; f.crowded {
		f.Scale = 0.78 - 0.035*sharing
		f.At = f.At.Add(art.Polar(12+2.6*sharing, 2*math.Pi*(rank/sharing-0.375)))
	}
	return f
}

// animate moves a figure on towards how it stands after the present beat.
func (s *Screen) animate(f *figure, to figure) {
	b, t := s.playing.beat(), s.progress()
	eased := art.Ease(t)
	if b.after[f.seat].Status == factory.Racing {
		f.At, f.Scale, f.Angle = f.At.Lerp(to.At, eased), f.Scale+(to.Scale-f.Scale)*eased, art.LerpAngle(f.Angle, to.Angle, eased)
		f.crowded = f.crowded || to.crowded
	}
	for _, event := range b.events {
		if event.Seat != f.seat {
			continue
		}
		switch event.Kind {
		case factory.Blocked:
			f.At = f.At.Add(paint.Towards(event.Dir, 8*pulse(t)))
		case factory.Hit:
			f.At = f.At.Add(paint.Towards(event.Dir, 4*pulse(art.Span(t, 0.25, 1))))
		case factory.Placed:
			f.Angle, f.Scale, f.opacity = f.Angle+4*math.Pi*eased, f.Scale*(1+0.5*eased), 1-art.Span(t, 0.6, 1)
		case factory.Destroyed:
			if falls(event) {
				f.Angle, f.Scale, f.opacity = f.Angle+3*t*t, f.Scale*(1-0.9*eased), 1-t*t
			} else {
				f.opacity = 1 - art.Span(t, 0.22, 0.32)
			}
		}
	}
}

func falls(destroyed factory.Event) bool {
	return destroyed.Cause == factory.ByPit || destroyed.Cause == factory.ByEdge
}

// drawTags puts each robot's name under it, and during playback its card beside it.
func (s *Screen) drawTags(u *ui.UI, figures []figure) {
	const namesFrom = 0.4 // zoom
	var taken [factory.MaxSeats]art.Rect
	for i, f := range figures {
		at, reach := s.viewer.ToScreen(f.At), paint.Size/2*s.viewer.Zoom*f.Scale
		style := art.Small.In(s.color(f.seat).Mix(art.White, 0.45)).Centred()
		tag := art.Around(at.Add(art.V(0, reach+9)), style.Width(s.name(f.seat))+10, 17)
		free := !f.crowded && s.viewer.Zoom >= namesFrom && f.opacity == 1
		for _, other := range taken[:i] {
			free = free && tag.Intersect(other).Empty()
		}
		if free {
			taken[i] = tag
			u.Cover(tag)
			u.Rounded(tag, 8, art.Space.Fade(0.72))
			u.Text(tag.Centre(), s.name(f.seat), style)
		}
	}
	if s.playing == nil {
		return
	}
	for _, f := range figures {
		s.drawCardBeside(u, f)
	}
}

// drawCardBeside shows a robot's card until it has been played, and large while it is.
func (s *Screen) drawCardBeside(u *ui.UI, f figure) {
	b := s.playing.beat()
	card := s.playing.card(f.seat)
	if card == 0 || b.actor != f.seat && (f.crowded || s.playing.hasPlayed(f.seat)) {
		return
	}
	size := art.V(18, 22)
	if b.actor == f.seat {
		size = art.V(38, 48)
	}
	reach := paint.Size / 2 * s.viewer.Zoom * f.Scale
	corner := s.viewer.ToScreen(f.At).Add(art.V(reach*0.8, -reach*0.4))
	box := art.R(corner.X, corner.Y-size.Y, size.X, size.Y)
	u.Cover(box)
	u.Rounded(box.Inset(-2), 6, s.color(f.seat))
	paint.TurningCard(u.Canvas, box, card, s.color(f.seat), s.revealed(b.phase))
}

// card is what a seat plays in the present phase, or 0.
func (p *playback) card(seat int) factory.Card {
	for _, event := range p.round.Events {
		if event.Kind == factory.Played && event.Seat == seat && event.Phase == p.beat().phase {
			return event.Card
		}
	}
	// A robot can be destroyed before its turn comes.
	if b := p.beat(); b.phase > 0 && !b.before[seat].Down {
		return b.before[seat].Registers[b.phase-1]
	}
	return 0
}

// hasPlayed reports whether a seat's card of the present phase has begun.
func (p *playback) hasPlayed(seat int) bool {
	for _, event := range p.round.Events[:p.beat().told] {
		if event.Kind == factory.Played && event.Seat == seat && event.Phase == p.beat().phase {
			return true
		}
	}
	return false
}

// revealed is how far the register of a phase has turned over, from 0 to 1.
func (s *Screen) revealed(phase int) float64 {
	switch b := s.playing.beat(); {
	case phase > b.phase:
		return 0
	case phase == b.phase && b.opens:
		return art.Ease(s.progress() * 1.4)
	}
	return 1
}
