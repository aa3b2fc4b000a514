package battle

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
)

// damageDice rolls some dice and returns them highest first.
func (p *phase) damageDice(actor ecs.ID, count int) []int {
	p.dice.shake(actor, forDamage)
	rolled := make([]int, count)
	for i := range rolled {
		rolled[i] = p.dice.d6()
	}
	slices.Sort(rolled)
	slices.Reverse(rolled)
	return rolled
}

// strike deals a blow's kept dice to some modules, a die each, and all that follows.
func (p *phase) strike(blow Blow, modules []ship.ModuleID, actor ecs.ID) {
	s := &p.Ships[blow.Side]
	blow.Hits = make([]Hit, min(len(blow.Kept), len(modules)))
	blow.HullDamage = len(blow.Kept) - len(blow.Hits)
	for i := range blow.Hits {
		blow.Hits[i] = p.hit(&s.Modules[modules[i]], modules[i], blow.Kept[i])
		blow.HullDamage += blow.Kept[i]
	}
	p.land(blow)
	p.dice.shake(actor, forInjury)
	p.injure(blow.Side, blow.Hits)
	p.checkHull(blow.Side, actor, forHull)
	if blow.Kept[0] >= p.rules.DamagingDie {
		p.shake(blow.Side, 1, actor)
	}
}

func (p *phase) hit(module *ship.Condition, id ship.ModuleID, die int) Hit {
	hit := Hit{Module: id, Die: die}
	if hit.Damaged = die >= p.rules.DamagingDie && module.Damage < ship.Slagged; hit.Damaged {
		module.Damage++
	}
	if hit.Ignited = die >= p.rules.BurningDie && !module.Burning; hit.Ignited {
		module.Burning = true
	}
	hit.Damage = module.Damage
	return hit
}

func (p *phase) land(blow Blow) {
	p.Ships[blow.Side].HullDamage += blow.HullDamage
	p.News[blow.Side] = true
	emit(p, blow)
}

// injure has each bot in a module that was hit roll for its life.
func (p *phase) injure(side Side, hits []Hit) {
	bots, hull := p.Crews[side], p.Ships[side].Hull
	for _, hit := range hits {
		for i := range bots {
			if bots[i].State == crew.Broken || hull.ModuleAt(bots[i].At) != hit.Module {
				continue
			}
			worst := p.dice.d6()
			if hit.Die >= p.rules.DamagingDie {
				worst = max(worst, p.dice.d6())
			}
			if worst >= p.rules.BreakingDie {
				p.breakBot(side, i)
			}
		}
	}
}

func (p *phase) breakBot(side Side, bot int) {
	s, bots := &p.Ships[side], p.Crews[side]
	from := bots[bot].At
	bots.Break(bot, s.Hull)
	emit(p, BotBroke{On{side}, bot, from, bots[bot].At})
	queue := s.Queue
	for _, request := range queue.Requests() {
		if request.Bot == bot {
			s.Queue.Remove(request.System)
			emit(p, PowerWithdrawn{On{side}, request})
		}
	}
	if bots.Unbroken() == 0 {
		p.doom(side, CrewLost)
	}
}

// shake adds OOC to a ship that still exists; what is too much is a blow to the hull.
func (p *phase) shake(side Side, points int, actor ecs.ID) {
	if p.Result.Fates[side] == Destroyed {
		return
	}
	s := &p.Ships[side]
	before := s.OOC
	excess := s.Shake(points)
	if s.OOC != before {
		emit(p, OOCChanged{On{side}, before, s.OOC})
	}
	if excess > 0 {
		p.land(Blow{On: On{side}, Source: ByOOC, HullDamage: excess})
		p.checkHull(side, actor, forOverloadedHull)
	}
}

func (p *phase) checkHull(side Side, actor ecs.ID, why purpose) {
	s := &p.Ships[side]
	roll, need := p.roll2d6(actor, why), s.HullCheck()
	exploded := roll[0]+roll[1] < need
	emit(p, HullChecked{On{side}, roll, need, s.Risk(), exploded})
	if exploded {
		p.doom(side, Destroyed)
	}
}
