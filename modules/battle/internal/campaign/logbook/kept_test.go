package logbook_test

import (
	"os"
	"testing"

	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/modules/battle/internal/campaign/logbook"
	"github.com/allhands/allhands/ship"
)

// The sample is never remade. It was saved in the sixth phase of its fifth battle.
func TestAVersion1VoyageOpensWholeAndGoesOn(t *testing.T) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS("testdata/v1")))
	b := open(t, store.At(folder))
	v := b.Voyage
	if v.Sector != 1 || v.Salvage != 12 || v.Ship.HullDamage != 6 || len(v.Crew) != 8 || len(v.Log) != 10 ||
		b.Battle.Len() != 5 {
		t.Errorf("the voyage is %+v", v)
	}
	pilot := v.Bot("Torque")
	if pilot.Practice[ship.Command] != 40 || pilot.Deeds[content.Steered] != 58 || !pilot.Has("leadfoot") ||
		pilot.Record[0].Error() != "Came aboard at Spica." {
		t.Errorf("the pilot is %+v", pilot)
	}
	_, err := b.Fought(1)
	must(t, err)
	for v.Battles() < 5 {
		must(t, step(b))
	}
	honours, err := logbook.LoadHonours(store.At(folder))
	if err != nil || !honours.Earned(content.Builtin().Start("archer")) {
		t.Errorf("the honours are %+v, %v", honours, err)
	}
}
