package crew

import "github.com/allhands/allhands/ship"

const (
	// MaxBots is the size of the largest crew.
	MaxBots = ship.MaxOfAKind * ship.BotsPerLifeSupport
	// MaxBoarders is the most bots from other ships that a deck has room for.
	MaxBoarders = 8
	// MaxAboard is the most bots on one deck.
	MaxAboard = MaxBots + MaxBoarders
)

// Deck is the bots aboard one ship: its own crew in their order, and then any boarders.
type Deck []*Bot

// Berth adds a new bot, and gives it its first place. A role is spread over its modules.
func (d *Deck) Berth(hull *ship.Hull, bot *Bot) {
	bot.At = d.freePost(hull, bot.Role)
	bot.Job.At = bot.At
	*d = append(*d, bot)
}

func (d Deck) freePost(hull *ship.Hull, role ship.Role) ship.Square {
	stations := hull.OfKind(role.Station())
	for _, kind := range [...]ship.Kind{ship.Lance, ship.MissileBay, ship.Teleporter, ship.IonCannon} {
		if len(stations) == 0 {
			stations = hull.OfKind(kind)
		}
	}
	first := hull.Modules[stations[0]].Terminals
	for seat := range first {
		for _, id := range stations {
			if terminal := hull.Modules[id].Terminals[seat]; d.Holder(terminal) == nil {
				return terminal
			}
		}
	}
	return d.FreeFloor(hull, first[0], nil)
}

// Holder returns the bot that has claimed a square, or nil. A broken bot holds the floor that it lies on.
func (d Deck) Holder(s ship.Square) *Bot {
	for _, b := range d {
		if b.Job.At == s {
			return b
		}
	}
	return nil
}

// FreeFloor returns the floor square nearest to another on which no bot but one stands, and which none has claimed.
func (d Deck) FreeFloor(hull *ship.Hull, near ship.Square, but *Bot) ship.Square {
	return hull.NearestFloor(near, func(s ship.Square) bool {
		for _, b := range d {
			if b != but && (b.At == s || b.Job.At == s) {
				return false
			}
		}
		return true
	})
}

// Able counts the bots that can still act: of the ship's own crew, and of its boarders.
func (d Deck) Able() (crew, boarders int) {
	for _, b := range d {
		switch {
		case !b.State.Able():
		case b.Away():
			boarders++
		default:
			crew++
		}
	}
	return crew, boarders
}

// Boarded reports whether any bot from another ship is aboard, if only a broken one.
func (d Deck) Boarded() bool { return len(d) > 0 && d[len(d)-1].Away() }
