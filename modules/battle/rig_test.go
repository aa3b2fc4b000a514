package battle

import (
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
)

// The bots of a Frigate.
const (
	pilot, copilot      = 0, 1
	engineer, engineer2 = 2, 3
	scientist           = 4
	gunner, gunner2     = 6, 7
)

// The modules of a Frigate.
const (
	cannon1 ship.ModuleID = iota
	cannon2
	cannon3
	bay
	helm
	hyperdrive
	science1
	science2
	science3
	life1
	engine1
	engine2
	engine3
	life2
)

// loaded lists, for each purpose, how the dice fall and what is picked.
type loaded map[purpose][]int

// loadedCup plays loaded dice. Where they run out, nothing bad happens: the first
// line is picked, no bot breaks, the hull holds and fires smoulder on.
type loadedCup struct {
	t     *testing.T
	rolls loaded
	why   purpose
}

func (c *loadedCup) shake(_ ecs.ID, why purpose) { c.why = why }

func (c *loadedCup) next(otherwise int) int {
	left := c.rolls[c.why]
	if len(left) == 0 {
		return otherwise
	}
	c.rolls[c.why] = left[1:]
	return left[0]
}

func (c *loadedCup) pick(int) int { return c.next(0) }

func (c *loadedCup) d6() int {
	switch c.why {
	case forCheck, forDamage, forStrike:
		if len(c.rolls[c.why]) == 0 {
			c.t.Fatalf("more dice are rolled for purpose %d than expected", c.why)
		}
	case forHull, forOverloadedHull:
		return c.next(6)
	}
	return c.next(3)
}

// rig is two Frigates at rest, bow to bow at range 5, in phase 2. Their bots stand
// by and ask for nothing.
type rig struct {
	*State
	t          *testing.T
	own, enemy *ship.Ship
	commands   []Command
	events     []Event
}

func newRig(t *testing.T) *rig {
	t.Helper()
	setup := NewSetup(ship.Class("frigate"), ship.Class("frigate"), 1)
	setup.Range = 5
	s, err := New(setup)
	if err != nil {
		t.Fatal(err)
	}
	s.Played = 1
	for side := range Sides {
		s.Ships[side].Speed, s.Ships[side].Heading = 0, ship.Heading(3*side)
		for i := range s.Crews[side] {
			s.Crews[side][i].Need = crew.Need{}
		}
	}
	return &rig{State: s, t: t, own: &s.Ships[Left], enemy: &s.Ships[Right]}
}

func (r *rig) terminal(id ship.ModuleID) ship.Square { return r.own.Hull.Modules[id].Terminals[0] }

func (r *rig) floor(id ship.ModuleID) ship.Square { return r.own.Hull.Modules[id].Floor[0] }

// put sets a bot of the left ship down on a square; whoever stood there gets the bot's old one.
func (r *rig) put(bot int, at ship.Square) {
	bots := r.Crews[Left]
	if other := bots.Holder(at); other != crew.NoBot {
		bots[other].At, bots[other].Job.At = bots[bot].At, bots[bot].At
	}
	bots[bot].At, bots[bot].Job.At = at, at
}

// order gives a bot of the left ship a job, wherever that is.
func (r *rig) order(bot int, job crew.Job) {
	r.commands = append(r.commands, Command{Side: Left, Decision: &crew.Decision{Bot: bot, Job: job}})
}

// do puts a bot of the left ship at a module's terminal, with a job there.
func (r *rig) do(bot int, in ship.ModuleID, job crew.Job) {
	job.At = r.terminal(in)
	r.put(bot, job.At)
	r.order(bot, job)
}

// step plays a phase, in which all the loaded dice must be rolled.
func (r *rig) step(rolls loaded) {
	r.t.Helper()
	p := newPhase(r.State)
	p.dice = &loadedCup{t: r.t, rolls: rolls}
	p.play(r.commands)
	r.commands, r.events = nil, p.events
	for why, left := range rolls {
		if len(left) > 0 {
			r.t.Errorf("the dice %v for purpose %d were not rolled", left, why)
		}
	}
}

func all[E Event](r *rig) (found []E) {
	for _, event := range r.events {
		if e, ok := event.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

func one[E Event](r *rig) E {
	r.t.Helper()
	found := all[E](r)
	if len(found) != 1 {
		r.t.Fatalf("got %d events of type %T, want 1 among %+v", len(found), *new(E), r.events)
	}
	return found[0]
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

// Dice for a check that is passed at once, and for one of the bot's own role that
// fails despite the re-roll.
func passed() []int { return []int{6, 6} }
func failed() []int { return []int{1, 1, 1} }
