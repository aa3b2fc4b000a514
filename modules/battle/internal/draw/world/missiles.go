package world

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/relief"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
)

// missileBody points along the x axis.
var missileBody = relief.Sprite(art.Around(pixel.ZV, 3.2, 1.6), func(p *relief.Painter) {
	p.Solid(relief.Polygon(-0.4, 0, -1.5, -0.7, -1.5, 0.7), art.RGB(0x6d788c), 0.1, 0.1)
	p.Solid(relief.Box(-1.4, -0.3, 2.8, 0.6, 0.3), art.Ink, 0.4, 0.3)
	p.Paint(relief.Box(0.7, -0.4, 1, 0.8, 0), art.Red)
}).AtMost(181)

// missileAt returns where a missile is at a time in this phase or the last.
func missileAt(m *stage.Moment, id ecs.ID, time float64) pixel.Vec {
	if missile := m.Missile(id); missile != nil {
		return missile.At(time)
	}
	if m.Earlier != nil && m.Earlier.Missile(id) != nil {
		return m.Earlier.Missile(id).At(time + 1)
	}
	return pixel.ZV
}

// drawJamming sends waves at a missile, the first of which reaches it at age 0.
func drawJamming(c *art.Canvas, from, to pixel.Vec, age float64) {
	way := from.To(to)
	for wave := range 4 {
		gone := 1 + (age-0.035*float64(wave))/0.2
		if gone > 0 && gone < 1 {
			reach := way.Len() * gone
			half := (1.5 + 3*gone) / max(reach, 4)
			c.Arc(from, reach, way.Angle()-half, way.Angle()+half, 1.6/c.Zoom(), art.Green.Scaled(0.8*gone))
		}
	}
}

func drawMissiles(u *ui.UI, m *stage.Moment) {
	const trailLasts = 1.1
	for i := range m.Missiles() {
		missile := &m.Missiles()[i]
		if m.Time < missile.Starts {
			continue
		}
		var fumes [12]art.Knot
		for n := range fumes {
			age := float64(n) / float64(len(fumes)-1)
			color := art.RGB(0x9098b0).Scaled(0.4 * (1 - age) * (1 - art.Span(m.Time-missile.Ends, 0, 0.3)))
			fumes[n] = art.Knot{At: missile.At(min(m.Time, missile.Ends) - age*trailLasts), Width: 1 + 3*age, Color: color}
		}
		u.Ribbon(fumes[:]...)
		if m.Time >= missile.Ends || m.Time > 1.2 {
			continue
		}
		at := missile.At(m.Time)
		angle := missile.At(m.Time - 0.02).To(missile.At(m.Time + 0.02)).Angle()
		u.Save()
		u.Transform(at, max(1.2, 6/u.Zoom()), angle)
		u.Glow(pixel.ZV, 3, art.Light(palette.Side(missile.Team).Scaled(0.35)))
		u.Glow(pixel.V(-1.8, 0), 2, art.Light(art.Orange))
		u.Ribbon(art.Knot{At: pixel.V(-1.3, 0), Width: 1.2, Color: art.Light(art.RGB(0xffe0a0))},
			art.Knot{At: pixel.V(-6, 0)})
		u.Place(missileBody, pixel.ZV, 0, art.White)
		u.Restore()
	}
}
