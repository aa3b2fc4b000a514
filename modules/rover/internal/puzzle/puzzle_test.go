package puzzle

import (
	"os"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
)

func load(t *testing.T, text *textfile.Text) *rules.Set {
	t.Helper()
	set, findings := rules.Review(text, pilot.Schema())
	if len(findings) > 0 {
		t.Fatal(findings)
	}
	return set
}

func solution(t *testing.T, p *Puzzle) *rules.Set {
	t.Helper()
	data, err := os.ReadFile("testdata/" + p.Name + ".json")
	if err != nil {
		t.Fatal(err)
	}
	return load(t, textfile.New(p.Name, string(data)))
}

func TestEachPuzzleHasASolutionAtParAndDoesNotSolveItself(t *testing.T) {
	if len(All()) != 15 {
		t.Errorf("there are %d puzzles", len(All()))
	}
	for _, p := range All() {
		v := p.Judge(solution(t, p))
		if !v.Solved() || v.Score != p.Par || len(v.Runs) < 3 {
			t.Errorf("%s: first failure %d of %d maps, with %+v against %+v", p.Name, v.FirstFailure(), len(v.Runs),
				v.Score, p.Par)
		}
		if p.Judge(load(t, p.Start())).Solved() {
			t.Errorf("%s is solved by the rules that it begins with", p.Name)
		}
	}
}

func TestTheRouteThatClearsOneMapFailsAnother(t *testing.T) {
	for _, p := range All() {
		for i, run := range p.Judge(solution(t, p)).Runs {
			cleared := 0
			for _, world := range p.Worlds() {
				for turn := 0; turn < len(run.Turns) && world.Ending == ""; turn++ {
					world.Step(run.Turns[turn].Command)
				}
				if world.Ending == rover.Completed {
					cleared++
				}
			}
			if cleared == 0 || cleared == len(p.Worlds()) {
				t.Errorf("%s: the route of map %d clears %d maps", p.Name, i+1, cleared)
			}
		}
	}
}

func TestTheBuiltInRulesTogetherSolveAtMostFive(t *testing.T) {
	solved := map[string]string{}
	for _, name := range pilot.BuiltIns() {
		text, _ := pilot.BuiltIn(name)
		set := load(t, text)
		for _, p := range All() {
			if p.Judge(set).Solved() {
				solved[p.Name] = name
			}
		}
	}
	if len(solved) > 5 {
		t.Errorf("they solve %v", solved)
	}
}

func TestTheCoachBeginsWithTheSamplesThatWereDrivenOver(t *testing.T) {
	first := All()[0]
	notes := first.Judge(load(t, first.Start())).Runs[0].Postmortem()
	if len(notes) != 2 || !strings.Contains(notes[0].Error(), "over 3 samples") ||
		!strings.Contains(notes[1].Error(), "water") {
		t.Error(notes)
	}
}
