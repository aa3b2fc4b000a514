package content

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

type enemyFile struct {
	Version int      `json:"version"`
	Enemies []*Enemy `json:"enemies"`
}

// Enemy is a kind of battle. How strong it comes depends on where it is met.
type Enemy struct {
	ID string `json:"id"`
	// Sector is the one on whose map it lies, from 1. With 0, only the setting or an event leads to it.
	Sector int       `json:"sector"`
	Task   crew.Task `json:"task"`
	// Phases is the time to hold or to survive.
	Phases int `json:"phases"`
	// Terrain replaces the sector's.
	Terrain crew.Choice[space.Region] `json:"terrain"`
	// Ships are taken in order, for as long as the strength pays for them.
	Ships []Foe `json:"ships"`
	// Strength and Reward are in percent of what is usual at the stop.
	Strength int `json:"strength"`
	Reward   int `json:"reward"`
	// Stubborn keeps its ships from warping out.
	Stubborn bool `json:"stubborn"`
}

// Foe is one ship of an enemy. It has either a Class or a Design.
type Foe struct {
	Class  string     `json:"class"`
	Design *ship.Hull `json:"design"`
	// Name is drawn by lot if it is empty. A named ship leads: when it is gone, the others give up.
	Name    string `json:"name"`
	Arrives int    `json:"arrives"`
}

// Hull returns the ship's hull.
func (f *Foe) Hull() *ship.Hull {
	if f.Design != nil {
		return f.Design
	}
	return ship.Class(f.Class)
}

// Title names the battle.
func (e *Enemy) Title() lang.Phrase { return lang.P("enemy." + e.ID) }

// Text says what the battle is about.
func (e *Enemy) Text() lang.Phrase { return lang.P("enemy." + e.ID + ".text") }

func (e *Enemy) check(c checker, all *Content) {
	c.at("id").need(all.Enemy(e.ID) == e, "twice", "name", e.ID)
	c.between("sector", e.Sector, 0, Sectors)
	c.between("strength", e.Strength, 10, 400)
	c.between("reward", e.Reward, 0, 400)
	c.between("ships", len(e.Ships), 1, battle.MaxFleet)
	if e.Task == crew.Hold || e.Task == crew.Survive {
		c.between("phases", e.Phases, 1, 120)
	}
	for i, foe := range e.Ships {
		c := c.in("ships", i)
		c.at("class").need(foe.Hull() != nil, "unknown", "key", "class", "name", foe.Class)
		c.between("arrives", foe.Arrives, 0, min(i, 1)*120)
	}
	c.told(e.Title().Key, e.Text().Key)
}
