package campaign

import (
	"slices"
	"strings"
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/ship"
)

func TestTheOddsShownAreThoseRolled(t *testing.T) {
	const runs = 2000
	event, counts := setting().Event("derelict"), map[string]int{}
	for seed := range uint64(runs) {
		v := frigate(seed)
		v.face(event.ID)
		v.must(t, Choose, 0)
		counts[v.Last().Text.Key]++
	}
	for i, outcome := range event.Choices[0].Outcomes {
		if got := 100 * counts[event.OutcomeKey(0, i)] / runs; got < outcome.Chance-3 || got > outcome.Chance+3 {
			t.Errorf("outcome %d came in %d%%, and shows %d%%", i, got, outcome.Chance)
		}
	}
}

func TestEveryOutcomeLeavesASoundVoyageAndIsToldInBothLanguages(t *testing.T) {
	for _, event := range setting().Events {
		for c, choice := range event.Choices {
			for o, outcome := range choice.Outcomes {
				v := frigate(1)
				v.Ship.HullDamage = 60
				bot := v.Crew[len(v.Crew)-1]
				fitted := v.Fitted(outcome, &bot)
				v.begin(EventEntry, lang.Plain(event.ID))
				v.befall(&fitted, bot.Name, v.rolls(forOutcome, 0))
				if err := v.Check(); err != nil {
					t.Errorf("%s: %v", event.OutcomeKey(c, o), err)
				}
				said := []lang.Phrase{v.Tell(event.OutcomeKey(c, o), bot.Name), v.Tell(event.Key(choice.ID), bot.Name)}
				for _, change := range slices.Concat(v.Last().Changes, Foretell(&fitted, bot.Name)) {
					said = append(said, change.What)
				}
				for _, code := range []lang.Code{lang.English, lang.German} {
					lang.For(code).Say(lang.Lines(said...))
					if missing := lang.For(code).Missing(); len(missing) > 0 {
						t.Fatalf("%s lacks %q", code, missing)
					}
				}
			}
		}
	}
}

func TestAFurtherChoiceNeedsItsModuleOrBot(t *testing.T) {
	v, boarder := frigate(1), New(1, content.Normal, "boarder")
	v.face("derelict")
	boarder.face("derelict")
	if v.Do(Action{Choose, 2}) == nil {
		t.Error("a ship without a Teleporter has used it")
	}
	boarder.must(t, Choose, 2)

	v.face("vending")
	if v.Do(Action{Choose, 2}) == nil {
		t.Error("a raw crew has the skilled engineer's choice")
	}
	v.Crew[2].Practice[ship.Engineering] = setting().Practice[0]
	v.must(t, Choose, 2)
	if told := v.Last().Text.Error(); !strings.Contains(told, v.Crew[2].Name) {
		t.Errorf("%q is not about %s", told, v.Crew[2].Name)
	}
}

func TestAnEventComesBackLater(t *testing.T) {
	v := frigate(1)
	v.face("loan")
	v.must(t, Choose, 0)
	if next := v.meet(); next.Event == "loan-again" {
		t.Error("the sequel came at once")
	}
	v.begin(BattleEntry, lang.Plain(""))
	if next := v.meet(); *next != (Meeting{"loan-again", v.Crew[0].Name}) {
		t.Errorf("the next event is %+v", next)
	}
}

func TestTheCostliestAndTheBestChoiceAreFound(t *testing.T) {
	v := frigate(1)
	for _, step := range []struct {
		event  string
		choice int
	}{{"loan", 1}, {"spam-again", 0}, {"mine", 1}, {"loan-again", 0}, {"update", 1}} {
		v.face(step.event)
		v.must(t, Choose, step.choice)
	}
	if worst, best := v.TurningPoints(); worst.Source != "loan-again" || worst.Swing != -80 || best.Swing != 85 {
		t.Errorf("the worst is %+v, and the best %+v", worst, best)
	}
}

func TestSalvageInPlaceOfARecruitIsExplained(t *testing.T) {
	v := frigate(1)
	for v.HasBerth() {
		v.enlist(v.newBot(ship.Security))
	}
	told := content.Outcome{Recruit: crew.Choose(ship.Science)}
	fitted := v.Fitted(told, &v.Crew[0])
	v.begin(EventEntry, lang.Plain("a stowaway"))
	v.noteNoRoom(&told, &fitted)
	if changes := v.Last().Changes; len(changes) != 1 || !strings.Contains(changes[0].What.Error(), "No berth") {
		t.Errorf("the report has %v", changes)
	}
}
