package play

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/draw/world"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// plotSeconds is how long the pilot keeps plotting for a pointer that rests.
const plotSeconds = 2

// command is what a captain's pointer does. It reports whether that settles the pointer's business.
func (s *Screen) command(u *ui.UI, m *stage.Moment, touch ui.Touch, pick world.Pick) bool {
	chosen := m.After.Bot(s.selection.bot)
	sending := chosen != nil && pick.Ship == chosen.Home && pick.Room != ship.NoModule && chosen.State.Able() &&
		s.chair().May(chosen.Home, captain.Send)
	// A click on a bot picks that one instead, unless it stands where help is needed.
	helping := sending && (!m.Ship(pick.Ship).Modules[pick.Room].Whole() || touch.RightClicked)
	switch {
	case pick.Bot != 0 && m.After.Bot(pick.Bot).Team == team.Left && !helping:
		return false
	case pick.Ship == 0:
		return pick.InSpace && s.selection == nothing && s.pointAtSpace(u, touch, pick.Hex)
	case s.secret(pick.Ship):
		s.pointAtEnemy(u, m, touch, pick)
	case sending:
		room := m.Ship(pick.Ship).Hull.Modules[pick.Room].Phrase()
		s.pointed.Bot, u.Cursor = 0, ui.CursorHand
		u.Tooltip(s.view.Screen, u.Say(lang.P("point.send", "bot", chosen.Name).With("module", room)))
		if touch.Clicked || touch.RightClicked {
			s.send(chosen.ID, pick.Room)
			s.selection = nothing
		}
	case pick.Bot != 0: // an intruder is not to be questioned
		u.Tooltip(s.view.Screen, s.describe(u, m, pick))
		if touch.Clicked {
			s.choose(world.Pick{Ship: pick.Ship, Room: pick.Room})
		}
	default:
		return false
	}
	return true
}

func (s *Screen) pointAtSpace(u *ui.UI, touch ui.Touch, hex space.Hex) bool {
	if !s.mayOrder(captain.Course) || !crew.OnMap(hex) {
		return false
	}
	// The world slides under a pointer that rests, which is then asking nothing.
	if u.Pointer() != s.pointer {
		s.pointer, s.pointerRests = u.Pointer(), 0
	} else if !s.play.Clock.Paused {
		s.pointerRests += u.Elapsed
	}
	s.plotting = crew.Choice[space.Hex]{Value: hex, Given: s.pointerRests < plotSeconds}
	switch {
	case touch.Clicked:
		s.pointerRests = plotSeconds
		give := (*captain.Chair).SetCourse
		if u.Input().Shift || touch.Presses == 2 {
			give = (*captain.Chair).KeepStation
		}
		s.orderShips(func(c *captain.Chair, id ecs.ID) captain.Answer { return give(c, id, hex) })
	case touch.RightClicked && slices.ContainsFunc(s.addressees(), s.hasCourse):
		s.cancel(crew.CourseOrder)
	}
	return true
}

func (s *Screen) hasCourse(id ecs.ID) bool {
	return s.chair().Orders(id).Course.Given || s.seat.Station(id).Given
}

// pointAtEnemy targets a ship at a click, and for one of its rooms asks what is wanted there.
func (s *Screen) pointAtEnemy(u *ui.UI, m *stage.Moment, touch ui.Touch, pick world.Pick) {
	tip := s.describe(u, m, pick)
	orderly := s.standing().Ship(pick.Ship).Present() && (s.mayOrder(captain.Target) || s.mayOrder(captain.Board))
	if orderly && pick.Room == ship.NoModule {
		tip += "\n" + u.T("point.target")
	}
	u.Tooltip(s.view.Screen, tip)
	u.Cursor = ui.CursorHand
	if !touch.Clicked {
		return
	}
	s.focus(pick.Ship)
	s.selection = nothing
	switch {
	case !orderly:
	case pick.Room != ship.NoModule:
		s.roomMenu = roomMenu{pick.Ship, pick.Room, u.Pointer()}
	default:
		s.orderShips(func(c *captain.Chair, id ecs.ID) captain.Answer { return c.Target(id, pick.Ship) })
	}
}

func (s *Screen) cancel(kind crew.OrderKind) {
	s.orderShips(func(c *captain.Chair, id ecs.ID) captain.Answer { return c.Cancel(id, kind) })
}

// pointAtPips lets a click on a system ask for power: up to the pip clicked, and at least one point.
func (s *Screen) pointAtPips(u *ui.UI, seen *ship.Ship, system ship.System, pips art.Rect) {
	size, color, wanted := seen.Hull.Size, palette.System(system), s.chair().Wanted(seen.ID, system)
	box := art.R(pips.X-2, pips.Y-20, pips.W+4, pips.H+23)
	touch, level := u.Control(box), s.standing().Ship(seen.ID).Power[system]+1
	if touch.Hovered {
		level = max(level, 1+int((u.Pointer().X-pips.X)/pips.W*float64(size)))
	}
	level = min(level, size)
	tip := lang.P("point.power", "level", lang.N(level))
	if level == wanted {
		level, tip = 0, lang.P("point.power.cancel")
	}
	if touch.Hovered || touch.Focused {
		u.Border(box, 5, 1, color.Scaled(0.6))
		u.Tooltip(box, u.Say(tip.With("system", narration.System(system)))+"\n"+u.T("panel."+system.String()+".tip"))
	}
	for i := seen.Power[system]; i < size; i++ {
		if pip := ui.Pip(pips, i, size); i < wanted {
			u.Border(pip, 3, 1.5, color)
		} else if i < level && touch.Hovered {
			u.Rounded(pip, 3, color.Scaled(0.35))
		}
	}
	if touch.Clicked {
		s.order(func(c *captain.Chair) captain.Answer { return c.AskPower(seen.ID, system, level) })
	}
}
