package content

import (
	"cmp"
	"strings"

	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// Sectors is how many a voyage crosses.
const Sectors = 3

// Setting holds every number that the balance of a voyage is tuned by.
type Setting struct {
	Version int             `json:"version"`
	Starts  []*Start        `json:"starts"`
	Levels  [Levels]Terms   `json:"levels"`
	Sectors [Sectors]Sector `json:"sectors"`
	Prices  Prices          `json:"prices"`
	// Hunters is the enemy that attacks when the Recall has caught up.
	Hunters string `json:"hunters"`
	// Stock is the heap from which each dock draws its modules.
	Stock []ship.Kind `json:"stock"`
	// Practice is how much of it each point of skill takes, in all.
	Practice []int `json:"practice"`
	// Rest is the percentage of the hull that the crew patch while the ship lies up, and between two stages.
	Rest int `json:"rest"`
	// Notice is the percentage by which each escort makes the enemies stronger.
	Notice int `json:"notice"`
	// Perks are what some modules do between battles, as long as one works.
	Perks Perks `json:"perks"`
	// Places and Prizes are names for stops and for other ships.
	Places []string `json:"places"`
	Prizes []string `json:"prizes"`
}

// Start is a ship that a voyage can begin in.
type Start struct {
	// Hull names its class. A Design replaces the deck of one that is too small for a voyage.
	Hull   string          `json:"hull"`
	Design *ship.Hull      `json:"design"`
	Name   string          `json:"name"`
	Crew   [ship.Roles]int `json:"crew"`
	// EarnedBy is what the player must have done on an earlier voyage.
	EarnedBy Feat `json:"earned_by"`
}

// Ship returns the hull that the voyage begins with.
func (s *Start) Ship() *ship.Hull { return cmp.Or(s.Design, ship.Class(s.Hull)) }

// Terms are what a difficulty changes.
type Terms struct {
	// Enemies scales their strength, and Score the score, in percent.
	Enemies int `json:"enemies"`
	Score   int `json:"score"`
	Salvage int `json:"salvage"`
	// Lead is the number of jumps by which the ship enters each sector ahead of the Recall.
	Lead int `json:"lead"`
}

// Sector is the recipe of one map.
type Sector struct {
	ID      string       `json:"id"`
	Terrain space.Region `json:"terrain"`
	// Sky is the seed of its backdrop.
	Sky uint64 `json:"sky"`
	// Columns has a letter for each stop between the first and the last: Battle, Elite battle, ? for an event, Dock.
	Columns []string `json:"columns"`
	// Strength is what an enemy's fleet is worth at its first and its last stop, in percent of a Frigate's price.
	Strength [2]int `json:"strength"`
	// Reward is the salvage for an ordinary battle.
	Reward int `json:"reward"`
	// Guards are the enemies at the last stop, one for each stage.
	Guards []string `json:"guards"`
}

// Prices are in salvage. A module costs what it does in the shipyard.
type Prices struct {
	// Hull is for ten points of hull damage, and Mend the percentage of its price that a slagged module takes.
	Hull int `json:"hull"`
	Mend int `json:"mend"`
	// Frame, times the number of modules, is for making the frame carry one more.
	Frame int `json:"frame"`
	// Bot is what a recruit asks on top of its price in the shipyard, and Skill what each point of that adds.
	Bot   int `json:"bot"`
	Skill int `json:"skill"`
	// Resale is the percentage that a module is sold for, and Prize the same for a ship.
	Resale int `json:"resale"`
	Prize  int `json:"prize"`
	// Share is the percentage of each reward that an escort takes.
	Share int `json:"share"`
	// Lead is what a jump of it is reckoned to be worth. It cannot be bought.
	Lead int `json:"lead"`
}

// Perks give the modules that do little in a short battle a use over a long voyage.
type Perks struct {
	// Workshop is the percentage of the hull that it patches after each battle.
	Workshop int `json:"workshop"`
	// Teleporter is the percentage that it adds to each reward.
	Teleporter int `json:"teleporter"`
	// Hyperdrive is the lead that a second one gains in each sector.
	Hyperdrive int `json:"hyperdrive"`
}

// Level is a difficulty.
type Level int

// The levels.
const (
	Easy Level = iota
	Normal
	Hard
	// Levels counts the values above.
	Levels
)

var levelNames = enum.From(Easy, "easy", "normal", "hard")

// String returns the level's name in files, flags and text keys.
func (l Level) String() string { return levelNames.Of(l) }

// MarshalText writes the name.
func (l Level) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads the name.
func (l *Level) UnmarshalText(text []byte) error { return levelNames.Parse(text, l) }

func (s *Setting) check(c checker, all *Content) {
	const mostRows, leastColumns, mostColumns, leastNames = 4, 4, 5, 8
	c.at("starts").need(len(s.Starts) > 0 && s.Starts[0].EarnedBy == NoFeat, "first-start")
	for i, start := range s.Starts {
		c, hull, bots := c.in("starts", i), ship.Class(start.Hull), 0
		c.at("hull").need(hull != nil, "unknown", "key", "hull", "name", start.Hull)
		for _, count := range start.Crew {
			bots += count
		}
		if hull != nil {
			c.between("crew", bots, 1, start.Ship().Design.Berths())
		}
		c.told("voyage.start." + start.Hull)
	}
	for i, terms := range s.Levels {
		c.in("levels", i).between("enemies", terms.Enemies, 10, 300)
		c.in("levels", i).between("lead", terms.Lead, 0, 5)
	}
	stops, events := 0, 0
	for i, sector := range s.Sectors {
		c := c.in("sectors", i)
		c.between("columns", len(sector.Columns), leastColumns, mostColumns)
		for n, column := range sector.Columns {
			sound := column != "" && len(column) <= mostRows && strings.Trim(column, "BE?D") == ""
			c.in("columns", n).need(sound, "column")
			events, stops = events+strings.Count(column, "?"), stops+len(column)
		}
		c.between("strength", min(sector.Strength[0], sector.Strength[1]), 10, 1000)
		c.between("guards", len(sector.Guards), 1, 5)
		for _, guard := range sector.Guards {
			c.at("guards").need(all.Enemy(guard) != nil, "unknown", "key", "guards", "name", guard)
		}
		c.need(len(all.Patrols(i)) > 0 && len(all.Openers(i)) >= events, "too-few", "key", sector.ID)
		c.told("sector."+sector.ID, "sector."+sector.ID+".text")
	}
	c.at("hunters").need(all.Enemy(s.Hunters) != nil, "unknown", "key", "hunters", "name", s.Hunters)
	c.at("places").need(len(s.Places) >= stops+2*Sectors, "too-few", "key", "places")
	c.at("prizes").need(len(s.Prizes) >= leastNames, "too-few", "key", "prizes")
	c.at("stock").need(len(s.Stock) >= leastNames, "too-few", "key", "stock")
	c.between("practice", len(s.Practice), 1, 3)
	c.at("perks").between("workshop", s.Perks.Workshop, 0, 100)
	c.at("perks").between("teleporter", s.Perks.Teleporter, 0, 100)
	c.at("perks").between("hyperdrive", s.Perks.Hyperdrive, 0, 2)
	c.at("prices").between("hull", s.Prices.Hull, 1, 100)
	c.at("prices").between("share", s.Prices.Share, 0, 50)
}
