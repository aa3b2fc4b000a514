package room

import (
	"slices"
	"time"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
)

func (r *Room) start() error {
	if r.match != nil {
		return lang.P("net.refused.started")
	}
	match, err := factory.NewMatch(r.setup(), r.config.Shuffle)
	if err != nil {
		return err
	}
	r.match, r.rematch = match, false
	r.config.Log.Info("race started", "course", r.config.Course.Name, "players", len(r.seats))
	r.beginStep()
	r.publishRoster()
	return nil
}

// apply carries a command out, and keeps the clock in step with it.
func (r *Room) apply(command factory.Command) error {
	played := len(r.match.Rounds())
	if err := r.match.Apply(command); err != nil {
		return err
	}
	if len(r.match.Rounds()) > played {
		r.allowForPlayback()
	}
	if r.match.View(factory.Nobody).Step != r.step {
		r.beginStep()
	}
	r.noteWhoThinks()
	return nil
}

// beginStep starts the clock for the questions that have just been asked.
func (r *Room) beginStep() {
	r.step, r.clock.asked, r.clock.alone = r.match.View(factory.Nobody).Step, r.raceTime(), time.Time{}
	for _, s := range r.seats {
		s.draft = draft{}
	}
	if r.config.Save != nil {
		r.config.Save(r.saved())
	}
}

// playOn starts a race whose seats are taken, and answers for AutoBots and for
// those whose time is up. It reports whether there is news to publish.
func (r *Room) playOn() (news bool) {
	if r.match == nil {
		if !r.startsByItself() || r.start() != nil {
			return false
		}
		news = true
	}
	for {
		command, due := r.nextCommand()
		if !due {
			return news
		}
		if len(r.match.Rounds()) > r.published {
			// AutoBots among themselves would else fill one message with a whole race.
			r.publishUpdate()
		}
		if err := r.apply(command); err != nil {
			r.config.Log.Error("an AutoBot's answer was refused", "seat", command.Seat, "reason", err)
			_ = r.apply(factory.Command{Seat: command.Seat, Late: true}) // always open to an awaited seat
		}
		news = true
	}
}

// nextCommand finds an awaited seat for which the room has to act.
func (r *Room) nextCommand() (command factory.Command, due bool) {
	if r.paused() {
		return factory.Command{}, false
	}
	late := r.late()
	for _, number := range r.match.Waiting() {
		s := r.seats[number]
		if s.level == "" && !late {
			continue
		}
		view := r.match.View(number)
		if answer := s.draft.answer(view); s.level == "" && answer != nil {
			r.config.Log.Info("time is up, the registers are played", "name", s.player.Name)
			return factory.Command{Seat: number, Answer: answer}, true
		}
		fill := r.config.Terms.FillLate && view.Question.Kind == factory.AskProgram
		if s.level == "" && !fill {
			r.config.Log.Info("too late", "name", s.player.Name, "question", view.Question.Kind)
			return factory.Command{Seat: number, Late: true}, true
		}
		switch chart := r.config.Chart(); {
		case chart == nil:
		case s.level == "":
			r.config.Log.Info("too late, filled by the Weisenheimer", "name", s.player.Name)
			return factory.Command{Seat: number, Answer: complete(chart, view, s.draft)}, true
		default:
			return factory.Command{Seat: number, Answer: new(chart.Answer(s.level, view))}, true
		}
	}
	return factory.Command{}, false
}

// answer is the draft as an answer to the view's question, or nil unless it fills every register.
func (d draft) answer(view factory.View) *factory.Answer {
	cards := view.Robots[view.Seat].Unlocked(d.registers)
	if view.Question.Kind != factory.AskProgram || slices.Contains(cards, 0) {
		return nil
	}
	return &factory.Answer{Step: view.Step, Cards: cards, Down: d.down, Advised: d.advised}
}

// complete has the Weisenheimer fill the registers that a draft leaves empty.
func complete(chart *autobot.Chart, view factory.View, d draft) *factory.Answer {
	robot := &view.Robots[view.Seat]
	d.registers, d.advised = chart.Suggest(view, robot.Filled(robot.Unlocked(d.registers))), true
	return d.answer(view)
}
