package play

import (
	"slices"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/store"
)

const (
	progressName    = folder + "/progress.json"
	progressVersion = 1
)

// progress is what the player has achieved. The screens on the stack share one.
type progress struct {
	Version int `json:"version"`
	Best    int `json:"best_score"`
	// Lessons holds the numbers of those that are done.
	Lessons []int `json:"lessons_done"`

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

// save adds to the file as it is by then, since another window may have done better.
func (p *progress) save(app *game.App) {
	if !p.changed {
		return
	}
	p.changed = false
	best, lessons := p.Best, slices.Clone(p.Lessons)
	app.Report(store.Update(app.Store, progressName, progressVersion, func(kept *progress) {
		kept.Version = progressVersion
		kept.score(best)
		for _, lesson := range lessons {
			kept.complete(lesson)
		}
	}))
}
