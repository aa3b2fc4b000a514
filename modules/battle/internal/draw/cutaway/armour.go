package cutaway

import (
	"cmp"
	"math"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/ship"
)

const (
	plating      = 0.75 // the armour's thickness
	nozzleLength = 1.7
	// BarrelLength is how far a cannon reaches out of its wall.
	BarrelLength = 2.3
)

var (
	wingColor  = art.RGB(0x121c2f)
	plateColor = art.RGB(0x24324d)
	steel      = art.RGB(0x566a8f)
)

func (p *Plan) traceArmour() {
	var corners []pixel.Vec
	front := p.Room(0)
	for i := range p.Hull.Modules {
		room := p.Room(ship.ModuleID(i))
		corners = append(corners, chamfered(room.Inset(-plating-0.25), 0.7)...)
		if room.Y == front.Y {
			front = front.Union(room)
		}
	}
	half := min(front.W/2, Room*0.62)
	base := front.At(0.5, 0)
	p.nose = [3]pixel.Vec{base.Sub(pixel.V(0, 3+front.W/9)), base.Add(pixel.V(half, 0)), base.Sub(pixel.V(half, 0))}
	corners = append(corners, p.nose[0].Add(pixel.V(-0.5, -0.5)), p.nose[0].Add(pixel.V(0.5, -0.5)))
	p.Armour = convexHull(corners)

	p.Bounds = art.Around(pixel.Vec{}, 0, 0)
	for _, point := range p.Armour {
		p.Bounds = p.Bounds.Union(art.Around(point, 0, 0))
	}
	p.Bounds.H += nozzleLength - plating

	corners = corners[:0]
	for _, point := range p.Armour {
		corners = append(corners, chamfered(art.Around(point, 4.6, 5.6), 1.6)...)
	}
	p.Shield = rounded(rounded(convexHull(corners)))
}

func chamfered(r art.Rect, cut float64) []pixel.Vec {
	return []pixel.Vec{
		{X: r.X + cut, Y: r.Y}, {X: r.Right() - cut, Y: r.Y}, {X: r.Right(), Y: r.Y + cut}, {X: r.Right(), Y: r.Bottom() - cut},
		{X: r.Right() - cut, Y: r.Bottom()}, {X: r.X + cut, Y: r.Bottom()}, {X: r.X, Y: r.Bottom() - cut}, {X: r.X, Y: r.Y + cut},
	}
}

// convexHull is Andrew's monotone chain.
func convexHull(points []pixel.Vec) (hull []pixel.Vec) {
	slices.SortFunc(points, func(a, b pixel.Vec) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) })
	for range 2 {
		start := len(hull)
		for _, point := range points {
			for n := len(hull); n >= start+2; n-- {
				edge, next := hull[n-1].Sub(hull[n-2]), point.Sub(hull[n-2])
				if edge.X*next.Y-edge.Y*next.X > 1e-6 {
					break
				}
				hull = hull[:n-1]
			}
			hull = append(hull, point)
		}
		hull = hull[:len(hull)-1]
		slices.Reverse(points)
	}
	return hull
}

// rounded cuts every corner off a loop.
func rounded(loop []pixel.Vec) (cut []pixel.Vec) {
	for i, point := range loop {
		next := loop[(i+1)%len(loop)]
		cut = append(cut, pixel.Lerp(point, next, 0.25), pixel.Lerp(point, next, 0.75))
	}
	return cut
}

