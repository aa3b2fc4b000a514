package pilot

import (
	"fmt"

	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/rover"
)

// Lesson is rules that nearly work, a map, and a goal to reach by mending them.
type Lesson struct {
	// Number counts from 1.
	Number int
	// Seed is a map on which the lesson's idea makes the difference.
	Seed    uint64
	Reached func(*Run) bool
	// Example is the piece of a rule that the lesson's text leads up to, if any.
	Example string
	// AboutIdleRules says that the answer is in the coach's remarks on rules that never act.
	AboutIdleRules bool
}

// Lessons lead from one rule to a cleared level.
func Lessons() []Lesson {
	scores := func(samples int) func(*Run) bool {
		return func(r *Run) bool { return r.World.Score >= samples }
	}
	return []Lesson{
		{
			Number: 1, Seed: 5, Reached: func(r *Run) bool { return r.World.Rover.X >= rover.Start().X+4 },
			Example: `{"type": "move", "params": {"direction": "e"}}`,
		},
		{
			Number: 2, Seed: 4, Reached: restsAtTheShore,
			Example: `{"fact": "terrain", "params": {"dx": 1}, ` +
				`"operator": "in", "value": ["flat", "rocky", "mountain"]}`,
		},
		{Number: 3, Seed: 9, Reached: scores(1), AboutIdleRules: true},
		{Number: 4, Seed: 111, Reached: scores(3)},
		{Number: 5, Seed: 223, Reached: scores(rover.SamplesPerLevel)},
	}
}

// restsAtTheShore need not wait for the stall, which comes only once the power is full.
func restsAtTheShore(r *Run) bool {
	w := &r.World
	ahead := w.Rover.Add(rover.East.Offset())
	if !w.Known(ahead) || w.Map.Tiles.At(ahead).Terrain != rover.Water || len(r.Turns) == 0 {
		return false
	}
	return r.Turns[len(r.Turns)-1].Rule == NoRule && w.Ending != rover.RuleError
}

// Name is that of the lesson's rule file, and the last part of its text keys.
func (l Lesson) Name() string { return fmt.Sprintf("lesson-%d", l.Number) }

// Start returns the rules that the lesson begins with.
func (l Lesson) Start() *textfile.Text { return Asset(l.Name()) }

// Solution returns rules that reach the goal.
func (l Lesson) Solution() *textfile.Text { return Asset(l.Name() + "-solved") }
