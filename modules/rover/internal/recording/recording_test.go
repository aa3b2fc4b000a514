package recording

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
)

// kept is a recording from the first release. It must play the same for good.
func kept(t testing.TB) string {
	data, err := os.ReadFile("testdata/starter-v1.ahrec")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// restore overlooks a broken seal, as the search for the first differing step does.
func restore(file string) (*pilot.Run, error) {
	recording, err := replay.Decode("test", []byte(file))
	if recording == nil {
		return nil, err
	}
	return Restore(recording)
}

func TestTheKeptRecordingStillPlays(t *testing.T) {
	run, err := restore(kept(t))
	if err != nil {
		t.Fatal(err)
	}
	if got, want := run.Result(),
		(pilot.Result{Seed: 21, Score: 3, Level: 1, Turns: 455, Ending: rover.Stalled}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestARunComesBackWithItsOwnNumbers(t *testing.T) {
	text, _ := pilot.BuiltIn("classic")
	set, _ := pilot.Review(text)
	tuning := rover.StandardTuning()
	tuning.TurnsPerLevel = 150
	run := pilot.NewRun(set, 4, tuning)
	run.Finish()
	recording, err := Of(run, "classic")
	if err != nil {
		t.Fatal(err)
	}
	again, err := restore(string(recording.Encode()))
	if err != nil || again.World != run.World || !slices.Equal(again.Turns, run.Turns) ||
		again.Set.Text().Content != text.Content {
		t.Errorf("another run came back: %v", err)
	}
}

func TestForgeriesAreNamed(t *testing.T) {
	for _, c := range []struct{ old, forged, want string }{
		{`"command":"scan"`, `"command":"wait"`, "Step 1 of"},
		{`"command":"scan"`, `"command":"fly"`, "no such command"},
		{`"rule":3`, `"rule":300`, "no such command or rule"},
		{`"command":"scan"`, `"command":"stalled"`, "Step 1 of"},
		{`"storm_one_in":3`, `"storm_one_in":0`, "out of range"},
		{`"rules_version":1`, `"rules_version":2`, "newer"},
	} {
		if _, err := restore(strings.Replace(kept(t), c.old, c.forged, 1)); err == nil ||
			!strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.forged, err, c.want)
		}
	}
}

func FuzzRestore(f *testing.F) {
	lines := strings.SplitAfter(kept(f), "\n")
	f.Add(strings.Join(lines[:5], "") + lines[len(lines)-2])
	f.Fuzz(func(t *testing.T, file string) {
		if run, err := restore(file); (run == nil) == (err == nil) {
			t.Errorf("got both or neither of a run and an error: %v", err)
		}
	})
}
