package battle

import (
	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/game/ecs"
)

// purpose keys a roll. The values are part of the recording format.
type purpose int

const (
	forHeading purpose = iota
	forNames
	forInitiative
	forCheck
	forFace
	forDamage
	forStrike
	forInjury
	forHull
	forOverloadedHull
	// forFire is followed by one more purpose for each module, and so is forBurntHull.
	forFire      purpose = 100
	forBurntHull purpose = 200
)

// cup is where a phase gets its dice, so that tests can load them.
type cup interface {
	// shake starts the rolls that one entity makes for one purpose.
	shake(actor ecs.ID, why purpose)
	d6() int
	// pick returns a number from 0 to n-1.
	pick(n int) int
}

type keyedCup struct {
	state *State
	rolls dice.Stream
}

func (c *keyedCup) shake(actor ecs.ID, why purpose) {
	c.rolls = dice.New(c.state.Seed, c.state.Played, int(actor), int(why))
}

func (c *keyedCup) d6() int        { return c.rolls.D6() }
func (c *keyedCup) pick(n int) int { return c.rolls.IntN(n) }

func (p *phase) roll2d6(actor ecs.ID, why purpose) [2]int {
	p.dice.shake(actor, why)
	return [2]int{p.dice.d6(), p.dice.d6()}
}
