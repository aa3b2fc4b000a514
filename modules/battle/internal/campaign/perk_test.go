package campaign

import (
	"slices"
	"testing"

	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/ship"
)

func withOneMore(kind ship.Kind) *Voyage {
	v := New(1, content.Normal, "frigate")
	design, _ := WithModule(&v.Ship.Hull.Design, kind)
	v.rebuild(&design)
	return v
}

func TestATeleporterAddsToRewardsWhileItWorks(t *testing.T) {
	v := withOneMore(ship.Teleporter)
	working := v.Takings(100)
	v.slag(v.Ship.Hull.OfKind(ship.Teleporter)[0])
	if slagged := v.Takings(100); working != 135 || slagged != 100 {
		t.Errorf("100 becomes %d, and %d once it is slagged", working, slagged)
	}
}

func TestASecondHyperdriveGainsLeadInTheNextSector(t *testing.T) {
	for kind, want := range map[ship.Kind]int{ship.Hyperdrive: 3, ship.Armour: 2} {
		v := withOneMore(kind)
		v.enterSector(1)
		if v.Lead != want {
			t.Errorf("with one more %s the lead is %d, want %d", kind, v.Lead, want)
		}
	}
}

func TestAWorkshopPatchesTheHullAfterABattle(t *testing.T) {
	for kind, want := range map[ship.Kind]bool{ship.Workshop: true, ship.Armour: false} {
		v := withOneMore(kind)
		v.Ship.HullDamage, v.Fight = 60, &Fight{Enemy: "scrapper", Danger: 200}
		if err := v.FightAlone(); err != nil {
			t.Fatal(err)
		}
		patched := slices.ContainsFunc(v.Last().Changes, func(c Change) bool { return c.What.Key == "voyage.change.patched" })
		if patched != want {
			t.Errorf("with one more %s the report is %v", kind, v.Last().Changes)
		}
	}
}
