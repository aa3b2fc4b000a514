package stage

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/cutaway"
)

// tearsAt is the age at which a doomed ship comes apart, or a fleeing one jumps.
const tearsAt = 0.4

// drawBreakUp draws explosions running through a ship, and then its rooms drifting apart.
func (f *Field) drawBreakUp(u *ui.UI, m *Moment, side battle.Side, age float64) {
	p := &f.Ships[side]
	rolls := dice.New(m.After.Seed, 0, int(side), 0)
	if age < tearsAt {
		f.drawShip(u, m, side)
	} else {
		f.drawWreck(u, m, side, burst{progress: art.Span(age, tearsAt, FinaleLength)}.spread())
	}
	for _, module := range p.Hull.Modules {
		start := share(&rolls) * tearsAt * 1.5
		if b := (burst{u, rolls, (age - start) / fades}); b.progress > 0 && b.progress < 1 {
			b.flash(f.RoomCentre(side, module.ID), 4.5, art.Orange)
			b.sparks(f.RoomCentre(side, module.ID), 6, 9, art.Amber)
		}
	}
	if b := (burst{u, rolls, (age - tearsAt) / 0.8}); b.progress > 0 && b.progress < 1 {
		reach := f.Area(side).H
		b.flash(p.Centre, reach*0.8, art.Amber)
		b.ripple(p.Centre, reach, art.White)
		b.sparks(p.Centre, reach*1.1, 70, art.Amber)
	}
}

func (f *Field) drawWreck(u *ui.UI, m *Moment, side battle.Side, drift float64) {
	p := &f.Ships[side]
	look := cutaway.Look{Modules: m.Ships[side].Modules}
	rolls := dice.New(m.After.Seed, 1, int(side), 0)
	u.Fade(1 - 0.45*drift)
	p.Enter(u.Canvas)
	defer u.Restore()
	for _, module := range p.Hull.Modules {
		centre := p.Room(module.ID).Centre()
		away := centre.Scaled(0.3).Add(art.Polar(1.6, 2*math.Pi*share(&rolls)))
		look.Modules[module.ID].Damage = max(look.Modules[module.ID].Damage, rolls.IntN(2))
		u.Save()
		u.Transform(centre.Add(away.Scaled(drift)), 1, (share(&rolls)-0.5)*1.5*drift)
		u.Transform(centre.Scaled(-1), 1, 0)
		p.DrawPlating(u.Canvas, module.ID)
		p.DrawRoom(u.Canvas, module.ID, &look)
		u.Restore()
	}
}

// drawWarp draws a ship gathering light, and then streaking away.
func (f *Field) drawWarp(u *ui.UI, m *Moment, side battle.Side, age float64) {
	area := f.Area(side)
	gone := art.Span(age, tearsAt, tearsAt+0.3)
	away := pixel.V(-forward(side)*area.W*3*gone*gone, 0)
	u.Save()
	u.Transform(away, 1, 0)
	u.Fade(1 - gone)
	f.drawShip(u, m, side)
	u.Glow(area.Centre(), area.H*0.8, art.Light(art.Fade(art.Violet, art.Span(age, 0, tearsAt))))
	u.Restore()
	if b := (burst{u: u, progress: (age - tearsAt) / 0.8}); b.progress > 0 && b.progress < 1 {
		b.ripple(area.Centre(), area.H*0.8, art.Violet)
		for _, module := range f.Ships[side].Hull.Modules {
			from := f.RoomCentre(side, module.ID)
			u.Line(from.Add(away.Scaled(b.progress)), from.Add(away), 0.2, art.Light(art.Fade(art.Violet, 1-b.progress)))
		}
	}
}
