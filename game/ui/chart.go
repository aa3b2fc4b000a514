package ui

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
)

// Meter draws a bar that is filled to a share from 0 to 1.
func (u *UI) Meter(r art.Rect, share float64, color pixel.RGBA) {
	u.Rounded(r, r.H/2, art.Edge)
	if share > 0 {
		r.W = max(r.W*min(share, 1), min(r.H, r.W))
		u.Rounded(r, r.H/2, color)
	}
}

// Pip returns where pip i of a row of total lies in r.
func Pip(r art.Rect, i, total int) art.Rect {
	const gap, widest = 3, 14
	r.W = min(r.W, float64(total)*(widest+gap)-gap)
	return r.Column(i, total, gap)
}

// Pips draws total slots that can be counted, of which the first filled are lit.
func (u *UI) Pips(r art.Rect, filled, total int, color pixel.RGBA) {
	for i := range total {
		if i < filled {
			u.Rounded(Pip(r, i, total), 3, color)
		} else {
			u.Border(Pip(r, i, total), 3, 1, art.Mix(art.Edge, art.Quiet, 0.25))
		}
	}
}

// Series is one line of a chart. A value that is NaN leaves a gap.
type Series struct {
	Values []float64
	Color  pixel.RGBA
	// Dashed tells the line from the others without colour.
	Dashed bool
}

// LineChart draws lines over steps+1 evenly spaced points, from 0 at the bottom of r to top.
func (u *UI) LineChart(r art.Rect, steps int, top float64, lines ...Series) {
	for _, height := range []float64{0, 0.5, 1} {
		u.Fill(art.R(r.X, r.At(0, height).Y, r.W, 1), art.Fade(art.Edge, 0.5+height/2))
	}
	var points []pixel.Vec
	for _, line := range lines {
		for i, value := range line.Values {
			if !math.IsNaN(value) {
				points = append(points, r.At(float64(i)/float64(max(steps, 1)), 1-art.Span(value, 0, max(top, 1e-9))))
			}
			if !math.IsNaN(value) && i+1 < len(line.Values) {
				continue
			}
			switch {
			case len(points) == 1:
				u.Disc(points[0], 1.5, line.Color)
			case line.Dashed:
				u.Dashes(points, 1.6, 4, 0, line.Color)
			default:
				u.Path(points, 2, line.Color)
			}
			points = points[:0]
		}
	}
}

// BarChart draws a column for each value, the largest as high as r. It returns the index
// of the column under the pointer, or -1.
func (u *UI) BarChart(r art.Rect, values []float64, color pixel.RGBA) (hovered int) {
	hovered = -1
	top := 1e-9
	for _, value := range values {
		top = max(top, value)
	}
	for i, value := range values {
		column, shade := r.Column(i, len(values), 0), color
		if u.Over(column) {
			hovered, shade = i, art.Mix(color, art.White, 0.4)
		}
		if value > 0 {
			u.Fill(column.CutBottom(max(2, r.H*value/top)).Pad(min(1, column.W/6), 0), shade)
		}
	}
	u.Fill(art.R(r.X, r.Bottom(), r.W, 1), art.Edge)
	return hovered
}
