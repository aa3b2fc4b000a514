package play

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/ai/scout"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

// draft is the answer that a person at this screen is making.
type draft struct {
	// open is set while the question waits for it.
	open     bool
	seat     int
	question factory.Question
	robot    factory.Robot
	// covered hides the hand until its owner is at the screen.
	covered bool

	// hand is in the order in which the player has laid it out.
	hand factory.Cards
	// carried is the card that is being dragged, or 0.
	carried factory.Card
	// advice is what the Weisenheimer is showing, or nil.
	advice  *advice
	program factory.Program
	plan    scout.Plan
	answer  factory.Answer

	// When things began to move, in the UI's time, and the angle that the robot turns from.
	dealtAt, turnedAt float64
	placedAt          [board.PhaseCount]float64
	placedFrom        [board.PhaseCount]pixel.Vec
	turnedFrom        float64
}

// asked is the view of the first person at this screen who has to answer, or nil.
func (s *Screen) asked() *factory.View {
	for i := range s.state.Seats {
		if view := &s.state.Seats[i]; view.Asked() {
			return view
		}
	}
	return nil
}

// openDraft starts a draft when a new question is due, and keeps it otherwise.
func (s *Screen) openDraft(u *ui.UI) {
	s.recallProgram()
	view := s.asked()
	s.draft.open = view != nil && s.playing == nil
	if !s.draft.open || s.draft.seat == view.Seat && s.draft.question.Step == view.Question.Step {
		return
	}
	robot := view.Robots[view.Seat]
	facing := draw.Heading(robot.Archive, s.setup.Course.Flags[min(robot.NextFlag, len(s.setup.Course.Flags))-1])
	s.focus = view.Seat
	s.draft = draft{
		open: true, seat: view.Seat, question: *view.Question, robot: robot, dealtAt: u.Now,
		turnedFrom: draw.Angle(facing),
		hand:       slices.Clone(view.Question.Hand),
		covered:    view.Question.Kind == factory.AskProgram && s.peopleRacing() > 1,
		answer:     factory.Answer{Step: view.Question.Step, Facing: facing},
	}
	if back := s.takenBack[view.Seat]; back.Step == view.Question.Step {
		s.draft.answer, robot.Registers = back, robot.Filled(back.Cards)
	}
	s.setProgram(u, robot.Registers)
	s.mixer.Play(promptSound)
	s.bringIntoView()
}

// recallProgram shows a player who comes back what their seat has handed in.
func (s *Screen) recallProgram() {
	if len(s.state.Seats) != 1 {
		return
	}
	view := &s.state.Seats[0]
	question, answer, robot := view.Question, view.Answer, view.Robots[view.Seat]
	if question == nil || answer == nil || question.Kind != factory.AskProgram ||
		question.Step == s.draft.question.Step || question.Check(robot, *answer) != nil {
		return
	}
	s.draft = draft{
		seat: view.Seat, question: *question, robot: robot, answer: *answer, hand: slices.Clone(question.Hand),
	}
	robot.Registers = robot.Filled(answer.Cards)
	s.draft.program, s.draft.plan = robot.Registers, scout.Trace(&s.setup.Course, robot)
}

// peopleRacing counts those at this screen who could profit from seeing a hand.
func (s *Screen) peopleRacing() (count int) {
	for _, view := range s.state.Seats {
		if view.Robots[view.Seat].Status == factory.Racing {
			count++
		}
	}
	return count
}

func (s *Screen) setProgram(u *ui.UI, program factory.Program) {
	d := &s.draft
	for i, card := range program {
		if card != d.program[i] {
			d.placedAt[i], d.placedFrom[i] = u.Now, s.cardSeenAt[card]
		}
	}
	robot := d.robot
	robot.Registers = program
	d.program, d.plan = program, scout.Trace(&s.setup.Course, robot)
	if drafter, ok := s.table.(Drafter); ok && d.question.Kind == factory.AskProgram && d.open {
		drafter.Draft(d.seat, program, d.answer.Down, d.answer.Advised)
	}
}

// toggleCard puts a card of the hand into the next free register, or takes it back.
func (s *Screen) toggleCard(u *ui.UI, card factory.Card) {
	program := s.draft.program
	if i := slices.Index(program[:], card); i >= 0 {
		program[i] = 0
		s.mixer.Play(takeSound)
	} else if i := slices.Index(program[:], 0); i >= 0 {
		program[i] = card
		s.mixer.Play(placeSounds[i])
	}
	s.setProgram(u, program)
}

func (s *Screen) handIn() {
	d := &s.draft
	if s.state.Paused {
		return
	}
	d.advice = nil
	if d.question.Kind == factory.AskProgram {
		d.answer.Cards = d.robot.Unlocked(d.program)
	}
	if !s.app.Report(s.table.Answer(d.seat, d.answer)) {
		s.clock.Paused = false
	}
}

func (s *Screen) takeBack(view factory.View) {
	s.takenBack[view.Seat] = *view.Answer
	if !s.app.Report(s.state.TakeBack(view.Seat)) {
		s.mixer.Play(takeSound)
	}
}

// showsProgram reports whether the draft's program may be seen: while it is being
// made, and afterwards too if nobody else sits at this screen.
func (s *Screen) showsProgram() bool {
	d := &s.draft
	current := d.question.Kind == factory.AskProgram && d.question.Step == s.state.Public.Step
	return current && !d.covered && (d.open || len(s.state.Seats) == 1)
}

func (d *draft) choosesFacing(seat int) bool {
	return d.open && d.seat == seat && (d.question.Kind == factory.AskFacing || d.question.Kind == factory.AskReentry)
}

// turnedTo is the angle of a robot that is turning to the chosen facing.
func (d *draft) turnedTo(u *ui.UI) float64 {
	return art.LerpAngle(d.turnedFrom, draw.Angle(d.answer.Facing), since(u, d.turnedAt, 0.2))
}

// since is how far a motion has come that began at start and takes some seconds.
func since(u *ui.UI, start, takes float64) float64 {
	if u.ReducedMotion {
		return 1
	}
	return art.Ease((u.Now - start) / takes)
}
