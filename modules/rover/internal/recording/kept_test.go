package recording

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"testing"

	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
)

// firstRelease is the runs in testdata/v1, as the first release played them. They are never made again.
// "completed" has numbers of its own and crosses all hundred maps; "blunders" tries every refused command.
var firstRelease = map[string]pilot.Result{
	"water":             {Seed: 1, Score: 4, Level: 1, Turns: 342, Ending: rover.Drowned},
	"radiation":         {Seed: 2, Score: 12, Level: 3, Turns: 598, Ending: rover.Irradiated},
	"out-of-time":       {Seed: 21, Score: 3, Level: 1, Turns: 1000, Ending: rover.OutOfTime},
	"stalled":           {Seed: 4, Score: 7, Level: 2, Turns: 444, Ending: rover.Stalled},
	"rule-error":        {Seed: 3, Level: 1, Turns: 1, Ending: rover.RuleError},
	"completed":         {Seed: 1, Score: 500, Level: 100, Turns: 6295, Ending: rover.Completed},
	"edited-unfinished": {Seed: 8, Score: 2, Level: 1, Turns: 120},
	"blunders":          {Seed: 1225, Level: 1, Turns: 900},
}

func unpack(t *testing.T, name string) *replay.Recording {
	packed, err := os.ReadFile("testdata/v1/" + name + ".ahrec.gz")
	if err != nil {
		t.Fatal(err)
	}
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	data, err := io.ReadAll(reader)
	if err != nil {
		t.Fatal(err)
	}
	file, err := replay.Decode(name, data)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestRunsOfTheFirstReleaseReachEveryRuleAndStillPlay(t *testing.T) {
	type happening struct {
		result rover.Result
		blown  bool
	}
	seen, ended := map[happening]bool{}, map[rover.Ending]bool{}
	for name, want := range firstRelease {
		run, err := Restore(unpack(t, name))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got := run.Result(); got != want {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
		ended[run.World.Ending] = true
		for _, turn := range run.Turns {
			seen[happening{turn.Result, turn.Blown}] = true
		}
	}
	for _, ending := range rover.Endings() {
		if !ended[ending] {
			t.Errorf("no run ends by %s", ending)
		}
	}
	wanted := []happening{{rover.Moved, true}, {rover.OffMap, true}, {rover.NoPower, true}}
	for result := range rover.Halted + 1 {
		wanted = append(wanted, happening{result, false})
	}
	for _, h := range wanted {
		if !seen[h] {
			t.Errorf("no turn has %+v", h)
		}
	}
}
