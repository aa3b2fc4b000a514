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
	forFlak
	// Each of these is followed by one more purpose for each module.
	forFire        purpose = 100
	forBurntHull   purpose = 200
	forLeak        purpose = 300
	forLeakingHull purpose = 400
)

// roller is where a phase gets its dice, so that tests can load them.
type roller interface {
	// begin starts the rolls that one entity makes for one purpose.
	begin(actor ecs.ID, why purpose)
	d6() int
	// pick returns a number from 0 to n-1.
	pick(n int) int
}

type keyedRoller struct {
	state *State
	rolls dice.Stream
}

func (c *keyedRoller) begin(actor ecs.ID, why purpose) {
	c.rolls = dice.New(c.state.Seed, c.state.Played, int(actor), int(why))
}

func (c *keyedRoller) d6() int        { return c.rolls.D6() }
func (c *keyedRoller) pick(n int) int { return c.rolls.IntN(n) }

func (p *phase) roll2d6(actor ecs.ID, why purpose) [2]int {
	p.dice.begin(actor, why)
	return [2]int{p.dice.d6(), p.dice.d6()}
}
