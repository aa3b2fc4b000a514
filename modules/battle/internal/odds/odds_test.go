package odds

import (
	"math"
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

func skiffs(seed uint64) scenario.Match {
	return scenario.New(ship.Class("skiff"), ship.Class("skiff"), seed)
}

func TestInterval(t *testing.T) {
	for wins, want := range map[int][2]float64{50: {0.404, 0.596}, 0: {0, 0.037}} {
		low, high := Tally{Runs: 100, Wins: [2]int{wins}}.Interval(team.Left)
		if math.Abs(low-want[0]) > 0.001 || math.Abs(high-want[1]) > 0.001 {
			t.Errorf("%d of 100: %.3f to %.3f, want %v", wins, low, high, want)
		}
	}
}

func TestASurveyEqualsPlayingItsSeeds(t *testing.T) {
	var want Tally
	for run := range 40 {
		final, err := skiffs(9).Run(run).Play()
		if err != nil {
			t.Fatal(err)
		}
		want.Count(OutcomeOf(final))
	}
	s, err := Start(skiffs(9), 40)
	if err != nil {
		t.Fatal(err)
	}
	if got := s.Wait(); got != want || !s.Done() {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAStoppedSurveyEnds(t *testing.T) {
	s, err := Start(skiffs(1), math.MaxInt32)
	if err != nil {
		t.Fatal(err)
	}
	s.Stop()
	if s.Wait(); s.Done() {
		t.Error("it played on")
	}
}

func TestLiveRatesEveryPhaseAndLeavesTheBattleAlone(t *testing.T) {
	const runs = 4
	line, err := timeline.New(skiffs(3))
	if err != nil {
		t.Fatal(err)
	}
	live := NewLive(runs)
	for !line.Over() {
		live.Curve(line)
		line.Advance()
	}
	live.Curve(line)
	live.Wait()
	curve := live.Curve(line)
	for played, got := range curve {
		if want := rate(line.State(played), runs); got != want {
			t.Errorf("after %d phases: %+v, want %+v", played, got, want)
		}
	}
	undisturbed, err := skiffs(3).Play()
	if err != nil || undisturbed.Hash() != line.Latest().Hash() || curve[line.Len()].Rate(undisturbed.Result.Winner) != 1 {
		t.Errorf("the battle or its last rating is wrong (%v)", err)
	}

	live.Close()
	branch := line.Branch(5)
	branch.Advance()
	if curve := live.Curve(branch); curve[5].Runs != runs || curve[6].Runs != 0 || !live.Done() {
		t.Errorf("a closed Live gives a branch %+v", curve[5:])
	}
}

func TestAPausedBattleSharpensOnlyThePhaseInView(t *testing.T) {
	const runs, inView = 4 * roughRuns, 1
	line, err := timeline.New(skiffs(3))
	if err != nil {
		t.Fatal(err)
	}
	line.Advance()
	line.Advance()
	live := NewLive(runs)
	live.Focus(line.State(inView), true)
	live.Curve(line)
	live.Wait()
	curve := live.Curve(line)
	if curve[0].Runs != roughRuns || curve[inView] != rate(line.State(inView), runs) || curve[2].Runs != roughRuns {
		t.Errorf("paused: %+v", curve)
	}
	live.Focus(line.State(inView), false)
	live.Wait()
	if curve = live.Curve(line); curve[0].Runs != runs || curve[2].Runs != runs {
		t.Errorf("playing on: %+v", curve)
	}
}

// shareWithinMargin follows every way in which the play-outs of a side with some true chance can fall, until Live
// would stop. It returns the exact probability that the odds are then within LiveMargin.
func shareWithinMargin(chance float64) (within float64) {
	live := NewLive(LiveRuns)
	going := []float64{1} // by the number of wins
	for runs := 1; runs <= LiveRuns; runs++ {
		going = append(going, 0)
		for wins := runs; wins > 0; wins-- {
			going[wins] = going[wins]*(1-chance) + going[wins-1]*chance
		}
		going[0] *= 1 - chance
		for wins := 0; wins <= runs && runs%batch == 0; wins++ {
			r := rating{tally: Tally{Runs: runs, Wins: [2]int{wins, runs - wins}}}
			if !live.finished(&r) {
				continue
			}
			if math.Abs(r.tally.Rate(team.Left)-chance) <= LiveMargin {
				within += going[wins]
			}
			going[wins] = 0
		}
	}
	return within
}

func TestLiveOddsAreWithinThreePointsNineteenTimesInTwenty(t *testing.T) {
	least := 1.0
	for halfPoints := range 101 {
		chance := float64(halfPoints) / 200
		within := shareWithinMargin(chance)
		least = min(least, within)
		if within < 0.95 {
			t.Errorf("a chance of %.1f%% is told within 3 points %.1f%% of the time", 100*chance, 100*within)
		}
	}
	t.Logf("at worst %.1f%% of the time", 100*least)
}

func rate(s *battle.State, runs int) (tally Tally) {
	for run := range runs {
		tally.Count(PlayOut(new(battle.Thinker), s, run))
	}
	return tally
}

// calibrate rates the middle of many battles. For the positions in which the
// favourite is given 60 to 80%, it returns their number, the mean rating, and how
// often the favourite really won.
func calibrate(tb testing.TB, battles, runs int) (positions int, rated, won float64) {
	tb.Helper()
	for seed := range uint64(battles) {
		s, err := battle.New(battle.Duel(ship.Class("scout"), ship.Class("scout"), seed))
		if err != nil {
			tb.Fatal(err)
		}
		for range 24 {
			s.Step(new(battle.Thinker).Think(s))
		}
		tally := rate(s, runs)
		new(battle.Thinker).PlayOut(s)
		for side := range team.Sides {
			if p := tally.Rate(side); p >= 0.6 && p <= 0.8 {
				positions, rated = positions+1, rated+p
				if s.Result.Winner == side {
					won++
				}
			}
		}
	}
	return positions, rated / float64(positions), won / float64(positions)
}

func TestOddsAreHonest(t *testing.T) {
	positions, rated, won := calibrate(t, 120, 12)
	t.Logf("%d positions rated %.0f%% were won %.0f%% of the time", positions, 100*rated, 100*won)
	// Two and a half standard errors.
	if limit := 2.5 * math.Sqrt(0.7*0.3/float64(positions)); positions < 30 || math.Abs(rated-won) > limit {
		t.Errorf("that is more than %.0f points off, or too few", 100*limit)
	}
}

// BenchmarkHonesty is the same test, with enough battles to be sharp.
func BenchmarkHonesty(b *testing.B) {
	for b.Loop() {
		positions, rated, won := calibrate(b, 2000, 60)
		b.ReportMetric(float64(positions), "positions")
		b.ReportMetric(100*rated, "%rated")
		b.ReportMetric(100*won, "%won")
	}
}

func TestACaptainWhoHoldsFireForAVolleyIsNotGivenUpForLost(t *testing.T) {
	for captain, ahead := range map[bool]bool{true: true, false: false} {
		m := scenario.New(ship.Class("frigate"), ship.Class("scout"), 1)
		m.Captain = captain
		line, err := timeline.New(m)
		if err != nil {
			t.Fatal(err)
		}
		line.Advance(battle.Command{Ship: 1, Orders: &crew.Orders{HoldFire: crew.Choose(true)}})
		live := NewLive(batch)
		live.Curve(line)
		live.Wait()
		for _, tally := range []Tally{live.Curve(line)[1], live.Ordered(line.Frames()[0])} {
			if tally.Rate(team.Left) > 0.8 != ahead {
				t.Errorf("with a captain %v, the odds are %+v", captain, tally)
			}
		}
	}
}
