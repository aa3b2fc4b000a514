package battle

import (
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// The bots of the left Frigate.
const (
	pilot ecs.ID = iota + 2
	copilot
	engineer
	engineer2
	scientist
	scientist2
	gunner
	gunner2
)

// their returns the right ship's twin of a bot.
func their(bot ecs.ID) ecs.ID { return bot + crew.IDsPerShip }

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

// loadedRoller plays loaded dice. Where they run out, nothing bad happens: the first
// line is picked, no bot breaks, the hull holds and fires smoulder on.
type loadedRoller struct {
	t     *testing.T
	rolls loaded
	why   purpose
}

func (c *loadedRoller) begin(_ ecs.ID, why purpose) { c.why = why }

func (c *loadedRoller) next(otherwise int) int {
	left := c.rolls[c.why]
	if len(left) == 0 {
		return otherwise
	}
	c.rolls[c.why] = left[1:]
	return left[0]
}

func (c *loadedRoller) pick(int) int { return c.next(0) }

func (c *loadedRoller) d6() int {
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

// rig is two Frigates at rest, bow to bow at range 5 in open space, in phase 2. Their bots stand
// by and ask for nothing.
type rig struct {
	*State
	t          *testing.T
	own, enemy *ship.Ship
	commands   []Command
	events     []Event
}

// newRig plays by the classic rules, whose numbers never change.
func newRig(t *testing.T) *rig { return rigOf(t, func(*Scenario) {}) }

// rigWith switches some mechanics on that the classic rules lack.
func rigWith(t *testing.T, change func(*ship.Rules)) *rig {
	return rigOf(t, func(s *Scenario) { change(s.Rules) })
}

func rigOf(t *testing.T, change func(*Scenario)) *rig {
	t.Helper()
	scenario := Duel(ship.Class("frigate"), ship.Class("frigate"), 1)
	scenario.UseRules(new(*ship.RuleSet("classic")))
	scenario.Range = 5
	change(&scenario)
	s, err := New(scenario)
	if err != nil {
		t.Fatal(err)
	}
	s.Played = 1
	for i := range s.Ships {
		s.Ships[i].Speed, s.Ships[i].Heading = 0, space.Astern*space.Heading(s.Ships[i].Team)
	}
	for i := range s.Bots {
		s.Bots[i].Need = crew.Need{}
	}
	return &rig{State: s, t: t, own: &s.Ships[0], enemy: &s.Ships[1]}
}

// refit replaces some modules of a ship's Frigate.
func refit(e *Entry, kinds map[ship.ModuleID]ship.Kind) {
	design := e.Hull.Design
	for id, kind := range kinds {
		cell := e.Hull.Modules[id].Cell
		design.Grid[cell.Row][cell.Col] = kind
	}
	e.Hull = design.Sketch()
}

func (r *rig) deck(s *ship.Ship) crew.Deck { return r.Aboard(s.ID, nil) }

func (r *rig) launch(id ecs.ID, from *ship.Ship, at space.Hex, fuel int) {
	r.Missiles.Add(space.Missile{
		Entity: ecs.Entity{ID: id}, Team: from.Team, Launcher: from.ID, Target: from.Target, Hex: at, Fuel: fuel,
	})
}

func (r *rig) breakBots(bots ...ecs.ID) {
	p := newPhase(r.State)
	for _, id := range bots {
		p.breakBot(r.Ship(r.Bot(id).Ship), r.Bot(id))
	}
}

func (r *rig) terminal(id ship.ModuleID) ship.Square { return r.own.Hull.Modules[id].Terminals[0] }

func (r *rig) floor(id ship.ModuleID) ship.Square { return r.own.Hull.Modules[id].Floor[0] }

// put sets a bot down on a square; whoever stood there gets the bot's old one.
func (r *rig) put(id ecs.ID, at ship.Square) {
	bot := r.Bot(id)
	if other := r.deck(r.Ship(bot.Ship)).Holder(at); other != nil {
		other.At, other.Job.At = bot.At, bot.At
	}
	bot.At, bot.Job.At = at, at
}

// order gives a bot a job, wherever that is.
func (r *rig) order(bot ecs.ID, job crew.Job) {
	r.commands = append(r.commands, Command{Ship: r.Bot(bot).Ship, Decision: &crew.Decision{Bot: bot, Job: job}})
}

// do puts a bot at a module's terminal, with a job there.
func (r *rig) do(bot ecs.ID, in ship.ModuleID, job crew.Job) {
	job.At = r.Ship(r.Bot(bot).Ship).Hull.Modules[in].Terminals[0]
	r.put(bot, job.At)
	r.order(bot, job)
}

// step plays a phase, in which all the loaded dice must be rolled.
func (r *rig) step(rolls loaded) {
	r.t.Helper()
	p := newPhase(r.State)
	p.dice = &loadedRoller{t: r.t, rolls: rolls}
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
