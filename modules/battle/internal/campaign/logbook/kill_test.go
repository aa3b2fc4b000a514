package logbook_test

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
)

const folderVariable = "ALLHANDS_TEST_VOYAGE"

// TestPlayUntilKilled is the game in the next test. It prints a dot as each choice or phase is shown.
func TestPlayUntilKilled(t *testing.T) {
	folder := os.Getenv(folderVariable)
	if folder == "" {
		t.Skip("only runs as another test's child")
	}
	for b := open(t, store.At(folder)); b.Voyage.Stage != campaign.Ended; fmt.Print(".") {
		must(t, step(b))
	}
}

func TestBeingKilledLosesAtMostThePhaseUnderWayAndRerollsNothing(t *testing.T) {
	const kills = 6
	folder := t.TempDir()
	begun(t, store.At(folder), 0)
	unharmed, rolls := begun(t, store.At(t.TempDir()), 0), dice.New(1, 0, 0, 0)
	for kill := 0; kill < kills || unharmed.Voyage.Battles() == 0; kill++ {
		game := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestPlayUntilKilled$")
		game.Env = append(os.Environ(), folderVariable+"="+folder)
		out, err := game.StdoutPipe()
		must(t, cmp.Or(err, game.Start()))
		shown := make([]byte, 1+rolls.IntN(16))
		_, err = io.ReadFull(out, shown)
		must(t, err)
		time.Sleep(time.Duration(rolls.IntN(3000)) * time.Microsecond) // into the middle of a phase, or of a write
		must(t, game.Process.Kill())
		rest, _ := io.ReadAll(out)
		_ = game.Wait() // it was killed

		for range len(shown) + len(rest) {
			must(t, step(unharmed))
		}
		found := place(open(t, store.At(folder)))
		if found != place(unharmed) { // the step under way may have been saved
			must(t, step(unharmed))
		}
		if found != place(unharmed) {
			t.Fatalf("after kill %d the voyage is not where it was last shown, nor one step on", kill)
		}
	}
}
