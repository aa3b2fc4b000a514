package play

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/mission"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// coach leads through a mission's steps.
type coach struct {
	// steps are those still to come. If up is set, the first is being shown.
	steps []mission.Step
	up    bool
	// since is the phase in which the last step was done.
	since int
}

func (c *coach) showing() *mission.Step {
	if !c.up {
		return nil
	}
	return &c.steps[0]
}

// startStep shows the next step if it is due, and reports whether it did.
func (s *Screen) startStep() bool {
	c := &s.coach
	if c.up || len(c.steps) == 0 || s.play.Begun() < c.since+c.steps[0].After || !c.steps[0].When.Holds(s.chair()) {
		return false
	}
	c.up, s.notice, s.play.Clock.Paused, s.pausedFor = true, nil, true, 0
	return true
}

// finishStep goes on to the next step, or else lets the battle run.
func (s *Screen) finishStep() {
	c := &s.coach
	c.steps, c.up, c.since = c.steps[1:], false, s.play.Begun()
	if !s.startStep() {
		s.play.Clock.Paused, s.selection = false, nothing
	}
}

var alarmAnswered = map[mission.Deed]captain.Alarm{
	mission.SetCourse: captain.AtTheMark, mission.Fire: captain.GunsReady,
}

// noteDeed lets the battle go on if it was waiting for just that.
func (s *Screen) noteDeed(deed mission.Deed) {
	awaited, answers := alarmAnswered[deed]
	if answers && s.notice != nil && s.notice.alarm == crew.Choose(awaited) {
		s.notice, s.play.Clock.Paused = nil, false
	}
	if step := s.coach.showing(); step != nil && step.Until == deed {
		s.finishStep()
	}
}

var deedOf = map[crew.OrderKind]mission.Deed{
	crew.CourseOrder: mission.SetCourse, crew.TargetOrder: mission.Target, crew.AimOrder: mission.Aim,
	crew.BoardOrder: mission.Board, crew.PowerOrder: mission.AskPower, crew.ErrandOrder: mission.Send,
}

func (s *Screen) noteOrder(answer captain.Answer) {
	home := s.standing().Bot(answer.Bot).Home
	orders := s.chair().Orders(home)
	switch deed, teaches := deedOf[answer.Order]; {
	case answer.Order == crew.CourseOrder && s.seat.Station(home).Given:
		s.noteDeed(deed)
	case answer.Order < crew.ErrandOrder && !orders.Has(answer.Order): // it was taken back
	case teaches:
		s.noteDeed(deed)
	case answer.Order == crew.HoldFireOrder && orders.HoldFire.Value:
		s.noteDeed(mission.Hold)
	case answer.Order == crew.HoldFireOrder:
		s.noteDeed(mission.Fire)
	}
}

func (s *Screen) drawCoach(u *ui.UI, m *stage.Moment, open *art.Rect) {
	step := s.coach.showing()
	if step == nil {
		return
	}
	all := len(s.options.Mission.Steps)
	title := u.T("coach.step", "n", lang.N(all-len(s.coach.steps)+1), "all", lang.N(all))
	card, foot := drawCard(u, open, title, step.Say.In(u.Code()), art.Amber)
	if s.roomMenu.ship == 0 {
		s.pointOut(u, card, s.placeFor(m, step), art.Amber)
	}
	next := ui.Button{Label: u.T("coach.skip"), Flat: true}
	if step.Until == mission.Read {
		next = ui.Button{Label: u.T("coach.next"), Primary: true, Default: true, Color: art.Amber}
	}
	if u.ButtonRight(&foot, next) {
		s.finishStep()
	}
}

// placeFor returns where on the screen a step's deed can be done.
func (s *Screen) placeFor(m *stage.Moment, step *mission.Step) art.Rect {
	own, enemy := m.Ship(s.flagship()), m.Ship(s.view.Focus[team.Right])
	switch {
	case step.At.Given:
		return art.Around(s.view.Camera.ToScreen(stage.HexCentre(step.At.Value)), 30, 30)
	case step.Until == mission.PickBot || step.Until == mission.Send && s.selection.bot == 0:
		return s.botSpot(m, step.Until == mission.Send)
	case step.Until == mission.PickRoom || step.Until == mission.Send:
		return s.roomSpot(m, own.ID, mostWorn(own))
	case step.Until == mission.Target:
		size := 2 * m.Model(enemy.ID).Radius() * s.view.Camera.Zoom
		return art.Around(s.view.Camera.ToScreen(m.Placement(enemy.ID).At), size, size)
	case step.Until == mission.Aim:
		return s.view.Dock(team.Right)
	case step.Until == mission.AskPower:
		power := s.meters[team.Left].power
		return power[0].Union(power[ship.Systems-1])
	case step.Until == mission.Board:
		return s.console.board
	case step.Until == mission.Hold:
		return s.console.hold
	case step.Until == mission.Fire:
		return s.console.fire
	}
	return art.Rect{}
}

// botSpot returns where on the screen a bot worth asking stands, or one that can be spared.
func (s *Screen) botSpot(m *stage.Moment, spare bool) (spot art.Rect) {
	role := ship.Engineering
	if spare {
		role = ship.Science
	}
	for _, bot := range m.After.Crew(s.flagship()) {
		if bot.State.Able() && (spot.Empty() || bot.Role == role) {
			at, _ := s.view.BotSpot(m, bot.ID)
			spot = art.Around(at, 22, 22)
		}
	}
	return spot
}

// mostWorn returns the room of a ship that is most damaged, or else has the most used markers.
func mostWorn(s *ship.Ship) (room ship.ModuleID) {
	wear := func(id ship.ModuleID) int { return 10*s.Modules[id].Damage + s.Modules[id].UsedMarkers }
	for id := range ship.ModuleID(len(s.Hull.Modules)) {
		if wear(id) > wear(room) {
			room = id
		}
	}
	return room
}
