package campaign

import (
	"reflect"
	"testing"

	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
)

func TestEveryMapBranchesAndLeadsToItsSetBattle(t *testing.T) {
	for seed := range uint64(200) {
		v, names := frigate(seed), map[string]bool{}
		for sector := range content.Sectors {
			v.enterSector(sector)
			reached, forks := map[int]bool{0: true}, 0
			for i, stop := range v.Map {
				if !reached[i] || names[stop.Name] || (len(stop.Next) == 0) != (i == len(v.Map)-1) {
					t.Fatalf("seed %d, sector %d: stop %d is %+v", seed, sector, i, stop)
				}
				names[stop.Name], forks = true, forks+min(max(len(stop.Next)-1, 0), 1)
				for _, next := range stop.Next {
					reached[next] = true
				}
			}
			if last := v.Map[len(v.Map)-1]; last.Kind != GuardStop || last.Column < 5 || last.Column > 6 || forks < 3 {
				t.Fatalf("seed %d, sector %d: %d forks, and it ends in %+v", seed, sector, forks, last)
			}
		}
	}
}

func TestOnlyALittleAheadIsVisible(t *testing.T) {
	v := frigate(5)
	known := v.Visible()
	for i, stop := range known.Map {
		hidden := stop.Column > Sight && v.Map[i].Kind != GuardStop && v.Map[i].Kind != DockStop
		if hidden != (stop.Kind == UnknownStop) || hidden && stop.Enemy != "" || v.Map[i].Kind == UnknownStop {
			t.Errorf("stop %d shows as %+v", i, stop)
		}
	}
	v.Charted = true
	if known.Seed != 0 || !reflect.DeepEqual(v.Visible().Map, v.Map) {
		t.Error("the seed shows, or a chart does not")
	}
}

func TestLeadPaysForDetoursAndRest(t *testing.T) {
	v := frigate(5)
	v.At, v.Stage, v.Lead, v.Ship.HullDamage = 1, Charting, 2, 100
	before := v.Ship.HullLeft()
	v.must(t, Rest, 0)
	v.must(t, Continue, 0)
	if gained := v.Ship.HullLeft() - before; v.Lead != 1 || gained < setting().Rest-1 {
		t.Errorf("lying up left a lead of %d, and mended %d%%", v.Lead, gained)
	}
	v.Lead = 0
	if v.Do(Action{Jump, 2}) == nil || v.Do(Action{Rest, 0}) == nil || v.Do(Action{Jump, 0}) == nil {
		t.Error("with no lead the ship may still linger, or it may go back")
	}
	v.Lead = 1
	v.must(t, Jump, 2)
	if v.Lead != 0 {
		t.Errorf("a detour left a lead of %d", v.Lead)
	}
}

func TestTheRecallAttacksWhenAnEventCostsTheLastOfTheLead(t *testing.T) {
	v := frigate(5)
	v.Lead = 0
	v.face("union")
	v.must(t, Choose, 0)
	v.must(t, Continue, 0)
	if v.Stage != Briefing || v.Fight.Enemy != setting().Hunters || v.Lead != 0 {
		t.Errorf("%s, with a lead of %d and the fight %+v", v.Stage, v.Lead, v.Fight)
	}
}
