package balance

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/background"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
)

func lab(rules string, runs int) *Lab {
	l := &Lab{Base: scenario.New(frigate(), frigate(), 1), Runs: runs}
	l.Base.UseRules(ship.RuleSet(rules))
	l.Each = func(runs int, play func(int)) {
		background.Each(runs, func(_ context.Context, run int) bool { play(run); return true }).Wait()
	}
	return l
}

func missed(l *Lab) (names []string) {
	for _, m := range l.Measures {
		if !m.Met {
			names = append(names, fmt.Sprint(m))
		}
	}
	return names
}

// This is a quick look. The margins narrow with the thousands of battles of "allhands battle balance".
func TestStandardBattlesAreGoodOnes(t *testing.T) {
	l := lab("standard", 30)
	l.flying()
	l.jobs()
	l.boarding()
	if names := missed(l); len(names) > 0 || len(l.Measures) < 25 {
		t.Errorf("of %d measures, missed: %q", len(l.Measures), names)
	}
}

func TestClassicBattlesAreFoundWanting(t *testing.T) {
	l := lab("classic", 20)
	l.flying()
	if got := strings.Join(missed(l), ""); !strings.Contains(got, "Speed 3 or more") {
		t.Errorf("missed only %s", got)
	}
}

func TestAMeasureAllowsForItsSample(t *testing.T) {
	for runs, met := range map[int]bool{100: true, 10_000: false} {
		l := &Lab{}
		l.Add("", "", Share(runs*28/100, runs), AtMost(25))
		if l.Measures[0].Met != met {
			t.Errorf("28%% of %d battles: %+v", runs, l.Measures[0])
		}
	}
}

func TestEverySingleOrderLoads(t *testing.T) {
	for _, o := range singleOrders() {
		if _, err := doctrine.Always("order", o.json); err != nil {
			t.Errorf("%s: %v", o.name, err)
		}
	}
}

func TestTheSearchFindsTheBetterCandidate(t *testing.T) {
	l, names := lab("standard", 60), []string{"skiff", "destroyer", "scout"}
	var matches []scenario.Match
	for _, name := range names {
		matches = append(matches, l.duel(ship.Class(name), ship.Class("gadfly")))
	}
	if best := names[l.rank(matches)[0]]; best != "destroyer" {
		t.Errorf("the best is the %s", best)
	}
}

func TestADearerModuleIsPaidForByTheLeastSaving(t *testing.T) {
	d, cell := frigate().Design, frigate().Modules[frigate().OfKind(ship.Cannon)[0]].Cell
	d.Grid[cell.Row][cell.Col] = ship.MissileBay
	paid := paidFor(d, cell)
	if paid.Price() != frigate().Price || paid.Count(ship.MissileBay) != d.Count(ship.MissileBay) {
		t.Errorf("%s costs %d", describe(paid.Sketch()), paid.Price())
	}
}

func TestBredHullsAreValidAndWithinThePrice(t *testing.T) {
	if hull := lab("standard", 1).breed(ship.Class("skiff"), 1); !affordable(&hull.Design) {
		t.Errorf("%s costs %d, with problems %v", describe(hull), hull.Price, hull.Design.Problems())
	}
}
