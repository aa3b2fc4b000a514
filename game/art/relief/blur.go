package relief

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/background"
)

// field is a blurred layer. Having no fine detail, it is kept in coarse cells, with an empty ring around them.
type field struct {
	cells []pixel.RGBA
	width int
	// perPixel is the size of a pixel in cells.
	perPixel float64
}

// blurred returns a layer spread over about radius pixels.
func (p *Painter) blurred(radius float64, layer func(*texel) pixel.RGBA) field {
	cell := max(int(math.Round(radius/2)), 2)
	f := field{width: p.width/cell + 3, perPixel: 1 / float64(cell)}
	f.cells = make([]pixel.RGBA, f.width*(p.height/cell+3))
	for y := 0; y < p.height && background.Continue(p.ctx); y++ {
		row := f.cells[(y/cell+1)*f.width+1:]
		for x := range p.width {
			if t := &p.texels[y*p.width+x]; *t != (texel{}) {
				row[x/cell] = row[x/cell].Add(layer(t).Scaled(f.perPixel * f.perPixel))
			}
		}
	}
	spare := make([]pixel.RGBA, len(f.cells))
	for _, stride := range []int{1, f.width, 1, f.width} {
		clear(spare)
		for i := f.width; i < len(spare)-f.width && (i%4096 != 0 || background.Continue(p.ctx)); i++ {
			if column := i % f.width; column > 0 && column < f.width-1 {
				spare[i] = f.cells[i-stride].Add(f.cells[i]).Add(f.cells[i+stride]).Scaled(1.0 / 3)
			}
		}
		f.cells, spare = spare, f.cells
	}
	return f
}

// at returns the layer's value at a point given in pixels.
func (f *field) at(point pixel.Vec) pixel.RGBA {
	x, y := point.X*f.perPixel+0.5, point.Y*f.perPixel+0.5
	column, row := int(x), int(y)
	above, below := f.cells[row*f.width+column:], f.cells[(row+1)*f.width+column:]
	if above[0].A+above[1].A+below[0].A+below[1].A == 0 {
		return pixel.RGBA{}
	}
	across := x - float64(column)
	return art.Mix(art.Mix(above[0], above[1], across), art.Mix(below[0], below[1], across), y-float64(row))
}
