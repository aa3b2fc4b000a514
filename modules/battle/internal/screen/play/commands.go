package play

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
)

// command leaves an order in the playback, where it waits until the next phase begins.
func (s *Screen) command(order battle.Command) {
	s.play.Orders, s.commanded = append(s.play.Orders, order), true
}

// standing returns the state that the next phase starts from.
func (s *Screen) standing() *battle.State { return s.play.Timeline.State(s.play.Begun()) }

// ordersOf returns the orders that a ship will follow in the next phase.
func (s *Screen) ordersOf(id ecs.ID) crew.Orders {
	if i := slices.IndexFunc(s.play.Orders, orders(id)); i >= 0 {
		return *s.play.Orders[i].Orders
	}
	return s.standing().Bridge(id).Orders
}

func (s *Screen) giveOrders(id ecs.ID, given crew.Orders) {
	s.play.Orders = slices.DeleteFunc(s.play.Orders, orders(id))
	if given != s.ordersOf(id) {
		s.command(battle.Command{Ship: id, Orders: &given})
	}
}

func orders(id ecs.ID) func(battle.Command) bool {
	return func(c battle.Command) bool { return c.Ship == id && c.Orders != nil }
}

// errandOf returns the errand that a bot will be on in the next phase.
func (s *Screen) errandOf(bot ecs.ID) crew.Choice[crew.Errand] {
	if i := slices.IndexFunc(s.play.Orders, dispatches(bot)); i >= 0 {
		return s.play.Orders[i].Dispatch.Errand
	}
	return s.standing().Bot(bot).Errand
}

func (s *Screen) dispatch(bot ecs.ID, errand crew.Choice[crew.Errand]) {
	s.play.Orders = slices.DeleteFunc(s.play.Orders, dispatches(bot))
	if errand != s.errandOf(bot) && !s.play.InLastPhase() {
		s.command(battle.Command{Ship: s.standing().Bot(bot).Home, Dispatch: &battle.Dispatch{Bot: bot, Errand: errand}})
	}
}

func dispatches(bot ecs.ID) func(battle.Command) bool {
	return func(c battle.Command) bool { return c.Dispatch != nil && c.Dispatch.Bot == bot }
}

// send has a bot mend a room of its ship that needs it, or else work there.
func (s *Screen) send(bot ecs.ID, room ship.ModuleID) {
	home := s.standing().Ship(s.standing().Bot(bot).Home)
	s.dispatch(bot, crew.Choose(crew.Errand{Module: room, Stay: home.Modules[room].Whole()}))
}
