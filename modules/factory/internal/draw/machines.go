package draw

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/relief"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory/board"
)

// A wall's top is seen wallHeight to the north of its foot.
const wallWidth, wallHeight = 9, 8

// The wall and its devices are pictured pointing north, about their own middle.
var (
	walls = turned(art.R(-40, -40, 80, 80), func(p *relief.Painter) {
		p.Gloss = 0.5
		p.Solid(centred(Size, wallWidth, 1), art.RGB(0x8794ad), 7, 2.6)
		p.Paint(centred(Size-22, 2, 0), hazard)
		p.Mirrored(func() { p.Solid(relief.Box(26, -6, 12, 12, 2.5), art.RGB(0x66738c), 9, 2.4) })
	})
	emitter = relief.Sprite(art.R(-8, -9, 16, 18), func(p *relief.Painter) {
		p.Solid(relief.Box(-2.5, -7, 5, 9, 1.5), art.White, 3, 2.5)
		p.Solid(relief.Box(-5.5, -2, 11, 9, 2), brightSteel, 4, 2)
		p.Glow(relief.Circle(0, -6, 1.5), art.White)
	})
	pusherPlates = turned(art.R(-29, -29, 58, 58), func(p *relief.Painter) {
		p.Solid(relief.Box(-26, -7, 52, 16, 2), art.RGB(0x3a2f68), 4, 1.6)
		p.Solid(relief.Box(-27.5, -10.5, 55, 5, 2), art.Violet, 6, 2.5)
	})
	crusherFrame = relief.Sprite(oneSquare, func(p *relief.Painter) {
		p.Solid(centred(57, 57, 2).Outline(3), art.RGB(0x8e3432), 4, 1.5)
		for corner := range 4 {
			p.At(0, 0, float64(corner)*math.Pi/2, func() {
				post := relief.Polygon(-31, -31, -9, -31, -31, -9)
				p.Solid(post, art.Red, 7, 1.8)
				paintStripes(p, post.Grown(-1.5), art.RGB(0xd9453f))
			})
		}
	})
	crusherHead = relief.Sprite(oneSquare, func(p *relief.Painter) {
		p.Gloss = 0.6
		p.Solid(centred(58, 58, 5), brightSteel, 5, 3)
		paintStripes(p, centred(48, 48, 3), art.RGB(0xd9453f))
		p.Solid(relief.Circle(0, 0, 15), brightSteel, 11, 4)
		p.Solid(relief.Circle(0, 0, 8), art.Ink, 15, 6)
	})
)

// laserColor is red, orange or yellow for strength 1, 2 or 3.
func laserColor(strength int) pixel.RGBA {
	return [...]pixel.RGBA{art.RGB(0xff3b41), art.RGB(0xff9430), art.RGB(0xffe94d)}[min(max(strength, 1), 3)-1]
}

func drawWalls(c *art.Canvas, b *board.Board, m *Machinery) {
	for pos, square := range inSight(c, b) {
		for _, d := range board.Dirs() {
			side := square.Sides[d]
			if side.Wall && (d == board.North || d == board.West) && c.Zoom() >= fineZoom {
				drawWallShadow(c, Box(pos), d)
			}
			if side.Pusher {
				drawPusher(c, pos, d.Opposite(), side.Phases, m)
			}
			for i := range int(side.Laser) {
				at := Centre(pos).Add(Towards(d, 21)).Add(beamOffset(d, i, int(side.Laser)))
				c.Place(emitter, at, Angle(d.Opposite()), art.Mix(laserColor(int(side.Laser)), art.White, 0.35))
			}
		}
	}
	for pos, square := range inSight(c, b) {
		for _, d := range board.Dirs() {
			// A wall between two squares is drawn by only one of them.
			if square.Sides[d].Wall && (d == board.South || d == board.West || !b.Contains(pos.Step(d))) {
				drawWall(c, Centre(pos).Add(Towards(d, Size/2)), d)
			}
		}
	}
}

// drawWall stacks a wall's picture from its dark foot to its top, which makes its south face.
func drawWall(c *art.Canvas, at pixel.Vec, d board.Dir) {
	for _, layer := range [...]struct{ south, light float64 }{{0.5, 0.2}, {0, 0.42}, {-0.5, 1.1}} {
		c.Place(walls[d%2], at.Add(pixel.V(0, layer.south*wallHeight)), 0, pixel.RGB(layer.light, layer.light, layer.light))
	}
}

