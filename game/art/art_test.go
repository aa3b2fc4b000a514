package art_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/soft"
)

func ExampleRect_CutTop() {
	screen := art.R(0, 0, 400, 300)
	bar := screen.CutTop(40)
	fmt.Println(bar, screen.Column(1, 2, 20))
	// Output: {0 0 400 40} {210 40 190 260}
}

func drawn(draw func(*art.Canvas)) *art.Frame {
	var c art.Canvas
	c.Begin(400, 300, 2)
	draw(&c)
	frame, _ := c.End()
	return frame
}

// ink returns how many pixels' worth of colour a frame lays down.
func ink(frame *art.Frame) (pixels float64) {
	for batch := range frame.Batches {
		vertices, indices := frame.Triangles(batch)
		for corners := range slices.Chunk(indices, 3) {
			a, b, c := vertices[corners[0]], vertices[corners[1]], vertices[corners[2]]
			pixels += math.Abs(float64((b.X-a.X)*(c.Y-a.Y)-(b.Y-a.Y)*(c.X-a.X))) / 2 * float64(a.Color.A+b.Color.A+c.Color.A) / 3
		}
	}
	return pixels
}

func TestShapesCoverTheirArea(t *testing.T) {
	middle := pixel.V(100, 75)
	for name, c := range map[string]struct {
		units float64
		draw  func(*art.Canvas)
	}{
		"rectangle": {600, func(c *art.Canvas) { c.Fill(art.R(5, 5, 30, 20), art.White) }},
		"disc":      {math.Pi * 900, func(c *art.Canvas) { c.Disc(middle, 30, art.White) }},
		"ring":      {2 * math.Pi * 30 * 3, func(c *art.Canvas) { c.Ring(middle, 30, 3, art.White) }},
		"hairline":  {100 * 0.2, func(c *art.Canvas) { c.Line(pixel.V(10, 10), pixel.V(70, 90), 0.2, art.White) }},
		"dashes": {80, func(c *art.Canvas) {
			c.Dashes([]pixel.Vec{{X: 10, Y: 10}, {X: 53, Y: 10}, {X: 53, Y: 47}}, 2, 5, 0, art.White)
		}},
		"rounded": {2400 - (4-math.Pi)*100, func(c *art.Canvas) { c.Rounded(art.R(5, 5, 60, 40), 10, art.White) }},
		"clipped": {math.Pi * 900 / 4, func(c *art.Canvas) {
			c.Clip(art.R(100, 75, 90, 70))
			c.Disc(middle, 30, art.White)
		}},
		"zoomed, turned and faded": {100 * 9 / 2, func(c *art.Canvas) {
			c.Transform(middle, 3, 1)
			c.Fade(0.5)
			c.Fill(art.R(0, 0, 10, 10), art.White)
		}},
	} {
		if got := ink(drawn(c.draw)) / 4; math.Abs(got/c.units-1) > 0.02 {
			t.Errorf("%s covers %.1f square units, want %.1f", name, got, c.units)
		}
	}
}

func TestOnlyATurnedRectangleHasSoftEdges(t *testing.T) {
	for angle, want := range map[float64]bool{0: false, math.Pi / 2: false, 0.4: true} {
		frame := drawn(func(c *art.Canvas) {
			c.Transform(pixel.V(100, 75), 1, angle)
			c.Fill(art.R(0, 0, 30, 2), art.White)
		})
		if soft := slices.ContainsFunc(frame.Vertices, func(v art.Vertex) bool { return v.Color.A == 0 }); soft != want {
			t.Errorf("turned by %.1f: soft is %v", angle, soft)
		}
	}
}

