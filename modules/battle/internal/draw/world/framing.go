package world

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

const (
	// foresight is how far ahead, in phases, the framing looks, so that no ship outruns the camera.
	foresight = 0.3
	// remarkRoom is kept clear above a dock, for what its bots say.
	remarkRoom = 44
	// elbowRoom is how many squares are framed round each hull.
	elbowRoom = 6
)

// disc is a round part of the world that must be seen.
type disc struct {
	at pixel.Vec
	// The leeway round it must be on the screen too, but may lie under a dock.
	radius, leeway float64
}

func (d disc) box() art.Rect { return art.Around(d.at, 0, 0).Inset(-d.radius - d.leeway) }

// core is the part that no panel may cover.
func (d disc) core() art.Rect { return art.Around(d.at, 0, 0).Inset(elbowRoom - d.radius) }

// subjects returns what the camera must keep in view: the fleets, or the director's pair of them.
func (v *View) subjects(m *stage.Moment) []disc {
	const wreckHolds = 2.6 // phases
	discs := make([]disc, 0, 2*len(m.Ships)+len(v.InView))
	for i := range m.Ships {
		id := m.Ships[i].ID
		passedOver := v.Mode == Directing && !v.Hurried && v.Focus[m.Ships[i].Team] != id
		if m.Ships[i].Fate == ship.Awaited || m.SinceEnd(id) > wreckHolds || passedOver {
			continue
		}
		radius := m.Model(id).Radius() + elbowRoom
		discs = append(discs, disc{m.Placement(id).At, radius, v.Leeway}, disc{m.Foresee(id, foresight), radius, 0})
	}
	for _, hex := range v.InView {
		discs = append(discs, disc{stage.HexCentre(hex), stage.HexPitch, 0})
	}
	return discs
}

// frameFleets returns the nearest view in which every ship is clear of the panels and docks, and the ships' middle.
func (v *View) frameFleets(m *stage.Moment) (centre pixel.Vec, zoom float64, middle pixel.Vec) {
	discs := v.subjects(m)
	if len(discs) == 0 {
		return v.Camera.Centre, max(v.Camera.Zoom, farthest), v.rig.middle
	}
	bounds, cores := discs[0].box(), discs[0].core()
	for _, d := range discs {
		bounds, cores = bounds.Union(d.box()), cores.Union(d.core())
	}
	middle = bounds.Centre()
	// From far off the ships go into the band above the docks. They come down as far as there is room.
	open := v.Open
	if v.OneDock && v.docks(m, team.Left) {
		dock, _ := v.dock(m, team.Left)
		open.CutLeft(dock.W)
	}
	zoom = max(min(open.W/bounds.W, open.H/bounds.H, (open.W-v.PanelRoom)/cores.W, closestFraming), farthest)
	for {
		spare := (open.H - bounds.H*zoom) / 2
		lift := v.liftOverDocks(m, discs, middle, zoom)
		if lift <= spare+0.5 || zoom <= farthest {
			onScreen := open.Centre().Sub(pixel.V(0, lift))
			left := onScreen.X + (cores.X-middle.X)*zoom
			onScreen.X += v.slideFromPanels(left, left+cores.W*zoom)
			return middle.Add(onScreen.To(v.Screen.Centre()).Scaled(1 / zoom)), zoom, middle
		}
		zoom *= 0.98
	}
}

// slideFromPanels returns how far to the right what lies between two edges on the screen must move to be clear
// of the opened panels. It stays on the screen.
func (v *View) slideFromPanels(left, right float64) (slide float64) {
	for _, panel := range v.Opened {
		switch {
		case panel.Empty():
		case panel.Centre().X > v.Open.Centre().X:
			slide = min(slide, max(panel.X-right, v.Open.X-left))
		default:
			slide = max(slide, min(panel.Right()-left, v.Open.Right()-right))
		}
	}
	return slide
}

// liftOverDocks returns how far up the screen some discs must move to be clear of both docks.
func (v *View) liftOverDocks(m *stage.Moment, discs []disc, middle pixel.Vec, zoom float64) (lift float64) {
	for side := range team.Sides {
		if !v.docks(m, side) || v.OneDock {
			continue
		}
		dock, _ := v.dock(m, side)
		dock.CutTop(-remarkRoom)
		for _, d := range discs {
			at, radius := v.Open.Centre().Add(middle.To(d.at).Scaled(zoom)), d.radius*zoom
			aside := max(dock.X-at.X, at.X-dock.Right(), 0)
			if aside < radius {
				lift = max(lift, at.Y+math.Sqrt(radius*radius-aside*aside)-dock.Y)
			}
		}
	}
	return lift
}

// lean returns the point, in a followed ship's units, that shows most of what lies between it and its target.
func (v *View) lean(m *stage.Moment, id ecs.ID, zoom float64) pixel.Vec {
	place, target := m.Placement(id), m.Ship(id).Target
	if m.After.Ship(target) == nil {
		return pixel.ZV
	}
	half, radius := place.At.To(m.Placement(target).At).Scaled(0.5), m.Model(id).Radius()+4
	room := pixel.V(max(v.Open.W/2/zoom-radius, 0), max(v.Open.H/2/zoom-radius, 0)).Scaled(0.7)
	return place.Local(place.At.Add(pixel.V(pixel.Clamp(half.X, -room.X, room.X), pixel.Clamp(half.Y, -room.Y, room.Y))))
}
