package challenge

import (
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/battle/internal/odds"
)

const (
	progressFile    = "battle/challenges.json"
	progressVersion = 1
)

// Progress is how far the player has come.
type Progress struct {
	Version int `json:"version"`
	// Results is keyed by challenge ID.
	Results map[string]Result `json:"results"`
}

// Result is the player's best at one challenge.
type Result struct {
	Best   int  `json:"best"`
	Passed bool `json:"passed"`
}

// LoadProgress always returns usable progress. An error tells the player what was
// wrong with the file, which has then been set aside.
func LoadProgress(s store.Store) (*Progress, error) {
	p := &Progress{Version: progressVersion}
	return p, store.Load(s, progressFile, progressVersion, p)
}

// Note keeps a finished attempt, if it is the best so far, and saves the progress.
func (p *Progress) Note(s store.Store, c *Challenge, t odds.Tally) error {
	if t.Runs < Runs {
		return nil
	}
	attempt := Result{Best: c.Score(t), Passed: c.Passed(t)}
	p.add(c.ID, attempt)
	return store.Update(s, progressFile, progressVersion, func(kept *Progress) { kept.add(c.ID, attempt) })
}

func (p *Progress) add(id string, attempt Result) {
	if p.Results == nil {
		p.Results = map[string]Result{}
	}
	known := p.Results[id]
	p.Version = progressVersion
	p.Results[id] = Result{Best: max(known.Best, attempt.Best), Passed: known.Passed || attempt.Passed}
}
