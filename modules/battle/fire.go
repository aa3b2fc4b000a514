package battle

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
)

// burnFires rolls for each fire that was burning when this step began.
func burnFires(p *phase) {
	for side := range Sides {
		s := &p.Ships[side]
		fires := make([]ship.ModuleID, 0, ship.MaxModules)
		for id := range s.Hull.Modules {
			if s.Modules[id].Burning {
				fires = append(fires, ship.ModuleID(id))
			}
		}
		for _, id := range fires {
			if p.Result.Fates[side] != Destroyed {
				p.burn(side, id)
			}
		}
	}
}

func (p *phase) burn(side Side, id ship.ModuleID) {
	s := &p.Ships[side]
	module := &s.Modules[id]
	p.dice.shake(s.ID, forFire+purpose(id))
	switch die := p.dice.d6(); {
	case die <= p.rules.FireOutDie:
		module.Burning = false
		p.News[side] = true
		emit(p, FireOut{On{side}, id, crew.NoBot})
	case die == p.rules.FireSpreadDie:
		if to := p.randomNeighbour(side, id); !s.Modules[to].Burning {
			s.Modules[to].Burning = true
			p.News[side] = true
			emit(p, FireSpread{On{side}, id, to})
		}
	case die == p.rules.FireBurnDie:
		hit := Hit{Module: id, Die: die, Damaged: module.Working(), Damage: max(1, module.Damage)}
		module.Damage = hit.Damage
		p.land(Blow{On: On{side}, Source: ByFire, Hits: []Hit{hit}, HullDamage: 1})
		p.checkHull(side, s.ID, forBurntHull+purpose(id))
	}
}
