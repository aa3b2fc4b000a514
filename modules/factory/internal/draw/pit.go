package draw

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/modules/factory/board"
)

func drawPit(c *art.Canvas, b *board.Board, pos board.Pos, m *Machinery) {
	drawMelt(c, pos, m.Seconds)
	drawShaft(c, b, pos)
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

// shaftDepth is how much of a shaft's wall shows on each side. The eye is a little to the south.
var shaftDepth = [...]float64{board.North: 36, board.East: 17, board.South: 11, board.West: 17}

// drawShaft draws the walls that lead down to the furnace, which lights them from below.
func drawShaft(c *art.Canvas, b *board.Board, pos board.Pos) {
	walled := func(d board.Dir) bool { return b.At(pos.Step(d)).Kind != board.Pit }
	for _, d := range board.Dirs() {
		if !walled(d) {
			continue
		}
		var top, foot [2]pixel.Vec
		for i, end := range [...]board.Dir{d.Left(), d.Right()} {
			top[i] = Centre(pos).Add(Towards(d, Size/2)).Add(Towards(end, Size/2))
			foot[i] = top[i].Sub(Towards(d, shaftDepth[d]))
			if walled(end) {
				foot[i] = foot[i].Sub(Towards(end, shaftDepth[end]))
			}
		}
		cold, hot := art.Mix(abyss, darkSteel, shaftDepth[d]/36), art.RGB(0x5c1e0c)
		c.Triangle([3]pixel.Vec{top[0], top[1], foot[1]}, [3]pixel.RGBA{cold, cold, hot})
		c.Triangle([3]pixel.Vec{top[0], foot[1], foot[0]}, [3]pixel.RGBA{cold, hot, hot})
		for _, down := range [...]float64{0.45, 0.72, 0.9} {
			c.Line(pixel.Lerp(top[0], foot[0], down), pixel.Lerp(top[1], foot[1], down), 1.2, abyss.Scaled(0.45))
		}
	}
}

// drawMelt draws the furnace far below: one lake under pits that touch.
func drawMelt(c *art.Canvas, pos board.Pos, seconds float64) {
	if c.Zoom() < fineZoom {
		c.Fill(Box(pos), meltAt(Centre(pos), seconds))
		return
	}
	const steps = 3
	var points [steps + 1][steps + 1]pixel.Vec
	var colors [steps + 1][steps + 1]pixel.RGBA
	for i := range (steps + 1) * (steps + 1) {
		x, y := i%(steps+1), i/(steps+1)
		points[x][y] = Box(pos).At(float64(x)/steps, float64(y)/steps)
		colors[x][y] = meltAt(points[x][y], seconds)
	}
	for i := range steps * steps {
		x, y := i%steps, i/steps
		for _, corner := range [...][2]int{{x + 1, y}, {x, y + 1}} {
			c.Triangle([3]pixel.Vec{points[x][y], points[corner[0]][corner[1]], points[x+1][y+1]},
				[3]pixel.RGBA{colors[x][y], colors[corner[0]][corner[1]], colors[x+1][y+1]})
		}
	}
}

func meltAt(at pixel.Vec, seconds float64) pixel.RGBA {
	x, y := at.X/Size, at.Y/Size
	swirl := noise.Smooth(0.7*x+0.15*seconds, 0.7*y)
	vein := 1 - math.Abs(2*noise.Smooth(0.45*x+swirl, 0.45*y+swirl-0.1*seconds)-1)
	return art.Mix(art.RGB(0x260908), art.RGB(0x8c320c), vein*vein*vein)
}
