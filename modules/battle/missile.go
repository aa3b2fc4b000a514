package battle

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// warheadDice is the number of dice in a missile's explosion.
const warheadDice = 2

// missileID is worked out from who launches it and when, so that it has the same dice in every branch of a battle.
func (p *phase) missileID(launcher ecs.ID) ecs.ID {
	return launcher + ecs.ID((p.Played+1)*len(p.Ships)*crew.IDsPerShip)
}

func (p *phase) launch(a *act) {
	p.endVolley(a.Own)
	bay := &a.Own.Modules[a.module]
	bay.Rounds = max(0, bay.Rounds-1)
	if !a.success {
		p.dice.begin(a.bot.ID, forFace)
		p.explode(Blow{On: a.on, Source: ByBayExplosion}, a.module, a.bot.ID)
		return
	}
	s, target := a.Own, a.TargetOf(&a.job)
	missile := space.Missile{
		Entity: ecs.Entity{ID: p.missileID(a.bot.ID)}, Team: s.Team, Launcher: s.ID, Target: target.ID,
		Hex: s.Hex, Heading: s.Heading, Fuel: p.Rules.MissilePhases,
	}
	p.Missiles.Add(missile)
	p.alert(target.ID)
	emit(p, MissileLaunched{a.on, missile.ID, a.bot.ID, a.module, target.ID, missile.Hex})
}

func (p *phase) jam(a *act) {
	missile := p.Missiles.Find(a.job.Target)
	emit(p, MissileJammed{On{missile.Launcher}, missile.ID, missile.Hex, a.bot.ID})
	p.Missiles.Remove(a.job.Target)
}

// flyMissiles moves every missile. They fly at the same time, so both sides can be lost in this one step.
func flyMissiles(p *phase) {
	for turn := range team.Sides {
		for i := range p.Missiles {
			if missile := &p.Missiles[i]; missile.Team == (p.First+turn)%team.Sides && !p.fly(missile) {
				missile.Fuel = 0
			}
		}
	}
	p.Missiles = slices.DeleteFunc(p.Missiles, func(m space.Missile) bool { return m.Fuel == 0 })
}

// fly plays one missile's phase, and reports whether it is still there afterwards.
func (p *phase) fly(missile *space.Missile) bool {
	target, from, on := p.Ship(missile.Target), missile.Hex, On{missile.Launcher}
	crashed := missile.Fly(target.Hex, p.Rules.MissileSpeed, p.Terrain)
	emit(p, MissileMoved{on, missile.ID, from, missile.Hex})
	if !crashed {
		striking := missile.Hex == target.Hex && p.Rules.Armed(missile) && target.Fate != ship.Destroyed
		if p.shootDown(missile) || striking && p.attack(missile, target) {
			return false
		}
	}
	if crashed || missile.Fuel == 0 {
		emit(p, MissileExpired{on, missile.ID, missile.Hex, crashed})
		return false
	}
	return true
}

// shootDown has each loaded Point Defence in range fire once, until one hits.
func (p *phase) shootDown(missile *space.Missile) (hit bool) {
	p.dice.begin(missile.ID, forFlak)
	for _, s := range p.present {
		for _, id := range s.Hull.OfKind(ship.PointDefence) {
			gun := &s.Modules[id]
			if s.Team == missile.Team || !gun.Working() || gun.Rounds == 0 || s.Hex.Distance(missile.Hex) > p.Rules.FlakRange {
				continue
			}
			gun.Rounds--
			hit = ship.Reaches(p.dice.d6(), p.Rules.FlakDie)
			emit(p, FlakFired{On{s.ID}, id, missile.ID, missile.Hex, hit})
			if hit {
				return true
			}
		}
	}
	return false
}

func (p *phase) attack(missile *space.Missile, target *ship.Ship) (hit bool) {
	roll, need := p.roll2d6(missile.ID, forStrike), target.Evasion()
	hit = roll[0]+roll[1] >= need
	emit(p, MissileAttacked{On{missile.Launcher}, missile.ID, target.ID, roll, need, hit})
	if hit {
		blow := Blow{On: On{target.ID}, By: missile.Launcher, Source: ByMissile, Bonus: p.Rules.WarheadDamage}
		blow.Face = target.FaceOn(missile.Heading.Turned(int(space.Astern)))
		blow.Line = p.randomLine(target, blow.Face)
		p.explode(blow, blow.Line[0], missile.ID)
	}
	return hit
}

// explode sets a warhead off in a module and one of its neighbours.
func (p *phase) explode(blow Blow, module ship.ModuleID, actor ecs.ID) {
	neighbour := p.randomNeighbour(p.Ship(blow.Ship), module)
	blow.Kept = p.damageDice(actor, warheadDice)
	p.strike(blow, []ship.ModuleID{module, neighbour}, actor)
}

func (p *phase) randomNeighbour(s *ship.Ship, module ship.ModuleID) ship.ModuleID {
	neighbours := make([]ship.ModuleID, 0, ship.Faces)
	for _, id := range s.Hull.Modules[module].Neighbours {
		if id != ship.NoModule {
			neighbours = append(neighbours, id)
		}
	}
	return neighbours[p.dice.pick(len(neighbours))]
}
