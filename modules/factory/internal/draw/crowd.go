package draw

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/art/particle"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
)

// Crowd draws robots that rise over the lower edge of r and sink again while progress runs
// from 0 to 1. They cheer, or else they jeer.
func Crowd(c *art.Canvas, r art.Rect, cheering bool, progress float64) {
	const spacing = 38
	risen := art.EaseOut(min(art.Span(progress, 0, 0.12), art.Span(1-progress, 0, 0.12)))
	if risen == 0 {
		return
	}
	c.Gradient(art.R(r.X, r.Bottom()-70, r.W, 70), pixel.RGBA{}, art.Space.Scaled(0.85*risen))
	for i := range int(r.W/spacing) + 1 {
		own := noise.Hash(i, 1)
		sway := math.Sin(progress*22 + 7*own)
		f := Figure{Colour: int(noise.Hash(i, 2) * factory.MaxSeats), Scale: 0.72, Mood: Straining, Angle: 0.25 * sway}
		f.At = pixel.V(r.X+spacing*(float64(i)+0.4), r.Bottom()+30-risen*(36+10*own))
		if cheering {
			f.Mood, f.Angle, f.Hop = Happy, 0.1*sway, 0.7*math.Abs(sway)
		}
		drawBody(c, f, art.RGB(0xb4bbd0))
	}
}

// Confetti lets paper fall through r for as long as seconds runs.
func Confetti(u *ui.UI, r art.Rect, seconds float64) {
	const shots = 8
	for i := range shots {
		paper := particle.Spray{
			Look: particle.Shard, Count: 14, Reach: r.W / 6, Scatter: r.W / shots, Size: 5,
			Drift: pixel.V(0, r.H), Color: Colour(i),
		}
		paper.Stream(u, r.At((float64(i)+0.5)/shots, 0), i, seconds/3)
	}
}

// IconCup is a trophy.
var IconCup = ui.NewIcon(func(p art.Pen) {
	p.Shape(4, 1.5, 12, 1.5, 11.4, 7, 8, 10, 4.6, 7).Paint(art.White)
	p.Lines(8, 10, 8, 14).Lines(5, 14.4, 11, 14.4).Lines(4, 3, 1.5, 3, 2, 6, 5, 7.5)
	p.Lines(12, 3, 14.5, 3, 14, 6, 11, 7.5)
})
