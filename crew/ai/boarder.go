package ai

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
)

// inBoardingParty reports whether the bot is one of the gunners that the weapons can spare.
func (m *mind) inBoardingParty() bool {
	if m.bot.Role != ship.Security || m.Own.Lacks(ship.Teleporter) || !m.Orders.Board.Or(true) {
		return false
	}
	if m.Errand.Given {
		return m.Own.Hull.Modules[m.Errand.Value.Module].Kind == ship.Teleporter
	}
	all, before := 0, 0
	for _, bot := range m.Crew(m.Own.ID) {
		if bot.Role == ship.Security && bot.State.Able() {
			all++
			if bot.ID < m.bot.ID && !bot.Away() {
				before++
			}
		}
	}
	stay := min(m.Own.Working(ship.Cannon)+m.Own.Working(ship.Lance)+m.Own.Working(ship.IonCannon), (all+1)/3)
	if m.Orders.Board.Value {
		stay = min(stay, 1, all-1)
	}
	return before >= stay
}

// weighBoarding weighs going over to the target, into the module that is most worth wrecking and least guarded.
func (m *mind) weighBoarding() {
	enemy := m.Enemy
	p := prospect{job: crew.Job{Action: crew.Teleport, Aim: m.Orders.Aim}, win: worthBoarding}
	p.reason = crew.Reason{Cause: crew.ShieldsLow, Subject: enemy.ID, Count: enemy.Power[ship.Shields]}
	p.reason = m.credit(p.reason, crew.BoardOrder)
	if !p.job.Aim.Given {
		var worth [ship.MaxModules]int
		for id, module := range enemy.Hull.Modules {
			worth[id] = worthOfWrecking(enemy, module.ID)
		}
		for _, bot := range m.Aboard(enemy.ID, nil) {
			if bot.State.Able() && bot.Team == enemy.Team && bot.Role == ship.Security {
				worth[enemy.Hull.ModuleAt(bot.At)] -= worthRepelling
			}
		}
		for id := range ship.ModuleID(len(enemy.Hull.Modules)) {
			if !p.job.Aim.Given || worth[id] > worth[p.job.Aim.Value] {
				p.job.Aim = crew.Choose(id)
			}
		}
	}
	if hurt(enemy) >= 100 && !m.spares(enemy) && !m.Orders.Board.Value {
		p.veto = crew.NothingToDo // it may blow up at any moment
	}
	m.weighStations(&p)
}

// worthOfWrecking returns what a damage marker on a module costs its crew.
func worthOfWrecking(s *ship.Ship, id ship.ModuleID) int {
	kind := s.Hull.Modules[id].Kind
	switch working := s.Working(kind); {
	case !s.Modules[id].Working():
		return 0
	case working > 1:
		return worthOfModule[kind].spare / working
	}
	return worthOfModule[kind].last / 2
}

// weighRaid weighs what a boarder can do on the enemy's deck.
func (m *mind) weighRaid() {
	own, boarders := m.Deck.Able()
	doomed := hurt(m.Own) >= 100 && own > boarders && !m.wantedWhole(m.Own)
	if !m.Orders.Board.Or(true) || doomed && !m.Orders.Board.Value {
		m.weighGoingHome(m.credit(crew.Reason{Cause: crew.GetOut}, crew.BoardOrder))
	}
	m.weighFights()
	m.weighRevivals()
	for id, module := range m.Own.Hull.Modules {
		worth := worthOfWrecking(m.Own, module.ID)
		reason := crew.Reason{Cause: crew.Wreck, Module: module.ID, Count: m.Own.Working(module.Kind)}
		if m.Orders.Aim == crew.Choose(module.ID) && m.Ship(m.bot.Home).Target == m.Own.ID && worth > 0 {
			worth, reason = worthGoingHome-1, m.credit(reason, crew.AimOrder)
		}
		if at, found := m.placeIn(ship.ModuleID(id)); found && worth > 0 {
			m.weigh(&prospect{job: crew.Job{Action: crew.Sabotage, At: at}, win: worth, reason: reason})
		}
	}
}

// weighRetreat is for a hurt boarder. One that cannot get home fights on.
func (m *mind) weighRetreat() {
	m.weighGoingHome(crew.Reason{Cause: crew.Hurt})
	if m.best.Score <= 0 {
		m.weighFights()
	}
}

// weighGoingHome weighs leaving from where the bot stands, even if it is on its way somewhere.
func (m *mind) weighGoingHome(reason crew.Reason) {
	committed := m.committed
	m.committed = false
	if m.mayClaim(m.bot.At) {
		m.weigh(&prospect{job: crew.Job{Action: crew.Teleport, At: m.bot.At}, win: worthGoingHome, reason: reason})
	}
	m.committed = committed
}

// weighFights weighs going for each enemy on the deck. Few hands are enough for one, and a wounded one comes first.
func (m *mind) weighFights() {
	if !m.Deck.Boarded() {
		return
	}
	defenders, boarders := m.Deck.Able()
	for _, foe := range m.Deck {
		if foe.Team == m.bot.Team || !foe.State.Able() {
			continue
		}
		p := prospect{job: crew.Job{Action: crew.Fight, Target: foe.ID}, win: worthRepelling}
		p.reason = crew.Reason{Cause: crew.Intruder, Subject: foe.ID}
		if m.bot.Away() {
			p.win = worthWound + 2*worthWound*boarders/(boarders+defenders)
			p.reason.Cause, p.reason.Count = crew.Defender, defenders
		}
		p.win += p.win * foe.Wounds / 4
		for _, friend := range m.Deck[:m.index] {
			if friend.Job.Action == crew.Fight && friend.Job.Target == foe.ID {
				p.win = p.win * 3 / 4
			}
		}
		if at, found := m.placeToFight(foe); found {
			p.job.At = at
			m.weigh(&p)
		}
	}
}

// placeToFight returns a square in the module where an enemy will be after its walk, beside it if that costs no time.
func (m *mind) placeToFight(foe *crew.Bot) (ship.Square, bool) {
	hull, goal := m.Own.Hull, foe.At
	for range m.stride + m.Rules.RunSquares {
		goal = hull.Next(goal, foe.Job.At)
	}
	in := m.moduleOf(goal)
	at, found := m.placeIn(in)
	if beside, free := m.placeBeside(goal); found && free && !m.committed && m.moduleOf(beside) == in &&
		m.delay(beside) <= m.delay(at) {
		return beside, true
	}
	return at, found
}
