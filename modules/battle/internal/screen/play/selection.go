package play

import (
	"cmp"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/draw/world"
	"github.com/allhands/allhands/modules/battle/internal/mission"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// selection is a bot or a room, and the ship that it is on.
type selection struct {
	ship, bot ecs.ID
	room      ship.ModuleID
	// sending is set while the next click on a room sends the bot there.
	sending bool
}

var nothing = selection{room: ship.NoModule}

// keepSelection goes with a bot to another ship, and lets go of what is no longer there.
func (s *Screen) keepSelection(m *stage.Moment) {
	if s.selection.bot != 0 {
		if aboard := m.Pose(s.selection.bot).Ship; aboard != s.selection.ship {
			s.selection.ship = aboard
			s.focus(aboard)
		}
	}
	if s.selection != nothing && m.Gone(s.selection.ship) {
		s.selection = nothing
	}
}

// focus gives a ship its side's panel and dock.
func (s *Screen) focus(id ecs.ID) { s.view.Focus[s.standing().Ship(id).Team] = id }

// point lets the pointer select and send.
func (s *Screen) point(u *ui.UI, m *stage.Moment, touch ui.Touch) {
	if u.Typed('n') {
		s.selectNextBot(m)
	}
	s.pointed, s.plotting = world.Pick{Room: ship.NoModule}, crew.Choice[space.Hex]{}
	// The director moves the world under a resting pointer, which then means nothing.
	resting := s.view.Mode == world.Directing && !touch.Pressed && !touch.Clicked && !touch.RightClicked
	if !touch.Hovered || touch.Dragging || resting {
		return
	}
	chosen, pick := s.selection, s.view.Pick(m, u.Pointer())
	ordering := chosen.sending || touch.RightClicked && chosen.bot != 0
	if ordering {
		pick.Bot = 0
	}
	s.pointed = pick
	if s.commanding && s.command(u, m, touch, pick) {
		return
	}
	if pick.Ship != 0 {
		u.Cursor = ui.CursorHand
	}
	if pick.Ship != 0 && (pick.Bot == 0 || pick.Bot != chosen.bot) {
		u.Tooltip(s.view.Screen, s.describe(u, m, pick))
	}
	switch {
	case touch.Pressed && touch.Presses == 2 && pick.Ship != 0:
		s.view.Follow(cmp.Or(pick.Bot, pick.Ship), 0)
	case !touch.Clicked && !touch.RightClicked:
	case ordering:
		if pick.Ship == m.After.Bot(chosen.bot).Home && pick.Room != ship.NoModule {
			s.send(chosen.bot, pick.Room)
		}
		s.selection.sending = false
	case touch.Clicked:
		s.choose(pick)
	}
}

func (s *Screen) choose(pick world.Pick) {
	switch {
	case pick.Bot != 0:
		s.selection = selection{ship: pick.Ship, bot: pick.Bot, room: ship.NoModule}
		s.noteDeed(mission.PickBot)
	case pick.Room != ship.NoModule:
		s.selection = selection{ship: pick.Ship, room: pick.Room}
		s.noteDeed(mission.PickRoom)
	default:
		s.selection = nothing
	}
	if pick.Ship != 0 {
		s.focus(pick.Ship)
	}
}

// describe names the bot, the room or the ship that the pointer is on.
func (s *Screen) describe(u *ui.UI, m *stage.Moment, pick world.Pick) string {
	seen := m.Ship(pick.Ship)
	switch {
	case pick.Bot != 0:
		bot := m.After.Bot(pick.Bot)
		if !bot.State.Able() {
			return bot.Name + " · " + u.T("state.broken")
		}
		if s.secret(bot.Home) {
			return bot.Name + " · " + u.Say(bot.Role.Phrase())
		}
		return bot.Name + " · " + u.Say(narration.Job(m.After, bot.Ship, bot.Job))
	case pick.Room != ship.NoModule:
		condition := narration.Condition(seen.Modules[pick.Room])
		return u.Say(seen.Hull.Modules[pick.Room].Phrase()) + " · " + u.Say(condition)
	}
	name := seen.Name + " · " + u.Say(narration.Class(seen.Hull))
	if !seen.Present() {
		return name + " · " + u.T("panel.fate."+seen.Fate.String())
	}
	if s.secret(seen.ID) {
		return name + "\n" + u.T("inset.range", "range", lang.N(seen.Hex.Distance(m.Ship(s.flagship()).Hex)))
	}
	target := m.Ship(seen.Target)
	return name + "\n" + u.T("point.ship", "target", target.Name, "range", lang.N(seen.Hex.Distance(target.Hex)))
}

// selectNextBot walks through all crews, for those who play by keyboard.
func (s *Screen) selectNextBot(m *stage.Moment) {
	all := m.After.Bots
	for i := range all {
		pose := m.Pose(all[(m.After.BotIndex(s.selection.bot+1)+i)%len(all)].ID)
		if pose.State != crew.Lost && !m.Gone(pose.Ship) && !s.secret(pose.Bot.Home) {
			s.choose(world.Pick{Ship: pose.Ship, Bot: pose.Bot.ID})
			return
		}
	}
}
