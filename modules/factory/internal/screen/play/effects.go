package play

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/particle"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

// drawEffects draws the present beat's beams, sparks and blasts. They depend only
// on how far the beat has come, so they pause and replay with it.
func (s *Screen) drawEffects(u *ui.UI) {
	if s.playing == nil {
		return
	}
	b, t := s.playing.beat(), s.progress()
	for i, event := range b.Events {
		at := draw.Centre(b.After[event.Seat].Pos)
		seed := s.playing.round.Number<<16 + b.Told<<4 + i
		switch event.Kind {
		case factory.Hit:
			impact := at.Add(draw.Towards(event.Dir, -18))
			if event.By != factory.Nobody {
				// Off the middle, so that two robots firing at each other show two beams.
				aside := draw.Towards(event.Dir.Right(), 3)
				muzzle := draw.Centre(b.After[event.By].Pos).Add(draw.Towards(event.Dir, 28)).Add(aside)
				draw.Beam(u.Canvas, muzzle, pixel.Lerp(muzzle, impact.Add(aside), art.Span(t, 0, 0.25)),
					art.Fade(s.color(event.By), 1-art.Span(t, 0.7, 1)), art.Pulse(t))
			}
			sparks(9, 40, art.Amber).Burst(u, impact, seed, art.Span(t, 0.25, 1))
		case factory.Blocked:
			sparks(5, 22, art.Ink).Burst(u, at.Add(draw.Towards(event.Dir, 28)), seed, art.Span(t, 0.4, 1))
		case factory.Destroyed:
			if !falls(event) {
				drawBlast(u, seed, at, s.color(event.Seat), art.Span(t, 0.2, 1))
			}
		case factory.Touched, factory.Placed:
			particle.Ripple(u.Canvas, at, 90, 6, art.Yellow, t)
			sparks(18, 120, s.color(event.Seat)).Burst(u, at, seed, t)
			if wins(event) {
				drawFireworks(u, at, t)
			}
		case factory.Repaired:
			u.Glow(at, draw.Size, art.Light(art.Fade(art.Green, 0.7*art.Pulse(t))))
		case factory.Archived, factory.BecameReal:
			particle.Ripple(u.Canvas, at, 46, 6, s.color(event.Seat), t)
		}
	}
}

func drawBlast(u *ui.UI, seed int, at pixel.Vec, debris pixel.RGBA, t float64) {
	particle.Flash(u.Canvas, at, 100, art.Orange, t)
	particle.Ripple(u.Canvas, at, 100, 6, art.Amber, t)
	particle.Spray{
		Look: particle.Puff, Count: 9, Reach: 50, Size: 14, Growth: 26, Color: art.Light(art.Orange), Cooled: art.Space,
	}.Burst(u, at, seed, t)
	particle.Spray{Look: particle.Shard, Count: 14, Reach: 120, Size: 7, Color: debris}.Burst(u, at, seed, t)
	sparks(16, 140, art.Amber).Burst(u, at, seed, t)
}

func sparks(count int, reach float64, color pixel.RGBA) particle.Spray {
	return particle.Spray{Count: count, Reach: reach, Size: 3, Color: color}
}

// markBlasts leaves soot where robots have blown up in the rounds that the log remembers.
func (s *Screen) markBlasts(u *ui.UI) {
	for _, line := range s.log.lines {
		if line.blast != (board.Pos{}) && line.shown(s.playing) {
			u.Glow(draw.Centre(line.blast), 0.75*draw.Size, art.Black.Scaled(0.9))
		}
	}
}
