package play

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

func (s *Screen) inspectRoom(u *ui.UI, m *stage.Moment, inside art.Rect) {
	seen, id := m.Ship(s.selection.ship), s.selection.room
	module, condition := &seen.Hull.Modules[id], seen.Modules[id]
	closed := sideHeader(u, &inside, u.Say(module.Phrase()))
	inside.CutTop(-4)
	s.drawAimButton(u, inside.CutBottom(ui.ControlHeight))

	color := palette.Side(seen.Team)
	if !condition.Whole() {
		color = art.Orange
	}
	u.Flow(&inside, seen.Name+" · "+u.Say(narration.Condition(condition)), art.Strong.Sized(13).In(color), 6)
	u.Flow(&inside, u.T("purpose."+module.Kind.String()), art.Small.In(art.Ink), 4)
	stock := seen.Rules.Magazine(module.Kind)
	if stock > 0 {
		left := u.T("inspect.rounds."+module.Kind.String(), "left", lang.N(condition.Rounds), "stock", lang.N(stock))
		u.Flow(&inside, left, art.Strong.Sized(13), 4)
	}
	if count := condition.UsedMarkers; count > 0 {
		penalty := lang.N(count * seen.Rules.MarkerPenalty)
		u.Flow(&inside, u.T("inspect.markers", "count", lang.N(count), "penalty", penalty), art.Small.In(art.Amber), 4)
	}
	s.listRoomOdds(u, m, &inside, module)
	s.listOccupants(u, m, inside)
	if closed {
		s.selection = nothing
	}
}

// jobsIn lists the jobs of each kind of room whose odds are worth giving.
var jobsIn = [ship.Kinds][]crew.Action{
	ship.Helm: {crew.Turn, crew.Steady}, ship.Engine: {crew.Pump, crew.Transfer}, ship.Cannon: {crew.FireCannon},
	ship.MissileBay: {crew.LaunchMissile}, ship.ScienceBay: {crew.Scan}, ship.Hyperdrive: {crew.ProgramJump},
	ship.Lance: {crew.FireLance}, ship.IonCannon: {crew.FireIon}, ship.PointDefence: {crew.Reload},
	ship.Teleporter: {crew.Teleport},
}

// listRoomOdds gives the odds of the room's jobs, for a bot of the role that they belong to.
func (s *Screen) listRoomOdds(u *ui.UI, m *stage.Moment, inside *art.Rect, module *ship.Module) {
	situation := m.After.Situation(s.selection.ship)
	situation.Own = m.Ship(s.selection.ship)
	condition := situation.Own.Modules[module.ID]
	var actions []crew.Action
	if condition.Burning {
		actions = append(actions, crew.Douse)
	}
	switch {
	case condition.Breached:
		actions = append(actions, crew.Seal)
	case condition.Working():
		actions = append(actions, jobsIn[module.Kind]...)
	default:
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
		anyone := crew.Bot{Role: role, Home: situation.Own.ID, Place: crew.Place{Ship: situation.Own.ID, At: job.At}}
		row, check := inside.CutTop(optionHeight), situation.Check(&anyone, &job)
		u.Label(row.CutRight(50), percent(u, check.Chance()), art.Strong.Sized(13).Righted())
		needs := lang.P("inspect.needs", "difficulty", lang.N(check.Difficulty)).With("action", narration.Action(job))
		u.Label(row, u.Say(needs), art.Small.In(art.Ink))
	}
}

// listOccupants lists the bots whose job is in the room. A click on one inspects it.
func (s *Screen) listOccupants(u *ui.UI, m *stage.Moment, inside art.Rect) {
	seen := m.Ship(s.selection.ship)
	inside.CutTop(4)
	for _, pose := range m.Aboard(seen.ID) {
		bot := pose.Bot
		here := seen.Hull.ModuleAt(bot.Job.At) == s.selection.room && bot.Ship == seen.ID
		if !here || s.secret(bot.Home) || inside.H < 60 {
			continue
		}
		row := inside.CutTop(26)
		doing, why := narration.Action(bot.Job), narration.Reason(m.After, seen.ID, bot.Reason)
		if !bot.State.Able() {
			doing, why = lang.P("state.broken"), lang.P("inspect.broken")
		}
		if u.Tile(row.Pad(-5, 0), ui.Button{Flat: true, Tip: u.Say(why)}).Clicked {
			s.selection = selection{ship: seen.ID, bot: bot.ID, room: ship.NoModule}
		}
		drawPortrait(u, row.CutLeft(24).At(0.4, 0.5), 18, &pose)
		u.Label(row, bot.Name+": "+u.Say(doing), art.Small.In(art.Ink))
	}
}

// attackerOf returns the ship in focus on the other side from one.
func (s *Screen) attackerOf(target *ship.Ship) *ship.Ship {
	if target.Team == team.Left {
		return s.standing().Ship(s.view.Focus[team.Right])
	}
	return s.standing().Ship(s.view.Focus[team.Left])
}

func (s *Screen) drawAimButton(u *ui.UI, r art.Rect) {
	target, here := s.standing().Ship(s.selection.ship), crew.Choose(s.selection.room)
	attacker := s.attackerOf(target)
	if slices.Contains(s.seat.Deaf, attacker.ID) {
		return
	}
	aimed := s.chair().Orders(attacker.ID).Aim == here && s.chair().Enemy(attacker.ID) == target
	button := ui.Button{
		Label: u.T("inspect.aim", "ship", attacker.Name), Icon: ui.IconTarget, Tip: u.T("order.aim.tip"),
		Selected: aimed, Color: palette.Side(attacker.Team),
		Disabled: !s.chair().May(attacker.ID, captain.Target) || !target.Present(),
	}
	if u.Button(r, button) {
		s.order(func(c *captain.Chair) captain.Answer {
			if aimed {
				return c.Cancel(attacker.ID, crew.TargetOrder)
			}
			return c.Aim(attacker.ID, target.ID, here.Value)
		})
	}
}
