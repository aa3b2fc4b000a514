package battle

import (
	"slices"

	"github.com/allhands/allhands/ship"
)

// fireCannon deals with a shot that had some power behind it.
func (p *phase) fireCannon(a *act, guns int) {
	side := a.side.Other()
	target := &p.Ships[side]
	p.dice.shake(a.actor, forFace)
	face := p.struckFace(target, a.ship.Hex)
	emit(p, CannonFired{On{a.side}, a.bot, a.module, guns, face, a.success})
	if !a.success {
		return
	}
	blow := Blow{On: On{side}, Source: ByCannon, Face: face}
	if aim := a.job.Aim; aim.Given {
		lines := target.Hull.Lines(face)
		blow.Line = lines[slices.IndexFunc(lines, func(line []ship.ModuleID) bool { return slices.Contains(line, aim.Value) })]
	} else {
		blow.Line = p.randomLine(target, face)
	}
	rolled := p.damageDice(a.actor, guns+target.Power[ship.Shields])
	blow.Dropped, blow.Kept = rolled[:len(rolled)-guns], rolled[len(rolled)-guns:]
	p.strike(blow, blow.Line, a.actor)
}

// struckFace returns the face that a ship shows to a shot. Where that is not
// clear, on a corner or within one hex, chance decides.
func (p *phase) struckFace(target *ship.Ship, from ship.Hex) ship.Face {
	if from == target.Hex {
		return target.FaceOn(ship.Heading(p.dice.pick(ship.Headings)))
	}
	first, second := target.Hex.Towards(from)
	if first != second && p.dice.pick(2) == 1 {
		first = second
	}
	return target.FaceOn(first)
}

func (p *phase) randomLine(target *ship.Ship, face ship.Face) []ship.ModuleID {
	lines := target.Hull.Lines(face)
	return lines[p.dice.pick(len(lines))]
}
