package room

import (
	"bytes"
	"strconv"
	"testing"
	"time"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

// overhear plays a race up to the last program of a round, through all that can
// be done meanwhile, and returns what Ada and what everyone else was sent. With
// otherHand, some of Ada's cards in that round come from the bottom of the deck.
func overhear(t *testing.T, seed uint64, round int, otherHand bool) (ada, others []byte) {
	const swapped = 5 // no more than Ada is dealt, even when damaged
	shuffle := func(dealt int, deck []factory.Card) {
		factory.Seeded(seed)(dealt, deck)
		for i := 0; otherHand && dealt == round && i < swapped; i++ {
			deck[i], deck[len(deck)-1-i] = deck[len(deck)-1-i], deck[i]
		}
	}
	s := open(t, Config{Seed: seed, Shuffle: shuffle, Terms: protocol.Terms{TimeLimit: 60, FillLate: true}})
	watcher := s.greet(protocol.Hello{Name: "Watcher", Watch: true})
	players := s.deal("Ada", "Kim", "Zoë")
	for s.Match().View(0).Round < round || s.Match().View(0).Question == nil ||
		s.Match().View(0).Question.Kind != factory.AskProgram {
		players[s.Match().Waiting()[0]].play()
	}
	view := players[0].view()
	players[0].ask(protocol.Request{
		Type: protocol.Draft, Step: view.Step, Registers: &factory.Program{view.Question.Hand[0]},
	})
	players[0].answer(factory.Answer{Step: view.Step, Cards: view.Question.Hand})
	for card := factory.Card(1); card <= factory.DeckSize; card++ {
		// Refusals must not tell who holds a card.
		players[1].ask(protocol.Request{Type: protocol.Draft, Step: view.Step, Registers: &factory.Program{card}})
		s.wait(50 * time.Millisecond)
	}
	s.wait(time.Second)
	players[0].answer(factory.Answer{
		Step: view.Step, Cards: view.Question.Hand[:5], Down: otherHand, Advised: otherHand,
	})
	s.Leave(s.clock, players[0])
	s.greet(protocol.Hello{Token: players[0].token()})
	rejoined := s.greet(protocol.Hello{Token: players[2].token(), Race: s.Race()})
	rejoined.play()
	late := s.greet(protocol.Hello{Name: "Late", Watch: true})
	s.wait(time.Second)
	expect(t, "rounds played", len(s.Match().Rounds()), round-1)

	for _, g := range []*guest{s.host, watcher, players[1], players[2], rejoined, late} {
		others = append(others, g.bytes()...)
	}
	return players[0].bytes(), others
}

func TestNobodyIsSentAnothersHand(t *testing.T) {
	for seed := range uint64(6) {
		round := 1 + int(seed%2)
		t.Run("seed "+strconv.FormatUint(seed, 10), func(t *testing.T) {
			ada, others := overhear(t, seed, round, false)
			otherAda, otherOthers := overhear(t, seed, round, true)
			expect(t, "Ada was sent the same", bytes.Equal(ada, otherAda), false)
			expect(t, "the others were sent the same", bytes.Equal(others, otherOthers), true)
		})
	}
}

func TestTheSeedComesOnlyWithTheResult(t *testing.T) {
	seed := SecretSeed()
	expect(t, "two secret seeds are equal", seed == SecretSeed(), false)
	s := open(t, Config{Seed: seed})
	ada, digits := s.deal("Ada")[0], []byte(strconv.FormatUint(seed, 10))
	for !s.Over() {
		expect(t, "the seed was sent", bytes.Contains(ada.bytes(), digits), false)
		ada.play()
	}
	expect(t, "the seed is in the recording", bytes.Contains([]byte(ada.last(protocol.Ended).Recording), digits), true)
}
