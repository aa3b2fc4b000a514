package factory_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/factorytest"
)

// table is a match on a strip, dealt from an unshuffled deck. The first seats
// get only turns, so their robots stay where a test puts them.
type table struct {
	*testing.T
	*factory.Match
}

func players(count int) (list []factory.Player) {
	for seat := range count {
		list = append(list, factory.Player{Name: fmt.Sprint("Seat ", seat), Colour: seat})
	}
	return list
}

// newTable starts a match with flags at both ends of the row.
func newTable(t *testing.T, row string, seats int) table {
	t.Helper()
	course := factorytest.Strip(t, row, 1)
	course.Flags = append(course.Flags, board.Pos{X: course.Board.Width(), Y: 1})
	match, err := factory.NewMatch(factory.Setup{Course: course, Players: players(seats)}, func(int, []factory.Card) {})
	if err != nil {
		t.Fatal(err)
	}
	return table{t, match}
}

func (t table) must(command factory.Command) {
	t.Helper()
	if err := t.Apply(command); err != nil {
		t.Fatal(err)
	}
}

// answer checks what the seat is asked, and answers; a program with its first cards.
func (t table) answer(seat int, kind factory.QuestionKind, answer factory.Answer) {
	t.Helper()
	question := t.View(seat).Question
	if question == nil || question.Kind != kind {
		t.Fatalf("seat %d is asked %+v, want %s", seat, question, kind)
	}
	answer.Step = question.Step
	if kind == factory.AskProgram {
		answer.Cards = question.Hand[:question.Count]
	}
	t.must(factory.Command{Seat: seat, Answer: &answer})
}

func (t table) all(kind factory.QuestionKind) {
	t.Helper()
	for _, seat := range t.Waiting() {
		t.answer(seat, kind, factory.Answer{})
	}
}

func (t table) want(ok bool, seat int) {
	t.Helper()
	if !ok {
		t.Fatalf("seat %d: %+v, asked %+v", seat, *t.Robot(seat), t.View(seat).Question)
	}
}

func TestRobotsStartVirtualAndFaceTheirWayTogether(test *testing.T) {
	t := newTable(test, "_B_B_", 2)
	t.answer(0, factory.AskFacing, factory.Answer{Facing: board.West})
	t.want(t.View(1).Robots[0].Facing == board.North, 0)
	t.all(factory.AskFacing)
	r := t.Robot(0)
	t.want(r.Facing == board.West && r.Virtual && r.Lives == 3 && r.NextFlag == 2 && len(t.View(0).Question.Hand) == 9,
		0)
}

func TestLockedCardsAreKeptOutOfTheDeckAndUnlockedByChoice(test *testing.T) {
	t := newTable(test, "_B#L(1)]B#R(1)#B_", 1)
	r := t.Robot(0)
	r.Pos.X, r.Damage = 2, 3
	t.all(factory.AskFacing)
	t.all(factory.AskProgram)
	t.want(r.Damage == 8 && r.Registers == factory.Program{0, 2, 3, 4, 5} &&
		slices.Equal(t.View(0).Question.Hand, []factory.Card{1}), 0)

	r.Pos.X = 1 // the flag mends one point
	t.all(factory.AskProgram)
	t.answer(0, factory.AskUnlock, factory.Answer{Unlock: []int{4}})
	t.want(r.Registers == factory.Program{0, 2, 3, 0, 5} && slices.Equal(t.View(0).Question.Hand, []factory.Card{1, 4}),
		0)

	t.all(factory.AskProgram)
	t.must(factory.Command{Late: true})
	t.want(r.Registers == factory.Program{0, 0, 3, 0, 5}, 0)

	r.Pos.X = 3 // the garage mends five, and nothing is asked
	t.all(factory.AskProgram)
	t.want(r.Locks() == 0 && len(t.View(0).Question.Hand) == 8, 0)
}

func TestShutdown(test *testing.T) {
	t := newTable(test, "_B#L(1)]B#B_", 1)
	r := t.Robot(0)
	r.Pos.X = 2
	t.all(factory.AskFacing)
	t.answer(0, factory.AskProgram, factory.Answer{Down: true})
	// The second round has played by itself, from damage 0, and locked a card from the deck.
	t.want(len(t.Rounds()) == 2 && t.Rounds()[1].Start[0].Damage == 0 && r.Down && r.Damage == 5 && r.Registers[4] != 0,
		0)
	t.answer(0, factory.AskPower, factory.Answer{Down: true})
	t.want(len(t.Rounds()) == 3 && r.Down && r.Damage == 5, 0)
	t.must(factory.Command{Late: true})
	t.want(!r.Down && r.Damage == 5 && t.View(0).Question.Count == 4, 0)
}

