package factory

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"github.com/allhands/allhands/modules/factory/board"
)

// Shuffle puts a round's deck in the order in which it is dealt: a whole hand
// to each seat in turn, from the front. It must depend on its arguments alone.
type Shuffle func(round int, deck []Card)

// Seeded is the fair shuffle for a seed. It draws from SHA-256 rather than from
// the game's quick dice, so that no number of cards seen gives away the seed,
// and with it the other hands.
func Seeded(seed uint64) Shuffle {
	return func(round int, deck []Card) {
		var key [10]byte
		binary.BigEndian.PutUint64(key[:], seed)
		key[8] = byte(round)
		var block [sha256.Size]byte
		for i := range deck {
			word := i % (sha256.Size / 4)
			if word == 0 {
				key[9] = byte(i)
				block = sha256.Sum256(key[:])
			}
			j := i + int(binary.BigEndian.Uint32(block[4*word:])%uint32(len(deck)-i))
			deck[i], deck[j] = deck[j], deck[i]
		}
	}
}

// deal hands out a fresh deck, less the cards in locked registers.
func (m *Match) deal() {
	var held [DeckSize + 1]bool
	for _, robot := range m.robots {
		for _, card := range robot.Registers {
			held[card] = true
		}
	}
	deck := make([]Card, 0, DeckSize)
	for card := Card(1); card <= DeckSize; card++ {
		if !held[card] {
			deck = append(deck, card)
		}
	}
	m.shuffle(m.round, deck)
	for seat, robot := range m.robots {
		if robot.Status != Racing || robot.Down {
			continue
		}
		size := FullHand - robot.Damage
		hand := slices.Sorted(slices.Values(deck[:size]))
		deck = deck[size:]
		m.ask(seat, Question{Kind: AskProgram, Hand: hand, Count: board.PhaseCount - robot.Locks()})
	}
	m.deck = deck
}
