package forms

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
)

// Star is a white star.
var Star = art.NewSprite(16, 16, func(p art.Pen) {
	var corners []float64
	for i := range 10 {
		corner := art.Polar(7.8-4.2*float64(i%2), math.Pi*(float64(i)/5-0.5))
		corners = append(corners, 8+corner.X, 8.6+corner.Y)
	}
	p.Shape(corners...).Paint(art.White)
})

// DrawStar draws one of a mission's stars. One that is not earned is hollow.
func DrawStar(u *ui.UI, at pixel.Vec, size float64, earned bool) {
	if earned {
		u.Glow(at, size, art.Light(art.Yellow.Scaled(0.3)))
		u.Sprite(Star, art.Around(at, size, size), art.Yellow)
		return
	}
	u.Sprite(Star, art.Around(at, size, size), art.Quiet.Scaled(0.7))
	u.Sprite(Star, art.Around(at.Add(pixel.V(0, size/64)), size*0.62, size*0.62), art.Panel)
}
