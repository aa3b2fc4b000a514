package draw

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/art/relief"
	"github.com/allhands/allhands/modules/factory/board"
)

var (
	shadedSteel = art.RGB(0x1b2538)
	plateSteel  = art.RGB(0x4d5b73)
	brightSteel = art.RGB(0x9aa6bd)
	darkSteel   = art.RGB(0x232a3a)
	abyss       = art.RGB(0x030409)
	hazard      = art.RGB(0xd9a531)
)

// oneSquare is the outline of a square's sprite, whose origin is its middle.
var oneSquare = art.R(-Size/2, -Size/2, Size, Size)

// turnings holds a sprite for each direction, so that the light falls on all from the same side.
type turnings [4]*art.Sprite

// turned bakes what paint draws facing north in all four directions.
func turned(bounds art.Rect, paint func(*relief.Painter)) (sprites turnings) {
	for _, d := range board.Dirs() {
		sprites[d] = relief.Sprite(bounds, func(p *relief.Painter) {
			p.Detail = 1.2
			p.At(0, 0, Angle(d), func() { paint(p) })
		})
	}
	return sprites
}

func centred(w, h, radius float64) relief.Shape { return relief.Box(-w/2, -h/2, w, h, radius) }

// paintStripes paints hazard stripes on what is there.
func paintStripes(p *relief.Painter, area relief.Shape, color pixel.RGBA) {
	p.Paint(area, art.RGB(0x1a1c22))
	for x := -80.0; x <= 80; x += 16 {
		p.Paint(relief.Line(x-40, 40, x+40, -40, 5.6).Inside(area), color)
	}
}

// The kinds of plate. Those below treadPlate are the common ones.
const (
	treadPlate = 4 + iota
	ventPlate
	hatchPlate
	plateKinds
)

var plates = func() (sprites [plateKinds]*art.Sprite) {
	for kind := range sprites {
		sprites[kind] = relief.Sprite(oneSquare, func(p *relief.Painter) { paintPlate(p, kind) })
	}
	return sprites
}()

func paintPlate(p *relief.Painter, kind int) {
	p.Detail, p.Grain, p.Gloss = 1.4, 0.1, 0.3
	p.Solid(centred(70, 70, 0), art.RGB(0x0b101b), 0, 1)
	p.Solid(centred(61.5, 61.5, 3), art.Mix(plateSteel, brightSteel, 0.035*float64(kind%treadPlate)), 3, 2.8)
	for corner := range 4 {
		p.At(0, 0, float64(corner)*math.Pi/2, func() { p.Raise(relief.Circle(25, 25, 1.7), 1, 1.5) })
	}
	switch kind {
	case 1:
		p.Raise(centred(41, 41, 3), -0.9, 1.4)
	case 2:
		p.Raise(relief.Box(-20, -20, 40, 18.5, 2).And(relief.Box(-20, 1.5, 40, 18.5, 2)), 0.7, 1.3)
	case treadPlate:
		for i := range 25 {
			x, y, lean := float64(i%5-2)*9, float64(i/5-2)*9, float64(i%2*4-2)
			p.Raise(relief.Line(x-2, y-lean, x+2, y+lean, 2.2), 0.8, 1.1)
		}
	case ventPlate:
		p.Solid(centred(36, 34, 3), art.RGB(0x2c3548), 1, 0.1)
		for y := -12.0; y <= 12; y += 6 {
			p.Solid(relief.Line(-17, y, 17, y, 3), plateSteel, 2.6, 1.5)
		}
	case hatchPlate:
		p.Raise(centred(38, 38, 5).Outline(1.4), -1.4, 0.7)
		p.Raise(relief.Line(-5, 12, 5, 12, 2.6), 0.7, 1.2)
	}
	wear := noise.Seeded(kind)
	for range 3 {
		x, y := wear.Between(-20, 20), wear.Between(-20, 20)
		p.Stain(relief.Circle(x, y, wear.Between(6, 12)), art.Fade(abyss, 0.13), 9)
		p.Paint(relief.Line(y, x, y+wear.Between(-9, 9), x+wear.Between(-9, 9), 0.6), art.Fade(brightSteel, 0.16))
	}
}

func plateAt(pos board.Pos) *art.Sprite {
	const plainShare = 0.84
	roll := noise.Hash(pos.X, pos.Y)
	if roll < plainShare {
		return plates[int(roll*100)%treadPlate]
	}
	return plates[treadPlate+int(roll*100)%(plateKinds-treadPlate)]
}

// pitLip is the striped edge along a pit's north side.
var pitLip = turned(oneSquare, func(p *relief.Painter) {
	lip := relief.Box(-36, -36, 72, 10, 0)
	p.Solid(lip, hazard, 5, 1.5)
	paintStripes(p, lip, hazard)
})
