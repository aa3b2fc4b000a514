package play

import (
	"slices"
	"strings"
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

func TestAFleetBattleHasOddsAWhatIfAndADebriefOfEachShip(t *testing.T) {
	d := gametest.New(t, lang.German)
	m := duel("skiff")
	m.Range = 8
	m.SetFleet(team.Left, slices.Repeat([]*ship.Hull{ship.Class("skiff")}, battle.MaxFleet)...)
	m.SetFleet(team.Right, ship.Class("boarder"), ship.Class("skiff"))
	m.SetDoctrine(team.Left, doctrine.Builtin("brawler"))
	s := launchMatch(t, d, m)
	playTo(d, s, 4)
	third := crew.ShipID(2)
	s.play.Seek(1)
	s.giveOrders(third, crew.Orders{Flee: crew.Choose(true)})
	playTo(d, s, 1000)
	second := s.play.Timeline
	if second.Parent != s.fought || !second.State(2).Bridge(third).Orders.Flee.Value {
		t.Fatal("the order to the third ship started no what-if")
	}
	d.Click(d.T("result.debrief"))
	s.live.Wait()
	if runs := s.live.Curve(second)[0].Runs; runs == 0 {
		t.Error("there are no odds")
	}
	d.Screen.Height = 1400
	d.Wait(0)
	d.Find("von 6 Schiffen übrig")
	for _, each := range second.Latest().Ships {
		d.Click(each.Name)
		d.CheckLayout("a fleet's debrief")
	}
}

func TestTheTabOfAReinforcementSaysThatItIsOnItsWay(t *testing.T) {
	for _, language := range []lang.Code{lang.English, lang.German} {
		d := gametest.New(t, language)
		m := duel("skiff")
		m.SetFleet(team.Right, ship.Class("skiff"), ship.Class("skiff"))
		m.Ships[2].Arrives = 12
		launchMatch(t, d, m)
		d.Find(d.T("panel.fate.awaited"))
		d.CheckLayout("a fleet with a reinforcement")
	}
}

func TestEachTabOfAFullFleetBeginsWithItsShipsName(t *testing.T) {
	d, m := gametest.New(t, lang.German), duel("frigate")
	m.SetFleet(team.Right, slices.Repeat([]*ship.Hull{ship.Class("skiff")}, battle.MaxFleet)...)
	s := launchMatch(t, d, m)
	d.CheckLayout("a full fleet")
	panel := s.lay(d.App.UI().Bounds()).panels[team.Right]
	tabs := panel.CutTop(fleetHeight + 5)
	for _, each := range s.standing().Fleet(team.Right) {
		if !slices.ContainsFunc(d.App.UI().Captions(), func(c art.Caption) bool {
			return c.Size > 0 && tabs.Has(c.Box.Centre()) && len(c.Text) >= 3 && strings.HasPrefix(each.Name, c.Text)
		}) {
			t.Errorf("no tab names %s", each.Name)
		}
	}
}
