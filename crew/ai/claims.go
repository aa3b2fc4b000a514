package ai

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
)

// claims is where the jobs of a huddle's bots are, so that no bot need ask all the others.
type claims struct {
	// squares counts the bots whose job is on each square, row after row.
	squares []int8
	width   int
	hull    *ship.Hull
	// markers counts, for each module, the bots that have yet to decide and whose job leaves a marker there.
	markers [ship.MaxModules]int8
}

func (c *claims) reset(hull *ship.Hull) {
	width := hull.Cols * ship.ModuleSquares
	area := width * hull.Rows * ship.ModuleSquares
	*c = claims{squares: slices.Grow(c.squares[:0], area)[:area], width: width, hull: hull}
	clear(c.squares)
}

func (c *claims) index(s ship.Square) int { return s.Y*c.width + s.X }

// hold notes the job that a bot brings into the huddle.
func (c *claims) hold(job *crew.Job) {
	c.squares[c.index(job.At)]++
	if job.Action.UsesMarkers() {
		c.markers[c.hull.ModuleAt(job.At)]++
	}
}

// release forgets that job, as the bot begins to decide.
func (c *claims) release(job *crew.Job) {
	c.squares[c.index(job.At)]--
	if job.Action.UsesMarkers() {
		c.markers[c.hull.ModuleAt(job.At)]--
	}
}

// settle notes where the bot has decided to be. Its marker is in the forecast of the ship.
func (c *claims) settle(at ship.Square) { c.squares[c.index(at)]++ }

// free reports whether no bot but the one that is deciding wants a square.
func (c *claims) free(s ship.Square) bool { return c.squares[c.index(s)] == 0 }
