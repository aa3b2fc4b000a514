package guide

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
)

// solutions returns a match for each way to stand after passing the next lesson, and the cards of one of them.
func solutions(t *testing.T, match *factory.Match) (after map[factory.Robot]*factory.Match, cards factory.Cards) {
	view, track, index := match.View(pupil), match.Setup().Course, len(match.Rounds())
	if !slices.Equal(view.Question.Hand, slices.Sorted(slices.Values(lessons[index].hand))) {
		t.Fatalf("lesson %d deals %v", index+1, view.Question.Hand)
	}
	after = map[factory.Robot]*factory.Match{}
	var try func(program factory.Cards)
	try = func(program factory.Cards) {
		if len(program) < board.PhaseCount {
			var tried [factory.ActionCount]bool
			for _, card := range view.Question.Hand {
				if !slices.Contains(program, card) && !tried[card.Action()] {
					tried[card.Action()] = true
					try(append(slices.Clone(program), card))
				}
			}
			return
		}
		next := match.Clone()
		if err := playRound(next, factory.Answer{Step: view.Step, Cards: program}); err != nil {
			t.Fatalf("lesson %d, %v: %v", index+1, program, err)
		}
		if missed(index, &track, next.Rounds()[index]) == "" {
			own := next.View(pupil).Robots[pupil]
			own.Stats = factory.Stats{}
			after[own], cards = next, program
		}
	}
	try(nil)
	return after, cards
}

func TestEveryLessonCanBePassedHoweverTheLastOneWas(t *testing.T) {
	first, err := newMatch(factory.Player{Name: "Ada"}, "")
	if err != nil {
		t.Fatal(err)
	}
	matches := map[factory.Robot]*factory.Match{{}: first}
	for index, l := range lessons {
		next := map[factory.Robot]*factory.Match{}
		for robot, match := range matches {
			after, _ := solutions(t, match)
			if len(after) == 0 {
				t.Fatalf("%s cannot be passed facing %v", l.name, robot.Facing)
			}
			maps.Copy(next, after)
		}
		matches = next
		for _, match := range matches {
			needed := map[string]factory.Cause{"belts": factory.ByBelt, "pushing": factory.ByPush}[l.name]
			if !slices.ContainsFunc(match.Rounds()[index].Events, func(e factory.Event) bool {
				return e.Cause == needed
			}) {
				t.Errorf("%s is passed without one", l.name)
			}
		}
	}
}

func TestAPupilFailsTriesAgainAndFinishes(t *testing.T) {
	for _, language := range []lang.Code{lang.English, lang.German} {
		d := gametest.New(t, language)
		me := factory.Player{Name: "Ada"}
		scene, _ := Start(d.App, me)
		d.Open(scene)
		match, _ := newMatch(me, "")
		handIn := func(cards factory.Cards) {
			d.Wait(time.Second)
			d.CheckLayout("lesson")
			for _, card := range cards {
				d.Type(lang.N(slices.Index(match.View(pupil).Question.Hand, card) + 1))
			}
			d.Press(ui.KeyEnter)
			d.Click(d.T("factory.skip"))
		}
		for index, l := range lessons {
			d.Find(d.T("guide." + l.name))
			turns := slices.DeleteFunc(slices.Clone(l.hand), func(card factory.Card) bool {
				return card.Action() >= factory.BackUp
			})
			handIn(turns[:board.PhaseCount])
			d.WaitFor(d.T("guide.missed.flag", "n", lang.N(index+2)))
			d.CheckLayout("missed")
			d.Click(d.T("guide.again"))
			d.WaitFor(d.T("guide." + l.name + ".hint"))
			_, cards := solutions(t, match)
			handIn(cards)
			if err := playRound(match, factory.Answer{Step: match.View(pupil).Step, Cards: cards}); err != nil {
				t.Fatal(err)
			}
		}
		d.WaitFor(d.T("guide.done"))
		if !Done(d.App) {
			t.Error("it is not remembered")
		}
	}
}

func TestVersion1OfTheProgress(t *testing.T) {
	d := gametest.New(t, lang.English)
	if err := d.App.Store.Write(progressName, []byte(`{"version": 1, "done": true}`)); err != nil || !Done(d.App) {
		t.Errorf("not done: %v", err)
	}
}
