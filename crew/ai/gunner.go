package ai

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
)

var shots = [...]crew.Action{crew.FireCannon, crew.FireLance, crew.FireIon}

// chargeTo returns the Guns level that the gunners ask for.
func (m *mind) chargeTo() int {
	if m.Orders.HoldFire.Value {
		return m.Own.Hull.Size
	}
	return min(m.Orders.FireAt.Or(m.Rules.ShortBelow[ship.Guns]), m.Own.Hull.Size)
}

// fireAt returns the Guns level that they hold their fire for.
func (m *mind) fireAt() int {
	switch {
	case m.Orders.HoldFire == crew.Choose(false):
		return 1
	case m.Orders.FireAt.Given:
		return m.chargeTo()
	}
	return min(m.chargeTo(), leastCharge)
}

// weighWeapons weighs the weapons, the Point Defence and the Teleporter.
func (m *mind) weighWeapons() {
	if m.inBoardingParty() {
		m.weighBoarding()
		return
	}
	m.weighReloading()
	if m.Orders.HoldFire.Value {
		m.excuse = m.credit(crew.Reason{Cause: crew.FireHeld}, crew.HoldFireOrder)
		return
	}
	for _, action := range shots {
		if len(m.Own.Hull.OfKind(action.Station())) > 0 {
			m.weighShots(action)
		}
	}
	if len(m.Own.Hull.OfKind(ship.MissileBay)) > 0 {
		m.weighLaunch()
	}
}

// weighShots weighs each weapon of a kind: now if it bears, and at the next moment at which it will.
func (m *mind) weighShots(action crew.Action) {
	own, sights := m.Own, m.sights()
	now := m.shotAt(action, m.Enemy, &sights[0])
	for _, id := range own.Hull.OfKind(action.Station()) {
		seat, free := m.seat(id)
		if !free {
			continue
		}
		now.job.At = seat
		walk, covers := m.delay(seat), own.Hull.Modules[id].Covers
		if walk == 0 || !own.Modules[id].Working() {
			m.weighShot(&now)
		}
		if !own.Modules[id].Working() {
			continue
		}
		if walk == 0 && !sights[0].open(covers) {
			m.weighPassingShots(action, id, seat)
		}
		for later := max(1, walk); later < len(sights); later++ {
			if sight := &sights[later]; sight.open(covers) {
				p := m.shotAt(action, m.Enemy, sight)
				p.job.At, p.later = seat, later
				p.harder = m.Rules.RangePenalty(action.Station(), sight.hexes) - m.Rules.RangePenalty(action.Station(), m.Range())
				m.weighShot(&p)
				break
			}
		}
	}
	m.weighClearing(&now)
}

// weighShot weighs a shot as it is, and if it is aimed, also without the aim, which is better than a sure miss.
func (m *mind) weighShot(p *prospect) {
	if !p.job.Aim.Given {
		m.weigh(p)
		return
	}
	aimed, plain := *p, *p
	aimed.win, plain.job.Aim = p.win*worthOfAim/100, crew.Choice[ship.ModuleID]{}
	if plain.reason.Order == crew.AimOrder {
		plain.reason.Authority, plain.reason.Order = crew.OwnJudgement, 0
	}
	m.weigh(&aimed)
	m.weigh(&plain)
}

// weighPassingShots weighs the other enemies that a weapon covers.
func (m *mind) weighPassingShots(action crew.Action, weapon ship.ModuleID, seat ship.Square) {
	for i := range m.Ships {
		other := &m.Ships[i]
		if other == m.Enemy || other.Team == m.Own.Team || !other.Present() || !m.Own.Bears(weapon, other.Hex) {
			continue
		}
		sight := sightOf(m.Own.Course, other.Course, m.Terrain)
		p := m.shotAt(action, other, &sight)
		p.job.At, p.job.Target, p.job.Aim = seat, other.ID, crew.Choice[ship.ModuleID]{}
		p.reason = crew.Reason{Cause: crew.PassingShot, Subject: other.ID, Count: sight.hexes}
		m.weigh(&p)
	}
}

func (m *mind) shotAt(action crew.Action, target *ship.Ship, sight *sight) prospect {
	level := m.fireAt()
	p := prospect{job: crew.Job{Action: action, Points: level, Aim: m.mark()}}
	p.reason = crew.Reason{Cause: crew.ClearShot, Subject: target.ID, Count: sight.hexes}
	face := ship.Fore
	if sight.astern {
		face, p.reason.Cause = ship.Aft, crew.SternShot
	}
	for _, order := range [...]crew.OrderKind{crew.HoldFireOrder, crew.AimOrder, crew.FireAtOrder, crew.TargetOrder} {
		if m.by[order] > p.reason.Authority {
			p.reason = m.credit(p.reason, order)
		}
	}
	p.lose = -costOfShot * p.job.Spends(m.Own)
	p.win = p.lose + worthOfHit(action.Station(), max(level, m.Own.Power[ship.Guns]), target, face)
	switch {
	case action == crew.FireIon:
		p.job.Points = 1 // its hit is the same whatever the Guns
		if target.Power[ship.Shields] > m.Rules.TeleportShields && m.Own.Working(ship.Teleporter) > 0 {
			p.win += worthIonBreach
		}
	case m.spares(target):
		p.veto = crew.SparingShip
	}
	return p
}

