package play

import (
	"maps"
	"slices"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/rover/internal/puzzle"
)

const (
	progressName    = folder + "/progress.json"
	progressVersion = 2
)

// progress is what the player has achieved. The screens on the stack share one.
type progress struct {
	Version int `json:"version"`
	Best    int `json:"best_score"`
	// Lessons holds the numbers of those that are done.
	Lessons []int `json:"lessons_done"`

	// Puzzles holds, for each that is solved, the fewest turns and the fewest conditions of any solution.
	Puzzles map[string]puzzle.Score `json:"puzzles,omitempty"`

	changed bool
}

func loadProgress(app *game.App) *progress {
	p := &progress{}
	app.Report(store.Load(app.Store, progressName, progressVersion, p))
	return p
}

func (p *progress) score(samples int) {
	if samples > p.Best {
		p.Best, p.changed = samples, true
	}
}

func (p *progress) done(lesson int) bool { return slices.Contains(p.Lessons, lesson) }

func (p *progress) complete(lesson int) {
	if !p.done(lesson) {
		p.Lessons, p.changed = append(p.Lessons, lesson), true
	}
}

// solve notes a solution, and reports whether it is the first, or better than all before in some way.
func (p *progress) solve(name string, score puzzle.Score) bool {
	best, solved := p.Puzzles[name]
	if solved {
		score = puzzle.Score{Turns: min(score.Turns, best.Turns), Conditions: min(score.Conditions, best.Conditions)}
	}
	if solved && score == best {
		return false
	}
	if p.Puzzles == nil {
		p.Puzzles = map[string]puzzle.Score{}
	}
	p.Puzzles[name], p.changed = score, true
	return true
}

func (p *progress) stars(of *puzzle.Puzzle) int {
	best, solved := p.Puzzles[of.Name]
	if !solved {
		return 0
	}
	return of.Stars(best)
}

// save adds to the file as it is by then, since another window may have done better.
func (p *progress) save(app *game.App) {
	if !p.changed {
		return
	}
	p.changed = false
	best, lessons, puzzles := p.Best, slices.Clone(p.Lessons), maps.Clone(p.Puzzles)
	app.Report(store.Update(app.Store, progressName, progressVersion, func(kept *progress) {
		kept.Version = progressVersion
		kept.score(best)
		for name, score := range puzzles {
			kept.solve(name, score)
		}
		for _, lesson := range lessons {
			kept.complete(lesson)
		}
	}))
}
