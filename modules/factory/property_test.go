package factory_test

import (
	"encoding/json"
	"flag"
	"reflect"
	"slices"
	"testing"

	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/invariant"
)

var onlySeed = flag.Uint64("seed", 0, "run the property tests with this seed only")

// forSeeds checks a property on a match of random players on a random course.
func forSeeds(t *testing.T, count uint64, property func(t *testing.T, match *factory.Match, roll *dice.Stream)) {
	t.Helper()
	first := uint64(1)
	if *onlySeed != 0 {
		first, count = *onlySeed, *onlySeed
	}
	seed := first
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("repeat with: go test ./modules/factory -run %s -seed %d", t.Name(), seed)
		}
	})
	for ; seed <= count; seed++ {
		roll := dice.New(seed, 0, 0, 0)
		match, err := factory.NewMatch(factory.Setup{Course: randomCourse(&roll), Players: players(1 + roll.IntN(8))}, factory.Seeded(seed))
		if err != nil {
			t.Fatal(err)
		}
		property(t, match, &roll)
	}
}

// randomCourse is small, walled in and crowded with machinery.
func randomCourse(roll *dice.Stream) board.Course {
	const size = 5
	c := board.Course{Board: board.New(size, size), Flags: []board.Pos{{X: 1, Y: 1}, {X: 3, Y: 3}, {X: 5, Y: 2}}}
	for pos := range c.Board.All() {
		dir, phases := board.Dir(roll.IntN(4)), board.Phases(roll.IntN(32))
		belt := board.Floor{Kind: board.Belt, Dir: dir, Express: roll.D6() > 3, FromLeft: roll.D6() > 3, FromRight: roll.D6() > 3}
		if roll.IntN(20) == 0 {
			belt.Crusher = phases
		}
		floors := []board.Floor{{}, {}, belt, belt, belt, {Kind: board.Gear}, {Kind: board.Garage, Repair: 1}}
		c.Board.SetFloor(pos, floors[roll.IntN(len(floors))])
		if roll.IntN(40) == 0 && c.FlagAt(pos) == 0 {
			c.Board.SetFloor(pos, board.Floor{Kind: board.Pit})
		}
		for _, d := range board.Dirs() {
			sides := []board.Side{{Wall: true}, {Wall: true}, {Laser: 1}, {Pusher: true, Phases: phases}}
			if !c.Board.Contains(pos.Step(d)) || roll.IntN(20) == 0 {
				c.Board.SetSide(pos, d, sides[roll.IntN(len(sides))])
			}
		}
	}
	return c
}

// randomCommand is a legal command for one of the seats that are awaited.
func randomCommand(match *factory.Match, roll *dice.Stream) factory.Command {
	waiting := match.Waiting()
	view := match.View(waiting[roll.IntN(len(waiting))])
	question := view.Question
	if roll.IntN(50) == 0 || question.Kind == factory.AskUnlock && roll.D6() > 3 {
		return factory.Command{Seat: view.Seat, Late: true}
	}
	answer := factory.Answer{Step: question.Step, Facing: board.Dir(roll.IntN(4)), Down: roll.D6() == 1}
	switch question.Kind {
	case factory.AskProgram:
		roll.Shuffle(len(question.Hand), reflect.Swapper(question.Hand))
		answer.Cards = question.Hand[:question.Count]
	case factory.AskUnlock:
		for i, locked := range slices.Backward(view.Robots[view.Seat].Locked[:]) {
			if locked && len(answer.Unlock) < question.Count {
				answer.Unlock = append(answer.Unlock, i+1)
			}
		}
	}
	return factory.Command{Seat: view.Seat, Answer: &answer}
}

func apply(t *testing.T, command factory.Command, matches ...*factory.Match) {
	t.Helper()
	for _, match := range matches {
		if err := match.Apply(command); err != nil {
			t.Fatal(err)
		}
	}
}

func encode[T any](t *testing.T, value T) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestInvariantsHoldAndEveryCardIsInExactlyOnePlace(t *testing.T) {
	forSeeds(t, 150, func(t *testing.T, match *factory.Match, roll *dice.Stream) {
		var checker invariant.Checker
		for !match.Over() {
			apply(t, randomCommand(match, roll), match)
			if err := checker.Check(match); err != nil {
				t.Fatal(err)
			}
			if match.Deck() != nil {
				wantWholeDeck(t, match)
			}
		}
	})
}

