package relief_test

import (
	"math"
	"testing"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/relief"
)

var grey = pixel.RGB(0.5, 0.5, 0.5)

// tower is a dome with a lamp beside it, on a floor.
var tower = relief.Sprite(art.R(-50, -50, 100, 100), func(p *relief.Painter) {
	p.Grain = 0
	p.Solid(relief.Box(-40, -40, 80, 80, 0), grey, 0, 0)
	p.Solid(relief.Circle(0, 0, 15), grey, 20, 10)
	p.Glow(relief.Circle(-38, 30, 3), art.Red)
})

func TestLightComesFromTheTopLeftAtAnySize(t *testing.T) {
	for _, pixels := range []int{100, 400} {
		picture := tower.Image(pixels)
		red := func(x, y int) int { return int(picture.RGBAAt(1+(x+50)*pixels/100, 1+(y+50)*pixels/100).R) }
		floor := red(30, -30)
		sunny, shady, shadow := red(-8, -8), red(8, 8), red(12, 12)
		if sunny < floor+15 || shady > floor-15 || shadow > floor-30 {
			t.Errorf("%d pixels: floor %d, sunny side %d, shady side %d, shadow %d", pixels, floor, sunny, shady, shadow)
		}
		if beside := picture.RGBAAt(1+7*pixels/100, 1+80*pixels/100); beside.A != 0 || beside.R == 0 {
			t.Errorf("%d pixels: the bloom beside the floor is %v, and no pure light", pixels, beside)
		}
	}
}

func TestShapesCoverTheirArea(t *testing.T) {
	square := relief.Box(-10, -10, 20, 20, 0)
	for name, c := range map[string]struct {
		shape relief.Shape
		area  float64
	}{
		"circle":  {relief.Circle(3, 0, 10), 100 * math.Pi},
		"concave": {relief.Polygon(0, 0, 20, 0, 20, 10, 10, 10, 10, 20, 0, 20), 300},
		"line":    {relief.Line(0, 0, 12, 16, 4), 80 + 4*math.Pi},
		"ring":    {relief.Circle(0, 0, 10).Outline(2), 40 * math.Pi},
		"holed":   {square.Without(relief.Circle(0, 0, 5)), 400 - 25*math.Pi},
		"cut":     {square.Inside(relief.Circle(10, 10, 10)), 25 * math.Pi},
		"joined":  {square.And(relief.Box(0, 0, 20, 10, 0)), 500},
	} {
		picture := relief.Sprite(art.R(-32, -32, 64, 64), func(p *relief.Painter) {
			p.At(1, 2, 0.4, func() { p.Solid(c.shape, grey, 1, 1) })
		}).Image(64)
		area := 0.0
		for i := 3; i < len(picture.Pix); i += 4 {
			area += float64(picture.Pix[i]) / 255
		}
		if math.Abs(area/c.area-1) > 0.01 {
			t.Errorf("%s covers %.1f, want %.1f", name, area, c.area)
		}
	}
}

func BenchmarkBake(b *testing.B) {
	for b.Loop() {
		tower.Image(512)
	}
}

func TestASolidWithoutABevelKeepsItsColour(t *testing.T) {
	picture := relief.Sprite(art.R(-10, -10, 20, 20), func(p *relief.Painter) {
		p.Solid(relief.Circle(0, 0, 8), grey, 1, 0)
	}).Image(40)
	for x := 6; x < 36; x++ {
		if got := picture.RGBAAt(x, 21); got.R < 60 {
			t.Fatalf("pixel %d is %v", x, got)
		}
	}
}
