package campaign

import (
	"slices"
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

func TestDamageAndLossesCarryOverIntoTheNextBattle(t *testing.T) {
	v := frigate(2)
	v.goTo(BattleStop)
	lost, salvage := v.Crew[1].Name, v.Salvage+v.Fight.Reward
	v.conclude(t, func(s *battle.State) {
		own := &s.Ships[0]
		own.HullDamage, own.Modules[3].Damage, own.Modules[4].Damage = 50, ship.Slagged, 1
		s.Bot(flagship + 2).State = crew.Lost
	})
	v.goTo(EliteStop)
	next := v.Scenario().Ships[0]
	aboard := slices.ContainsFunc(next.Crew, func(r battle.Recruit) bool { return r.Name == lost })
	if next.HullDamage != 50 || next.Damage[3] != ship.Slagged || next.Damage[4] != 0 || aboard {
		t.Errorf("the next battle begins with %+v", next)
	}
	if v.Salvage != salvage || len(v.Fallen) != 1 || v.Fallen[0].Name != lost {
		t.Errorf("salvage %d, want %d; fallen %+v", v.Salvage, salvage, v.Fallen)
	}
}

func TestWarpingOutSavesTheShipAndForfeitsTheReward(t *testing.T) {
	v := frigate(2)
	v.goTo(BattleStop)
	salvage, reward := v.Salvage, v.Fight.Reward
	v.conclude(t, warpOut)
	v.must(t, Continue, 0)
	if v.Stage != Charting || v.Salvage != salvage || v.Last().Swing != -reward {
		t.Errorf("%s with %d salvage, after %+v", v.Stage, v.Salvage, v.Last())
	}
}

func TestTheBattleEndsWhenThePlayersShipLeavesItsEscortBehind(t *testing.T) {
	v := frigate(2)
	v.Escorts = []Vessel{{Name: "Sic", Hull: ship.Class("freighter")}}
	v.goTo(GuardStop)
	scenario := v.Scenario()
	scenario.Ships[0].Orders.Flee = crew.Choose(true)
	state, _ := battle.New(scenario)
	new(battle.Thinker).PlayOut(state)
	if state.Result.Ending != battle.WarpedOut || !state.Ships[1].Present() {
		t.Errorf("it ended %+v, with the escort %s", state.Result, state.Ships[1].Fate)
	}
}

func TestAPrizePaysOrJoinsAsOneOfTwoEscorts(t *testing.T) {
	v := frigate(2)
	for range MaxEscorts {
		v.goTo(BattleStop)
		v.conclude(t, capture)
		v.must(t, Continue, 0)
		v.must(t, KeepPrize, 0)
	}
	v.goTo(BattleStop)
	if fleet := new(v.Scenario()).Fleet(team.Left); len(fleet) < 1+MaxEscorts || fleet[2].Name != v.Escorts[1].Name {
		t.Errorf("the fleet is %+v", fleet)
	}
	v.conclude(t, capture)
	v.must(t, Continue, 0)
	salvage := v.Salvage
	if v.Do(Action{KeepPrize, 0}) == nil {
		t.Error("a third escort has joined")
	}
	v.must(t, SellPrize, 0)
	if v.Salvage <= salvage || !slices.Contains(v.Feats, content.TookPrize) {
		t.Errorf("salvage went from %d to %d, with the feats %v", salvage, v.Salvage, v.Feats)
	}
}

func TestTheDreadnoughtFightsInStages(t *testing.T) {
	v := frigate(2)
	v.enterSector(content.Sectors - 1)
	v.goTo(GuardStop)
	v.Lead = 1
	v.conclude(t, warpOut)
	for _, stage := range v.Region().Guards {
		v.must(t, Continue, 0)
		if v.Stage != Briefing || v.Fight.Enemy != stage || v.Lead != 0 {
			t.Fatalf("%s for %+v with a lead of %d, want %s", v.Stage, v.Fight, v.Lead, stage)
		}
		v.conclude(t, win)
	}
	v.must(t, Continue, 0)
	if v.Stage != Ended || v.Ending != Won {
		t.Errorf("%s, %s", v.Stage, v.Ending)
	}
}

func TestEachWayToLose(t *testing.T) {
	for want, change := range map[Ending]func(*battle.State){
		Recalled:  warpOut,
		Destroyed: func(s *battle.State) { s.Ships[0].Fate, s.Result.Winner = ship.Destroyed, team.Right },
		Taken:     func(s *battle.State) { s.Ships[0].Fate, s.Result.Winner = ship.Captured, team.Right },
	} {
		v := frigate(2)
		v.enterSector(content.Sectors - 1)
		v.goTo(GuardStop)
		v.Lead = 0
		v.conclude(t, change)
		v.must(t, Continue, 0)
		if v.Stage != Ended || v.Ending != want || v.Check() != nil {
			t.Errorf("%s, %s, %v; want %s", v.Stage, v.Ending, v.Check(), want)
		}
	}
}

func TestTheWinnerFishesItsBoardersOutOfTheWreck(t *testing.T) {
	for winner, fallen := range map[team.Side]int{team.Left: 0, team.Right: 1} {
		v := frigate(2)
		v.goTo(BattleStop)
		v.conclude(t, func(s *battle.State) {
			wreck, boarder := s.Fleet(team.Right)[0], s.Bot(flagship+5)
			wreck.Fate, boarder.Ship, boarder.State, s.Result.Winner = ship.Destroyed, wreck.ID, crew.Lost, winner
		})
		if len(v.Fallen) != fallen {
			t.Errorf("%s won, and %d are lost", winner, len(v.Fallen))
		}
	}
}

func TestOnlyACrewWithGunnersToSpareBoardsUnasked(t *testing.T) {
	v := New(2, content.Normal, "boarder")
	v.Fight = v.fightAt(&v.Map[1], "courier")
	if s := v.Scenario(); s.Ships[0].Orders.Board.Given || s.Objectives[0].Task != crew.Capture {
		t.Errorf("a full party has the orders %+v, to %s", s.Ships[0].Orders, s.Objectives[0].Task)
	}
	v.Crew = v.Crew[:len(v.Crew)-1]
	if s := v.Scenario(); s.Ships[0].Orders.Board != crew.Choose(false) || s.Objectives[0].Task != crew.Disable {
		t.Errorf("a short party has the orders %+v, to %s", s.Ships[0].Orders, s.Objectives[0].Task)
	}
}

func TestTheReportTellsOfAnEscortsDamage(t *testing.T) {
	v := frigate(2)
	v.Escorts = []Vessel{{Name: "Sic", Hull: ship.Class("freighter")}}
	v.goTo(BattleStop)
	state, _ := battle.New(v.Scenario())
	state.Ships[1].HullDamage = state.Ships[1].HullLimit()
	v.begin(BattleEntry, lang.Plain("a battle"))
	v.carryOverEscorts(state.Outcome().Ships[1:])
	if changes := v.Last().Changes; len(changes) != 1 || changes[0].What.Error() != "Sic's hull −100%" {
		t.Errorf("the report has %v", changes)
	}
}
