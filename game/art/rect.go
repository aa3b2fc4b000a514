package art

// Rect is an upright rectangle. Its Cut methods lay out screens: each takes a strip off
// one side, shrinks the receiver and returns the strip.
type Rect struct{ X, Y, W, H float64 }

// R returns the Rect with its top left corner at (x, y).
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around returns the w×h Rect with the given centre.
func Around(centre Vec, w, h float64) Rect { return Rect{centre.X - w/2, centre.Y - h/2, w, h} }

// Min returns the top left corner.
func (r Rect) Min() Vec { return Vec{r.X, r.Y} }

// Max returns the bottom right corner.
func (r Rect) Max() Vec { return Vec{r.Right(), r.Bottom()} }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre returns the middle.
func (r Rect) Centre() Vec { return r.At(0.5, 0.5) }

// At returns the point that lies the given fractions across and down.
func (r Rect) At(across, down float64) Vec { return Vec{r.X + r.W*across, r.Y + r.H*down} }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Has reports whether p lies inside.
func (r Rect) Has(p Vec) bool { return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom() }

// Move returns r shifted by an offset.
func (r Rect) Move(by Vec) Rect { return Rect{r.X + by.X, r.Y + by.Y, r.W, r.H} }

// Inset returns r with a margin taken off every side. A negative margin grows it.
func (r Rect) Inset(margin float64) Rect { return r.Pad(margin, margin) }

// Pad returns r with x taken off the left and right, and y off the top and bottom.
func (r Rect) Pad(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Intersect returns the part that r and s share, which may be Empty.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, min(r.Right(), s.Right()) - x, min(r.Bottom(), s.Bottom()) - y}
}

// Union returns the smallest Rect that holds r and s.
func (r Rect) Union(s Rect) Rect {
	x, y := min(r.X, s.X), min(r.Y, s.Y)
	return Rect{x, y, max(r.Right(), s.Right()) - x, max(r.Bottom(), s.Bottom()) - y}
}

// Within returns r moved as little as it takes to lie inside bounds.
func (r Rect) Within(bounds Rect) Rect {
	r.X = Clamp(r.X, bounds.X, bounds.Right()-r.W)
	r.Y = Clamp(r.Y, bounds.Y, bounds.Bottom()-r.H)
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
