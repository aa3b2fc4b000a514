package play

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
)

func runTrial(d *gametest.Driver) {
	d.Wait(time.Second)
	d.Click(d.T("rover.trial"))
	d.WaitFor(d.T("rover.trial.seeds", "last", "200"))
}

func TestTrialsPlayTheSameMapsAndOpenThoseThatGotWorse(t *testing.T) {
	for _, language := range languages {
		d, s := start(t, language, 77)
		s.bench.Replace(pilot.Lessons()[3].Start().Content)
		runTrial(d)
		first := s.trial.scores()
		worst, _ := s.trial.Worst(anyRun)
		d.Click(d.T("rover.trial.worst"))
		d.Wait(5 * time.Second)
		if s.run.Result() != worst {
			t.Errorf("opened %+v, want %+v", s.run.Result(), worst)
		}

		s.bench.Replace(strings.Replace(s.run.Set.Text().Content, `"priority": 70`, `"priority": 45`, 1))
		runTrial(d)
		d.CheckLayout("trial")
		worse, _ := s.trial.changes(s.trial.rivals[0])
		if !slices.Equal(s.trial.rivals[0].scores, first) || len(worse) == 0 || s.trial.Results[0].Seed != 1 ||
			!d.Sees("explorer") {
			t.Fatalf("%d maps got worse, from seed %d on", len(worse), s.trial.Results[0].Seed)
		}
		d.Click(d.T("rover.trial.seed", "n", lang.N(worse[0]+1)))
		d.Wait(5 * time.Second)
		if s.run.World.Seed != uint64(worse[0]+1) || s.run.World.Score >= first[worse[0]] || !s.run.Over() {
			t.Errorf("opened %+v", s.run.Result())
		}
	}
}

func TestTheLastTrialOfVersion1IsComparedWith(t *testing.T) {
	d, s := start(t, lang.English, 1)
	err := d.App.Store.Write(trialsName, []byte(contentOf(t, "testdata/trials-v1.json")))
	d.Press("T")
	if err != nil || !d.Sees("The last trial") || !slices.Equal(s.trial.rivals[0].scores[:3], []int{0, 1, 2}) {
		t.Errorf("%v, with %q", err, d.Texts())
	}
}