// mark returns the module that the gunners go for: as ordered until it is slag, or an Engine of a ship that is to be
// disabled.
func (m *mind) mark() crew.Choice[ship.ModuleID] {
	if aim := m.Orders.Aim; aim.Given && m.Enemy.Modules[aim.Value].Damage < ship.Slagged {
		return aim
	}
	if o := m.objectiveFor(m.Enemy); o != nil && o.Task == crew.Disable {
		for _, id := range m.Enemy.Hull.OfKind(ship.Engine) {
			if m.Enemy.Modules[id].Working() {
				return crew.Choose(id)
			}
		}
	}
	return crew.Choice[ship.ModuleID]{}
}

// worthOfHit returns what a weapon's hit on a face is expected to be worth.
func worthOfHit(weapon ship.Kind, guns int, target *ship.Ship, face ship.Face) int {
	rules := target.Rules
	if weapon == ship.IonCannon {
		return worthIonPoint * min(rules.IonDrain, target.Power[ship.Guns]+target.Power[ship.Shields]+1)
	}
	bonus := target.Exposure(face)
	if weapon == ship.Lance {
		bonus += rules.LanceDamage
	}
	// Shields take the best dice, which lowers the mean of the rest. These are tenths.
	die := 5 + 30*(guns+1)/(guns+target.ShieldsOn(face)+1) + 10*bonus
	meeting := min(10*guns, 20*len(target.Hull.Modules)/(target.Hull.Cols+target.Hull.Rows))
	return worthPerDamage * (meeting*die + 10*(10*guns-meeting)) / 100
}

// worthOfWarhead returns what a missile that strikes is worth.
func worthOfWarhead(rules *ship.Rules) int { return worthPerDamage * (7 + 2*rules.WarheadDamage) }

// missileReach returns the range at which a missile can be expected to catch a ship.
func missileReach(rules *ship.Rules, speed int) int {
	return (rules.MissileSpeed - speed/2) * (rules.MissilePhases - 1)
}

// loadedBays counts the Missile Bays that can launch.
func (m *mind) loadedBays() (n int) {
	for _, id := range m.Own.Hull.OfKind(ship.MissileBay) {
		if m.Own.Modules[id].Working() && !m.Own.Spent(id) {
			n++
		}
	}
	return n
}

func (m *mind) weighLaunch() {
	rules, free := m.Rules, m.Orders.MissilesFree
	p := prospect{
		job: crew.Job{Action: crew.LaunchMissile, Points: 1}, lose: -harmOfMisfire, least: goodLaunchOdds,
		reason: m.credit(crew.Reason{Cause: crew.GoodLaunch, Count: m.Range()}, crew.MissilesOrder),
	}
	worth := worthOfWarhead(rules) * missileTrust / 100
	// A ship without a working weapon of another kind has nothing better to hope for.
	if free.Given && free.Value || !free.Given && m.Own.Cover() == 0 {
		worth, p.least = 2*worth, fairLaunchOdds
	}
	p.win = worth*int(ship.ChanceOfRoll(rules.AimPerSpeed*m.Enemy.Speed-2))/int(ship.Certain) - costOfShot
	switch {
	case !free.Or(true):
		p.veto = crew.MissilesHeld
	case m.Range() > missileReach(rules, m.Enemy.Speed):
		p.veto = crew.OutOfRange
	case m.sights()[0].blocked:
		p.veto = crew.NoLine
	case m.spares(m.Enemy):
		p.veto = crew.SparingShip
	}
	m.weighStations(&p)
}

func (m *mind) weighReloading() {
	for _, id := range m.Own.Hull.OfKind(ship.PointDefence) {
		rounds := m.Own.Modules[id].Rounds
		if seat, free := m.seat(id); free && rounds < m.Rules.FlakRounds {
			m.weigh(&prospect{
				job: crew.Job{Action: crew.Reload, At: seat}, win: worthPerRound * (m.Rules.FlakRounds - rounds),
				reason: crew.Reason{Cause: crew.RoundsLow, Module: id, Count: rounds},
			})
		}
	}
}
