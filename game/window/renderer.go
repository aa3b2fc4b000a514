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
	plain    *ebiten.Shader
	pages    map[int]*ebiten.Image
	vertices []ebiten.Vertex
}

func (r *renderer) upload(frame *art.Frame) (err error) {
	if r.plain == nil {
		r.pages = map[int]*ebiten.Image{}
		if r.plain, err = ebiten.NewShader([]byte(plainShader)); err != nil {
			return fmt.Errorf("compiling the shader: %w", err)
		}
	}
	for _, upload := range frame.Uploads {
		size := image.Rect(0, 0, art.PageSize, art.PageSize)
		if upload.Page >= art.FirstOwnPage {
			if old := r.pages[upload.Page]; old != nil {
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

func (r *renderer) draw(screen target, frame *art.Frame) {
	if frame == nil {
		return
	}
	size := screen.Bounds().Size()
	w, h := float32(size.X), float32(size.Y)
	r.convert([]art.Vertex{{Color: art.Space}, {X: w, Color: art.Space}, {X: w, Y: h, Color: art.Space}, {Y: h, Color: art.Space}})
	screen.DrawTrianglesShader32(r.vertices, []uint32{0, 1, 2, 0, 2, 3}, r.plain, &ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendCopy})

	textured := ebiten.DrawTrianglesOptions{Filter: ebiten.FilterLinear, ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true}
	for i, batch := range frame.Batches {
		vertices, indices := frame.Triangles(i)
		r.convert(vertices)
		if batch.Page == art.NoPage {
			screen.DrawTrianglesShader32(r.vertices, indices, r.plain, nil)
		} else {
			screen.DrawTriangles32(r.vertices, indices, r.pages[batch.Page], &textured)
		}
	}
}

func (r *renderer) convert(vertices []art.Vertex) {
	r.vertices = r.vertices[:0]
	for _, v := range vertices {
		r.vertices = append(r.vertices, ebiten.Vertex{
			DstX: v.X, DstY: v.Y, SrcX: v.U, SrcY: v.V,
			ColorR: float32(v.Color.R), ColorG: float32(v.Color.G), ColorB: float32(v.Color.B), ColorA: float32(v.Color.A),
		})
	}
}
