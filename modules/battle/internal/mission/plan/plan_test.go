package plan

import (
	"slices"
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/modules/battle/internal/mission"
)

// runs is few, so the missions must keep clear of their bounds. "battle balance --study missions" plays more.
const runs = 20

func wins(t *testing.T, m *mission.Mission, plan func() Plan) (percent, mostStars int) {
	for seed := range uint64(runs) {
		final, err := Play(m, seed, plan())
		if err != nil {
			t.Fatal(err)
		}
		if stars := m.Earned(final); stars > 0 {
			percent, mostStars = percent+100/runs, max(mostStars, stars)
		}
	}
	return percent, mostStars
}

func TestEachMissionIsWonByItsPlanAndNotByTheCrewAlone(t *testing.T) {
	for i, m := range mission.Builtins() {
		t.Run(m.Name, func(t *testing.T) {
			t.Parallel()
			percent, stars := wins(t, m, func() Plan { return For(m) })
			if For(m) == nil || percent < LeastByPlan || stars != mission.MaxStars {
				t.Errorf("the plan wins %d%%, with at most %d stars", percent, stars)
			}
			if i < mission.Tutorials {
				return
			}
			if percent, _ := wins(t, m, func() Plan { return nil }); percent > MostAlone {
				t.Errorf("the crew alone win %d%%", percent)
			}
		})
	}
}

func TestHalfAPlanIsNotEnough(t *testing.T) {
	for _, name := range []string{"courier", "convoy", "relays"} {
		m, err := mission.Find(name)
		if err != nil {
			t.Fatal(err)
		}
		for i := range For(m) {
			percent, _ := wins(t, m, func() Plan { return slices.Delete(For(m), i, i+1) })
			if len(For(m)) < 2 || percent >= LeastByPlan {
				t.Errorf("%s is won %d%% of the time without move %d", name, percent, i+1)
			}
		}
	}
}

func TestTheMissionsHaveEveryKindOfObjective(t *testing.T) {
	var used [crew.Tasks]bool
	for _, m := range mission.Builtins() {
		for _, o := range m.Match(0).Objectives {
			used[o.Task] = true
		}
	}
	if missing := slices.Index(used[:], false); missing >= 0 {
		t.Errorf("none has %v", crew.Task(missing))
	}
}
