package autobot

import (
	"sync"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
)

// bag counts cards by action. Priorities and order do not matter to a lone robot.
type bag [factory.ActionCount]uint8

// bagsOf lists every bag of the given size.
func bagsOf(size int) []bag {
	var bags []bag
	var fill func(b bag, action, left int)
	fill = func(b bag, action, left int) {
		if action == len(b)-1 {
			b[action] = uint8(left)
			bags = append(bags, b)
			return
		}
		for n := range left + 1 {
			b[action] = uint8(n)
			fill(b, action+1, left-n)
		}
	}
	fill(bag{}, 0, size)
	return bags
}

func (b bag) holds(part bag) bool {
	for action := range b {
		if part[action] > b[action] {
			return false
		}
	}
	return true
}

// deals counts the ways in which a full deck can deal the bag.
func (b bag) deals() int64 {
	ways := int64(1)
	for action, n := range b {
		lowest, highest := factory.Action(action).Cards()
		for i := range int64(n) {
			ways = ways * (int64(highest-lowest) + 1 - i) / (i + 1)
		}
	}
	return ways
}

// sampleHands is the number of hands that stand for all in a survey.
const sampleHands = 128

// bagIndex numbers the bags of up to five cards, and is the same for all courses.
type bagIndex struct {
	// with[n][action][i] is the number of the bag that one more card makes of bag i of n cards.
	with [board.PhaseCount][factory.ActionCount][]uint16
	// size[n] is the number of bags of n cards.
	size [board.PhaseCount + 1]int
	// choices lists for each sample hand the bags of five that can be taken from it.
	choices [][]uint16
}

var sharedBagIndex = sync.OnceValue(func() *bagIndex {
	h := &bagIndex{}
	h.size[0] = 1
	for n := range board.PhaseCount {
		numbers := map[bag]uint16{}
		for i, b := range bagsOf(n + 1) {
			numbers[b] = uint16(i)
		}
		h.size[n+1] = len(numbers)
		for _, b := range bagsOf(n) {
			for action := range b {
				larger := b
				larger[action]++
				h.with[n][action] = append(h.with[n][action], numbers[larger])
			}
		}
	}
	programs := bagsOf(board.PhaseCount)
	for _, hand := range typicalHands() {
		var choices []uint16
		for i, program := range programs {
			if hand.holds(program) {
				choices = append(choices, uint16(i))
			}
		}
		h.choices = append(h.choices, choices)
	}
	return h
})

// typicalHands lines up all possible deals and takes hands at even intervals,
// which represents them better than chance would.
func typicalHands() []bag {
	all := bagsOf(factory.FullHand)
	var total, passed int64
	for _, hand := range all {
		total += hand.deals()
	}
	var hands []bag
	for _, hand := range all {
		passed += hand.deals()
		for passed*2*sampleHands > total*int64(2*len(hands)+1) {
			hands = append(hands, hand)
		}
	}
	return hands
}
