package ai

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// chooseTarget picks the enemy that the crew will fight in this phase, and says why.
func (h *Huddle) chooseTarget() (best *ship.Ship, why crew.Reason) {
	own, bridge := h.Own, h.Bridge(h.Own.ID)
	best = h.Ship(own.Target)
	why = crew.Reason{Cause: crew.NearestEnemy, Subject: best.ID, Count: own.Hex.Distance(best.Hex)}
	if orders := &bridge.Orders; best.Present() && (orders.Target.Given || orders.Aim.Given) {
		why.Authority, why.Order = crew.ByPlayer, crew.TargetOrder
		return best, why
	}
	most := -1 << 30
	for i := range h.Ships {
		if enemy := &h.Ships[i]; enemy.Present() && enemy.Team != own.Team {
			if worth, reason := h.worthOfTarget(enemy); worth > most {
				best, why, most = enemy, reason, worth
			}
		}
	}
	return best, why
}

func (h *Huddle) worthOfTarget(enemy *ship.Ship) (worth int, why crew.Reason) {
	own := h.Own
	why = crew.Reason{Cause: crew.NearestEnemy, Subject: enemy.ID, Count: own.Hex.Distance(enemy.Hex)}
	worth = -costOfTargetHex*why.Count - (enemy.RiskFrom()-enemy.HullDamage)/hullPerTargetPoint
	if enemy.ID == own.Target {
		worth += worthSameTarget
	}
	friends := 0
	for i := range h.Ships {
		if s := &h.Ships[i]; s.Present() && s.Team == own.Team && s.ID != own.ID && s.Target == enemy.ID {
			friends++
		}
	}
	if friends > 0 {
		worth += worthGangingUp * min(friends, 2)
		why.Cause, why.Count = crew.GangUp, friends
	}
	if victim := h.Ship(enemy.Target); victim.ID != own.ID && h.needsCare(victim) {
		worth += worthDefending
		why.Cause, why.Subject = crew.DefendFriend, victim.ID
	}
	if o := h.objectiveFor(enemy); o != nil {
		worth += worthMissionTarget
		why.Cause, why.Subject = crew.MissionTarget, enemy.ID
	}
	return worth, why
}

// objectiveFor returns the open objective that names a ship, or nil.
func (h *Huddle) objectiveFor(s *ship.Ship) *crew.Objective {
	for i := range h.Objectives {
		if o := &h.Objectives[i]; o.Ship == s.ID && o.Open() {
			return o
		}
	}
	return nil
}

// needsCare reports whether a ship is a friend that is escorted, or much more hurt than this one.
func (h *Huddle) needsCare(friend *ship.Ship) bool {
	if friend.Team != h.Own.Team || !friend.Present() {
		return false
	}
	escorted := friend.Team == team.Left && h.objectiveFor(friend) != nil
	return escorted || hurt(friend) >= nearRisk*3/4 && hurt(friend)-hurt(h.Own) >= muchLessHurt
}

func (h *Huddle) wantedWhole(s *ship.Ship) bool {
	o := h.objectiveFor(s)
	return o != nil && o.Task == crew.Capture
}

// spares reports whether another heavy hit could cost the crew a ship that they want whole, or their boarders.
func (h *Huddle) spares(target *ship.Ship) bool {
	if hurt(target) < nearRisk {
		return false
	}
	if h.wantedWhole(target) {
		return true
	}
	own, boarders := h.Aboard(target.ID, make(crew.Deck, 0, crew.MaxAboard)).Able()
	return boarders > 0 && own <= 2*boarders
}

// hurt returns the percentage of the damage that puts a hull at risk which it has taken.
func hurt(s *ship.Ship) int { return 100 * s.HullDamage / s.RiskFrom() }
