package play

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/modules/battle/internal/draw/sound"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// answerSeconds is how long a bot's answer to an order stays up.
const answerSeconds = 5

// standing returns the state that the next phase starts from.
func (s *Screen) standing() *battle.State { return s.play.Timeline.State(s.play.Begun()) }

// chair returns the captain's chair, facing the next phase. Give orders through [Screen.order].
func (s *Screen) chair() *captain.Chair {
	s.seat.State, s.seat.Commands = s.standing(), s.play.Orders
	return &s.seat
}

// order leaves an order in the playback, where it waits until the next phase begins, and has it answered.
func (s *Screen) order(give func(*captain.Chair) captain.Answer) {
	answer := give(s.chair())
	s.play.Orders = s.seat.Commands
	if answer.Bot != 0 {
		s.commanded, s.answer, s.answerLeft = true, answer, answerSeconds
		s.app.Sound.Play(sound.Order)
		s.noteOrder(answer)
	}
}

// orderShips gives an order to each ship that the captain is speaking to. The one in focus answers.
func (s *Screen) orderShips(give func(c *captain.Chair, id ecs.ID) captain.Answer) {
	for _, id := range slices.Backward(s.addressees()) {
		s.order(func(c *captain.Chair) captain.Answer { return give(c, id) })
	}
}

// addressees returns the ship in focus, and after it the rest of the fleet if orders are for all.
func (s *Screen) addressees() []ecs.ID {
	ids := []ecs.ID{s.flagship()}
	for _, own := range s.standing().Fleet(team.Left) {
		if s.toAll && own.ID != ids[0] {
			ids = append(ids, own.ID)
		}
	}
	return ids
}

// flagship returns the captain's ship in focus.
func (s *Screen) flagship() ecs.ID { return s.view.Focus[team.Left] }

// mayOrder reports whether the ship in focus takes a kind of order.
func (s *Screen) mayOrder(what captain.Ability) bool { return s.chair().May(s.flagship(), what) }

func (s *Screen) giveOrders(id ecs.ID, orders crew.Orders) {
	s.order(func(c *captain.Chair) captain.Answer { return c.Give(id, orders) })
}

func (s *Screen) send(bot ecs.ID, room ship.ModuleID) {
	s.order(func(c *captain.Chair) captain.Answer { return c.Send(bot, room) })
}

func (s *Screen) release(bot ecs.ID) {
	s.order(func(c *captain.Chair) captain.Answer { return c.Release(bot) })
}
