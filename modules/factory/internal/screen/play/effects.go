package play

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

// drawEffects draws the present beat's beams, sparks and blasts. They depend only
// on how far the beat has come, so they pause and replay with it.
func (s *Screen) drawEffects(u *ui.UI) {
	if s.playing == nil {
		return
	}
	b, t := s.playing.beat(), s.progress()
	for i, event := range b.events {
		at := draw.Centre(b.after[event.Seat].Pos)
		roll := dice.New(uint64(s.playing.round.Number), b.told, i, 0)
		switch event.Kind {
		case factory.Hit:
			impact := at.Add(draw.Towards(event.Dir, -18))
			if event.By != factory.Nobody {
				// Off the middle, so that two robots firing at each other show two beams.
				aside := draw.Towards(event.Dir.Right(), 3)
				muzzle := draw.Centre(b.after[event.By].Pos).Add(draw.Towards(event.Dir, 28)).Add(aside)
				draw.Beam(u.Canvas, muzzle, pixel.Lerp(muzzle, impact.Add(aside), art.Span(t, 0, 0.25)), art.Fade(s.color(event.By), 1-art.Span(t, 0.7, 1)), pulse(t))
			}
			drawSparks(u, roll, impact, 9, 40, art.Amber, art.Span(t, 0.25, 1))
		case factory.Blocked:
			drawSparks(u, roll, at.Add(draw.Towards(event.Dir, 28)), 5, 22, art.Ink, art.Span(t, 0.4, 1))
		case factory.Destroyed:
			if !falls(event) {
				drawBlast(u, roll, at, s.color(event.Seat), art.Span(t, 0.2, 1))
			}
		case factory.Touched, factory.Placed:
			drawRipple(u, at, 90, art.Yellow, t)
			drawSparks(u, roll, at, 18, 120, s.color(event.Seat), t)
		case factory.Repaired:
			u.Glow(at, draw.Size, art.Light(art.Fade(art.Green, 0.7*pulse(t))))
		case factory.Archived, factory.BecameReal:
			drawRipple(u, at, 46, s.color(event.Seat), t)
		}
	}
}

func drawRipple(u *ui.UI, at pixel.Vec, reach float64, color pixel.RGBA, t float64) {
	u.Ring(at, 20+(reach-20)*math.Sqrt(t), 5*(1-t)+1, art.Fade(color, 1-t))
}

func drawBlast(u *ui.UI, roll dice.Stream, at pixel.Vec, debris pixel.RGBA, t float64) {
	if t == 0 {
		return
	}
	u.Glow(at, 50+70*math.Sqrt(t), art.Light(art.Fade(art.Orange, 1-t)))
	u.Glow(at, 60*(1-t), art.Light(art.Fade(art.White, 1-t)))
	drawRipple(u, at, 100, art.Amber, t)
	drawSparks(u, roll, at, 24, 130, debris, t)
}

func drawSparks(u *ui.UI, roll dice.Stream, from pixel.Vec, count int, reach float64, color pixel.RGBA, t float64) {
	if u.ReducedMotion || t == 0 {
		return
	}
	for range count {
		way := art.Polar(reach*(0.4+float64(roll.IntN(60))/100), float64(roll.IntN(360))*math.Pi/180)
		flown := math.Sqrt(t)
		u.Line(from.Add(way.Scaled(flown*0.8)), from.Add(way.Scaled(flown)), 3, art.Fade(color, 1-t*t))
	}
}
