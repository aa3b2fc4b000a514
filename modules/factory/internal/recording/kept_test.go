package recording

import (
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/allhands/allhands/modules/factory"
)

// keptRace is a recording made by the first release, with what its digests leave out.
type keptRace struct {
	Name      string          `json:"name"`
	Ranking   []int           `json:"ranking"`
	Stats     []factory.Stats `json:"stats"`
	Events    string          `json:"events"`
	Recording string          `json:"recording"`
}

// keptRaces reads a set of races that reaches every rule and ending. Add to it only with that release.
func keptRaces(t *testing.T) (races []keptRace) {
	file, err := os.Open("testdata/races-v1.jsonl.gz")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close() //nolint:errcheck // only read
	text, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	for decoder := json.NewDecoder(text); decoder.More(); {
		var race keptRace
		if err := decoder.Decode(&race); err != nil {
			t.Fatal(err)
		}
		races = append(races, race)
	}
	return races
}

func hashEvents(rounds []factory.Round) string {
	hash := sha256.New()
	for _, round := range rounds {
		for _, e := range round.Events {
			fmt.Fprintln(hash, e.Phase, e.Kind, e.Seat, e.Cause, e.By, int(e.Dir), e.Number, int(e.Card))
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

func TestEveryRaceOfTheFirstReleasePlaysTheSame(t *testing.T) {
	races := keptRaces(t)
	if len(races) < 30 {
		t.Fatalf("only %d races", len(races))
	}
	for _, race := range races {
		match, saved, err := restore([]byte(race.Recording))
		if err != nil {
			t.Errorf("%s: %v", race.Name, err)
			continue
		}
		view := match.View(factory.Nobody)
		sameStats := slices.EqualFunc(view.Robots, race.Stats, func(r factory.Robot, s factory.Stats) bool {
			return r.Stats == s
		})
		if !sameStats || !slices.Equal(view.Ranking, race.Ranking) || view.Over != saved.Finished {
			t.Errorf("%s ends with %+v, want ranking %v and %+v", race.Name, view, race.Ranking, race.Stats)
		}
		if hashEvents(match.Rounds()) != race.Events {
			t.Errorf("%s has other events", race.Name)
		}
	}
}
