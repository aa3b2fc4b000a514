// Package challenge holds the battle's challenges. Each teaches one idea: it fixes
// a battle, leaves the player one or two things to change, and judges the result
// over many seeds. The player always has the left ship.
package challenge

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

const (
	// Runs is the number of battles over which an entry is judged.
	Runs = 300
	// firstSeed is the same for every attempt, so that trying again changes nothing.
	firstSeed = 70_000
)

// Challenge is a battle to be won often enough.
type Challenge struct {
	ID string
	// Goal is the percentage of battles that must be won, or, with Survive, lived through.
	Goal    int
	Survive bool

	// Orders lists the opening orders that the player may give.
	Orders []crew.OrderKind
	// Crew lets the player choose the bots' roles.
	Crew bool
	// Shipyard lets the player rebuild the hull within its Size, with as many
	// Engines as it came with.
	Shipyard bool
	// Schema is what the player's doctrine may use, or nil if there is to be none.
	Schema *rules.Schema

	// start is the default set-up, which fails.
	start scenario.Match
}

// Entry is the player's answer to a challenge.
type Entry struct {
	Design ship.Design
	Orders crew.Orders
	// Doctrine may be nil, for standard.
	Doctrine *doctrine.Doctrine
}

// Title returns the challenge's name.
func (c *Challenge) Title() lang.Phrase { return lang.P("challenge." + c.ID + ".title") }

// Brief tells what the challenge is about.
func (c *Challenge) Brief() lang.Phrase { return lang.P("challenge." + c.ID + ".brief") }

// Hint points to a solution.
func (c *Challenge) Hint() lang.Phrase { return lang.P("challenge." + c.ID + ".hint") }

// Task states the goal.
func (c *Challenge) Task() lang.Phrase {
	key := "challenge.goal.win"
	if c.Survive {
		key = "challenge.goal.survive"
	}
	return lang.P(key, "percent", lang.N(c.Goal), "runs", lang.N(Runs))
}

// Folder is where the store keeps the player's work on the challenge.
func (c *Challenge) Folder() string { return "battle/challenges/" + c.ID }

// Default returns the entry that the player starts from.
func (c *Challenge) Default() Entry {
	own := c.start.Fleet(team.Left)[0]
	return Entry{Design: own.Hull.Design, Orders: own.Orders}
}

// Match returns the first of an entry's battles, to watch or to hand to [odds.Start]
// with Runs. The error says which of the challenge's terms the entry breaks.
func (c *Challenge) Match(e Entry) (scenario.Match, error) {
	m := c.start
	if problems := e.Design.Problems(); len(problems) > 0 {
		return m, problems[0].What
	}
	m.SetHull(team.Left, e.Design.Sketch())
	if err := c.checkDesign(&m.Hull(team.Left).Design); err != nil {
		return m, err
	}
	for kind := range crew.OrderKinds {
		if e.Orders.Has(kind) && !slices.Contains(c.Orders, kind) {
			return m, lang.P("challenge.terms.order")
		}
	}
	if d := e.Doctrine; d != nil && !d.Silent() {
		if c.Schema == nil || d.Set == nil {
			return m, lang.P("challenge.terms.doctrine")
		}
		if errs := rules.Check(d.Set, c.Schema).Errors(); len(errs) > 0 {
			return m, errs
		}
	}
	m.SetOrders(team.Left, e.Orders)
	m.SetDoctrine(team.Left, e.Doctrine)
	return m, nil
}

func (c *Challenge) checkDesign(d *ship.Design) error {
	given := c.Default().Design
	switch {
	case !c.Shipyard && d.Grid != given.Grid:
		return lang.P("challenge.terms.hull")
	case d.Size() > given.Size():
		most := (given.Size()+1)*ship.ModulesPerSize - 1
		return lang.P("challenge.terms.size", "size", lang.N(given.Size()), "modules", lang.N(most))
	case d.Count(ship.Engine) != given.Count(ship.Engine):
		return lang.P("challenge.terms.engines", "count", lang.N(given.Count(ship.Engine)))
	case !c.Crew && d.Roster() != given.Roster():
		return lang.P("challenge.terms.crew")
	}
	return nil
}

// Score returns the percentage, rounded down, of the battles so far that met the goal.
func (c *Challenge) Score(t odds.Tally) int {
	if c.Survive {
		return 100 * t.Survived[team.Left] / max(1, t.Runs)
	}
	return 100 * t.Wins[team.Left] / max(1, t.Runs)
}

// Passed reports whether all battles have been played, and enough met the goal.
func (c *Challenge) Passed(t odds.Tally) bool { return t.Runs >= Runs && c.Score(t) >= c.Goal }
