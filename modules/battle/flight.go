package battle

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

func moveShips(p *phase) {
	for _, s := range p.present {
		before := s.Course
		passage := p.Terrain.Sail(&s.Course)
		if before.Speed > 0 {
			emit(p, Sailed{On{s.ID}, before, s.Course, passage.Bent})
		}
		if passage.Struck != nil {
			p.crash(s, passage.Struck.Matter, before.Speed)
		}
		s.Hidden = p.Terrain.Hides(s.Hex)
		if s.Hidden {
			p.drain(s, ship.Shields, p.Rules.NebulaDrain, Smothered)
		}
		// A place counts as reached if the ship passes close by, so that a fast one need not circle.
		course := &p.Bridge(s.ID).Orders.Course
		if course.Given && (s.Hex.Distance(course.Value) <= 1 || course.Value.Between(before.Hex, s.Hex, 1)) {
			emit(p, CourseFlown{On{s.ID}, course.Value})
			*course = crew.Choice[space.Hex]{}
		}
	}
}

// crash strikes the bow, and Shields do not help.
func (p *phase) crash(s *ship.Ship, into space.Matter, speed int) {
	emit(p, Crashed{On{s.ID}, into, speed})
	if count := p.Rules.CrashDice * speed; count > 0 {
		p.dice.begin(s.ID, forFace)
		blow := Blow{On: On{s.ID}, Source: ByCrash, Face: ship.Fore, Line: p.randomLine(s, ship.Fore)}
		blow.Kept = p.damageDice(s.ID, count)
		p.strike(blow, blow.Line, s.ID)
	}
}

func (p *phase) manoeuvre(a *act) {
	s, slip := a.Own, 0
	if a.job.Action == crew.Jink || s.Speed >= p.Rules.EasyBelow {
		slip = 1
	}
	if before := s.Course; a.job.Action != crew.Jink {
		s.Course = a.job.Steer(before)
		emit(p, Steered{a.on, a.bot.ID, before, s.Course})
	} else if a.success {
		s.Jink = p.Rules.JinkPhases
		emit(p, Jinked{a.on})
	}
	if !a.success {
		slip = 1 + p.Rules.Slip(a.shortBy)
	}
	p.loseControl(s, slip, a.bot.ID)
}

// loseControl adds OOC to a ship that still exists; what is too much is a blow to the hull.
func (p *phase) loseControl(s *ship.Ship, points int, actor ecs.ID) {
	if s.Fate == ship.Destroyed {
		return
	}
	before := s.OOC
	excess := s.LoseControl(points)
	if s.OOC != before {
		emit(p, OOCChanged{On{s.ID}, before, s.OOC})
	}
	if excess > 0 {
		p.land(Blow{On: On{s.ID}, Source: ByOOC, HullDamage: excess})
		p.checkHull(s, actor, forOverloadedHull)
	}
}

func regainControl(p *phase) {
	for _, s := range p.present {
		p.calm(s, 1)
		s.Jink = max(0, s.Jink-1)
	}
}

func (p *phase) calm(s *ship.Ship, points int) {
	if before := s.OOC; before > 0 {
		s.OOC = max(0, before-points)
		emit(p, OOCChanged{On{s.ID}, before, s.OOC})
	}
}