func TestALateProgramCostsALifeAndTheThirdPutsThePlayerOut(test *testing.T) {
	t := newTable(test, "_B_B_", 1)
	r := t.Robot(0)
	t.all(factory.AskFacing)
	t.must(factory.Command{Late: true})
	t.answer(0, factory.AskReentry, factory.Answer{Facing: board.South})
	t.want(r.Lives == 2 && r.Facing == board.South && !r.Virtual && len(t.View(0).Question.Hand) == 7, 0)
	t.must(factory.Command{Late: true})
	t.must(factory.Command{Late: true})
	t.want(r.Lives == 1 && r.Facing == board.North && !r.Down, 0)
	t.must(factory.Command{Late: true})
	t.want(r.Status == factory.Out && t.Over() && t.View(0).WonIn == 0, 0)
}

func TestReentryIsVirtualOnlyOnAnOccupiedSquare(test *testing.T) {
	t := newTable(test, "_B#R(1)#R(1)#B_", 4)
	t.Robot(2).Archive.X, t.Robot(3).Archive.X = 2, 2
	t.all(factory.AskFacing)
	t.answer(0, factory.AskProgram, factory.Answer{})
	for _, seat := range t.Waiting() {
		t.must(factory.Command{Seat: seat, Late: true})
	}
	t.answer(1, factory.AskReentry, factory.Answer{Down: true})
	t.all(factory.AskReentry)
	t.want(!t.Robot(0).Virtual, 0)
	t.want(t.Robot(1).Virtual && t.Robot(1).Down && t.Robot(1).Damage == 0 && t.View(1).Question == nil, 1)
	t.want(t.Robot(2).Virtual && t.Robot(3).Virtual && t.Robot(2).Pos.X == 2, 2)
}

func TestDestructionDropsAnAnnouncedShutdown(test *testing.T) {
	t := newTable(test, "_B#L(3)]B#B_", 1)
	t.Robot(0).Pos.X = 2
	t.all(factory.AskFacing)
	t.answer(0, factory.AskProgram, factory.Answer{Down: true})
	t.all(factory.AskReentry)
	t.want(!t.Robot(0).Down && t.Robot(0).Damage == 2 && t.Robot(0).Locks() == 0, 0)
}

func TestTheRaceEnds(test *testing.T) {
	for row, want := range map[string]int{
		"_B#B_B_": factory.RoundLimit, "_B#F(E,1,()())_B_": 1 + factory.RoundsForPlaces,
	} {
		t := newTable(test, row, 2)
		t.Robot(1).Pos.X = 2
		t.all(factory.AskFacing)
		for !t.Over() {
			t.all(factory.AskProgram)
		}
		if view := t.View(factory.Nobody); view.Played != want || !slices.Equal(view.Ranking, []int{1, 0}) {
			t.Errorf("%s: ranking %v after %d rounds, want [1 0] after %d", row, view.Ranking, view.Played, want)
		}
	}
}

func TestRefusalsGiveTheirReasonAndChangeNothing(test *testing.T) {
	t := newTable(test, "_B_B_", 3)
	t.Robot(2).Announced = true
	t.all(factory.AskFacing)
	t.answer(1, factory.AskProgram, factory.Answer{})
	program := func(cards ...factory.Card) *factory.Answer { return &factory.Answer{Step: 2, Cards: cards} }
	refused := func(reason string, command factory.Command) {
		before := len(t.Commands())
		phrase, _ := errors.AsType[lang.Phrase](t.Apply(command))
		if phrase.Key != "factory.refused."+reason || phrase.Error() == phrase.Key || len(t.Commands()) != before {
			t.Errorf("want %s, got %q", reason, phrase.Key)
		}
	}
	refused("stale", factory.Command{Answer: &factory.Answer{Step: 1}})
	refused("card-count", factory.Command{Answer: program(1, 2)})
	refused("not-in-hand", factory.Command{Answer: program(1, 2, 3, 4, 10)})
	refused("card-twice", factory.Command{Answer: program(1, 2, 3, 4, 4)})
	refused("facing", factory.Command{Answer: &factory.Answer{Step: 2, Facing: 4}})
	refused("answered", factory.Command{Seat: 1, Answer: program(10, 11, 12, 13, 14)})
	refused("not-asked", factory.Command{Seat: 2, Late: true})
	refused("seat", factory.Command{Seat: 3, Late: true})
	refused("command", factory.Command{})
	refused("command", factory.Command{End: true, Late: true})
	t.answer(0, factory.AskProgram, factory.Answer{})
	t.must(factory.Command{End: true})
	refused("over", factory.Command{Late: true})
}

func TestSetupsThatAreRefused(t *testing.T) {
	course := factorytest.Strip(t, "_B_B_", 1, 2)
	for name, setup := range map[string]factory.Setup{
		"no board":       {Players: players(1)},
		"no players":     {Course: course},
		"nine players":   {Course: course, Players: players(9)},
		"one colour":     {Course: course, Players: []factory.Player{{Name: "A"}, {Name: "B"}}},
		"a control code": {Course: course, Players: []factory.Player{{Name: "A\x1b[2J"}}},
	} {
		if _, err := factory.NewMatch(setup, factory.Seeded(1)); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}
