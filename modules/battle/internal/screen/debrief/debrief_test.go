package debrief

import (
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/analysis"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

func TestTheOrderThatTurnedTheOddsIsNamedAndATipFollows(t *testing.T) {
	m := scenario.New(ship.Class("scout"), ship.Class("skiff"), 12596)
	m.UseRules(ship.RuleSet("classic"))
	played, err := timeline.New(m)
	if err != nil {
		t.Fatal(err)
	}
	orders := crew.Orders{Flee: crew.Choose(true)} // which throws a likely win away
	played.Advance(battle.Command{Ship: 1, Orders: &orders})
	played.Finish()
	live := odds.NewLive(EnoughRuns)
	defer live.Close()
	live.Curve(played)
	live.Wait()
	d := gametest.New(t, lang.English)
	var tried scenario.Match
	s := New(d.App, played, live, nil, func(m scenario.Match) { tried = m }).(*screen)
	d.Open(s)
	if first := s.moments[0]; !first.Ordered || first.Gainer != team.Right || !d.Sees(first.Why.Error()) {
		t.Errorf("the first moment is %v %v, and the screen reads %q", first.What, first.Why, d.Texts())
	}
	found := s.tip.trial.Wait()[0]
	s.tip.found = &found
	d.Wait(gametest.FrameLength)
	d.CheckLayout("debrief")
	if !d.Sees(found.Change.Error()) || !d.Sees(lang.N(analysis.TipRuns)+" trial battles") || found.Before == found.After {
		t.Errorf("the tip is %+v, and the screen reads %q", found, d.Texts())
	}
	d.Click(d.T("review.tip.try"))
	changed := tried.Ships[0].Orders != m.Ships[0].Orders || tried.Doctrine(team.Left) != m.Doctrine(team.Left)
	if tried.Seed != m.Seed || !changed {
		t.Errorf("the battle to try is %+v", tried)
	}
}
