package recording

import (
	"archive/zip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
)

// The first release made the recordings in version-1.zip, and expected.txt with them. They are never made again.
// Between them they reach every rule of that release, with every ending.
func TestEveryVersion1RecordingPlaysAsItDid(t *testing.T) {
	kept := must(zip.OpenReader("testdata/version-1.zip"))
	defer func() { _ = kept.Close() }()
	expected := strings.Split(strings.TrimSpace(string(must(fs.ReadFile(kept, "expected.txt")))), "\n")
	if len(expected) != len(kept.File)-1 {
		t.Fatalf("%d expectations for %d recordings", len(expected), len(kept.File)-1)
	}
	for _, want := range expected {
		name, _, _ := strings.Cut(want, " ")
		restored, err := Restore(must(replay.Decode(name, must(fs.ReadFile(kept, name)))))
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		result := restored.Latest().Result
		got := fmt.Sprint(name, " ", restored.Len(), " ", result.Winner, " ", result.Ending, " ", shown(restored))
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		restored.Finish()
	}
}

// shown sums up what a recording's digests leave out: names, states, jobs and reasons.
func shown(t *timeline.Timeline) string {
	sum := sha256.New()
	for _, frame := range t.Frames() {
		for _, s := range frame.After.Ships {
			for _, bot := range frame.After.Crew(s.ID) {
				fmt.Fprintln(sum, s.Name, bot.Name, bot.Role, bot.State, bot.Job.Action, bot.Reason.Cause)
			}
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:8])
}
