package play

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
)

// command leaves an order in the playback, where it waits until the next phase begins.
func (s *Screen) command(order battle.Command) {
	s.play.Orders, s.commanded = append(s.play.Orders, order), true
}

// standing returns the state that the next phase starts from.
func (s *Screen) standing() *battle.State { return s.play.Timeline.State(s.play.Begun()) }

// ordersOf returns the orders that a side will follow in the next phase.
func (s *Screen) ordersOf(side battle.Side) crew.Orders {
	for _, command := range s.play.Orders {
		if command.Side == side && command.Orders != nil {
			return *command.Orders
		}
	}
	if s.play.Begun() == 0 {
		return s.play.Timeline.Match.Orders[side]
	}
	return s.standing().Orders[side]
}

func (s *Screen) giveOrders(side battle.Side, orders crew.Orders) {
	s.play.Orders = slices.DeleteFunc(s.play.Orders, func(c battle.Command) bool { return c.Side == side && c.Orders != nil })
	if orders != s.ordersOf(side) {
		s.command(battle.Command{Side: side, Orders: &orders})
	}
}

// errandOf returns the errand that a bot will be on in the next phase.
func (s *Screen) errandOf(side battle.Side, bot int) crew.Choice[crew.Errand] {
	if i := slices.IndexFunc(s.play.Orders, dispatches(side, bot)); i >= 0 {
		return s.play.Orders[i].Dispatch.Errand
	}
	return s.standing().Crews[side][bot].Errand
}

func (s *Screen) dispatch(side battle.Side, bot int, errand crew.Choice[crew.Errand]) {
	s.play.Orders = slices.DeleteFunc(s.play.Orders, dispatches(side, bot))
	if errand != s.errandOf(side, bot) && !s.play.InLastPhase() {
		s.command(battle.Command{Side: side, Dispatch: &battle.Dispatch{Bot: bot, Errand: errand}})
	}
}

func dispatches(side battle.Side, bot int) func(battle.Command) bool {
	return func(c battle.Command) bool { return c.Side == side && c.Dispatch != nil && c.Dispatch.Bot == bot }
}

// send has a bot mend a room that needs it, or else work there.
func (s *Screen) send(side battle.Side, bot int, room ship.ModuleID) {
	condition := s.standing().Ships[side].Modules[room]
	s.dispatch(side, bot, crew.Choose(crew.Errand{Module: room, Stay: condition.Working() && !condition.Burning}))
}
