package dice_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/allhands/allhands/game/dice"
)

// Recordings depend on these very rolls.
func Example() {
	const seed, step, actor, purpose = 4217, 3, 1, 0
	rolls := dice.New(seed, step, actor, purpose)
	fmt.Println(rolls.D6(), rolls.D6(), rolls.D6(), rolls.IntN(1_000_000))
	// Output: 3 1 5 638951
}

func TestEveryPartOfTheKeyChangesTheRolls(t *testing.T) {
	seen := map[uint64]bool{}
	for key := range 6 * 6 * 6 * 6 {
		rolls := dice.New(uint64(key%6), key/6%6, key/36%6, key/216)
		seen[rolls.Uint64()] = true
	}
	if len(seen) != 6*6*6*6 {
		t.Errorf("1296 keys gave only %d different first rolls", len(seen))
	}
}

func TestFirstRollsOfNeighbouringKeysAreFair(t *testing.T) {
	const tries = 36_000
	var pairs [36]float64
	for step := range tries {
		one, other := dice.New(1, step, 0, 0), dice.New(1, step, 1, 0)
		pairs[(one.D6()-1)*6+other.D6()-1]++
	}
	chiSquared := 0.0
	for _, count := range pairs {
		chiSquared += (count - tries/36) * (count - tries/36) / (tries / 36)
	}
	if limit := 66.6; chiSquared > limit { // 35 degrees of freedom, p = 0.001
		t.Errorf("chi squared is %.1f, above %.1f", chiSquared, limit)
	}
}

func TestShuffleReachesEveryOrder(t *testing.T) {
	var orders []string
	for seed := range uint64(200) {
		cards, rolls := []byte("abcd"), dice.New(seed, 0, 0, 0)
		rolls.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
		orders = append(orders, string(cards))
	}
	if slices.Sort(orders); len(slices.Compact(orders)) != 24 {
		t.Errorf("got only the orders %v", slices.Compact(orders))
	}
}
