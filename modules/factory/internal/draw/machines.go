package draw

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory/board"
)

const wallWidth = 9

// The wall and its devices are pictured on a square's south side, pointing north.
var (
	wall = art.NewSprite(Size+wallWidth+4, wallWidth+4, func(p art.Pen) {
		p.Box(0.5, 0.5, Size+wallWidth+3, wallWidth+3, 4).Paint(abyss.Scaled(0.7))
		p.Box(2, 2, Size+wallWidth, wallWidth, 2.5).Paint(art.RGB(0x7f8ca6))
		p.Box(3.5, 4, Size+wallWidth-3, wallWidth-4, 1.5).Paint(art.RGB(0xaab6cc))
	})
	emitter = art.NewSprite(12, 14, func(p art.Pen) {
		p.Box(1, 5, 10, 9, 2).PaintOutlined(art.RGB(0x9aa6bd), 1, abyss)
		p.Box(3.5, 0.5, 5, 7, 1.5).Paint(art.White)
	})
	pusherPlate = art.NewSprite(54, 19, func(p art.Pen) {
		p.Box(1, 3, 52, 16, 2).PaintOutlined(art.RGB(0x2b2150), 1, art.Mix(art.Violet, shadedSteel, 0.4))
		p.Box(0, 0, 54, 4, 2).Paint(art.Violet)
	})
	crusherFrame = art.NewSprite(Size, Size, func(p art.Pen) {
		p.Box(3, 3, Size-6, Size-6, 2).PaintOutlined(art.Red.Scaled(0.16), 2.5, art.RGB(0xb5433f))
		for range 4 {
			p.Shape(3, 3, 23, 3, 3, 23).PaintOutlined(art.RGB(0xb5433f), 1.2, abyss)
			p.Lines(5.5, 13, 13, 5.5).Outline(2.6, art.RGB(0x2a1214))
			p.Translate(Size, 0)
			p.Rotate(Angle(board.East))
		}
	})
	crusherHead = art.NewSprite(Size, Size, func(p art.Pen) {
		p.Box(4, 4, 56, 56, 6).PaintOutlined(art.RGB(0x6b7892), 2, abyss)
		p.Box(13, 13, 38, 38, 4).PaintOutlined(art.RGB(0x49556d), 3, art.Red)
		p.Circle(32, 32, 9).PaintOutlined(art.RGB(0xaab6cc), 1.5, abyss)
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
			switch {
			case side.Pusher:
				drawPusher(c, pos, d.Opposite(), side.Phases, m)
			case side.Laser > 0:
				for i := range int(side.Laser) {
					at := Centre(pos).Add(Towards(d, 21)).Add(beamOffset(d, i, int(side.Laser)))
					c.SpriteTurned(emitter, art.Around(at, 12, 14), Angle(d.Opposite()), art.Mix(laserColor(int(side.Laser)), art.White, 0.35))
				}
			}
			// A wall between two squares is drawn by the one that comes later.
			if side.Wall && (d == board.South || d == board.West || !b.Contains(pos.Step(d))) {
				c.SpriteTurned(wall, art.Around(Centre(pos).Add(Towards(d, Size/2)), Size+wallWidth+4, wallWidth+4), Angle(d), art.White)
			}
		}
	}
}

func drawPusher(c *art.Canvas, pos board.Pos, dir board.Dir, phases board.Phases, m *Machinery) {
	base := Centre(pos).Add(Towards(dir, -Size/2))
	stroke := 0.0
	if phases.Has(m.Phase) {
		stroke = m.PushersLit * 30
	}
	at := base.Add(Towards(dir, 14+stroke))
	c.Line(base, at, 12, art.Quiet)
	c.SpriteTurned(pusherPlate, art.Around(at, 54, 19), Angle(dir), art.White)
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
		at, style := middle.Add(Towards(reading, (float64(i)-float64(len(list)-1)/2)*spacing)), art.Strong.Sized(spacing+1).Centred()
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
		if to = Centre(pos).Add(Towards(dir, Size/2-wallWidth/2)); m.Blocks != nil && m.Blocks(pos) {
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
	c.Line(from, to, 7+6*firing, art.Light(art.Fade(color, 0.13+0.25*firing)))
	c.Line(from, to, max(2+2*firing, 1/c.Zoom()), art.Fade(art.Mix(color, art.White, 0.5*firing), 0.8+0.2*firing))
	c.Glow(to, 9+14*firing, art.Light(color.Scaled(0.7)))
}
