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
	r.match = match
	r.config.Log.Info("race started", "course", r.config.Course.Name, "players", len(r.seats))
	r.beginStep()
	r.publishRoster()
	return nil
}

// apply is the room's only way to change the match.
func (r *Room) apply(command factory.Command) error {
	if err := r.match.Apply(command); err != nil {
		return err
	}
	if r.match.View(factory.Nobody).Step != r.step {
		r.beginStep()
	}
	return nil
}

// beginStep starts the clock for the questions that have just been asked.
func (r *Room) beginStep() {
	r.step, r.deadline = r.match.View(factory.Nobody).Step, time.Time{}
	if limit := r.config.Terms.TimeLimit; limit > 0 && !r.match.Over() {
		r.deadline = r.now.Add(time.Duration(limit) * time.Second)
	}
	for _, s := range r.seats {
		s.draft = factory.Program{}
	}
	if r.config.Save != nil {
		r.config.Save(r.saved())
	}
}

// playOn starts a race whose seats are taken, and answers for AutoBots and for
// those whose time is up. It reports whether there is news to publish.
func (r *Room) playOn() (news bool) {
	if r.match == nil {
		if wanted := r.config.Terms.StartsAt; wanted == 0 || len(r.seats) < wanted || r.start() != nil {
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
	late := r.passed(r.deadline)
	for _, number := range r.match.Waiting() {
		s := r.seats[number]
		if s.level == "" && !late {
			continue
		}
		view := r.match.View(number)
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

// complete has the Weisenheimer fill the registers that a draft leaves empty.
func complete(chart *autobot.Chart, view factory.View, draft factory.Program) *factory.Answer {
	robot := &view.Robots[view.Seat]
	placed := robot.Unlocked(draft)
	cards := robot.Unlocked(chart.Suggest(view, robot.Filled(placed)))
	return &factory.Answer{Step: view.Step, Cards: cards, Advised: slices.Contains(placed, 0)}
}
