package model

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/art/relief"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/ship"
)

// livery is a side's paint.
type livery struct {
	metal, stripe, jet pixel.RGBA
	weapons            [ship.Kinds]*weapon
}

var liveries = [...]*livery{
	newLivery(art.RGB(0xa8b4c4), art.RGB(0x1fa9cf), art.RGB(0x2a84ff)),
	newLivery(art.RGB(0x84728a), art.RGB(0xe868ac), art.RGB(0xff5a58)),
}

var (
	seam   = art.RGB(0x1a1f2a)
	gutter = art.RGB(0x232936)
	gunmet = art.RGB(0x596377)
	window = art.RGB(0xffd890)
)

func (l *livery) shade(by float64) pixel.RGBA { return palette.Shaded(l.metal, by) }

func box(r art.Rect, radius float64) relief.Shape { return relief.Box(r.X, r.Y, r.W, r.H, radius) }

func (m *Model) paint(p *relief.Painter) {
	p.Detail, p.Gloss = 0.22, 0.2
	p.Solid(m.body, m.livery.shade(0.42), 1, 1.1)
	half := max(m.Bounds.Right(), -m.Bounds.X)
	m.paintPlates(p, art.R(0, m.Bounds.Y, half, m.Bounds.H), noise.Seeded(len(m.Hull.Modules)), 0)
	m.paintStripes(p)
	p.Paint(m.body.Outline(1.3), seam.Scaled(0.25))
	for _, fin := range m.fins {
		m.paintFin(p, fin)
	}
	for _, nozzle := range m.Nozzles {
		p.At(nozzle.At.X, nozzle.At.Y, 0, func() { m.paintNozzle(p) })
	}
	for _, mount := range m.mounts {
		p.Solid(relief.Circle(mount.at.X, mount.at.Y, sponson), m.livery.shade(0.7), 1.2, 0.35)
		p.Solid(relief.Circle(mount.at.X, mount.at.Y, sponson-0.3), gutter, 1.15, 0)
	}
	for i := range m.Hull.Modules {
		centre := m.Room(ship.ModuleID(i)).Centre()
		p.At(centre.X, centre.Y, 0, func() { m.paintRoof(p, m.Hull.Modules[i].Kind) })
	}
	m.paintSpine(p)
}

// paintPlates splits an area at random into plates, the same on both sides.
func (m *Model) paintPlates(p *relief.Painter, r art.Rect, rolls *noise.Stream, splits int) {
	if longer := max(r.W, r.H); longer > 5.5 || longer > 2.6 && splits < 8 && rolls.Chance(0.55) {
		var part art.Rect
		if share := rolls.Between(0.3, 0.7); r.W > r.H {
			part = r.CutLeft(r.W * share)
		} else {
			part = r.CutTop(r.H * share)
		}
		m.paintPlates(p, part, rolls, splits+1)
		m.paintPlates(p, r, rolls, splits+1)
		return
	}
	color, lift, sort := m.livery.shade(rolls.Between(0.78, 1.04)), rolls.Between(0.06, 0.16), rolls.Between(0, 1)
	plate := r.Inset(0.05)
	p.Mirrored(func() {
		if sort < 0.12 && r.W*r.H < 11 {
			p.Paint(box(plate, 0), gutter)
			for y := plate.Y + 0.2; y < plate.Bottom()-0.25; y += 0.32 {
				slat := relief.Box(plate.X+0.2, y, plate.W-0.4, 0.15, 0)
				p.Paint(slat, gunmet)
				p.Raise(slat, 0.06, 0)
			}
			return
		}
		p.Paint(box(plate, 0.12), color)
		p.Raise(box(plate, 0.12), lift, 0.12)
		if hatch := box(plate.Pad(r.W/4, r.H/3), 0.15); sort > 0.78 {
			p.Paint(hatch, art.Black.Scaled(0.25))
			p.Raise(hatch, 0.12, 0.1)
		}
		for _, rivet := range plate.Inset(0.24).Quad() {
			p.Paint(relief.Circle(rivet.X, rivet.Y, 0.055), art.Black.Scaled(0.45))
		}
	})
}

// paintStripes paints a chevron across the bow, and a band down each flank.
func (m *Model) paintStripes(p *relief.Painter) {
	boxes, stripe := rows(m.Plan), m.livery.stripe.Scaled(0.88)
	first, last := boxes[0], boxes[len(boxes)-1]
	reach := first.W/2 + margin + 3
	p.At(first.Centre().X, first.Y-0.6*styleOf(m.Hull).bow[1]-2, 0, func() {
		p.Mirrored(func() {
			p.Paint(relief.Polygon(-0.05, 0, reach, reach*0.85, reach, reach*0.85+2, -0.05, 2), stripe)
			p.Paint(relief.Polygon(-0.05, 2.6, reach, reach*0.85+2.6, reach, reach*0.85+3.1, -0.05, 3.1), stripe)
		})
	})
	for _, x := range []float64{last.X + 0.3, last.Right() - 1.7} {
		p.Paint(relief.Box(x, last.Y-2.5, 1.4, last.H+5, 0), stripe)
	}
}

