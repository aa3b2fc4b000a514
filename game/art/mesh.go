package art

import "github.com/faiface/pixel"

// mesh is the shape being built, in pixels.
type mesh struct {
	vertices []Vertex
	indices  []uint32
}

// largeArea is the size in pixels from which a plain shape earns a batch of its own.
// Smaller ones join the sprites around them, and read the atlas's white corner.
const largeArea = 4000

func (m *mesh) add(p pixel.Vec, color pixel.RGBA) {
	m.vertices = append(m.vertices, Vertex{float32(p.X), float32(p.Y), whiteTexel, whiteTexel, color})
}

func (m *mesh) triangle(a, b, c int) { m.indices = append(m.indices, uint32(a), uint32(b), uint32(c)) }

func (m *mesh) quad(a, b, c, d int) {
	m.triangle(a, b, c)
	m.triangle(a, c, d)
}

// textured adds a quad, given clockwise from the top left, that shows a part of the atlas.
func (m *mesh) textured(corners [4]pixel.Vec, source Rect, color pixel.RGBA) {
	first := len(m.vertices)
	for i, uv := range source.Quad() {
		m.vertices = append(m.vertices, Vertex{float32(corners[i].X), float32(corners[i].Y), float32(uv.X), float32(uv.Y),
			color})
	}
	m.quad(first, first+1, first+2, first+3)
}

func (m *mesh) bounds() Rect {
	low, high := m.vertices[0], m.vertices[0]
	for i := range m.vertices {
		// Plain comparisons: min and max pay for their care with NaN.
		v := &m.vertices[i]
		if v.X < low.X {
			low.X = v.X
		} else if v.X > high.X {
			high.X = v.X
		}
		if v.Y < low.Y {
			low.Y = v.Y
		} else if v.Y > high.Y {
			high.Y = v.Y
		}
	}
	return Rect{float64(low.X), float64(low.Y), float64(high.X - low.X), float64(high.Y - low.Y)}
}

// commit moves the mesh into the frame, cut to the clip.
func (c *Canvas) commit(page int) {
	m := &c.mesh
	defer func() { m.vertices, m.indices = m.vertices[:0], m.indices[:0] }()
	if len(m.indices) == 0 || c.view.opacity == 0 {
		return
	}
	whole := m.bounds()
	seen := whole.Intersect(c.view.clip)
	if !(seen.W > 0 && seen.H > 0) {
		return
	}
	if c.view.opacity < 1 {
		for i := range m.vertices {
			m.vertices[i].Color = Fade(m.vertices[i].Color, c.view.opacity)
		}
	}
	f := &c.frame
	if !f.continues(page, seen.W*seen.H) {
		f.Batches = append(f.Batches, Batch{page, len(f.Vertices), len(f.Indices)})
	}
	if seen.W < whole.W-0.01 || seen.H < whole.H-0.01 {
		for i := 0; i < len(m.indices); i += 3 {
			f.addClipped([3]Vertex{m.vertices[m.indices[i]], m.vertices[m.indices[i+1]], m.vertices[m.indices[i+2]]},
				c.view.clip)
		}
		return
	}
	base := f.nextIndex()
	f.Vertices = append(f.Vertices, m.vertices...)
	for _, index := range m.indices {
		f.Indices = append(f.Indices, base+index)
	}
}

// continues reports whether a mesh that covers an area can join the last batch.
func (f *Frame) continues(page int, area float64) bool {
	if len(f.Batches) == 0 {
		return false
	}
	last := f.Batches[len(f.Batches)-1].Page
	return last == page || page == NoPage && area < largeArea && last < FirstOwnPage
}

func (f *Frame) nextIndex() uint32 {
	return uint32(len(f.Vertices) - f.Batches[len(f.Batches)-1].FirstVertex)
}

// addClipped adds the part of a triangle that lies inside clip.
func (f *Frame) addClipped(triangle [3]Vertex, clip Rect) {
	var front, back [9]Vertex
	polygon, spare := append(front[:0], triangle[:]...), back[:0]
	// A point is inside an edge where x*X + y*Y + offset is not negative.
	for _, edge := range [4]struct{ x, y, offset float32 }{
		{1, 0, -float32(clip.X)}, {-1, 0, float32(clip.Right())},
		{0, 1, -float32(clip.Y)}, {0, -1, float32(clip.Bottom())},
	} {
		a := polygon[len(polygon)-1]
		for _, b := range polygon {
			depthA, depthB := edge.x*a.X+edge.y*a.Y+edge.offset, edge.x*b.X+edge.y*b.Y+edge.offset
			if (depthA < 0) != (depthB < 0) {
				spare = append(spare, a.lerp(b, depthA/(depthA-depthB)))
			}
			if depthB >= 0 {
				spare = append(spare, b)
			}
			a = b
		}
		polygon, spare = spare, polygon[:0]
		if len(polygon) < 3 {
			return
		}
	}
	base := f.nextIndex()
	f.Vertices = append(f.Vertices, polygon...)
	for i := uint32(2); i < uint32(len(polygon)); i++ {
		f.Indices = append(f.Indices, base, base+i-1, base+i)
	}
}

func (v Vertex) lerp(w Vertex, t float32) Vertex {
	return Vertex{
		v.X + (w.X-v.X)*t, v.Y + (w.Y-v.Y)*t, v.U + (w.U-v.U)*t, v.V + (w.V-v.V)*t, Mix(v.Color, w.Color, float64(t)),
	}
}
