// Package commands holds the battle's commands that need no window.
package commands

import (
	"cmp"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
)

// defaultShip stands in for a ship that is not given.
const defaultShip = "frigate"

// MatchFlags choose a battle, for embedding in a command.
type MatchFlags struct {
	Left          string `help:"Left ship: skiff, scout, frigate, destroyer or a hull file; frigate if not given." placeholder:"SHIP"`
	Right         string `help:"Right ship, likewise." placeholder:"SHIP"`
	LeftDoctrine  string `help:"Left doctrine: standard, brawler, sniper, veteran or a file." placeholder:"DOCTRINE"`
	RightDoctrine string `help:"Right doctrine, likewise." placeholder:"DOCTRINE"`
	Range         int    `help:"Hexes between the ships at the start." default:"20" placeholder:"N"`
	cli.SeedFlag
}

// ShipsGiven reports whether either ship was named.
func (f *MatchFlags) ShipsGiven() bool { return f.Left != "" || f.Right != "" }

// Match reads the ships and doctrines, and takes a seed.
func (f *MatchFlags) Match() (scenario.Match, error) {
	m := scenario.New(nil, nil, f.TakeSeed())
	m.Range = f.Range
	ships, doctrines := [battle.Sides]string{f.Left, f.Right}, [battle.Sides]string{f.LeftDoctrine, f.RightDoctrine}
	for side := range battle.Sides {
		var err error
		if m.Hulls[side], err = scenario.FindHull(cmp.Or(ships[side], defaultShip)); err != nil {
			return m, err
		}
		if m.Doctrines[side], err = scenario.FindDoctrine(cmp.Or(doctrines[side], "standard")); err != nil {
			return m, err
		}
	}
	return m, m.Validate()
}
