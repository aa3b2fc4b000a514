package window

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/allhands/allhands/game/art"
)

// plainShader reads no texture, which makes large shapes cheap without a graphics card.
const plainShader = `//kage:unit pixels
package main

func Fragment(_ vec4, _ vec2, color vec4) vec4 { return color }
`

// target is the screen, or an image for a screenshot.
type target interface {
	Bounds() image.Rectangle
	DrawTriangles32([]ebiten.Vertex, []uint32, *ebiten.Image, *ebiten.DrawTrianglesOptions)
	DrawTrianglesShader32([]ebiten.Vertex, []uint32, *ebiten.Shader, *ebiten.DrawTrianglesShaderOptions)
}

// renderer hands frames to the graphics device.
type renderer struct {
	plain *ebiten.Shader
	pages map[int]*ebiten.Image
	// These are a copy of the last frame, which can be drawn again while the game works on the next.
	vertices []ebiten.Vertex
	indices  []uint32
	batches  []art.Batch
}

func (r *renderer) upload(uploads []art.Upload) (err error) {
	if r.plain == nil {
		r.pages = map[int]*ebiten.Image{}
		r.plain, err = ebiten.NewShader([]byte(plainShader))
		if err != nil {
			return fmt.Errorf("compiling the shader: %w", err)
		}
	}
	for _, upload := range uploads {
		size := image.Rect(0, 0, art.PageSize, art.PageSize)
		if upload.Page >= art.FirstOwnPage {
			old := r.pages[upload.Page]
			if old != nil {
				old.Deallocate()
				delete(r.pages, upload.Page)
			}
			if upload.Pixels == nil {
				continue
			}
			size = upload.Pixels.Rect
		}
		if r.pages[upload.Page] == nil {
			r.pages[upload.Page] = ebiten.NewImageWithOptions(size, &ebiten.NewImageOptions{Unmanaged: true})
		}
		place := r.pages[upload.Page].SubImage(upload.Pixels.Rect.Add(upload.At))
		place.(*ebiten.Image).WritePixels(upload.Pixels.Pix)
	}
	return nil
}

// take copies a frame.
func (r *renderer) take(frame *art.Frame) {
	r.vertices = r.vertices[:0]
	for _, v := range frame.Vertices {
		r.vertices = append(r.vertices, vertexOf(v))
	}
	end := art.Batch{FirstVertex: len(frame.Vertices), FirstIndex: len(frame.Indices)}
	r.indices, r.batches = append(r.indices[:0], frame.Indices...), append(append(r.batches[:0], frame.Batches...), end)
}

func (r *renderer) draw(screen target) {
	if r.batches == nil {
		return
	}
	size := screen.Bounds().Size()
	w, h := float32(size.X), float32(size.Y)
	corner := func(x, y float32) ebiten.Vertex { return vertexOf(art.Vertex{X: x, Y: y, Color: art.Space}) }
	screen.DrawTrianglesShader32([]ebiten.Vertex{corner(0, 0), corner(w, 0), corner(w, h), corner(0, h)},
		[]uint32{0, 1, 2, 0, 2, 3}, r.plain, &ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendCopy})

	textured := ebiten.DrawTrianglesOptions{
		Filter: ebiten.FilterLinear, ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true,
	}
	for i, next := range r.batches[1:] {
		batch := r.batches[i]
		vertices, indices := r.vertices[batch.FirstVertex:next.FirstVertex], r.indices[batch.FirstIndex:next.FirstIndex]
		if batch.Page == art.NoPage {
			screen.DrawTrianglesShader32(vertices, indices, r.plain, nil)
		} else {
			screen.DrawTriangles32(vertices, indices, r.pages[batch.Page], &textured)
		}
	}
}

func vertexOf(v art.Vertex) ebiten.Vertex {
	return ebiten.Vertex{
		DstX: v.X, DstY: v.Y, SrcX: v.U, SrcY: v.V,
		ColorR: float32(v.Color.R), ColorG: float32(v.Color.G), ColorB: float32(v.Color.B), ColorA: float32(v.Color.A),
	}
}
