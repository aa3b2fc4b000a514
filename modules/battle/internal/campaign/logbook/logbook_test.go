package logbook_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/battle/internal/ai/skipper"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/modules/battle/internal/campaign/logbook"
)

// step makes one choice or plays one phase, as the screen does.
func step(b *logbook.Book) error {
	if b.Battle != nil {
		b.Battle.Advance()
		return b.PhasePlayed()
	}
	open := slices.DeleteFunc(b.Voyage.Offers(), func(o campaign.Offer) bool { return !o.Open() })
	return b.Do(skipper.Planner{}.Pick(b.Voyage.Visible(), open))
}

// place sums up how far a book has come.
func place(b *logbook.Book) string {
	state, _ := json.Marshal(b.Voyage)
	if b.Battle != nil {
		state = fmt.Append(state, b.Battle.Len(), b.Battle.Latest().Hash())
	}
	return string(store.StampFor(state))
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, home store.Store) *logbook.Book {
	t.Helper()
	b, err := logbook.Open(home)
	must(t, err)
	return b
}

// begun returns a voyage after so many steps.
func begun(t testing.TB, home store.Store, steps int) *logbook.Book {
	b := open(t, home)
	must(t, b.Begin(campaign.New(7, content.Easy, "frigate")))
	for range steps {
		must(t, step(b))
	}
	return b
}

func TestADamagedSaveIsReportedAndKeptAndTheOneBeforeIsOffered(t *testing.T) {
	for name, damage := range map[string]func(string) string{
		"cut short":   func(s string) string { return s[:len(s)/2] },
		"emptied":     func(string) string { return "" },
		"no voyage":   func(string) string { return `{"version": 1}` },
		"off the map": func(s string) string { return strings.Replace(s, `"sector": 0`, `"sector": 9`, 1) },
		"another crew": func(s string) string {
			return strings.Replace(s, `"crew": [`+"\n      {\n"+`        "name": "`, `"crew": [{"name": "X`, 1)
		},
		"an edited phase": func(s string) string { return strings.Replace(s, `\"digest\":\"`, `\"digest\":\"0`, 1) },
	} {
		t.Run(name, func(t *testing.T) {
			home := store.At(t.TempDir())
			b := begun(t, home, 5)
			before, path := place(b), b.Slot().Path()
			must(t, step(b))
			whole, _ := os.ReadFile(path)
			must(t, os.WriteFile(path, []byte(damage(string(whole))), 0o600))

			b, err := logbook.Open(home)
			if err == nil || b.Voyage != nil {
				t.Fatal("it was not noticed")
			}
			previous := open(t, home).Previous() // also on a later start
			if previous == nil || place(previous) != before {
				t.Fatal("the save before is not offered")
			}
			must(t, step(previous))
			files, _ := filepath.Glob(filepath.Dir(path) + "/*")
			kept := func(file string) bool {
				data, _ := os.ReadFile(file)
				return string(data) == damage(string(whole)) && strings.Contains(err.Error(), filepath.Base(file))
			}
			if !slices.ContainsFunc(files, kept) {
				t.Errorf("%v\nnames none of %q as the damaged save", err, files)
			}
		})
	}
}

func TestEveryBattleCanBeWatchedUntilTheVoyageIsReplaced(t *testing.T) {
	home := store.At(t.TempDir())
	b := begun(t, home, 0)
	for b.Voyage.Battles() == 0 {
		must(t, step(b))
	}
	fought, err := open(t, home).Fought(1)
	if err != nil || !fought.Over() {
		t.Fatalf("the first battle: %v", err)
	}
	must(t, b.Begin(campaign.New(8, content.Easy, "frigate")))
	if left := home.List("voyage/battles", replay.Extension); len(left) > 0 {
		t.Errorf("%q are left over", left)
	}
}

func TestShipsAreEarnedOnceAndTwoWindowsAddUp(t *testing.T) {
	home := store.At(t.TempDir())
	first, _ := logbook.LoadHonours(home)
	second, _ := logbook.LoadHonours(home)
	v := campaign.New(1, content.Hard, "frigate")
	v.Feats = []content.Feat{content.TookPrize}
	earned, _ := first.Note(home, v)
	again, _ := first.Note(home, v)
	v.Feats, v.Ending = []content.Feat{content.LeftFirstSector}, campaign.Recalled
	_, err := second.Note(home, v)
	must(t, err)
	both, _ := logbook.LoadHonours(home)
	if len(earned) != 1 || earned[0].Hull != "boarder" || len(again) > 0 || len(both.Feats) != 2 ||
		both.Best[content.Hard] == 0 {
		t.Errorf("earned %v, then %v; the store has %+v", earned, again, both)
	}
}
