// Package commands holds the battle's commands that need no window.
package commands

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/mission"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// defaultShip stands in for a ship that is not given.
const defaultShip = "frigate"

// RulesFlags choose the rules, and the terrain or a whole scenario, for embedding in a command.
type RulesFlags struct {
	Rules    string `help:"Rule set: standard, classic or a file; standard if not given." placeholder:"RULES"`
	Terrain  string `help:"Terrain: open, asteroids, nebula or planet; by default the rules' own." placeholder:"KIND"`
	Scenario string `help:"A mission or a scenario file, in place of ships and terrain." placeholder:"NAME|FILE"`
}

// read returns what is given, and nil for rules that are not.
func (f *RulesFlags) read() (rules *ship.Rules, region crew.Choice[space.Region], err error) {
	if f.Terrain != "" {
		region.Given = true
		if err := region.Value.UnmarshalText([]byte(strings.ToLower(f.Terrain))); err != nil {
			return nil, region, cli.UsageError("--terrain: " + err.Error())
		}
	}
	if f.Rules != "" {
		rules, err = scenario.FindRules(f.Rules)
	}
	return rules, region, err
}

// apply changes a match by what is given.
func (f *RulesFlags) apply(m *scenario.Match) error {
	rules, region, err := f.read()
	if rules != nil {
		m.UseRules(rules)
	}
	m.Region = region.Or(m.Region)
	return err
}

// readScenario returns the scenario, under the rules that are given.
func (f *RulesFlags) readScenario() (*mission.Mission, error) {
	if f.Terrain != "" {
		return nil, cli.UsageError("a scenario has its own terrain: leave out --terrain")
	}
	rules, _, errRules := f.read()
	m, err := mission.Find(f.Scenario)
	err = cmp.Or(err, errRules)
	if err != nil || rules == nil {
		return m, err
	}
	m = m.Under(rules)
	return m, new(m.Match(0)).Validate()
}

// MatchFlags choose a battle, for embedding in a command.
type MatchFlags struct {
	Left  []string `help:"Left hull or hull file; frigate if not given. Repeat for a fleet." placeholder:"SHIP" sep:"none"`
	Right []string `help:"Right hull, likewise." placeholder:"SHIP" sep:"none"`

	LeftDoctrine  string `help:"Left doctrine: standard, brawler, sniper, veteran or a file." placeholder:"DOCTRINE"`
	RightDoctrine string `help:"Right doctrine, likewise." placeholder:"DOCTRINE"`
	Range         int    `help:"Hexes between the sides at the start." default:"20" placeholder:"N"`
	RulesFlags
	cli.SeedFlag
}

// ShipsGiven reports whether any ship was named, or a scenario.
func (f *MatchFlags) ShipsGiven() bool { return len(f.Left)+len(f.Right) > 0 || f.Scenario != "" }

// Match reads the scenario or the ships, the doctrines and the rules, and takes a seed.
func (f *MatchFlags) Match() (scenario.Match, error) {
	m, _, err := f.Mission()
	return m, err
}

// Mission is [MatchFlags.Match], and also returns the scenario, or nil if none was named.
func (f *MatchFlags) Mission() (m scenario.Match, of *mission.Mission, err error) {
	if f.Scenario == "" {
		m, err = f.fleets()
	} else {
		m, of, err = f.scenario()
	}
	if err != nil {
		return m, nil, err
	}
	for side, name := range []string{f.LeftDoctrine, f.RightDoctrine} {
		if name == "" && of != nil {
			continue
		}
		d, err := scenario.FindDoctrine(cmp.Or(name, "standard"))
		if err != nil {
			return m, nil, err
		}
		m.SetDoctrine(team.Side(side), d)
	}
	return m, of, m.Validate()
}

func (f *MatchFlags) fleets() (scenario.Match, error) {
	left, errLeft := findFleet(f.Left)
	right, errRight := findFleet(f.Right)
	m := scenario.Match{Scenario: battle.Fleets(left, right, f.TakeSeed())}
	m.Range = f.Range
	err := cmp.Or(errLeft, errRight, f.apply(&m))
	return m, err
}

func (f *MatchFlags) scenario() (m scenario.Match, of *mission.Mission, err error) {
	if len(f.Left)+len(f.Right) > 0 || f.Range != battle.DefaultRange {
		return m, nil, cli.UsageError("a scenario has its own ships: leave out --left, --right and --range")
	}
	of, err = f.readScenario()
	if err != nil {
		return m, nil, err
	}
	if f.LeftDoctrine+f.RightDoctrine != "" {
		of = new(*of)
		of.Name = "" // and so earns no stars
	}
	return of.Match(f.TakeSeed()), of, nil
}

func findFleet(names []string) (hulls []*ship.Hull, err error) {
	if len(names) > battle.MaxFleet {
		return nil, cli.UsageError(fmt.Sprintf("a side has at most %d ships", battle.MaxFleet))
	}
	if len(names) == 0 {
		names = []string{defaultShip}
	}
	for _, name := range names {
		hull, err := scenario.FindHull(cmp.Or(name, defaultShip))
		if err != nil {
			return nil, err
		}
		hulls = append(hulls, hull)
	}
	return hulls, nil
}
