package draw

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/modules/factory/board"
)

func drawPit(c *art.Canvas, b *board.Board, pos board.Pos, m *Machinery) {
	drawMelt(c, b, pos, m.Seconds)
	lips := 0.0
	for _, d := range board.Dirs() {
		if b.At(pos.Step(d)).Kind != board.Pit {
			c.Place(pitLip[d], Centre(pos), 0, art.White)
			lips++
		}
	}
	if lips > 1 { // a narrow shaft gathers the glow
		heat := 0.08 + 0.05*noise.Smooth(float64(pos.X*7+pos.Y), m.Seconds*0.8)
		c.Glow(Centre(pos), 30, art.Light(art.RGB(0xff4a14).Scaled(lips*heat)))
	}
}

// drawMelt draws the furnace far below: one lake under pits that touch, dark towards its shore.
func drawMelt(c *art.Canvas, b *board.Board, pos board.Pos, seconds float64) {
	if c.Zoom() < fineZoom {
		c.Fill(Box(pos), meltAt(b, Centre(pos), seconds))
		return
	}
	const steps = 3
	var points [steps + 1][steps + 1]pixel.Vec
	var colors [steps + 1][steps + 1]pixel.RGBA
	for i := range (steps + 1) * (steps + 1) {
		x, y := i%(steps+1), i/(steps+1)
		points[x][y] = Box(pos).At(float64(x)/steps, float64(y)/steps)
		colors[x][y] = meltAt(b, points[x][y], seconds)
	}
	for i := range steps * steps {
		x, y := i%steps, i/steps
		for _, corner := range [...][2]int{{x + 1, y}, {x, y + 1}} {
			c.Triangle([3]pixel.Vec{points[x][y], points[corner[0]][corner[1]], points[x+1][y+1]},
				[3]pixel.RGBA{colors[x][y], colors[corner[0]][corner[1]], colors[x+1][y+1]})
		}
	}
}

func meltAt(b *board.Board, at pixel.Vec, seconds float64) pixel.RGBA {
	for _, nudge := range [...]pixel.Vec{{X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
		pos := PosAt(at.Add(nudge))
		if !b.Contains(pos) || b.At(pos).Kind != board.Pit {
			return abyss
		}
	}
	x, y := at.X/Size, at.Y/Size
	swirl := noise.Smooth(0.7*x+0.15*seconds, 0.7*y)
	vein := 1 - math.Abs(2*noise.Smooth(0.45*x+swirl, 0.45*y+swirl-0.1*seconds)-1)
	return art.Mix(art.RGB(0x200909), art.RGB(0x78260c), vein*vein*vein)
}
