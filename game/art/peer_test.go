package art_test

import (
	"testing"

	"github.com/faiface/pixel"
	"github.com/faiface/pixel/imdraw"

	"github.com/allhands/allhands/game/art"
)

// BenchmarkAgainstPixel draws a thousand of one thing with the canvas, and with pixel's sprites, imdraw and batches.
// Pixel is spared what the canvas does besides: clipping, smoothing edges and finding the baked size.
func BenchmarkAgainstPixel(b *testing.B) {
	const things = 1000
	place := func(i int) pixel.Vec { return pixel.V(float64(20+i%40*30), float64(20+i/40*26)) }
	way, page := pixel.V(20, 9), pixel.MakePictureData(pixel.R(0, 0, 32, 32))
	sprite, shapes := pixel.NewSprite(page, page.Rect), imdraw.New(nil)
	shapes.Precision = 16
	for _, thing := range []struct {
		name   string
		canvas func(*art.Canvas, pixel.Vec)
		pixel  func(*pixel.Batch, pixel.Vec)
	}{
		{
			"sprite",
			func(c *art.Canvas, at pixel.Vec) { c.SpriteTurned(dot, art.Around(at, 32, 32), 1, art.Amber) },
			func(to *pixel.Batch, at pixel.Vec) {
				sprite.DrawColorMask(to, pixel.IM.Rotated(pixel.ZV, 1).Moved(at), art.Amber)
			},
		},
		{
			"disc",
			func(c *art.Canvas, at pixel.Vec) { c.Disc(at, 13, art.Amber) },
			func(_ *pixel.Batch, at pixel.Vec) { shapes.Push(at); shapes.Circle(13, 0) },
		},
		{
			"line",
			func(c *art.Canvas, at pixel.Vec) { c.Line(at, at.Add(way), 2, art.Amber) },
			func(_ *pixel.Batch, at pixel.Vec) { shapes.Push(at, at.Add(way)); shapes.Line(2) },
		},
		{
			"rectangle",
			func(c *art.Canvas, at pixel.Vec) { c.Fill(art.R(at.X, at.Y, way.X, way.Y), art.Amber) },
			func(_ *pixel.Batch, at pixel.Vec) { shapes.Push(at, at.Add(way)); shapes.Rectangle(0) },
		},
	} {
		b.Run(thing.name+"/canvas", func(b *testing.B) {
			b.ReportAllocs()
			var c art.Canvas
			for b.Loop() {
				c.Begin(1280, 720, 1)
				for i := range things {
					thing.canvas(&c, place(i))
				}
			}
		})
		b.Run(thing.name+"/pixel", func(b *testing.B) {
			b.ReportAllocs()
			batch := pixel.NewBatch(&pixel.TrianglesData{}, page)
			for b.Loop() {
				batch.Clear()
				shapes.Clear()
				for i := range things {
					thing.pixel(batch, place(i))
				}
				shapes.Draw(batch)
			}
		})
	}
}