// drawWallShadow darkens a square below its north wall, or beside its west wall.
func drawWallShadow(c *art.Canvas, box art.Rect, wall board.Dir) {
	const length = 32
	from, to, away := box.Min(), box.At(1, 0), pixel.V(length/3, length)
	if wall == board.West {
		to, away = box.At(0, 1), pixel.V(length, length/3)
	}
	dark := abyss.Scaled(0.8)
	c.Triangle([3]pixel.Vec{from, to, to.Add(away)}, [3]pixel.RGBA{dark, dark, {}})
	c.Triangle([3]pixel.Vec{from, to.Add(away), from.Add(away)}, [3]pixel.RGBA{dark, {}, {}})
}

func drawPusher(c *art.Canvas, pos board.Pos, dir board.Dir, phases board.Phases, m *Machinery) {
	base := Centre(pos).Add(Towards(dir, -Size/2))
	stroke := 0.0
	if phases.Has(m.Phase) {
		stroke = m.PushersLit * 30
	}
	at := base.Add(Towards(dir, 14+stroke))
	c.Line(base, at, 12, art.Quiet)
	c.Place(pusherPlates[dir], at, 0, art.White)
	reading := board.East
	if dir == board.East || dir == board.West {
		reading = board.South
	}
	drawPhases(c, at.Add(Towards(dir, -1.5)), reading, phases, m.Phase)
}

// drawPhases writes the numbers of the phases in a line, and lights the present one.
func drawPhases(c *art.Canvas, middle pixel.Vec, reading board.Dir, phases board.Phases, present int) {
	if c.Zoom() < fineZoom {
		return
	}
	list := phases.List()
	spacing := min(16, 52/float64(max(len(list), 1)))
	for i, phase := range list {
		at := middle.Add(Towards(reading, (float64(i)-float64(len(list)-1)/2)*spacing))
		style := art.Strong.Sized(spacing + 1).Centred()
		if phase == present {
			c.Disc(at, 9, art.Yellow)
			style.Color = art.Space
		}
		c.Text(at, lang.N(phase), style)
	}
}

func drawCrusher(c *art.Canvas, pos board.Pos, phases board.Phases, m *Machinery) {
	if !c.Shows(Centre(pos), Size) {
		return
	}
	c.Sprite(crusherFrame, Box(pos), art.White)
	label := Centre(pos).Add(pixel.V(0, 22))
	c.Rounded(art.Around(label, min(16*float64(len(phases.List())), 52)+6, 18), 4, art.RGB(0x4a1619))
	drawPhases(c, label, board.East, phases, m.Phase)
	if phases.Has(m.Phase) && m.CrushersLit > 0 {
		c.Sprite(crusherHead, Box(pos).Inset(-22*(1-m.CrushersLit)), art.Fade(art.White, 1.3*m.CrushersLit))
	}
}

// beamOffset spreads a laser's beams, so that they can be counted.
func beamOffset(dir board.Dir, i, count int) pixel.Vec {
	if dir == board.South || dir == board.West {
		dir = dir.Opposite()
	}
	return Towards(dir.Right(), (float64(i)-float64(count-1)/2)*13)
}

func drawBeam(c *art.Canvas, b *board.Board, start board.Pos, dir board.Dir, strength int, m *Machinery) {
	from := Centre(start).Add(Towards(dir, -15))
	to := from
	for pos := range b.Ray(start, dir) {
		to = Centre(pos).Add(Towards(dir, Size/2-wallWidth/2))
		if m.Blocks != nil && m.Blocks(pos) {
			to = Centre(pos).Add(Towards(dir, -14))
			break
		}
	}
	for i := range strength {
		offset := beamOffset(dir, i, strength)
		Beam(c, from.Add(offset), to.Add(offset), laserColor(strength), m.LasersLit)
	}
}

// Beam draws a laser beam, from idle at 0 to firing at 1.
func Beam(c *art.Canvas, from, to pixel.Vec, color pixel.RGBA, firing float64) {
	// Its light on the floor fades to either side.
	spill := art.Light(color.Scaled(0.2 + 0.25*firing))
	for _, side := range [...]float64{-1, 1} {
		away := art.Polar(side*(26+12*firing), from.To(to).Angle()+math.Pi/2)
		c.Triangle([3]pixel.Vec{from, to, to.Add(away)}, [3]pixel.RGBA{spill, spill, {}})
		c.Triangle([3]pixel.Vec{from, to.Add(away), from.Add(away)}, [3]pixel.RGBA{spill, {}, {}})
	}
	c.Line(from, to, 7+6*firing, art.Light(art.Fade(color, 0.13+0.25*firing)))
	c.Line(from, to, max(2+2*firing, 1/c.Zoom()), art.Fade(art.Mix(color, art.White, 0.5*firing), 0.8+0.2*firing))
	c.Glow(from, 26, spill)
	c.Glow(to, 26, spill)
	c.Glow(to, 9+14*firing, art.Light(color.Scaled(0.7)))
}
