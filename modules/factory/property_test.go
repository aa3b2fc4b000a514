package factory_test

import (
	"encoding/json"
	"flag"
	"reflect"
	"slices"
	"testing"

	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/modules/factory"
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
		match, err := factory.NewMatch(factory.Setup{
			Course: invariant.RandomCourse(&roll), Players: players(1 + roll.IntN(8)),
		}, factory.Seeded(seed))
		if err != nil {
			t.Fatal(err)
		}
		property(t, match, &roll)
	}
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
			apply(t, invariant.RandomCommand(match, roll), match)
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
			command, before := invariant.RandomCommand(match, roll), encode(t, match.View(0))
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

// A screen knows a round only by its start and its events, and may jump to any round.
func TestApplyingARoundsEventsGivesWhatWasPlayed(t *testing.T) {
	forSeeds(t, 40, func(t *testing.T, match *factory.Match, roll *dice.Stream) {
		for played := 0; !match.Over() && played < 20; played = len(match.Rounds()) {
			apply(t, invariant.RandomCommand(match, roll), match)
			if len(match.Rounds()) == played {
				continue
			}
			round := match.Rounds()[len(match.Rounds())-1]
			shown := slices.Clone(round.Start)
			for _, event := range round.Events {
				event.Apply(shown)
			}
			for seat, robot := range match.View(factory.Nobody).Robots {
				got := shown[seat]
				if got.Pos != robot.Pos || got.Facing != robot.Facing || got.NextFlag != robot.NextFlag ||
					got.Stats != robot.Stats {
					t.Fatalf("round %d shows %+v, but the match has %+v", round.Number, got, robot)
				}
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
			apply(t, invariant.RandomCommand(match, roll), match)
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
		swapped, _ := factory.NewMatch(setup, func(_ int, deck []factory.Card) {
			deck[0], deck[83] = deck[83], deck[0]
		})
		for range setup.Players {
			apply(t, invariant.RandomCommand(plain, roll), plain, swapped)
		}
		apply(t, factory.Command{Answer: &factory.Answer{Step: 2, Cards: factory.Cards{1, 2, 3, 4, 5}}}, plain)
		apply(t, factory.Command{
			Answer: &factory.Answer{Step: 2, Cards: factory.Cards{84, 9, 8, 7, 6}, Down: true, Advised: true},
		}, swapped)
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
