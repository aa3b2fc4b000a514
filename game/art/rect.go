package art

import "github.com/faiface/pixel"

// Rect is a box on the screen. Its Cut methods lay out screens: each takes a strip off
// one side, shrinks the receiver and returns the strip.
type Rect struct{ X, Y, W, H float64 }

// R returns the Rect with its top left corner at (x, y).
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around returns the w×h Rect with the given centre.
func Around(centre pixel.Vec, w, h float64) Rect { return Rect{centre.X - w/2, centre.Y - h/2, w, h} }

// Box returns a pixel.Rect as a Rect to lay out.
func Box(r pixel.Rect) Rect { return Rect{r.Min.X, r.Min.Y, r.W(), r.H()} }

// Bounds returns r as a pixel.Rect, for geometry.
func (r Rect) Bounds() pixel.Rect { return pixel.R(r.X, r.Y, r.Right(), r.Bottom()) }

// Min returns the top left corner.
func (r Rect) Min() pixel.Vec { return pixel.V(r.X, r.Y) }

// Max returns the bottom right corner.
func (r Rect) Max() pixel.Vec { return pixel.V(r.Right(), r.Bottom()) }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre returns the middle.
func (r Rect) Centre() pixel.Vec { return r.At(0.5, 0.5) }

// At returns the point that lies the given fractions across and down.
func (r Rect) At(across, down float64) pixel.Vec { return pixel.V(r.X+r.W*across, r.Y+r.H*down) }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Has reports whether p lies inside.
func (r Rect) Has(p pixel.Vec) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Move returns r shifted by an offset.
func (r Rect) Move(by pixel.Vec) Rect { return Rect{r.X + by.X, r.Y + by.Y, r.W, r.H} }

// Inset returns r with a margin taken off every side. A negative margin grows it.
func (r Rect) Inset(margin float64) Rect { return r.Pad(margin, margin) }

// Pad returns r with x taken off the left and right, and y off the top and bottom.
func (r Rect) Pad(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Intersect returns the part that r and s share, which may be Empty.
func (r Rect) Intersect(s Rect) Rect { return Box(r.Bounds().Intersect(s.Bounds())) }

// Union returns the smallest Rect that holds r and s.
func (r Rect) Union(s Rect) Rect { return Box(r.Bounds().Union(s.Bounds())) }

// Within returns r moved as little as it takes to lie inside bounds.
func (r Rect) Within(bounds Rect) Rect {
	r.X = max(bounds.X, min(r.X, bounds.Right()-r.W))
	r.Y = max(bounds.Y, min(r.Y, bounds.Bottom()-r.H))
	return r
}

// CutTop takes a strip of height h off the top.
func (r *Rect) CutTop(h float64) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom takes a strip of height h off the bottom.
func (r *Rect) CutBottom(h float64) Rect {
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft takes a strip of width w off the left.
func (r *Rect) CutLeft(w float64) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight takes a strip of width w off the right.
func (r *Rect) CutRight(w float64) Rect {
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// Column returns column i of n equal ones with gaps between them.
func (r Rect) Column(i, n int, gap float64) Rect {
	w := (r.W - gap*float64(n-1)) / float64(n)
	return Rect{r.X + float64(i)*(w+gap), r.Y, w, r.H}
}

// Row returns row i of n equal ones with gaps between them.
func (r Rect) Row(i, n int, gap float64) Rect {
	h := (r.H - gap*float64(n-1)) / float64(n)
	return Rect{r.X, r.Y + float64(i)*(h+gap), r.W, h}
}

// Size returns the width and the height.
func (r Rect) Size() pixel.Vec { return pixel.V(r.W, r.H) }
