package ai

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
)

// wayRoundJam returns the square that the bot has claimed, or free floor in the same module if a jam keeps it from
// there. A jam is a bot on that square whose own goal is taken by a third on its way. Crews that run at each other
// through a row of rooms can lock up so.
func (m *mind) wayRoundJam(claim ship.Square) ship.Square {
	if claim == m.bot.At || !m.Deck.Boarded() {
		return claim
	}
	ahead := m.walkerOn(claim)
	if ahead == nil || m.walkerOn(ahead.Job.At) == nil {
		return claim
	}
	hull := m.Own.Hull
	if free := m.Deck.FreeFloor(hull, claim, nil); hull.ModuleAt(free) == hull.ModuleAt(claim) {
		return free
	}
	return claim
}

// walkerOn returns the bot that has stopped on a square on its way elsewhere, or nil.
func (m *mind) walkerOn(s ship.Square) *crew.Bot {
	if i := slices.IndexFunc(m.Deck, func(b *crew.Bot) bool { return b.At == s && b.Job.At != s }); i >= 0 {
		return m.Deck[i]
	}
	return nil
}
