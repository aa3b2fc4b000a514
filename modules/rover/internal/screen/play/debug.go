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
	// notes are the coach's, and postmortem those of them that explain the ending.
	notes, postmortem rules.Findings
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
		s.insight = insight{world, run.Explain(world), s.notes(postmortem), postmortem}
	}
	debug := editor.Debug{
		Explanation: s.insight.explanation, Tally: run.Tally, Notes: s.insight.notes, Acted: run.LoopingRules(),
	}
	if last := len(run.Turns) - 1; last >= run.Since && run.Turns[last].Rule != pilot.NoRule {
		debug.Acted = []int{run.Turns[last].Rule}
	}
	if resting && s.next.Rule != pilot.NoRule {
		debug.Next = []int{s.next.Rule}
	}
	s.bench.Debug = debug
}

// notes returns what running has shown about the rules. A trial knows better than one run which are idle.
func (s *Screen) notes(postmortem rules.Findings) rules.Findings {
	if s.atGoal() {
		return nil
	}
	var idle rules.Findings
	switch turns := s.run.Tally.Runs(); {
	case s.puzzle != nil:
		idle = s.puzzle.idleRules(s.run.Set)
	case s.lesson != nil && !s.lesson.AboutIdleRules:
	case s.trial.judged(s.run.Set):
		idle = s.trial.tally.Idle()
	case turns >= fairSample || (s.run.Over() && turns > 0):
		idle = s.run.Tally.Idle()
	}
	if s.lesson != nil && s.lesson.AboutIdleRules && s.run.Failure == nil {
		return append(idle, postmortem...)
	}
	return slices.Concat(postmortem, idle)
}
