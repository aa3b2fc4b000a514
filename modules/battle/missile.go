package battle

import (
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
)

// warheadDice is the number of dice in a missile's explosion.
const warheadDice = 2

func (p *phase) launch(a *act) {
	if !a.success {
		p.dice.shake(a.actor, forFace)
		p.explode(Blow{On: On{a.side}, Source: ByBayExplosion}, a.module, a.actor)
		return
	}
	missile := ship.Missile{
		Entity: ecs.Entity{ID: missileID(a.actor, p.Played)},
		Hex:    a.ship.Hex, Heading: a.ship.Heading, Fuel: p.rules.MissilePhases,
	}
	p.Missiles[a.side].Add(missile)
	p.News[a.side.Other()] = true
	emit(p, MissileLaunched{On{a.side}, missile.ID, a.bot, a.module, missile.Hex})
}

// flyMissiles moves every missile. They fly at the same time, so both ships can
// be lost in this one step.
func flyMissiles(p *phase) {
	for _, side := range p.inTurn() {
		flying := p.Missiles[side][:0]
		for _, missile := range p.Missiles[side] {
			if p.fly(side, &missile) {
				flying = append(flying, missile)
			}
		}
		p.Missiles[side] = flying
	}
}

// fly plays one missile's phase, and reports whether it is still there afterwards.
func (p *phase) fly(side Side, missile *ship.Missile) bool {
	target, from := &p.Ships[side.Other()], missile.Hex
	missile.Fly(target.Hex, p.rules)
	emit(p, MissileMoved{On{side}, missile.ID, from, missile.Hex})
	if missile.Hex == target.Hex && p.Result.Fates[side.Other()] != Destroyed && p.attack(side, missile) {
		return false
	}
	if missile.Fuel == 0 {
		emit(p, MissileExpired{On{side}, missile.ID, missile.Hex})
	}
	return missile.Fuel > 0
}

func (p *phase) attack(side Side, missile *ship.Missile) (hit bool) {
	target := &p.Ships[side.Other()]
	roll, need := p.roll2d6(missile.ID, forStrike), target.Evasion()
	hit = roll[0]+roll[1] >= need
	emit(p, MissileAttacked{On{side}, missile.ID, roll, need, hit})
	if hit {
		blow := Blow{On: On{side.Other()}, Source: ByMissile, Face: target.FaceOn(missile.Heading.Turned(ship.Headings / 2))}
		blow.Line = p.randomLine(target, blow.Face)
		p.explode(blow, blow.Line[0], missile.ID)
	}
	return hit
}

// explode sets a warhead off in a module and one of its neighbours.
func (p *phase) explode(blow Blow, module ship.ModuleID, actor ecs.ID) {
	neighbour := p.randomNeighbour(blow.Side, module)
	blow.Kept = p.damageDice(actor, warheadDice)
	p.strike(blow, []ship.ModuleID{module, neighbour}, actor)
}

func (p *phase) randomNeighbour(side Side, module ship.ModuleID) ship.ModuleID {
	neighbours := make([]ship.ModuleID, 0, ship.Faces)
	for _, id := range p.Ships[side].Hull.Modules[module].Neighbours {
		if id != ship.NoModule {
			neighbours = append(neighbours, id)
		}
	}
	return neighbours[p.dice.pick(len(neighbours))]
}
