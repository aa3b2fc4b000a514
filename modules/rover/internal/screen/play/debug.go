package play

import (
	"slices"

	"github.com/allhands/allhands/game/editor"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
)

// fairSample is how many turns it takes before a rule that has not acted is worth a remark.
const fairSample = 300

// insight is what has been worked out about the present turn. It is emptied with each turn.
type insight struct {
	// world is the one that explanation is about.
	world       *rover.World
	explanation *rules.Explanation
	// postmortem explains the ending, and idle names the rules that do not act.
	postmortem, idle rules.Findings
}

// debug tells the workbench what the rules do. While the rover runs, and at its end,
// conditions show what the acting rule saw; while it rests, what the next one will.
func (s *Screen) debug() {
	run := s.run
	if s.bench.Set() != run.Set {
		return
	}
	resting := s.clock.Paused || s.settled
	world := &run.Before
	if (resting && !run.Over()) || len(run.Turns) == run.Since {
		world = &run.World
	}
	if s.insight.world != world {
		var postmortem rules.Findings
		if run.Over() {
			postmortem = run.Postmortem()
		}
		s.insight = insight{world, run.Explain(world), postmortem, s.idleRules()}
	}
	debug := editor.Debug{
		Explanation: s.insight.explanation, Tally: run.Tally, Notes: s.notes(), Acted: run.LoopingRules(),
	}
	if last := len(run.Turns) - 1; last >= run.Since && run.Turns[last].Rule != pilot.NoRule {
		debug.Acted = []int{run.Turns[last].Rule}
	}
	if resting && s.next.Rule != pilot.NoRule {
		debug.Next = []int{s.next.Rule}
	}
	s.bench.Debug = debug
}

// idleRules returns the rules that are worth a remark for not acting. A trial knows better than one run.
func (s *Screen) idleRules() rules.Findings {
	switch turns := s.run.Tally.Runs(); {
	case s.puzzle != nil:
		return s.puzzle.idleRules(s.run.Set)
	case s.lesson != nil && !s.lesson.AboutIdleRules:
	case s.trial.judged(s.run.Set):
		return s.trial.tally.Idle()
	case turns >= fairSample || (s.run.Over() && turns > 0):
		return s.run.Tally.Idle()
	}
	return nil
}

// notes returns what the coach says of the run. It leaves the ending to the panel that tells of it, while that is open.
func (s *Screen) notes() rules.Findings {
	switch {
	case s.atGoal():
		return nil
	case s.lesson == nil && s.run.Failure == nil && !s.endingClosed:
		return s.insight.idle
	case s.lesson != nil && s.lesson.AboutIdleRules && s.run.Failure == nil:
		return slices.Concat(s.insight.idle, s.insight.postmortem)
	}
	return slices.Concat(s.insight.postmortem, s.insight.idle)
}
