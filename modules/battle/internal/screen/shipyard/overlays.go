package shipyard

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// drawArcs fans light out of each wall through which a weapon fires.
func (s *screen) drawArcs(c *art.Canvas, p deck.Plan) {
	const reach, wedges = 9, 8
	for id := range ship.ModuleID(len(p.Hull.Modules)) {
		for face := range ship.Faces {
			module := &p.Hull.Modules[id]
			if !module.Kind.Shoots() || !module.Arc.Has(face) {
				continue
			}
			// Fore and aft are one hex side each, and the flanks two.
			muzzle, middle, half := p.Wall(id, face), deck.Outward(face).Angle(), math.Pi/6*float64(1+face%2)
			rim := func(i int) pixel.Vec { return muzzle.Add(art.Polar(reach, middle+half*(2*float64(i)/wedges-1))) }
			for i := range wedges {
				c.Triangle([3]pixel.Vec{muzzle, rim(i), rim(i + 1)}, [3]pixel.RGBA{art.Light(art.Red.Scaled(0.3))})
			}
		}
	}
}

func (s *screen) drawDistances(u *ui.UI, from ship.ModuleID) {
	style := art.Strong.Sized(14 / u.Zoom()).Centred()
	for to, cell := range s.built.Cells() {
		if steps := s.hull.Walk(from, ship.ModuleID(to)); ship.ModuleID(to) != from && steps != ship.Unreachable {
			centre := cellRect(cell).Centre()
			u.Disc(centre, style.Size, art.Space.Scaled(0.9))
			u.Ring(centre, style.Size, 1.5/u.Zoom(), walkColor(steps))
			u.Text(centre, lang.N(steps), style.In(walkColor(steps)))
		}
	}
}

// drawCover draws the six hex sides round the ship, each with the cannons that cover it.
func (s *screen) drawCover(u *ui.UI, r art.Rect) {
	u.Tooltip(r, u.T("shipyard.cover.tip"))
	centre, radius := r.Centre(), r.W/2
	u.Disc(centre, radius+2, art.Space.Scaled(0.8))
	for side := range space.Heading(space.Headings) {
		cannons := 0
		for _, cell := range s.built.Cells() {
			if s.built.At(cell).Shoots() && s.built.Arc(cell).Sides().Has(side) {
				cannons++
			}
		}
		const gap = 0.05
		angle := float64(side)*math.Pi/3 - math.Pi/2
		fill, ink := art.Edge.Scaled(0.6), art.Quiet
		if cannons > 0 {
			fill, ink = art.Fade(art.Red, 0.2+0.13*float64(cannons)), art.Ink
		}
		u.Arc(centre, radius*0.68, angle-math.Pi/6+gap, angle+math.Pi/6-gap, radius*0.58, fill)
		u.Text(centre.Add(art.Polar(radius*0.68, angle)), lang.N(cannons), art.Strong.Sized(13).Centred().In(ink))
	}
	u.Polygon([]pixel.Vec{
		centre.Add(pixel.V(0, -10)), centre.Add(pixel.V(7, 8)), centre.Add(pixel.V(0, 4)), centre.Add(pixel.V(-7, 8)),
	}, palette.Side(team.Left))
}
