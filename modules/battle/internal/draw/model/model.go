// Package model draws the outside of a ship: a lit, plated hull built round any deck, with a silhouette for each
// class, and its turrets, jets, shield, scars and wreck. It measures as package deck does.
package model

import (
	"math"
	"slices"
	"sync"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/relief"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// Model is a hull in one side's paint. It never changes.
type Model struct {
	deck.Plan
	// Bounds holds the whole ship, without its jets.
	Bounds art.Rect
	// Nozzles are the points from which the jets come.
	Nozzles []Nozzle

	livery *livery
	body   relief.Shape
	// outline is that of the body.
	outline []pixel.Vec
	fins    [][]pixel.Vec
	mounts  []mount
	sprite  *art.Sprite
	// whole is the parts of the sprite that have anything on them, and rim those that no room covers.
	whole, rim []art.Quad
}

// Nozzle is where an engine's jet leaves the ship.
type Nozzle struct {
	At     pixel.Vec
	Engine ship.ModuleID
}

const nozzleLength = 2.4

type modelKey struct {
	design ship.Design
	side   team.Side
}

// made keeps models, so that each is baked once however many screens show it.
var made struct {
	sync.Mutex
	models map[modelKey]*Model
}

// Of returns the model of a hull for a side. The hull need not be valid, but must have a module.
func Of(hull *ship.Hull, side team.Side) *Model {
	const mostKept = 64
	key := modelKey{ship.Design{Grid: hull.Design.Grid}, side}
	made.Lock()
	defer made.Unlock()
	if made.models[key] == nil {
		if made.models == nil || len(made.models) >= mostKept {
			made.models = map[modelKey]*Model{}
		}
		made.models[key] = build(hull, liveries[side])
	}
	return made.models[key]
}

func build(hull *ship.Hull, paint *livery) *Model {
	m := &Model{Plan: deck.Plan{Hull: hull}, livery: paint}
	boxes := rows(m.Plan)
	starboard, rightFins := styleOf(hull).flank(boxes, 1)
	port, leftFins := styleOf(hull).flank(boxes, -1)
	slices.Reverse(port)
	m.outline = slices.Concat(starboard, port)
	m.body, m.fins = relief.Through(m.outline), slices.Concat(rightFins, leftFins)
	m.placeNozzles(boxes)
	m.placeMounts()

	m.Bounds = m.Floor()
	for _, point := range slices.Concat(m.outline, slices.Concat(m.fins...)) {
		m.Bounds = m.Bounds.Union(art.Around(point, 0, 0))
	}
	for _, nozzle := range m.Nozzles {
		m.Bounds = m.Bounds.Union(art.Around(nozzle.At, 0, 0))
	}
	for _, mount := range m.mounts {
		m.Bounds = m.Bounds.Union(art.Around(mount.at, 2*sponson, 2*sponson))
	}
	m.sprite = relief.Sprite(m.Bounds.Inset(-0.6), m.paint).AtMost(1024)
	m.cutParts()
	return m
}

// placeNozzles gives each column of engines a nozzle, behind the last row that lies in its way.
func (m *Model) placeNozzles(rows []art.Rect) {
	for _, id := range slices.Backward(m.Hull.OfKind(ship.Engine)) {
		at := m.Room(id).Centre()
		if slices.ContainsFunc(m.Nozzles, func(n Nozzle) bool { return n.At.X == at.X }) {
			continue
		}
		for _, row := range rows {
			if row.X < at.X && at.X < row.Right() {
				at.Y = row.Bottom() + margin + nozzleLength
			}
		}
		m.Nozzles = append(m.Nozzles, Nozzle{at, id})
	}
}

// cutParts finds, on the grid of the rooms, the runs of the sprite that are worth drawing.
func (m *Model) cutParts() {
	const step = deck.RoomSize / 2
	bounds, solid := m.sprite.Bounds(), m.body
	for _, fin := range m.fins {
		solid = solid.And(relief.Through(fin))
	}
	for _, nozzle := range m.Nozzles {
		solid = solid.And(relief.Circle(nozzle.At.X, nozzle.At.Y-1, 2.4))
	}
	for _, mount := range m.mounts {
		solid = solid.And(relief.Circle(mount.at.X, mount.at.Y, sponson))
	}
	start := m.Floor().Min().Sub(m.Floor().Min().Sub(bounds.Min()).Scaled(1 / step).Map(math.Ceil).Scaled(step))
	runs := func(wanted func(at pixel.Vec) bool) (parts []art.Quad) {
		for y := start.Y; y < bounds.Bottom(); y += step {
			for x := start.X; x < bounds.Right(); x += step {
				from := x
				for x < bounds.Right() && wanted(pixel.V(x+step/2, y+step/2)) {
					x += step
				}
				if x > from {
					parts = append(parts, art.R(from, y, x-from, step).Intersect(bounds).Quad())
				}
			}
		}
		return parts
	}
	painted := func(at pixel.Vec) bool { return solid.Depth(at) > -step*0.9 }
	m.whole = runs(painted)
	m.rim = runs(func(at pixel.Vec) bool { return m.RoomAt(at) == ship.NoModule && painted(at) })
}

// Radius returns how far the ship reaches from its origin, roughly.
func (m *Model) Radius() float64 { return max(m.Bounds.W, m.Bounds.H) / 2 }

// Has reports whether a point lies on the hull, or within slack of it.
func (m *Model) Has(at pixel.Vec, slack float64) bool { return m.body.Depth(at) > -slack }

// Skin returns where a line from outside to a point within first meets the hull.
func (m *Model) Skin(from, to pixel.Vec) pixel.Vec {
	way := from.To(to).Unit()
	for range 16 {
		from = from.Add(way.Scaled(pixel.Clamp(-m.body.Depth(from), 0, from.To(to).Len())))
	}
	return from
}