func wantWholeDeck(t *testing.T, match *factory.Match) {
	t.Helper()
	cards := slices.Clone(match.Deck())
	for seat := range match.Setup().Players {
		view := match.View(seat)
		cards = append(cards, view.Robots[seat].Registers[:]...)
		if view.Question != nil {
			cards = append(cards, view.Question.Hand...)
		}
	}
	cards = slices.DeleteFunc(cards, func(card factory.Card) bool { return card == 0 })
	slices.Sort(cards)
	if len(cards) != factory.DeckSize || len(slices.Compact(slices.Clone(cards))) != factory.DeckSize {
		t.Fatalf("deck, hands and registers hold %v", cards)
	}
}

func TestACopyHasTheSameFutureAndLeavesTheOriginalAlone(t *testing.T) {
	forSeeds(t, 20, func(t *testing.T, match *factory.Match, roll *dice.Stream) {
		for !match.Over() && len(match.Rounds()) < 20 {
			command, before := randomCommand(match, roll), encode(t, match.View(0))
			clone := match.Clone()
			apply(t, command, clone)
			if encode(t, match.View(0)) != before {
				t.Fatal("playing the copy changed the original")
			}
			apply(t, command, match)
			if !reflect.DeepEqual(match.View(0), clone.View(0)) || !reflect.DeepEqual(match.Rounds(), clone.Rounds()) {
				t.Fatal("the copy went another way")
			}
		}
	})
}

func TestViewsAndRoundsSurviveJSON(t *testing.T) {
	type wire struct {
		Setup  factory.Setup
		View   factory.View
		Rounds []factory.Round
	}
	forSeeds(t, 20, func(t *testing.T, match *factory.Match, roll *dice.Stream) {
		for !match.Over() && len(match.Rounds()) < 3 {
			apply(t, randomCommand(match, roll), match)
		}
		sent, got := wire{match.Setup(), match.View(0), match.Rounds()}, wire{}
		if err := json.Unmarshal([]byte(encode(t, sent)), &got); err != nil || !reflect.DeepEqual(sent, got) {
			t.Fatalf("%v:\nsent %+v\n got %+v", err, sent, got)
		}
	})
}

func TestNobodyElseSeesAHandOrAnAnswer(t *testing.T) {
	forSeeds(t, 20, func(t *testing.T, seeded *factory.Match, roll *dice.Stream) {
		setup := factory.Setup{Course: seeded.Setup().Course, Players: players(3)}
		plain, _ := factory.NewMatch(setup, func(int, []factory.Card) {})
		swapped, _ := factory.NewMatch(setup, func(_ int, deck []factory.Card) { deck[0], deck[83] = deck[83], deck[0] })
		for range setup.Players {
			apply(t, randomCommand(plain, roll), plain, swapped)
		}
		apply(t, factory.Command{Answer: &factory.Answer{Step: 2, Cards: factory.Cards{1, 2, 3, 4, 5}}}, plain)
		apply(t, factory.Command{Answer: &factory.Answer{Step: 2, Cards: factory.Cards{84, 9, 8, 7, 6}, Down: true, Advised: true}}, swapped)
		for seat := factory.Nobody; seat < len(setup.Players); seat++ {
			if same := encode(t, plain.View(seat)) == encode(t, swapped.View(seat)); same == (seat == 0) {
				t.Fatalf("seat %d: the views are equal: %t", seat, same)
			}
		}
	})
}

func TestTheShuffleIsFair(t *testing.T) {
	const deals = 200 * factory.DeckSize
	var first [factory.DeckSize]int
	for i := range deals {
		deck := make([]factory.Card, factory.DeckSize)
		for card := range deck {
			deck[card] = factory.Card(card)
		}
		factory.Seeded(uint64(i/100))(i%100, deck)
		first[deck[i%factory.DeckSize]]++
	}
	if slices.Min(first[:]) < 140 || slices.Max(first[:]) > 260 {
		t.Errorf("each card should come up about 200 times: %v", first)
	}
}
