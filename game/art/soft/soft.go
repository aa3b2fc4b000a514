// Package soft draws frames without a graphics device, slowly, for tests and for the pictures in the docs.
package soft

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
)

// Renderer holds the atlas's pages. It must be given every frame of its canvas.
type Renderer struct{ pages map[int]*image.RGBA }

// Upload takes in a frame's new sprites and glyphs.
func (r *Renderer) Upload(frame *art.Frame) {
	if r.pages == nil {
		r.pages = map[int]*image.RGBA{}
	}
	for _, upload := range frame.Uploads {
		if upload.Page >= art.FirstOwnPage {
			r.pages[upload.Page] = upload.Pixels
			continue
		}
		if r.pages[upload.Page] == nil {
			r.pages[upload.Page] = image.NewRGBA(image.Rect(0, 0, art.PageSize, art.PageSize))
		}
		draw.Draw(r.pages[upload.Page], upload.Pixels.Rect.Add(upload.At), upload.Pixels, image.Point{}, draw.Src)
	}
}

// Draw uploads a frame and returns its picture.
func (r *Renderer) Draw(frame *art.Frame, width, height int) *image.RGBA {
	r.Upload(frame)
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(art.Space), image.Point{}, draw.Src)
	for i, batch := range frame.Batches {
		vertices, indices := frame.Triangles(i)
		for corners := range slices.Chunk(indices, 3) {
			fill(picture, r.pages[batch.Page], vertices[corners[0]], vertices[corners[1]], vertices[corners[2]])
		}
	}
	return picture
}

// Picture returns what paint draws on a fresh canvas.
func Picture(width, height int, paint func(*art.Canvas)) *image.RGBA {
	var c art.Canvas
	c.SetBaking(art.BakeAtOnce)
	c.Begin(width, height, 1)
	paint(&c)
	frame, _ := c.End()
	return new(Renderer).Draw(frame, width, height)
}

func fill(picture, page *image.RGBA, a, b, c art.Vertex) {
	place := func(v art.Vertex) pixel.Vec { return pixel.V(float64(v.X), float64(v.Y)) }
	origin, toB, toC := place(a), place(a).To(place(b)), place(a).To(place(c))
	area := toB.Cross(toC)
	box := image.Rect(int(min(a.X, b.X, c.X)), int(min(a.Y, b.Y, c.Y)), int(max(a.X, b.X, c.X))+1,
		int(max(a.Y, b.Y, c.Y))+1)
	box = box.Intersect(picture.Rect)
	for y := box.Min.Y; y < box.Max.Y && area != 0; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			// A little off the pixel's middle, so that no edge between two triangles runs through the point.
			at := origin.To(pixel.V(float64(x)+0.50013, float64(y)+0.50029))
			ofB, ofC := at.Cross(toC)/area, toB.Cross(at)/area
			ofA := 1 - ofB - ofC
			if ofA < 0 || ofB < 0 || ofC < 0 {
				continue
			}
			ink := a.Color.Scaled(ofA).Add(b.Color.Scaled(ofB)).Add(c.Color.Scaled(ofC))
			if page != nil {
				blend := func(a, b, c float32) float64 { return float64(a)*ofA + float64(b)*ofB + float64(c)*ofC - 0.5 }
				ink = ink.Mul(sample(page, blend(a.U, b.U, c.U), blend(a.V, b.V, c.V)))
			}
			mixed := read(picture, x, y).Scaled(1 - min(ink.A, 1)).Add(ink)
			level := func(v float64) uint8 { return uint8(pixel.Clamp(v*255+0.5, 0, 255)) }
			picture.SetRGBA(x, y, color.RGBA{level(mixed.R), level(mixed.G), level(mixed.B), 255})
		}
	}
}

func sample(page *image.RGBA, u, v float64) pixel.RGBA {
	x, y := int(math.Floor(u)), int(math.Floor(v))
	row := func(y int) pixel.RGBA { return art.Mix(read(page, x, y), read(page, x+1, y), u-float64(x)) }
	return art.Mix(row(y), row(y+1), v-float64(y))
}

func read(picture *image.RGBA, x, y int) pixel.RGBA {
	c := picture.RGBAAt(x, y)
	return pixel.RGBA{R: float64(c.R), G: float64(c.G), B: float64(c.B), A: float64(c.A)}.Scaled(1.0 / 255)
}