func (m *Model) paintFin(p *relief.Painter, points []pixel.Vec) {
	fin, bounds, tip := relief.Through(points).Without(m.body), art.Around(points[0], 0, 0), points[0]
	for _, point := range points {
		bounds = bounds.Union(art.Around(point, 0, 0))
		if math.Abs(point.X) > math.Abs(tip.X) {
			tip = point
		}
	}
	band := func(y, height float64) relief.Shape { return relief.Box(bounds.X, y, bounds.W, height, 0).Inside(fin) }
	p.Solid(fin, m.livery.shade(0.76), 0.4, 0.55)
	p.Paint(band(bounds.At(0, 0.52).Y, 1.6), m.livery.stripe)
	p.Paint(band(bounds.At(0, 0.52).Y+2.1, 0.5), m.livery.stripe)
	for y := bounds.Y + 1.2; y < bounds.Bottom(); y += 1.9 {
		p.Paint(band(y, 0.08), seam)
	}
	lamp := art.RGB(0x60ff90)
	if tip.X < 0 {
		lamp = art.RGB(0xff5050)
	}
	p.Glow(relief.Circle(tip.X-math.Copysign(0.25, tip.X), tip.Y, 0.2), lamp)
}

// paintNozzle paints a nozzle whose mouth is at the origin.
func (m *Model) paintNozzle(p *relief.Painter) {
	const root = -nozzleLength - 0.9
	p.Solid(relief.Polygon(-1.9, root, 1.9, root, 1.5, -1.1, 1.9, 0, -1.9, 0, -1.5, -1.1), art.RGB(0x515a6e), 1.2, 1.2)
	for _, y := range []float64{-2.2, -1.6, -1} {
		p.Paint(relief.Box(-2, y, 4, 0.16, 0), seam)
		p.Raise(relief.Box(-2, y, 4, 0.16, 0), -0.12, 0)
	}
	p.Glow(relief.Box(-1.4, -0.3, 2.8, 0.3, 0.15), art.Mix(m.livery.jet, art.White, 0.4).Scaled(0.6))
}

// paintRoof paints what stands over a room, so that a closed ship still shows what it is made of.
func (m *Model) paintRoof(p *relief.Painter, kind ship.Kind) {
	l := m.livery
	switch kind {
	case ship.Engine:
		p.Solid(relief.Box(-1.5, -1.2, 3, 3.4, 0.4), l.shade(0.7), 1.6, 0.4)
		for y := -0.7; y < 1.8; y += 0.45 {
			p.Solid(relief.Box(-1, y, 2, 0.2, 0.05), seam, 1.5, 0)
			p.Glow(relief.Box(-0.8, y+0.05, 1.6, 0.1, 0), l.jet.Scaled(0.5))
		}
	case ship.MissileBay:
		p.Solid(relief.Box(-1.5, -1.9, 3, 3.8, 0.3), l.shade(0.62), 1.5, 0.25)
		for i := range 6 {
			x, y := float64(i%2)*1.3-0.65, float64(i/2)*1.15-1.15
			p.Solid(relief.Circle(x, y, 0.46), seam, 1.35, 0)
			p.Solid(relief.Circle(x, y, 0.3), art.RGB(0xc84850), 1.55, 0.3)
		}
	case ship.ScienceBay:
		p.Solid(relief.Circle(0, 0, 1.4), gutter, 1.3, 0.1)
		p.Solid(relief.Circle(0, 0, 1.15), l.shade(0.85), 2.1, 1.15)
	case ship.LifeSupport:
		p.Mirrored(func() {
			p.Solid(relief.Box(0.15, -1.7, 1.2, 3.4, 0.6), l.shade(1.05), 1.8, 0.6)
			p.Paint(relief.Box(0.15, -0.2, 1.2, 0.4, 0), gunmet)
		})
	case ship.Hyperdrive, ship.Teleporter:
		p.Solid(relief.Regular(0, 0, 1.8, 6, 0), l.shade(0.6), 1.6, 0.35)
		p.Solid(relief.Circle(0, 0, 1.05), seam, 1.4, 0)
		p.Glow(relief.Circle(0, 0, 0.75).Outline(0.16), palette.Kind(kind).Scaled(0.8))
	case ship.Armour:
		for _, y := range []float64{0.7, -0.8, -2.3} {
			p.Solid(relief.Box(-2.3, y, 4.6, 1.7, 0.2), l.shade(0.66), 1.7-y*0.1, 0.4)
		}
	default:
		for y := -1.2; y < 1.3; y += 0.8 {
			p.Mirrored(func() { p.Glow(relief.Box(1.7, y, 0.18, 0.4, 0.05), window.Scaled(0.6)) })
		}
	}
}

// paintSpine paints the bridge over the Helm, and a ridge from there towards the stern.
func (m *Model) paintSpine(p *relief.Painter) {
	helms := m.Hull.OfKind(ship.Helm)
	if len(helms) == 0 {
		return
	}
	bridge, length := m.Room(helms[0]).Centre(), 2.0
	for m.RoomAt(bridge.Add(pixel.V(0, length+deck.RoomSize/2))) != ship.NoModule {
		length += deck.RoomSize
	}
	length = max(length-3, 2)
	p.At(bridge.X, bridge.Y, 0, func() {
		p.Solid(relief.Polygon(0.8, -2.4, 1.9, -0.6, 1.9, length*0.55, 2.4, length*0.7, 2.2, length,
			-2.2, length, -2.4, length*0.7, -1.9, length*0.55, -1.9, -0.6, -0.8, -2.4), m.livery.shade(1.04), 2.3, 0.7)
		p.Solid(relief.Polygon(0.6, -1.6, 1.25, -0.4, 1.25, 0.7, -1.25, 0.7, -1.25, -0.4, -0.6, -1.6), seam, 2.5, 0.3)
		p.Glow(relief.Polygon(0.45, -1.3, 0.95, -0.35, 0.95, 0, -0.95, 0, -0.95, -0.35, -0.45, -1.3), window)
		for y := 1.6; y < length-1.2; y += 0.9 {
			p.Solid(relief.Box(-0.5, y-0.35, 1, 0.95, 0.1), gutter, 2.2, 0)
			p.Glow(relief.Box(-0.3, y, 0.6, 0.2, 0), m.livery.stripe)
		}
	})
}
