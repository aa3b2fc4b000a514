package factory

import "github.com/allhands/allhands/modules/factory/board"

// The numbers of the game.
const (
	// MaxSeats is the most robots in one race.
	MaxSeats = 8
	// Lives is the number of robots that each player has in all.
	Lives = 3
	// FatalDamage destroys a robot.
	FatalDamage = 10
	// ReentryDamage is the damage with which a destroyed robot comes back.
	ReentryDamage = 2
	// FullHand is the number of cards dealt to a robot without damage.
	FullHand = 9
	// RoundLimit ends a race that has no winner.
	RoundLimit = 200
	// RoundsForPlaces is how long the others may race on after a win.
	RoundsForPlaces = 10
)

// Status says whether a robot is on the board, and if not, why.
type Status string

// The statuses.
const (
	Racing   Status = "racing"
	Wrecked  Status = "wrecked" // re-enters in the next round
	Out      Status = "out"     // has no life left
	Finished Status = "finished"
)

// Robot is the state of one seat's robot.
type Robot struct {
	Status   Status    `json:"status"`
	Pos      board.Pos `json:"pos"`
	Facing   board.Dir `json:"facing"`
	Damage   int       `json:"damage"`
	Lives    int       `json:"lives"`
	NextFlag int       `json:"next_flag"` // counts from 1
	Archive  board.Pos `json:"archive"`
	Virtual  bool      `json:"virtual"`
	// Down is set while the robot is shut down, Announced in the round before.
	Down      bool `json:"down"`
	Announced bool `json:"announced"`
	// Registers holds the whole program while a round is played, and only the
	// locked cards between rounds.
	Registers Program                `json:"registers"`
	Locked    [board.PhaseCount]bool `json:"locked"`
	// Place is 1 for the winner, and 0 until the robot has finished.
	Place int   `json:"place"`
	Stats Stats `json:"stats"`
}

// Stats is a robot's tally for the whole race.
type Stats struct {
	ShotsLanded int `json:"shots_landed"`
	Kills       int `json:"kills"`
	HitsTaken   int `json:"hits_taken"`
	Deaths      int `json:"deaths"`
	// Advice counts the programs that the Weisenheimer had a hand in.
	Advice int `json:"advice"`
}

// Locks is the number of locked registers.
func (r *Robot) Locks() int {
	locks := 0
	for _, locked := range r.Locked {
		if locked {
			locks++
		}
	}
	return locks
}

// LockedRegisters lists the locked registers in order, counted from 1.
func (r *Robot) LockedRegisters() (registers []int) {
	for i, locked := range r.Locked {
		if locked {
			registers = append(registers, i+1)
		}
	}
	return registers
}

// LocksDue is the number of registers that the robot's damage keeps locked.
func (r *Robot) LocksDue() int {
	return min(max(r.Damage-(FullHand-board.PhaseCount), 0), board.PhaseCount)
}

// Filled is the robot's program with its unlocked registers filled from cards,
// in order, as far as they reach.
func (r *Robot) Filled(cards []Card) Program {
	program := r.Registers
	for i, locked := range r.Locked {
		if !locked && len(cards) > 0 {
			program[i], cards = cards[0], cards[1:]
		}
	}
	return program
}

// Unlocked is the cards of a program that lie in the robot's unlocked
// registers: what an [Answer] holds.
func (r *Robot) Unlocked(program Program) Cards {
	var cards Cards
	for i, locked := range r.Locked {
		if !locked {
			cards = append(cards, program[i])
		}
	}
	return cards
}

// solid reports whether the robot pushes, blocks, shoots and is shot.
func (r *Robot) solid() bool { return r.Status == Racing && !r.Virtual }

func (r *Robot) unlockAll() {
	r.Registers, r.Locked = Program{}, [board.PhaseCount]bool{}
}

// clearUnlocked returns the cards of all unlocked registers to the deck.
func (r *Robot) clearUnlocked() {
	for i, locked := range r.Locked {
		if !locked {
			r.Registers[i] = 0
		}
	}
}
