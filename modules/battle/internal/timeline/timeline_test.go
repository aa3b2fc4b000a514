package timeline

import (
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

func finished(t *testing.T, m scenario.Match) *Timeline {
	t.Helper()
	line, err := New(m)
	if err != nil {
		t.Fatal(err)
	}
	line.Finish()
	return line
}

func frigates(seed uint64) scenario.Match {
	return scenario.New(ship.Class("frigate"), ship.Class("frigate"), seed)
}

func TestSeekingEqualsPlayingUpToIt(t *testing.T) {
	for _, m := range frigates(5).Pairings() {
		line := finished(t, m)
		state, err := battle.New(m.Scenario)
		if err != nil {
			t.Fatal(err)
		}
		for played := range line.Len() + 1 {
			if line.State(played).Hash() != state.Hash() {
				t.Fatalf("%s against %s: the state after %d phases differs", m.Hull(0).Design.Name, m.Hull(1).Design.Name, played)
			}
			state.Step(m.Thinker().Think(state))
		}
	}
}

func TestOpeningOrdersPlayAsWithoutATimeline(t *testing.T) {
	m := frigates(2)
	m.SetOrders(team.Right, crew.Orders{FireAt: crew.Choose(4)})
	final, err := m.Play()
	if err != nil || final.Bridges[1].Orders != m.Ships[1].Orders || final.Hash() != finished(t, m).Latest().Hash() {
		t.Errorf("the two battles differ (%v)", err)
	}
}

func TestWhatIf(t *testing.T) {
	line := finished(t, frigates(1))
	outcome := line.Latest().Hash()

	same := line.Branch(6)
	same.Finish()
	if same.Latest().Hash() != outcome {
		t.Error("a branch without a new order has another future")
	}

	other := line.Branch(6)
	other.Advance(battle.Command{Ship: 1, Orders: &crew.Orders{Flee: crew.Choose(true)}})
	other.Finish()
	if other.Latest().Ships[0].Fate != ship.WarpedOut || other.State(6) != line.State(6) {
		t.Errorf("the branch ends with %+v", other.Latest().Result)
	}
	if line.Latest().Hash() != outcome || line.Advance() != nil {
		t.Error("the original has changed")
	}
}

func TestMarksAreFewAndEndWithTheEnding(t *testing.T) {
	line := finished(t, frigates(1))
	marks, ended := line.Marks(), false
	for _, mark := range marks {
		if _, ok := mark.Event.(battle.Ended); ok {
			ended = mark.Frame == line.Len()-1
		}
	}
	if !ended || len(marks) < 4 || len(marks) > line.Len() {
		t.Errorf("%d marks in %d phases, the ending among them: %v", len(marks), line.Len(), ended)
	}
}

func TestADecisionThatStandsIsKeptOnce(t *testing.T) {
	frames, shared := finished(t, frigates(1)).Frames(), 0
	for _, bot := range frames[0].Before.Bots {
		if first, second := frames[1].Decision(bot.ID), frames[2].Decision(bot.ID); first == second {
			shared++
		} else if *first == *second {
			t.Errorf("%s has two copies of %+v", bot.Name, *first)
		}
	}
	if shared == 0 {
		t.Error("every bot has changed its mind")
	}
}
