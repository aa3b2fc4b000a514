// Package pilot lets rules drive the rover: it offers them facts and events,
// keeps the history of a run, and notices when they go round in circles.
package pilot

import (
	"errors"

	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/modules/rover"
)

// NoRule stands for the rule behind a command that no rule gave.
const NoRule = -1

// Decision is a command and its reason.
type Decision struct {
	Command rover.Command
	// Rule is the index of the rule that acted, or NoRule.
	Rule int
}

// Turn is a decision and what came of it.
type Turn struct {
	Decision
	rover.Outcome
	// Level and Number say when it was, both counted from 1.
	Level, Number int
}

// Run is one rover's life under a set of rules. Only its methods may change its fields.
type Run struct {
	World rover.World
	// Before is the world before the last turn, or World if there has been none.
	Before rover.World
	Turns  []Turn
	Set    *rules.Set
	// Tally counts what the rules have done since they were set or the run went back.
	// It is nil unless Watch was called.
	Tally *rules.Tally
	// Failure is the error that ended the run, if one did.
	Failure *rules.Finding
	// Since is the first turn that the present rules played.
	Since int

	runner *rules.Runner[*senses]
	senses senses
	loops  loopFinder
	levels []levelStart
}

type levelStart struct {
	world rover.World
	turn  int
}

// NewRun starts a run.
func NewRun(set *rules.Set, seed uint64, tuning rover.Tuning) *Run {
	return RunFrom(set, rover.NewWorld(seed, tuning))
}

// RunFrom starts a run in a world that has had no turn yet.
func RunFrom(set *rules.Set, start rover.World) *Run {
	r := &Run{World: start}
	r.Before, r.levels = r.World, []levelStart{{world: r.World}}
	r.Use(set)
	return r
}

// Use changes the rules from the next turn on.
func (r *Run) Use(set *rules.Set) {
	r.Set, r.runner, r.Since = set, host.Runner(set), len(r.Turns)
	r.loops = newLoopFinder(set, r.Since, &r.World)
	if r.Tally != nil {
		r.Watch()
	}
}

// Watch starts a new Tally. It makes turns slower, since every rule must then be evaluated.
func (r *Run) Watch() {
	r.Tally = rules.NewTally(r.Set, Schema())
	r.runner.Count(r.Tally)
}

// Over reports whether the run has ended.
func (r *Run) Over() bool { return r.World.Ending != "" }

// Decide returns what the rules want next.
func (r *Run) Decide() Decision {
	if r.loops.found {
		return Decision{rover.HaltStalled, NoRule}
	}
	fired, err := r.runner.Run(r.senses.look(&r.World))
	r.Failure, _ = errors.AsType[*rules.Finding](err)
	if r.Failure != nil {
		return Decision{rover.HaltRuleError, NoRule}
	}
	if len(fired) == 0 {
		return Decision{rover.Wait, NoRule}
	}
	return Decision{commandOf(fired[0]), fired[0].Rule}
}

// Foresee is Decide without counting in the Tally, for a turn that may never be played.
func (r *Run) Foresee() Decision {
	r.runner.Count(nil)
	defer r.runner.Count(r.Tally)
	return r.Decide()
}

// Apply plays a decision, the rules' or a recorded one. The run must not be over.
func (r *Run) Apply(d Decision) Turn {
	turn := Turn{Decision: d, Level: r.World.Level, Number: r.World.Turn + 1}
	r.Before = r.World
	turn.Outcome = r.World.Step(d.Command)
	r.Turns = append(r.Turns, turn)
	if r.World.Level > turn.Level {
		r.levels = append(r.levels, levelStart{r.World, len(r.Turns)})
	}
	if len(r.Turns) >= r.Since && !r.Over() {
		r.loops.note(len(r.Turns), turn.Outcome, &r.World)
	}
	return turn
}

// Finish plays until the run is over.
func (r *Run) Finish() {
	for !r.Over() {
		r.Apply(r.Decide())
	}
}

// Rewind goes back to the state after so many turns, by playing their level again.
func (r *Run) Rewind(turns int) {
	// A level that begins right there is left too, so that Before is known.
	for len(r.levels) > 1 && r.levels[len(r.levels)-1].turn >= turns {
		r.levels = r.levels[:len(r.levels)-1]
	}
	start := r.levels[len(r.levels)-1]
	again := r.Turns[start.turn:turns]
	r.World, r.Turns, r.Failure, r.Since = start.world, r.Turns[:start.turn], nil, min(r.Since, turns)
	r.Before = r.World
	r.loops.restart(start.turn, &r.World)
	for _, turn := range again {
		r.Apply(turn.Decision)
		if len(r.Turns) == r.Since {
			r.loops.restart(r.Since, &r.World)
		}
	}
	if r.Tally != nil {
		r.Watch()
	}
}

// LevelTurns returns the turns played on the present level.
func (r *Run) LevelTurns() []Turn { return r.Turns[r.levels[len(r.levels)-1].turn:] }

// Explain tells how the rules judge a world, and changes nothing.
func (r *Run) Explain(w *rover.World) *rules.Explanation { return r.runner.Explain(r.senses.look(w)) }
