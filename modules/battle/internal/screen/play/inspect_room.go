package play

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/cutaway"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
)

func (s *Screen) inspectRoom(u *ui.UI, m *stage.Moment, inside art.Rect) {
	side, id := s.selection.side, s.selection.room
	seen := &m.Ships[side]
	module, condition := &seen.Hull.Modules[id], seen.Modules[id]
	closed := sideHeader(u, &inside, u.Say(module.Phrase()))
	inside.CutTop(-4)
	s.drawAimButton(u, m, inside.CutBottom(ui.ControlHeight))

	color := stage.SideColor(side)
	if !condition.Working() || condition.Burning {
		color = art.Orange
	}
	u.Flow(&inside, seen.Name+" · "+u.Say(narration.Condition(condition)), art.Strong.Sized(13).In(color), 6)
	u.Flow(&inside, u.T("purpose."+module.Kind.String()), art.Small.In(art.Ink), 4)
	if count := condition.UsedMarkers; count > 0 {
		u.Flow(&inside, u.T("inspect.markers", "count", lang.N(count), "penalty", lang.N(count*seen.Rules.MarkerPenalty)), art.Small.In(art.Amber), 4)
	}
	s.listRoomOdds(u, m, &inside, module)
	s.listOccupants(u, m, inside)
	if closed {
		s.selection = nothing
	}
}

// listRoomOdds gives the odds of the room's jobs, for a bot of the role that they belong to.
func (s *Screen) listRoomOdds(u *ui.UI, m *stage.Moment, inside *art.Rect, module *ship.Module) {
	side := s.selection.side
	situation := m.After.Situation(side)
	situation.Own, situation.Enemy = &m.Ships[side], &m.Ships[side.Other()]
	condition := situation.Own.Modules[module.ID]
	var actions []crew.Action
	if condition.Burning {
		actions = append(actions, crew.Douse)
	}
	if condition.Working() {
		actions = append(actions, [ship.Kinds][]crew.Action{
			ship.Helm: {crew.Turn, crew.Steady}, ship.Engine: {crew.Pump, crew.Transfer}, ship.Cannon: {crew.FireCannon},
			ship.MissileBay: {crew.LaunchMissile}, ship.ScienceBay: {crew.Scan}, ship.Hyperdrive: {crew.ProgramJump},
		}[module.Kind]...)
	} else {
		actions = append(actions, crew.Repair)
	}
	if len(actions) > 0 {
		drawOddsHeading(u, inside, "inspect.jobs-here")
	}
	for _, action := range actions {
		job, role := crew.Job{Action: action, At: module.Floor[0], Points: 1}, action.Station().Role()
		if role == ship.NoRole {
			role = ship.Engineering
		}
		row, check := inside.CutTop(optionHeight), situation.Check(role, &job)
		u.Label(row.CutRight(46), percent(u, check.Chance()), art.Strong.Sized(13).Righted())
		u.Label(row, u.Say(lang.P("inspect.needs", "difficulty", lang.N(check.Difficulty)).With("action", narration.Action(job))), art.Small.In(art.Ink))
	}
}

// listOccupants lists the bots whose job is in the room. A click on one inspects it.
func (s *Screen) listOccupants(u *ui.UI, m *stage.Moment, inside art.Rect) {
	side, room := s.selection.side, s.selection.room
	inside.CutTop(4)
	for i := range m.After.Crews[side] {
		bot := &m.After.Crews[side][i]
		if m.Ships[side].Hull.ModuleAt(bot.Job.At) != room || inside.H < 30 {
			continue
		}
		row := inside.CutTop(26)
		doing, why := narration.Action(bot.Job), narration.Reason(m.After, side, bot.Reason)
		if bot.State == crew.Broken {
			doing, why = lang.P("state.broken"), lang.P("inspect.broken")
		}
		if u.Tile(row.Pad(-5, 0), ui.Button{Flat: true, Tip: u.Say(why)}).Clicked {
			s.selection = selection{side: side, bot: i, room: ship.NoModule}
		}
		cutaway.Bot{Role: bot.Role, Broken: m.Broken(side, i)}.Draw(u.Canvas, row.CutLeft(24).At(0.4, 0.5), 20)
		u.Label(row, bot.Name+": "+u.Say(doing), art.Small.In(art.Ink))
	}
}

func (s *Screen) drawAimButton(u *ui.UI, m *stage.Moment, r art.Rect) {
	enemy, here := s.selection.side.Other(), crew.Choose(s.selection.room)
	orders := s.ordersOf(enemy)
	button := ui.Button{
		Label: u.T("inspect.aim", "ship", m.Ships[enemy].Name), Icon: ui.IconTarget, Tip: u.T("order.aim.tip"),
		Selected: orders.Aim == here, Color: stage.SideColor(enemy), Disabled: s.play.InLastPhase(),
	}
	if u.Button(r, button) {
		if orders.Aim = here; button.Selected {
			orders.Aim = crew.Choice[ship.ModuleID]{}
		}
		s.giveOrders(enemy, orders)
	}
}
