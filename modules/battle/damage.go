package battle

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
)

// damageDice rolls some dice and returns them highest first.
func (p *phase) damageDice(actor ecs.ID, count int) []int {
	p.dice.begin(actor, forDamage)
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
	s := p.Ship(blow.Ship)
	dented := p.soak(s, &blow)
	blow.Hits = make([]Hit, min(len(blow.Kept), len(modules)))
	blow.HullDamage = len(blow.Kept) - len(blow.Hits)
	for i := range blow.Hits {
		blow.Hits[i] = p.hit(s, modules[i], blow.Kept[i], blow.Source.explodes())
		blow.HullDamage += blow.Kept[i] + blow.Bonus
	}
	hits := blow.Hits
	blow.Hits = append(blow.Hits, dented...)
	p.land(blow)
	p.dice.begin(actor, forInjury)
	p.injure(s, hits)
	p.checkHull(s, actor, forHull)
	if len(blow.Kept) > 0 && ship.Reaches(blow.Kept[0], p.Rules.DamagingDie) {
		p.loseControl(s, 1, actor)
	}
}

// soak lets the first working Armour on a blow's line take its best dice. A die that would burn dents it.
func (p *phase) soak(s *ship.Ship, blow *Blow) (dented []Hit) {
	for _, id := range blow.Line {
		plate := &s.Modules[id]
		if s.Hull.Modules[id].Kind != ship.Armour || !plate.Working() {
			continue
		}
		n := min(p.Rules.ArmourDice, len(blow.Kept))
		blow.Soaked, blow.Kept = blow.Kept[:n], blow.Kept[n:]
		if n > 0 && ship.Reaches(blow.Soaked[0], p.Rules.BurningDie) {
			plate.Damage++
			return []Hit{{Module: id, Damage: plate.Damage, Damaged: true}}
		}
		break
	}
	return nil
}

func (p *phase) hit(s *ship.Ship, id ship.ModuleID, die int, warhead bool) Hit {
	module, hit := &s.Modules[id], Hit{Module: id, Die: die}
	hit.Breached = ship.Reaches(die, p.Rules.BreachingDie) && (warhead || module.Damage > 0) && !module.Breached
	if hit.Breached {
		module.Breached, module.Burning = true, false // nothing burns without air
	}
	hit.Damaged = ship.Reaches(die, p.Rules.DamagingDie) && module.Damage < ship.Slagged
	if hit.Damaged {
		module.Damage++
	}
	hit.Ignited = ship.Reaches(die, p.Rules.BurningDie) && !module.Burning && !module.Breached
	if hit.Ignited {
		module.Burning = true
	}
	hit.Damage = module.Damage
	return hit
}

func (p *phase) land(blow Blow) {
	p.Ship(blow.Ship).HullDamage += blow.HullDamage
	p.alert(blow.Ship)
	emit(p, blow)
}

// injure has each bot in a module that was hit roll for its life, whichever side it is on.
func (p *phase) injure(s *ship.Ship, hits []Hit) {
	for _, hit := range hits {
		for _, bot := range p.deck(s) {
			if !bot.State.Able() || s.Hull.ModuleAt(bot.At) != hit.Module {
				continue
			}
			worst := p.dice.d6()
			if ship.Reaches(hit.Die, p.Rules.DamagingDie) {
				worst = max(worst, p.dice.d6())
			}
			if ship.Reaches(worst, p.Rules.BreakingDie) {
				p.breakBot(s, bot)
			}
		}
	}
}

// breakBot breaks a bot, which slides to the nearest free floor.
func (p *phase) breakBot(s *ship.Ship, bot *crew.Bot) {
	from := bot.At
	bot.At = p.deck(s).FreeFloor(s.Hull, bot.At, bot)
	bot.Breaks++
	bot.Tell(crew.Struck)
	emit(p, BotBroke{On{s.ID}, bot.ID, from, bot.At})
	p.withdraw(s, bot.ID)
	if ship.Reaches(bot.Breaks, p.Rules.BreaksToLose) {
		p.loseBot(bot)
	}
	p.checkCrew(s)
	p.checkCrew(p.Ship(bot.Home))
}

func (p *phase) loseBot(bot *crew.Bot) {
	bot.Tell(crew.PastMending)
	emit(p, BotLost{On{bot.Ship}, bot.ID})
	// A new list, since a caller may be going through the old one.
	p.decks[crew.ShipIndex(bot.Ship)] = p.Aboard(bot.Ship, nil)
}

func (p *phase) checkHull(s *ship.Ship, actor ecs.ID, why purpose) {
	roll, need := p.roll2d6(actor, why), s.HullCheck()
	exploded := roll[0]+roll[1] < need
	emit(p, HullChecked{On{s.ID}, roll, need, s.Risk(), exploded})
	if exploded {
		p.doom(s, ship.Destroyed)
	}
}