func TestSmallBoxesOfAnyWidthShareOneSymmetricPicture(t *testing.T) {
	frame := drawn(func(c *art.Canvas) {
		c.Border(art.R(5, 5, 8, 10), 1.5, 0.5, art.White)
		c.Border(art.R(20, 5, 40, 10), 1.5, 0.5, art.White)
	})
	if triangles := len(frame.Indices) / 3; triangles != 12 || len(frame.Uploads) != 2 {
		t.Fatalf("%d triangles, and %d uploads with the page's white block", triangles, len(frame.Uploads))
	}
	picture := frame.Uploads[1].Pixels
	size := picture.Rect.Size()
	alpha := func(x, y int) float64 { return float64(picture.RGBAAt(x, y).A) }
	if alpha(size.X/2, 1) != 255 || alpha(size.X/2, 2) != 0 || alpha(1, 1) > 64 {
		t.Error("it is no sharp line of one pixel with round corners")
	}
	for y := range size.Y {
		for x := range size.X {
			if math.Abs(alpha(x, y)-alpha(size.X-1-x, size.Y-1-y)) > 16 {
				t.Errorf("it is lopsided at (%d, %d)", x, y)
			}
		}
	}
}

var dot = art.NewSprite(2, 2, func(p art.Pen) { p.Circle(1, 1, 1).Paint(art.White) })

func TestAStillScreenIsUnchangedAndBakesNothing(t *testing.T) {
	var c art.Canvas
	for i, x := range []float64{10, 10, 10, 11} {
		c.Begin(400, 300, 1)
		c.Sprite(dot, art.R(x, 10, 20, 20), art.White)
		c.Text(pixel.V(10, 50), "Größe", art.Body)
		if frame, changed := c.End(); changed != (i == 0 || i == 3) || (len(frame.Uploads) > 0) != (i == 0) {
			t.Errorf("frame %d: changed %v, with %d uploads", i, changed, len(frame.Uploads))
		}
	}
}

func TestSpritesAreBakedSharpWithoutOverlapOnFewPages(t *testing.T) {
	var c art.Canvas
	c.SetBaking(art.BakeAtOnce)
	var taken []art.Upload
	for i := range 1200 { // enough to fill the atlas
		size := 8 + i%121
		c.Begin(1000, 1000, 1)
		c.Sprite(art.NewSprite(1, 1, func(art.Pen) {}), art.R(0, 0, float64(size), float64(size)), art.White)
		frame, _ := c.End()
		for _, upload := range frame.Uploads {
			if upload.Page == 0 && upload.At == (image.Point{}) {
				taken = nil // the atlas started afresh
			}
			place := upload.Pixels.Rect.Add(upload.At)
			overlaps := slices.ContainsFunc(taken, func(u art.Upload) bool {
				return u.Page == upload.Page && u.Pixels.Rect.Add(u.At).Overlaps(place)
			})
			if overlaps || upload.Page > 3 || !place.In(image.Rect(0, 0, art.PageSize, art.PageSize)) {
				t.Fatalf("size %d went to %v on page %d", size, place, upload.Page)
			}
			taken = append(taken, upload)
		}
		if baked := taken[len(taken)-1].Pixels.Rect.Dx(); baked < size {
			t.Fatalf("size %d was baked at %d", size, baked)
		}
	}
}

func TestLinesBreakBetweenWordsAndAlwaysFit(t *testing.T) {
	width := art.Code.Width("0123456789")
	for text, want := range map[string][]string{
		"one two three four":    {"one two", "three four"},
		"a\n\nb":                {"a", "", "b"},
		"Lebenserhaltungsgröße": {"Lebenserha", "ltungsgröß", "e"},
		"/home/me/hulls/a":      {"/home/me/", "hulls/a"},
	} {
		if got := slices.Collect(art.Code.Lines(text, width)); !slices.Equal(got, want) {
			t.Errorf("%q: got %q", text, got)
		}
	}
	if got := slices.Collect(art.Code.Lines("äb", -1)); !slices.Equal(got, []string{"ä", "b"}) {
		t.Errorf("with no room: got %q", got)
	}
}

func TestACombiningAccentIsDrawnOnItsLetter(t *testing.T) {
	draw := func(text string) []uint8 {
		return soft.Picture(60, 20, func(c *art.Canvas) { c.Text(pixel.V(2, 10), text, art.Body) }).Pix
	}
	if !slices.Equal(draw("Cafe\u0301s"), draw("Caf\u00e9s")) || slices.Equal(draw("Cafes"), draw("Caf\u00e9s")) {
		t.Error("the two ways to write é look different")
	}
}
