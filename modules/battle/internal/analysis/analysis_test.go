package analysis

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/invariant"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

func playedOut(t *testing.T, seed uint64) *timeline.Timeline {
	t.Helper()
	played, err := invariant.Scenario(seed, nil, crew.Choice[space.Region]{})
	if err != nil {
		t.Fatal(err)
	}
	return played
}

func sum(counts []int) (total int) {
	for _, n := range counts {
		total += n
	}
	return total
}

func TestReportsAddUp(t *testing.T) {
	var luck Luck
	leftEarly := false
	for seed := range uint64(32) {
		played := playedOut(t, seed)
		r, final := Of(played, crew.ShipID(1)), played.Latest().Ships[1]
		if sum(r.Damage[:]) != final.HullDamage || r.Power[ship.Guns][played.Len()] != final.Power[ship.Guns] {
			t.Errorf("scenario %d: damage %v and the charts do not fit the ship", seed, r.Damage)
		}
		steps, present := 0, 0
		for _, frame := range played.Frames() {
			if frame.Before.Ships[1].Present() || frame.After.Ships[1].Present() {
				present++
			}
		}
		leftEarly = leftEarly || present < played.Len() && final.Fate.Out()
		for _, bot := range r.Bots {
			steps += bot.Steps
			if sum(bot.Phases[:]) != present || bot.Phases[crew.Working]+bot.Phases[crew.Fighting] > bot.Luck.Checks {
				t.Errorf("scenario %d: %+v does not fit %d phases", seed, bot, present)
			}
		}
		for _, n := range r.Heat {
			steps -= n
		}
		if steps != 0 && seed%2 == 0 { // the others may have boarders, who walk on another deck
			t.Errorf("scenario %d: the heat map is %d steps off", seed, steps)
		}
		for _, wait := range r.Waits {
			after := played.State(wait.Since + wait.Phases).Ships[1].Queue
			if wait.Phases > present || wait.Phases > 0 && !slices.Contains(after.Requests(), wait.Request) {
				t.Errorf("scenario %d: %+v did not wait that long", seed, wait)
			}
		}
		luck = Luck{0, luck.Successes + r.Luck.Successes, luck.Expected + r.Luck.Expected, luck.Variance + r.Luck.Variance}
	}
	if !leftEarly {
		t.Error("no ship left a battle before its end")
	}
	// This also shows that the dice keep what the exact odds promise.
	if deviations := luck.Surplus() / math.Sqrt(luck.Variance); math.Abs(deviations) > 3 {
		t.Errorf("over many battles, luck is %.1f standard deviations off", deviations)
	}
}

func curveOf(percents ...int) (curve []odds.Tally) {
	for _, p := range percents {
		curve = append(curve, odds.Tally{Runs: 100, Wins: [2]int{p, 100 - p}})
	}
	return curve
}

func unordered(*battle.Frame) odds.Tally { return odds.Tally{} }

func TestMomentsAreTheLargestSwingsInOrder(t *testing.T) {
	curve := append(curveOf(50, 52, 70, 69, 39, 45, 65), odds.Tally{})
	var got [][2]int
	for _, m := range Moments(playedOut(t, 20), curve, unordered) {
		got = append(got, [2]int{m.Frame, int(m.Gainer)})
	}
	if want := [][2]int{{1, 0}, {3, 1}, {5, 0}}; !slices.Equal(got, want) {
		t.Errorf("frames and gainers %v, want %v", got, want)
	}
}

func TestAOneSidedBattleIsToldByItsHeaviestEvents(t *testing.T) {
	played := playedOut(t, 20)
	percents := make([]int, played.Len()+1)
	percents[1] = 1 // the dice of the play-outs
	moments := Moments(played, curveOf(percents...), unordered)
	if len(moments) != keyMoments {
		t.Fatalf("%d moments", len(moments))
	}
	for _, m := range moments {
		if m.Swing != 0 || m.Gainer != team.Right || m.Event == nil {
			t.Fatalf("%+v is no event in favour of the side ahead", m)
		}
	}
	for frame := range played.Len() {
		other := Moment{Frame: frame, Gainer: team.Right}
		told := slices.ContainsFunc(moments, func(m Moment) bool { return m.Frame == frame })
		if !told && slices.ContainsFunc(moments, func(m Moment) bool { return m.weight(played) < other.weight(played) }) {
			t.Errorf("frame %d did more than one that is told", frame)
		}
	}
}

