package art

import (
	"image"
	"slices"

	"github.com/faiface/pixel"
)

// PageSize is the width and height of an atlas page, in pixels.
const PageSize = 2048

// NoPage is the Page of a [Batch] that has only plain colours.
const NoPage = -1

// Frame is one finished picture, in pixels. It is drawn over [Space].
type Frame struct {
	// Uploads must be copied into their atlas pages before the batches are drawn.
	Uploads  []Upload
	Vertices []Vertex
	Indices  []uint32
	Batches  []Batch
}

// FirstOwnPage is the first of the pages that each hold one large picture, and are just its size.
const FirstOwnPage = 16

// Upload is new content for part of an atlas page. From [FirstOwnPage] on it replaces the
// whole page, and frees it if Pixels is nil.
type Upload struct {
	Page   int
	At     image.Point
	Pixels *image.RGBA
}

// Vertex is a triangle's corner. U and V are its place on the atlas page.
type Vertex struct {
	X, Y, U, V float32
	Color      pixel.RGBA
}

// Batch is a run of triangles that use one atlas page. It ends where the next begins,
// and its indices count from its first vertex.
type Batch struct {
	Page                    int
	FirstVertex, FirstIndex int
}

// Triangles returns the vertices and indices of batch i.
func (f *Frame) Triangles(i int) ([]Vertex, []uint32) {
	end := Batch{FirstVertex: len(f.Vertices), FirstIndex: len(f.Indices)}
	if i+1 < len(f.Batches) {
		end = f.Batches[i+1]
	}
	start := f.Batches[i]
	return f.Vertices[start.FirstVertex:end.FirstVertex], f.Indices[start.FirstIndex:end.FirstIndex]
}

func (f *Frame) reset() {
	clear(f.Uploads)
	*f = Frame{f.Uploads[:0], f.Vertices[:0], f.Indices[:0], f.Batches[:0]}
}

func (f *Frame) looksLike(other *Frame) bool {
	return len(f.Uploads) == 0 && slices.Equal(f.Vertices, other.Vertices) && slices.Equal(f.Batches, other.Batches)
}
