package cutaway

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/ship"
)

// DrawLabels writes each room's name into its top left corner, if it is large enough to read.
func (p *Placement) DrawLabels(u *ui.UI) {
	const largest, smallest = 15, 7 // on the screen
	style := art.Strong.Sized(min(0.72, largest/u.Zoom()))
	if style.Size*u.Zoom() < smallest {
		return
	}
	for i := range p.Hull.Modules {
		module := &p.Hull.Modules[i]
		name := u.T("room."+module.Kind.String(), "number", lang.N(module.Number))
		if len(p.Hull.OfKind(module.Kind)) == 1 {
			name = name[:len(name)-len(" 1")]
		}
		corner := p.WorldRect(p.Room(module.ID)).Min().Add(pixel.V(0.12, 0.12))
		tag := art.R(corner.X, corner.Y, style.Width(name)+style.Size*0.6, style.Size*1.25)
		u.Fill(tag, art.Space.Scaled(0.62))
		u.Text(tag.Centre(), name, style.Centred().In(art.Mix(KindColor(module.Kind), art.Quiet, 0.25)))
	}
}

// MarkerSize is the width of a used marker.
const MarkerSize = 0.8

// Marker is a used marker.
var Marker = art.NewSprite(1, 1, func(p art.Pen) {
	p.Circle(0.5, 0.5, 0.44).PaintOutlined(art.Amber, 0.1, art.Space)
	p.Circle(0.5, 0.5, 0.2).Outline(0.08, art.Mix(art.Amber, art.Space, 0.55))
})

// MarkerSpot returns where in the world a room's marker number i, from 0, lies.
func (p *Placement) MarkerSpot(id ship.ModuleID, i int) pixel.Vec {
	const perRow = 5
	return p.WorldRect(p.Room(id)).Max().Sub(pixel.V(0.6+0.82*float64(i%perRow), 0.6+0.82*float64(i/perRow)))
}

var flame = art.NewSprite(1, 1.5, func(p art.Pen) {
	for _, layer := range []struct {
		size  float64
		color pixel.RGBA
	}{{1, art.Orange}, {0.62, art.Amber}, {0.32, art.RGB(0xfff3c4)}} {
		w, top := 0.62*layer.size, 1.45-1.42*layer.size
		p.MoveTo(0.54, top)
		p.CubicTo(0.5+w*0.3, top+0.5*layer.size, 0.5+w*1.5, 1.45, 0.5, 1.45)
		p.CubicTo(0.5-w*1.5, 1.45, 0.5-w*0.1, top+0.55*layer.size, 0.54, top)
		p.Paint(layer.color)
	}
})

// DrawTokens draws what lies upright on the rooms: fires and used markers.
func (p *Placement) DrawTokens(c *art.Canvas, look *Look) {
	for i := range p.Hull.Modules {
		id := ship.ModuleID(i)
		if look.Modules[id].Burning {
			drawFire(c, p.World(p.Room(id).Centre()), look.Time+float64(i))
		}
		for n := range look.Modules[id].UsedMarkers {
			c.Sprite(Marker, art.Around(p.MarkerSpot(id, n), MarkerSize, MarkerSize), art.White)
		}
	}
}

func drawFire(c *art.Canvas, centre pixel.Vec, time float64) {
	c.Glow(centre, 3.2, art.Light(art.Fade(art.Orange, 0.42+0.08*math.Sin(time*11))))
	for i, foot := range []pixel.Vec{{X: 0.5, Y: 0.2}, {X: -1.2, Y: 0.9}, {X: 1.4, Y: 1.4}, {X: -0.2, Y: 1.8}} {
		height := 1.9 - 0.15*float64(i) + 0.22*math.Sin(time*(9+float64(i)*1.7)+float64(i))
		// Scaling the canvas, and not the sprite, lets one baked size serve every flicker.
		c.Save()
		c.Transform(centre.Add(foot), height/1.5, 0.1*math.Sin(time*5+float64(i)*2))
		c.Sprite(flame, art.R(-0.5, -1.5, 1, 1.5), art.White.Scaled(0.92))
		c.Restore()
	}
}
