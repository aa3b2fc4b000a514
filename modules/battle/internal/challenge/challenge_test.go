package challenge

import (
	"strings"
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func solution(c *Challenge) Entry {
	e, file := c.Default(), "testdata/"+c.ID+".json"
	switch c.ID {
	case "spare-power":
		e.Orders.SparePower = crew.Choose(ship.Shields)
	case "full-charge":
		e.Orders.FireAt = crew.Choose(5)
	case "live-to-tell":
		e.Orders.Flee = crew.Choose(true)
	case "right-crew":
		e.Design.Crew = [ship.Roles]int{1, 2, 1, 4}
	case "one-engine":
		e.Design = must(scenario.FindHull(file)).Design
	case "giant-killer":
		e.Design.Crew = [ship.Roles]int{1, 3, 2, 2}
	}
	if c.Schema != nil {
		e.Doctrine = must(scenario.FindDoctrine(file))
	}
	return e
}

func TestTheDefaultFailsAndAKnownSolutionPasses(t *testing.T) {
	for _, c := range All() {
		t.Run(c.ID, func(t *testing.T) {
			for want, e := range map[bool]Entry{false: c.Default(), true: solution(c)} {
				tally := must(odds.Start(must(c.Match(e)), Runs)).Wait()
				t.Logf("%d%% against a goal of %d%%", c.Score(tally), c.Goal)
				if c.Passed(tally) != want {
					t.Errorf("passed should be %v", want)
				}
			}
			german := lang.For(lang.German)
			for _, text := range []lang.Phrase{c.Title(), c.Brief(), c.Hint(), c.Task()} {
				if german.Say(text); len(german.Missing()) > 0 {
					t.Errorf("no text for %v", german.Missing())
				}
			}
		})
	}
}

func TestTerms(t *testing.T) {
	const sparePower, oneEngine, disarm = 0, 4, 5
	for _, c := range []struct {
		challenge int
		cheat     func(*Entry)
		want      string
	}{
		{sparePower, func(e *Entry) { e.Orders.FireAt = crew.Choose(4) }, "not allowed"},
		{sparePower, func(e *Entry) { e.Doctrine = doctrine.Builtin("veteran") }, "without a doctrine"},
		{sparePower, func(e *Entry) { e.Design = ship.Class("destroyer").Design }, "hull is fixed"},
		{sparePower, func(e *Entry) { e.Design.Crew = [ship.Roles]int{0, 4, 2, 2} }, "roles are fixed"},
		{oneEngine, func(e *Entry) { e.Design = ship.Class("scout").Design }, "exactly one Engine"},
		{oneEngine, func(e *Entry) { e.Design = ship.Class("frigate").Design }, "Size 3 at most"},
		{oneEngine, func(e *Entry) { e.Design.Grid[1][1] = ship.Cannon }, "no Helm"},
		{disarm, func(e *Entry) { e.Doctrine = doctrine.Builtin("veteran") }, "fire-at"},
	} {
		e := All()[c.challenge].Default()
		c.cheat(&e)
		if _, err := All()[c.challenge].Match(e); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestProgressKeepsTheBestFinishedAttempt(t *testing.T) {
	s, c := store.At(t.TempDir()), All()[0]
	const versionOne = `{"version": 1, "results": {"outfox": {"best": 40, "passed": false}}}`
	if err := s.Write(progressFile, []byte(versionOne)); err != nil {
		t.Fatal(err)
	}
	p, otherWindow := must(LoadProgress(s)), must(LoadProgress(s))
	attempts := []odds.Tally{{Runs: Runs, Wins: [2]int{Runs * 9 / 10}}, {Runs: Runs}, {Runs: 5, Wins: [2]int{5}}}
	for _, tally := range attempts {
		if err := p.Note(s, c, tally); err != nil {
			t.Fatal(err)
		}
	}
	if err := otherWindow.Note(s, c, odds.Tally{Runs: Runs}); err != nil {
		t.Fatal(err)
	}
	if got := must(LoadProgress(s)).Results; got[c.ID] != (Result{90, true}) || got["outfox"].Best != 40 {
		t.Errorf("saved %+v", got)
	}
}
