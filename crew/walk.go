package crew

import "github.com/allhands/allhands/ship"

// MaxSteps is the most squares that any rules may let a bot cover in a phase.
const MaxSteps = 12

// Stroll is the way that one bot went in one phase.
type Stroll struct {
	// Squares holds the start, and then one square for each of the Steps.
	Squares [MaxSteps + 1]ship.Square
	Steps   int
}

func (s *Stroll) end() ship.Square { return s.Squares[s.Steps] }

// Walk moves all walking bots at once, and fills in each one's stroll. A bot that
// cannot reach its place within the ship's Stride runs. No two bots stop on one
// square, and none stops on a terminal that is not its own.
func (d Deck) Walk(s *ship.Ship, strolls []Stroll) {
	reach := s.Stride() + s.Rules.RunSquares
	moving := false
	for i, bot := range d {
		stroll := &strolls[i]
		stroll.Squares[0], stroll.Steps = bot.At, 0
		for bot.State.Walks() && stroll.Steps < reach && stroll.end() != bot.Job.At {
			stroll.Squares[stroll.Steps+1] = s.Hull.Next(stroll.end(), bot.Job.At)
			stroll.Steps, moving = stroll.Steps+1, true
		}
	}
	// A bot that stops short may land on another's square in turn. This ends,
	// because the squares that they all started from are distinct.
	for settled := !moving; !settled; {
		settled = true
		for i := range d {
			for strolls[i].Steps > 0 && !d.mayStop(i, s.Hull, strolls) {
				strolls[i].Steps--
				settled = false
			}
		}
	}
	for i := range d {
		d[i].At = strolls[i].end()
	}
}

// mayStop reports whether a bot gets the square on which its stroll ends.
func (d Deck) mayStop(bot int, hull *ship.Hull, strolls []Stroll) bool {
	end := strolls[bot].end()
	if end != d[bot].Job.At && hull.Tile(end) == ship.Terminal {
		return false
	}
	for other := range d {
		if other != bot && strolls[other].end() == end && (other < bot || strolls[other].Steps == 0) {
			return false
		}
	}
	return true
}
