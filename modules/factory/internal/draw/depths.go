package draw

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
)

// Depths fills r, on the screen, with the girders and lamps far below the floor.
// Moving them by a share of a camera's pan makes them look distant.
func Depths(c *art.Canvas, r art.Rect, offset pixel.Vec) {
	const bay, beam = 210, 16
	steel := art.Mix(art.Space, art.Edge, 0.22)
	c.Save()
	defer c.Restore()
	c.Clip(r)
	for row := math.Floor(-offset.Y / bay); row*bay+offset.Y < r.H+beam; row++ {
		for column := math.Floor(-offset.X / bay); column*bay+offset.X < r.W+beam; column++ {
			cell := art.R(column*bay, row*bay, bay, bay).Move(r.Min().Add(offset))
			c.Fill(art.R(cell.X, cell.Y, bay, beam), steel)
			c.Fill(art.R(cell.X, cell.Y+beam, beam, bay-beam), steel)
			c.Fill(art.R(cell.X, cell.Y, bay, 1), art.Mix(steel, art.Edge, 0.3))
			joint := cell.Min().Add(pixel.V(beam/2, beam/2))
			if math.Mod(row+column, 2) == 0 {
				c.Line(joint, joint.Add(pixel.V(bay, bay)), 6, steel)
				c.Glow(joint, 34, art.Light(art.Amber.Scaled(0.1)))
				c.Disc(joint, 2, art.Amber.Scaled(0.45))
			} else {
				c.Line(joint.Add(pixel.V(bay, 0)), joint.Add(pixel.V(0, bay)), 6, steel)
			}
		}
	}
}
