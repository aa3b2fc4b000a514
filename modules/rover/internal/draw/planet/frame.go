package planet

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/rover"
)

// frameWidth is that of the ruler around the map, in the world's units.
const frameWidth = 28

// drawFrame rules the map's edge with the numbers that playerX and playerY go by.
func drawFrame(u *ui.UI) {
	const numberEvery, last = 5, rover.Size - 1
	u.Border(Area(), 10, frameWidth, art.Mix(art.Panel, art.Edge, 0.35))
	u.Border(Area().Inset(frameWidth-2), 2, 2, art.Mix(art.Edge, art.Quiet, 0.35))
	for i := range rover.Size {
		edges := [...]rover.Point{{X: i}, {X: last, Y: i}, {X: i, Y: last}, {Y: i}}
		for side, p := range edges {
			offset := (rover.North + rover.Direction(side)).Offset()
			out := pixel.V(float64(offset.X), float64(offset.Y))
			edge := Centre(p).Add(out.Scaled(tile / 2))
			if i%numberEvery == 0 {
				u.Text(edge.Add(out.Scaled(frameWidth/2+1)), lang.N(i), art.Small.Sized(17).Centred())
			} else {
				u.Line(edge, edge.Add(out.Scaled(8)), 1.5, art.Mix(art.Edge, art.Quiet, 0.35))
			}
		}
	}
}
