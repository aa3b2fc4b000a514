package battle

import "github.com/allhands/allhands/ship"

// burnFires rolls for each fire that was burning when this step began.
func burnFires(p *phase) {
	for _, s := range p.present {
		fires := make([]ship.ModuleID, 0, ship.MaxModules)
		for id := range s.Hull.Modules {
			if s.Modules[id].Burning {
				fires = append(fires, ship.ModuleID(id))
			}
		}
		for _, id := range fires {
			if s.Fate != ship.Destroyed {
				p.burn(s, id)
			}
		}
	}
}

func (p *phase) burn(s *ship.Ship, id ship.ModuleID) {
	module, on := &s.Modules[id], On{s.ID}
	p.dice.begin(s.ID, forFire+purpose(id))
	switch die := p.dice.d6(); {
	case die <= p.Rules.FireOutDie:
		module.Burning = false
		p.alert(s.ID)
		emit(p, FireOut{on, id, 0})
	case ship.Reaches(die, p.Rules.FireBurnDie):
		hit := Hit{Module: id, Die: die, Damaged: module.Damage == 0, Damage: max(1, module.Damage)}
		module.Damage = hit.Damage
		p.land(Blow{On: on, Source: ByFire, Hits: []Hit{hit}, HullDamage: p.Rules.FireDamage})
		p.checkHull(s, s.ID, forBurntHull+purpose(id))
	case ship.Reaches(die, p.Rules.FireSpreadDie):
		if to := p.randomNeighbour(s, id); !s.Modules[to].Burning && !s.Modules[to].Breached {
			s.Modules[to].Burning = true
			p.alert(s.ID)
			emit(p, FireSpread{on, id, to})
		}
	}
}

// leakAir rolls for each breach, which may tear wider.
func leakAir(p *phase) {
	for _, s := range p.present {
		for id := range ship.ModuleID(len(s.Hull.Modules)) {
			if !s.Modules[id].Breached || s.Fate == ship.Destroyed {
				continue
			}
			p.dice.begin(s.ID, forLeak+purpose(id))
			if die := p.dice.d6(); ship.Reaches(die, p.Rules.LeakDie) {
				hit := Hit{Module: id, Die: die, Damage: s.Modules[id].Damage}
				p.land(Blow{On: On{s.ID}, Source: ByLeak, Hits: []Hit{hit}, HullDamage: p.Rules.LeakDamage})
				p.checkHull(s, s.ID, forLeakingHull+purpose(id))
			}
		}
	}
}
