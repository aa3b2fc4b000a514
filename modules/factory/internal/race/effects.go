package race

import (
	"math"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/paint"
)

// drawEffects draws the present beat's beams, sparks and blasts. They depend only
// on how far the beat has come, so they pause and replay with it.
func (s *Screen) drawEffects(u *ui.UI) {
	if s.playing == nil {
		return
	}
	b, t := s.playing.beat(), s.progress()
	for i, event := range b.events {
		at := paint.Centre(b.after[event.Seat].Pos)
		roll := dice.New(uint64(s.playing.round.Number), b.told, i, 0)
		switch event.Kind {
		case factory.Hit:
			impact := at.Add(paint.Towards(event.Dir, -18))
			if event.By != factory.Nobody {
				// Off the middle, so that two robots firing at each other show two beams.
				aside := paint.Towards(event.Dir.Right(), 3)
				muzzle := paint.Centre(b.after[event.By].Pos).Add(paint.Towards(event.Dir, 28)).Add(aside)
				paint.Beam(u.Canvas, muzzle, muzzle.Lerp(impact.Add(aside), art.Span(t, 0, 0.25)), s.color(event.By).Fade(1-art.Span(t, 0.7, 1)), pulse(t))
			}
			drawSparks(u, roll, impact, 9, 40, art.Amber, art.Span(t, 0.25, 1))
		case factory.Blocked:
			drawSparks(u, roll, at.Add(paint.Towards(event.Dir, 28)), 5, 22, art.Ink, art.Span(t, 0.4, 1))
		case factory.Destroyed:
			if !falls(event) {
				drawBlast(u, roll, at, s.color(event.Seat), art.Span(t, 0.2, 1))
			}
		case factory.Touched, factory.Placed:
			drawRipple(u, at, 90, art.Yellow, t)
			drawSparks(u, roll, at, 18, 120, s.color(event.Seat), t)
		case factory.Repaired:
			u.Glow(at, paint.Size, art.Green.Fade(0.7*pulse(t)).Light())
		case factory.Archived, factory.BecameReal:
			drawRipple(u, at, 46, s.color(event.Seat), t)
		}
	}
}

func drawRipple(u *ui.UI, at art.Vec, reach float64, color art.Color, t float64) {
	u.Ring(at, 20+(reach-20)*math.Sqrt(t), 5*(1-t)+1, color.Fade(1-t))
}

func drawBlast(u *ui.UI, roll dice.Stream, at art.Vec, debris art.Color, t float64) {
	if t == 0 {
		return
	}
	u.Glow(at, 50+70*math.Sqrt(t), art.Orange.Fade(1-t).Light())
	u.Glow(at, 60*(1-t), art.White.Fade(1-t).Light())
	drawRipple(u, at, 100, art.Amber, t)
	drawSparks(u, roll, at, 24, 130, debris, t)
}

func drawSparks(u *ui.UI, roll dice.Stream, from art.Vec, count int, reach float64, color art.Color, t float64) {
	if u.ReducedMotion || t == 0 {
		return
	}
	for range count {
		way := art.Polar(reach*(0.4+float64(roll.IntN(60))/100), float64(roll.IntN(360))*math.Pi/180)
		flown := math.Sqrt(t)
		u.Line(from.Add(way.Mul(flown*0.8)), from.Add(way.Mul(flown)), 3, color.Fade(1-t*t))
	}
}
