package logbook_test

import (
	"testing"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/campaign/logbook"
)

// FuzzAnEditedVoyage holds that a save is either set aside, or can be played on.
func FuzzAnEditedVoyage(f *testing.F) {
	saves := savesOfEachStage(f)
	for i, value := range gametest.OddValues {
		f.Add(uint(i), uint(40*i), value)
	}
	f.Fuzz(func(t *testing.T, stage, at uint, value string) {
		playEdited(t, gametest.EditJSON(saves[stage%uint(len(saves))], at, value))
	})
}

func playEdited(t *testing.T, edited string) {
	home := store.At(t.TempDir())
	must(t, home.Write("voyage/voyage.json", []byte(edited)))
	b, err := logbook.Open(home)
	if err != nil {
		kept, _ := home.Read("voyage/voyage.json.damaged")
		if b.Voyage != nil || string(kept) != edited {
			t.Errorf("it is not set aside: %v", err)
		}
		return
	}
	for i := 0; i < 6 && b.Voyage.Stage != campaign.Ended; i++ {
		must(t, step(b))
	}
}

func TestABotThatWasRenamedInTheFileGetsNoNamesake(t *testing.T) {
	home := store.At(t.TempDir())
	b := begun(t, home, 0)
	b.Voyage.Crew[0].Name = battle.BotNames(b.Voyage.Seed)[b.Voyage.Named]
	for named := b.Voyage.Named; b.Voyage.Named == named; {
		must(t, step(b))
	}
	open(t, home)
}

func savesOfEachStage(t testing.TB) (saves []string) {
	home, seen := store.At(t.TempDir()), map[campaign.Stage]bool{}
	b := begun(t, home, 0)
	for ; b.Voyage.Sector == 0 && !seen[campaign.Docked] && b.Voyage.Stage != campaign.Ended; must(t, step(b)) {
		if !seen[b.Voyage.Stage] {
			data, _ := home.Read("voyage/voyage.json")
			saves, seen[b.Voyage.Stage] = append(saves, string(data)), true
		}
	}
	return saves
}
