package narration_test

import (
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

func TestOnlyBuiltInClassesAreTranslated(t *testing.T) {
	namesake := ship.Class("skiff").Design
	namesake.Name = "Frigate"
	for hull, want := range map[*ship.Hull]string{
		ship.Class("skiff"): "Skiff", ship.Class("scout"): "Aufklärer", ship.Class("frigate"): "Fregatte",
		ship.Class("destroyer"): "Zerstörer", namesake.Sketch(): "Frigate",
	} {
		if got := lang.For(lang.German).Say(narration.Class(hull)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTwoBeaconsAreToldApart(t *testing.T) {
	var s battle.State
	s.Objectives = []crew.Objective{{Task: crew.Destroy}, {Task: crew.Reach}, {Task: crew.Reach}}
	for i, want := range []string{"Beat every enemy ship.", "1 · Reach the beacon.", "2 · Reach the beacon."} {
		if got := narration.Objective(&s, i).Error(); got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}

func TestShipsOfOneClassAreCounted(t *testing.T) {
	duel := battle.Duel(ship.Class("skiff"), ship.Class("scout"), 1)
	duel.Ships = append(duel.Ships, battle.Entry{Hull: ship.Class("scout")}, battle.Entry{Hull: ship.Class("skiff")})
	s, err := battle.New(duel)
	if err != nil {
		t.Fatal(err)
	}
	if got := narration.Classes(s, team.Left).Error(); got != "2 × Skiff, Scout" {
		t.Errorf("the fleet is %q", got)
	}
}
