package crew

import "github.com/allhands/allhands/ship"

// fireAt returns the Guns level that the gunners hold their fire for.
func (m *mind) fireAt() int {
	return min(m.orders.FireAt.Or(m.Own.Rules.ShortBelow[ship.Guns]), m.Own.Hull.Size)
}

// weighWeapons weighs the cannons and the missile bays.
func (m *mind) weighWeapons() {
	level := m.fireAt()
	reason := m.credit(Reason{Cause: ClearShot, Count: m.Range()}, FireAtOrder)
	shot := prospect{
		job:  Job{Action: FireCannon, Points: level, Aim: m.orders.Aim},
		win:  worthPerGun*max(level, m.Own.Power[ship.Guns]) - costOfShot,
		lose: -costOfShot, reason: m.credit(reason, AimOrder),
	}
	m.weighStations(&shot)
	m.weighClearing(&shot)

	launch := m.launch(level)
	m.weighStations(&launch)
}

func (m *mind) launch(level int) prospect {
	rules, free := m.Own.Rules, m.orders.MissilesFree
	p := prospect{
		job: Job{Action: LaunchMissile, Points: level}, lose: -harmOfMisfire, least: goodLaunchOdds,
		reason: m.credit(Reason{Cause: GoodLaunch, Count: m.Range()}, MissilesOrder),
	}
	worth := worthMissile
	// A ship without a working cannon has nothing better to hope for.
	if free.Or(m.Own.Working(ship.Cannon) == 0) {
		worth, p.least = worthFreeMissile, fairLaunchOdds
	}
	p.win = worth * int(ship.ChanceOfRoll(rules.AimPerSpeed*m.Enemy.Speed)) / int(ship.Certain)
	switch {
	case !free.Or(true):
		p.veto = MissilesHeld
	case m.Range() > (rules.MissileSpeed-m.Enemy.Speed/2)*(rules.MissilePhases-1):
		p.veto = OutOfRange
	}
	return p
}
