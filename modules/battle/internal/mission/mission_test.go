package mission

import (
	"maps"
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

func TestEveryBuiltInTextIsInBothLanguages(t *testing.T) {
	for _, m := range Builtins() {
		texts := []Words{m.Title, m.Briefing, m.Hint}
		for _, step := range m.Steps {
			texts = append(texts, step.Say)
		}
		for _, words := range texts {
			if words[lang.English] == "" || words[lang.German] == "" {
				t.Errorf("%s: %q", m.Name, words)
			}
		}
		if 1+len(m.Stars) != MaxStars {
			t.Errorf("%s has %d feats", m.Name, len(m.Stars))
		}
	}
}

func won(t *testing.T, m *Mission) *battle.State {
	state, err := battle.New(m.Match(1).Scenario)
	if err != nil {
		t.Fatal(err)
	}
	state.Played, state.Result = 40, battle.Result{Winner: team.Left, Ending: battle.ObjectiveMet}
	return state
}

func TestAStarNeedsTheWinAndItsFeat(t *testing.T) {
	m, _ := Load(samplePath)
	same := func(*battle.State) {}
	for _, c := range []struct {
		star       Star
		earn, miss func(*battle.State)
	}{
		{Star{InTime, 40}, same, func(s *battle.State) { s.Played++ }},
		{Star{HullLeft, 80}, same, func(s *battle.State) { s.Ships[1].HullDamage = s.Ships[1].HullLimit() / 4 }},
		{Star{WholeCrew, 0}, func(s *battle.State) { s.Bots[0].State = crew.Broken },
			func(s *battle.State) { s.Bots[0].State = crew.Lost }},
		{Star{WholeFleet, 0}, same, func(s *battle.State) { s.Ships[0].Fate = ship.Captured }},
		{Star{Victories, 1}, func(s *battle.State) { s.Ships[2].Fate = ship.Destroyed }, same},
		{Star{Prize, 0}, func(s *battle.State) { s.Ships[2].Fate = ship.Captured },
			func(s *battle.State) { s.Ships[2].Fate = ship.Destroyed }},
	} {
		m.Stars = []Star{c.star}
		earned, missed := won(t, m), won(t, m)
		c.earn(earned)
		c.miss(missed)
		lost := earned.Clone()
		lost.Result.Winner = team.Right
		if got := [...]int{m.Earned(earned), m.Earned(missed), m.Earned(lost)}; got != [...]int{2, 1, 0} {
			t.Errorf("%v: %v stars", c.star.Phrase(), got)
		}
	}
}

func TestProgressOfVersion1KeepsTheBestOfEachMission(t *testing.T) {
	home := store.At(t.TempDir())
	if err := home.Write(progressFile, []byte(`{"version": 1, "stars": {"shakedown": 3, "slalom": 1}}`)); err != nil {
		t.Fatal(err)
	}
	for _, m := range Builtins()[:2] {
		final := won(t, m)
		final.Played = 1000
		if err := m.Record(home, final); err != nil {
			t.Fatal(err)
		}
	}
	if p, err := LoadProgress(home); err != nil || !maps.Equal(p.Stars, map[string]int{"shakedown": 3, "slalom": 2}) {
		t.Error(p, err)
	}
}
