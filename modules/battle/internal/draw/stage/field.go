package stage

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/cutaway"
	"github.com/allhands/allhands/ship"
)

const (
	// noMansLand is the space between the two bows, in squares.
	noMansLand = 13
	// idleThrust keeps a small flame on a ship at Speed 0.
	idleThrust = 0.4
)

// SideColor returns the colour of a side, or a quiet one for nobody.
func SideColor(side battle.Side) pixel.RGBA {
	return [...]pixel.RGBA{art.Quiet, art.Cyan, art.Pink}[side+1]
}

// Field is the world in which two cutaways face each other. Its unit is a square of the deck.
type Field struct {
	Ships [battle.Sides]cutaway.Placement
	// Unlabelled leaves the rooms without their names.
	Unlabelled bool
}

// NewField sets two hulls bow to bow.
func NewField(hulls [battle.Sides]*ship.Hull) *Field {
	f := &Field{}
	for side := range battle.Sides {
		plan := cutaway.NewPlan(hulls[side])
		f.Ships[side] = cutaway.Placement{
			Plan: plan, Color: SideColor(side), Angle: forward(side) * cutaway.BowRight,
			Centre: pixel.V(forward(side)*(plan.Bounds.Y-noMansLand/2), 0),
		}
	}
	return f
}

// forward is the sign of x in which a side's bow points.
func forward(side battle.Side) float64 { return 1 - 2*float64(side) }

// Area returns the part of the world that a side's ship takes up.
func (f *Field) Area(side battle.Side) art.Rect {
	p := &f.Ships[side]
	return p.WorldRect(p.Bounds).Pad(-2.5, -0.8)
}

// Bounds returns the part of the world that holds both ships.
func (f *Field) Bounds() art.Rect { return f.Area(battle.Left).Union(f.Area(battle.Right)) }

// RoomCentre returns the middle of a module in the world.
func (f *Field) RoomCentre(side battle.Side, id ship.ModuleID) pixel.Vec {
	return f.Ships[side].World(f.Ships[side].Room(id).Centre())
}

// Draw draws a moment, on a canvas that shows the world.
func (f *Field) Draw(u *ui.UI, m *Moment) {
	for side := range battle.Sides {
		u.Save()
		switch fate, age := m.fate(side); fate {
		case battle.Destroyed:
			f.drawBreakUp(u, m, side, age)
		case battle.WarpedOut:
			f.drawWarp(u, m, side, age)
		case battle.CrewLost:
			u.Fade(1 - 0.5*art.Span(age, 0, 1))
			f.drawShip(u, m, side)
		default:
			if !u.ReducedMotion {
				u.Transform(m.sway(side), 1, 0)
			}
			f.drawShield(u.Canvas, m, side)
			f.drawShip(u, m, side)
		}
		u.Restore()
	}
	f.drawMissiles(u.Canvas, m)
	m.eachCue(func(script *Script, cue *Cue, age float64) { f.drawEffect(u, script, cue, age) })
}

func (f *Field) drawShip(u *ui.UI, m *Moment, side battle.Side) {
	p, seen := &f.Ships[side], &m.Ships[side]
	var poses [maxPoses]pose
	var walkers [maxPoses]pixel.Vec
	look := cutaway.Look{Modules: seen.Modules, Thrust: idleThrust + float64(seen.Speed), Walkers: walkers[:0]}
	if !u.ReducedMotion {
		look.Time = m.Seconds()
	}
	bots := poses[:len(m.Before.Crews[side])]
	for i := range bots {
		if bots[i] = f.pose(m, side, i); bots[i].walking {
			look.Walkers = append(look.Walkers, bots[i].at)
		}
	}
	p.Draw(u.Canvas, &look)
	if !f.Unlabelled {
		p.DrawLabels(u)
	}
	f.drawRoutes(u.Canvas, m, side, bots)
	p.DrawTokens(u.Canvas, &look)
	f.drawBots(u, m, side, bots)
}

// sway shakes a ship that has just been hit, and rocks one that is out of control or jinking.
func (m *Moment) sway(side battle.Side) (offset pixel.Vec) {
	m.eachCue(func(_ *Script, cue *Cue, age float64) {
		if cue.Event.Whose() != side || age <= 0 {
			return
		}
		switch e := cue.Event.(type) {
		case battle.Blow:
			strength := min(float64(e.HullDamage)/25, 0.4) * (1 - art.Span(age, 0, 0.2))
			offset = offset.Add(pixel.V(math.Sin(age*170), math.Sin(age*230)).Scaled(strength))
		case battle.Jinked:
			offset.Y += 1.1 * math.Sin(2*math.Pi*art.Ease(age/0.9))
		}
	})
	ooc := float64(m.Before.Ships[side].OOC)
	ooc += (float64(m.After.Ships[side].OOC) - ooc) * min(m.Time, 1)
	return offset.Add(pixel.V(0, 0.1*ooc*math.Sin(m.Time*2*math.Pi)))
}

// drawShield draws one line for each point of Shields, so that they can be counted.
func (f *Field) drawShield(c *art.Canvas, m *Moment, side battle.Side) {
	p := &f.Ships[side]
	for layer := range max(m.Ships[side].Power[ship.Shields], 0) {
		c.Save()
		c.Transform(p.Centre, 1+0.022*float64(layer), p.Angle)
		c.Loop(p.Shield, max(0.07, 1/c.Zoom()), art.Fade(art.Green, 0.38-0.05*float64(layer)))
		c.Restore()
	}
}
