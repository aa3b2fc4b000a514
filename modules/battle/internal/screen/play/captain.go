package play

import (
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// captaincy is the part of the screen's state that only a captain has.
type captaincy struct {
	// commanding is set until the battle is seen to end.
	commanding bool
	// toAll sends orders to the whole fleet.
	toAll bool
	// reviewed is the last phase that has been looked through for a reason to pause.
	reviewed int
	// plotting is the place in space that the pointer is on.
	plotting          crew.Choice[space.Hex]
	proposed, ordered plot
	pointer           pixel.Vec
	pointerRests      float64 // seconds

	roomMenu roomMenu
	console  console
	alarms   alarms
	notice   *notice
	coach    coach
	// cardHeight is the room that the notice or the coach last took.
	cardHeight float64
}

// terrainInView is from how many hexes off a piece of terrain is framed.
const terrainInView = 13

// takeChair begins a captain's battle, paused and with a word of welcome.
func (s *Screen) takeChair() {
	s.commanding, s.play.Clock.Paused, s.alarms = true, true, loadAlarms(s.app)
	for _, frame := range s.fought.Frames() {
		s.seat.Next(frame)
	}
	s.reviewed, s.play.Orders = s.play.Begun(), s.seat.Commands
	s.view.Secret, s.view.Leeway = s.secret, 2.5*stage.HexPitch
	if m := s.options.Mission; m != nil && s.play.Timeline.Len() == 0 {
		s.coach.steps = m.Steps
	}
	own := s.standing().Ship(s.flagship())
	s.focus(own.Target)
	if s.startStep() {
		return
	}
	title := lang.P("chair.title", "ship", own.Name)
	s.notice = &notice{title: title, text: lang.P("chair.welcome"), room: ship.NoModule}
}

// leaveChair opens all that a captain is not shown.
func (s *Screen) leaveChair() {
	s.captaincy, s.drawer = captaincy{}, noDrawer
	s.view.Leeway, s.view.InView, s.log = 0, nil, logBook{}
	if s.options.AfterPhase != nil {
		for ability := range s.seat.Barred {
			s.seat.Barred[ability] = true
		}
	}
}

// secret reports whether what a ship's crew think is hidden from the player.
func (s *Screen) secret(id ecs.ID) bool {
	return s.commanding && s.standing().Ship(id).Team != team.Left
}

// hides reports whether an event would tell a captain what the enemy thinks.
func (s *Screen) hides(event battle.Event) bool {
	switch event.(type) {
	case battle.SetOut, battle.Targeted, battle.PowerRequested, battle.PowerMoved, battle.CourseFlown,
		battle.DoctrineFailed:
		return s.secret(event.Where())
	}
	return false
}

// pace returns how much of some real time a captain's battle may use. It stops at the end of a
// phase that gives cause to, and never begins two phases at once, so that none is passed over.
func (s *Screen) pace(elapsed time.Duration) time.Duration {
	clock := &s.play.Clock
	if s.roomMenu.ship != 0 {
		return 0
	}
	phases := elapsed.Seconds() * clock.Speed / stage.PhaseSeconds
	ending := clock.Fraction() == 1 || !clock.Paused && clock.Fraction()+phases >= 1
	if ending && s.reviewed < s.play.Begun() {
		s.reviewed = s.play.Begun()
		if !s.play.InLastPhase() && (s.startStep() || s.raiseAlarm()) {
			clock.SetFraction(1)
			clock.Paused = true
			return 0
		}
	}
	return min(elapsed, time.Duration(0.9*stage.PhaseSeconds/clock.Speed*float64(time.Second)))
}

// afterPhase follows a phase that has been played for the first time.
func (s *Screen) afterPhase() {
	t := s.fought
	s.notice = nil
	if s.commanding {
		s.seat.Next(t.Frames()[t.Len()-1])
		s.play.Orders = s.seat.Commands
	}
	was, is := t.State(t.Len()-1).Ship(s.flagship()), t.Latest().Ship(s.flagship())
	if s.commanding && was.Target != is.Target {
		s.focus(is.Target)
	}
	if s.options.AfterPhase != nil {
		s.options.AfterPhase(t)
	}
	if s.commanding && s.options.Mission != nil && t.Over() {
		s.app.Report(s.options.Mission.Record(s.app.Store, t.Latest()))
	}
}

// keepInView has the camera frame the places that matter, too.
func (s *Screen) keepInView() {
	places := s.view.InView[:0]
	for _, o := range s.standing().Objectives {
		if o.Open() && o.HasPlace() {
			places = append(places, o.Place)
		}
	}
	for _, body := range s.standing().Scenario.Bodies { // those placed by hand are there to be steered by
		if s.mayOrder(captain.Course) && s.standing().Ship(s.flagship()).Hex.Distance(body.Hex) <= terrainInView {
			places = append(places, body.Hex)
		}
	}
	if step := s.coach.showing(); step != nil && step.At.Given {
		places = append(places, step.At.Value)
	}
	s.view.InView = places
}