// TestAnyPhaseCanBeTold has every phase of some battles favour each side in turn.
func TestAnyPhaseCanBeTold(t *testing.T) {
	told := map[string]bool{}
	for seed := range uint64(32) {
		played := playedOut(t, seed)
		for frame := range played.Len() * 2 {
			m := Moment{Frame: frame / 2, Gainer: team.Side(frame % 2)}
			m.explain(played)
			kind := m.What.Key + m.Why.Key
			for _, part := range slices.Concat(m.What.Parts, m.Why.Parts) {
				kind += part.Phrase.Key
			}
			if told[kind] {
				continue
			}
			told[kind] = true
			t.Log(m.What, m.Why)
			for _, code := range []lang.Code{lang.English, lang.German} {
				say := lang.For(code)
				if text := say.Say(m.What) + say.Say(m.Why); len(say.Missing()) > 0 || strings.Contains(text, "stand-by") {
					t.Fatalf("scenario %d, frame %d: %q lacks %v", seed, m.Frame, text, say.Missing())
				}
			}
		}
	}
	if len(told) < 30 {
		t.Errorf("only %d kinds of moment were told", len(told))
	}
}

func TestASwingThatAnOrderCausedIsCreditedToIt(t *testing.T) {
	played := playedOut(t, 20).Branch(0)
	played.Advance(battle.Command{Ship: 1, Orders: &crew.Orders{FireAt: crew.Choose(3)}})
	for afterOrder, ordered := range map[int]bool{70: true, 52: false} {
		m := Moments(played, curveOf(50, 72), func(*battle.Frame) odds.Tally { return curveOf(afterOrder)[0] })[0]
		if m.Ordered != ordered || strings.Contains(m.Why.Error(), "3 power") != ordered {
			t.Errorf("with %d%% after the order: %v %v", afterOrder, m.What, m.Why)
		}
	}
}

func TestABrokenBoarderIsTheDefendersGain(t *testing.T) {
	seen := 0
	for seed := range uint64(8) {
		played, err := timeline.New(scenario.New(ship.Class("boarder"), ship.Class("frigate"), seed))
		if err != nil {
			t.Fatal(err)
		}
		played.Finish()
		for frame := range played.Len() * 2 {
			m := Moment{Frame: frame / 2, Gainer: team.Side(frame % 2)}
			m.explain(played)
			broke, isBreak := m.Event.(battle.BotBroke)
			if !isBreak {
				continue
			}
			bot := played.State(m.Frame + 1).Bot(broke.Bot)
			if bot.Team == m.Gainer {
				t.Errorf("seed %d: %v is told as a gain for the bot's own side", seed, m.What)
			}
			if bot.Home != broke.Ship && strings.Contains(m.Why.Error(), "hand to hand") {
				seen++
			}
		}
	}
	if seen == 0 {
		t.Error("no boarder was beaten hand to hand")
	}
}

func TestRoughOddsDoNotMakeAQuietPhaseAKeyMoment(t *testing.T) {
	played := playedOut(t, 20)
	for runs, told := range map[int]bool{48: false, 1200: true} {
		curve := slices.Repeat([]odds.Tally{{Runs: runs, Wins: [2]int{runs * 5 / 8, runs * 3 / 8}}}, played.Len()+1)
		curve[0].Wins = [2]int{runs / 2, runs / 2}
		if first := Moments(played, curve, unordered)[0]; (first.Frame == 0) != told {
			t.Errorf("with %d play-outs, the first moment is phase %d: %v", runs, first.Frame+1, first.What)
		}
	}
}

func TestATipNamesADoctrineAsTheMenusDo(t *testing.T) {
	named := func(i idea) bool { return strings.Contains(lang.For(lang.German).Say(i.change), "Scharfschütze") }
	if !slices.ContainsFunc(ideasFor(playedOut(t, 20), team.Left), named) {
		t.Error("no idea names the sniper in German")
	}
}