// drawArmour draws all that lies under the rooms, in the ship's coordinates.
func (p *Placement) drawArmour(c *art.Canvas, look *Look) {
	c.Polygon(p.Armour, art.Mix(wingColor, p.Color, 0.07))
	p.drawWingLines(c)
	c.Loop(p.Armour, max(0.14, 1.3/c.Zoom()), art.Mix(p.Color, art.Space, 0.12))
	for _, id := range p.Hull.OfKind(ship.Engine) {
		p.drawExhaust(c, id, look)
	}

	tip, right, left := p.nose[0], p.nose[1], p.nose[2]
	c.Polygon([]pixel.Vec{tip.Add(pixel.V(-0.3, 0.3)), tip.Add(pixel.V(0.3, 0.3)), right, left}, plateColor)
	middle := pixel.Lerp(pixel.Lerp(left, right, 0.5), tip, 0.52)
	c.Polygon([]pixel.Vec{pixel.Lerp(middle, tip, 0.55), pixel.Lerp(middle, right, 0.42), pixel.Lerp(middle, left, 0.42)}, art.Mix(p.Color, art.Space, 0.35))
	for i := range p.Hull.Modules {
		p.DrawPlating(c, ship.ModuleID(i))
	}
}

// drawWingLines paints a stripe inside each slanted edge, and a light at its end.
func (p *Placement) drawWingLines(c *art.Canvas) {
	for i, from := range p.Armour {
		to := p.Armour[(i+1)%len(p.Armour)]
		edge := to.Sub(from)
		if edge.Len() < 3 || math.Abs(edge.X) < 0.1 || math.Abs(edge.Y) < 0.1 {
			continue
		}
		inward := pixel.V(-edge.Y, edge.X).Unit()
		c.Line(pixel.Lerp(from, to, 0.12).Add(inward.Scaled(0.55)), pixel.Lerp(from, to, 0.88).Add(inward.Scaled(0.55)), 0.26, p.Color.Scaled(0.3))
		for along := 2.2; along < edge.Len()-1.5; along += 2.2 {
			rib := from.Add(edge.Unit().Scaled(along))
			c.Line(rib.Add(inward), rib.Add(inward.Scaled(3.2)), 0.07, steel.Scaled(0.3))
		}
	}
}

// DrawPlating draws the armour on a module's outer walls, with its barrels or its nozzle,
// in the ship's coordinates.
func (p *Placement) DrawPlating(c *art.Canvas, id ship.ModuleID) {
	module := &p.Hull.Modules[id]
	for face := range ship.Faces {
		if module.Neighbours[face] != ship.NoModule {
			continue
		}
		wall, out := p.Wall(id, face), Outward(face)
		along := pixel.V(-out.Y, out.X)
		at := func(aside, ahead float64) pixel.Vec { return wall.Add(along.Scaled(aside)).Add(out.Scaled(ahead)) }
		c.Polygon([]pixel.Vec{at(-2.8, -0.3), at(-2.8, 0.3), at(-2.35, plating), at(2.35, plating), at(2.8, 0.3), at(2.8, -0.3)}, plateColor)
		switch angle := out.Angle() + math.Pi/2; {
		case module.Kind == ship.Cannon && module.Arc.Has(face):
			c.SpriteTurned(barrel, art.Around(at(0, BarrelLength/2), 1.5, BarrelLength), angle, art.White)
		case module.Kind == ship.Engine && face == ship.Aft:
			c.Sprite(nozzle, art.Around(at(0, nozzleLength/2), 3.2, nozzleLength), art.White)
		}
	}
}

func (p *Placement) drawExhaust(c *art.Canvas, id ship.ModuleID, look *Look) {
	if look.Thrust <= 0 || !look.Modules[id].Working() {
		return
	}
	mouth := p.Wall(id, ship.Aft).Add(pixel.V(0, nozzleLength-0.1))
	length := (0.9 + 1.7*look.Thrust) * (1 + 0.08*math.Sin(look.Time*19+float64(id)*2))
	for _, cone := range []struct {
		width, length float64
		color         pixel.RGBA
	}{{1.3, length, art.Blue.Scaled(0.75)}, {0.75, length * 0.62, art.RGB(0xcfe8ff)}} {
		hot, tip := art.Light(cone.color), mouth.Add(pixel.V(0, cone.length))
		for _, side := range []float64{-1, 1} {
			c.Triangle([3]pixel.Vec{mouth, mouth.Add(pixel.V(side*cone.width, 0)), tip}, [3]pixel.RGBA{hot, hot.Scaled(0.25), {}})
		}
	}
}
