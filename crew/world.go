package crew

import (
	"sort"

	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// IDsPerShip is how far apart the IDs of ships lie. The first ship has ID 1, and each ship's bots have the
// IDs after its own. IDs key the dice, so they are worked out and never counted up.
const IDsPerShip = 1 + MaxBots

// ShipID returns the ID of the ship at an index of [World.Ships].
func ShipID(index int) ecs.ID { return ecs.ID(1 + index*IDsPerShip) }

// ShipIndex is the reverse of [ShipID]. For a bot's ID it gives the index of its home.
func ShipIndex(id ecs.ID) int { return int(id-1) / IDsPerShip }

// World is all that there is in a battle, as flat stores of entities. Ships and bots stay in their
// stores from start to end, in the order of their IDs, whatever becomes of them.
type World struct {
	Rules   *ship.Rules   `json:"-"`
	Terrain space.Terrain `json:"-"`
	// Played counts the phases so far.
	Played int `json:"played"`

	Ships ecs.Store[ship.Ship] `json:"ships,omitempty"`
	// Bridges has one for each ship, with the ship's ID.
	Bridges    ecs.Store[Bridge]        `json:"bridges,omitempty"`
	Bots       ecs.Store[Bot]           `json:"bots,omitempty"`
	Missiles   ecs.Store[space.Missile] `json:"missiles,omitempty"`
	Objectives []Objective              `json:"objectives,omitempty"`
}

// Bridge is what a ship's crew have been told, and what they mean to do.
type Bridge struct {
	ecs.Entity
	// Orders are the player's standing orders.
	Orders Orders `json:"orders,omitzero"`
	Plan   Plan   `json:"plan,omitzero"`
	// News is set if the crew got cause to think again in the last phase: damage, a mending, an enemy
	// launch, boarders, the end of a round, an order.
	News bool `json:"news,omitzero"`
	// DoctrineFailed is set once the crew carry on without their doctrine.
	DoctrineFailed bool `json:"doctrine_failed,omitzero"`
}

// Ship returns the ship with an ID, or nil.
func (w *World) Ship(id ecs.ID) *ship.Ship {
	if i := ShipIndex(id); id > 0 && i < len(w.Ships) && w.Ships[i].ID == id {
		return &w.Ships[i]
	}
	return nil
}

// Bridge returns the bridge of a ship, which must exist.
func (w *World) Bridge(id ecs.ID) *Bridge { return &w.Bridges[ShipIndex(id)] }

// Bot returns the bot with an ID, or nil.
func (w *World) Bot(id ecs.ID) *Bot {
	if i := w.BotIndex(id); i < len(w.Bots) && w.Bots[i].ID == id {
		return &w.Bots[i]
	}
	return nil
}

// BotIndex returns the index in Bots of the first bot whose ID is at least id.
func (w *World) BotIndex(id ecs.ID) int {
	return sort.Search(len(w.Bots), func(i int) bool { return w.Bots[i].ID >= id })
}

// Crew returns the bots that belong to a ship, wherever they are. It points into the store.
func (w *World) Crew(id ecs.ID) []Bot { return w.Bots[w.BotIndex(id):w.BotIndex(id+IDsPerShip)] }

// Able counts the bots of a ship's crew that can still act, wherever they are.
func (w *World) Able(id ecs.ID) (n int) {
	bots := w.Crew(id)
	for i := range bots {
		if bots[i].State.Able() {
			n++
		}
	}
	return n
}

// Aboard appends the bots that are on a ship to a deck, which may be nil.
func (w *World) Aboard(id ecs.ID, deck Deck) Deck {
	own := w.Crew(id)
	for i := range own {
		if b := &own[i]; b.Ship == id && b.State != Lost {
			deck = append(deck, b)
		}
	}
	for i := range w.Bots {
		if b := &w.Bots[i]; b.Ship == id && b.Home != id && b.State != Lost {
			deck = append(deck, b)
		}
	}
	return deck
}

// Fleet returns the ships of a side, whatever their fate.
func (w *World) Fleet(side team.Side) (ships []*ship.Ship) {
	for i := range w.Ships {
		if w.Ships[i].Team == side {
			ships = append(ships, &w.Ships[i])
		}
	}
	return ships
}

// NearestEnemy returns the closest ship of another side that is in the battle, or nil.
func (w *World) NearestEnemy(own *ship.Ship) (nearest *ship.Ship) {
	for i := range w.Ships {
		s := &w.Ships[i]
		if s.Present() && s.Team != own.Team && (nearest == nil || own.Hex.Distance(s.Hex) < own.Hex.Distance(nearest.Hex)) {
			nearest = s
		}
	}
	return nearest
}

// Screened reports whether a third ship lies on the line between two others.
func (w *World) Screened(from, to space.Hex) bool {
	for i := range w.Ships {
		if s := &w.Ships[i]; s.Present() && s.Hex.Between(from, to, 0) {
			return true
		}
	}
	return false
}

// Clock returns the round and the phase in it, both from 1, that comes after
// some phases have been played. Clock(w.Played) is the next phase.
func (w *World) Clock(played int) (round, phase int) {
	return played/w.Rules.PhasesPerRound + 1, played%w.Rules.PhasesPerRound + 1
}

// Situation returns the battle as it is seen from one ship's deck. It points into w.
func (w *World) Situation(id ecs.ID) Situation {
	own := w.Ship(id)
	return Situation{World: w, Own: own, Enemy: w.Ship(own.Target), Deck: w.Aboard(id, nil)}
}
