package play

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/background"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
)

const (
	// trialMaps is how many maps a trial plays: always those of the seeds from 1 on, so that trials can be compared.
	trialMaps     = 200
	trialsName    = folder + "/trials.json"
	trialsVersion = 1
)

// keptTrials is the last two trials of different rules, the newer first.
type keptTrials struct {
	Version int         `json:"version"`
	Trials  []keptTrial `json:"trials"`
}

type keptTrial struct {
	// Rules is a digest of their text.
	Rules string `json:"rules"`
	// Scores has the samples collected on each map.
	Scores []int `json:"scores"`
}

// rival is a trial that the present one is compared with.
type rival struct {
	name   lang.Phrase
	scores []int
}

// trialDialog plays rules on many maps in the background, and keeps what came of them.
type trialDialog struct {
	showing bool
	set     *rules.Set
	pilot.Trial
	tally   *rules.Tally
	playing *background.Series[trialRun]

	// rivals are the last trial, if there is one, and the built-in rules.
	// against is the one that the maps are compared with.
	rivals              []rival
	against             int
	scroll, worseScroll ui.Scroll
}

type trialRun struct {
	result pilot.Result
	tally  *rules.Tally
}

// open shows the trial of these rules, and plays it unless that has been done.
func (t *trialDialog) open(app *game.App, set *rules.Set) {
	t.showing = true
	if t.judged(set) {
		return
	}
	t.playing.Stop()
	*t = trialDialog{showing: true, set: set, tally: rules.NewTally(set, pilot.Schema())}
	var kept keptTrials
	app.Report(store.Load(app.Store, trialsName, trialsVersion, &kept))
	last := slices.IndexFunc(kept.Trials, func(k keptTrial) bool {
		return k.Rules != t.digest() && len(k.Scores) == trialMaps
	})
	if last >= 0 {
		t.rivals = []rival{{lang.P("rover.trial.last"), kept.Trials[last].Scores}}
	}
	for _, name := range pilot.BuiltIns() {
		t.rivals = append(t.rivals, rival{lang.P("editor.built-in", "name", name), pilot.BuiltInScores(name)})
	}
	t.playing = background.Each(trialMaps, func(ctx context.Context, n int) trialRun {
		run := pilot.NewRun(set, uint64(n+1), rover.StandardTuning())
		run.Watch()
		for !run.Over() && background.Continue(ctx) {
			run.Apply(run.Decide())
		}
		return trialRun{run.Result(), run.Tally}
	})
}

func (t *trialDialog) digest() string {
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(t.set.Text().Content)))
}

// judged reports whether these rules have had a whole trial.
func (t *trialDialog) judged(set *rules.Set) bool { return t.set == set && len(t.Results) == trialMaps }

func (t *trialDialog) scores() []int {
	scores := make([]int, len(t.Results))
	for i, result := range t.Results {
		scores[i] = result.Score
	}
	return scores
}

// collect takes in the runs that have finished, and keeps the trial once all have.
func (t *trialDialog) collect(app *game.App) {
	runs := t.playing.Take()
	for _, run := range runs {
		t.Results = append(t.Results, run.result)
		t.tally.Add(run.tally)
	}
	if len(runs) == 0 || !t.playing.Done() {
		return
	}
	trial := keptTrial{t.digest(), t.scores()}
	if t.against == 0 && slices.Equal(t.rivals[0].scores, trial.Scores) && len(t.rivals) == len(pilot.BuiltIns()) {
		t.against++ // nothing is learnt from comparing a built-in set with itself
	}
	app.Report(store.Update(app.Store, trialsName, trialsVersion, func(kept *keptTrials) {
		others := slices.DeleteFunc(kept.Trials, func(k keptTrial) bool { return k.Rules == trial.Rules })
		*kept = keptTrials{trialsVersion, append([]keptTrial{trial}, others[:min(len(others), 1)]...)}
	}))
}

// changes returns the maps played so far on which the rules do worse than a rival, the greatest loss first,
// and on how many they do better.
func (t *trialDialog) changes(r rival) (worse []int, better int) {
	for i, result := range t.Results {
		if result.Score < r.scores[i] {
			worse = append(worse, i)
		} else if result.Score > r.scores[i] {
			better++
		}
	}
	slices.SortStableFunc(worse, func(a, b int) int {
		return t.Results[a].Score - r.scores[a] - t.Results[b].Score + r.scores[b]
	})
	return worse, better
}

func (t *trialDialog) stop() {
	t.showing = false
	t.playing.Stop()
}
