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
	Reached func(*rover.World) bool
	// Example is the piece of a rule that the lesson's text leads up to, if any.
	Example string
}

// Lessons lead from one rule to a cleared level.
func Lessons() []Lesson {
	scores := func(samples int) func(*rover.World) bool {
		return func(w *rover.World) bool { return w.Score >= samples }
	}
	return []Lesson{
		{1, 5, func(w *rover.World) bool { return w.Rover.X >= rover.Start().X+4 }, `{"type": "move", "params": {"direction": "e"}}`},
		{2, 4, restsAtTheShore, `{"fact": "terrain", "params": {"dx": 1}, "operator": "in", "value": ["flat", "rocky", "mountain"]}`},
		{3, 9, scores(1), ""},
		{4, 111, scores(3), ""},
		{5, 223, scores(rover.SamplesPerLevel), ""},
	}
}

func restsAtTheShore(w *rover.World) bool {
	ahead := w.Rover.Add(rover.East.Offset())
	return w.Ending == rover.Stalled && w.Known(ahead) && w.Map.Tiles.At(ahead).Terrain == rover.Water
}

// Name is that of the lesson's rule file, and the last part of its text keys.
func (l Lesson) Name() string { return fmt.Sprintf("lesson-%d", l.Number) }

// Start returns the rules that the lesson begins with.
func (l Lesson) Start() *textfile.Text { return asset(l.Name()) }

// Solution returns rules that reach the goal.
func (l Lesson) Solution() *textfile.Text { return asset(l.Name() + "-solved") }
