package board

// PhaseCount is the number of phases in a round. They count from 1.
const PhaseCount = 5

// Phases is the set of phases in which a pusher or crusher acts.
type Phases uint8

// PhasesOf makes the set of the given phases.
func PhasesOf(phases ...int) Phases {
	var set Phases
	for _, phase := range phases {
		set |= 1 << (phase - 1)
	}
	return set
}

// Has reports whether the phase is in the set.
func (s Phases) Has(phase int) bool { return phase >= 1 && s>>(phase-1)&1 == 1 }

// List gives the phases of the set in order.
func (s Phases) List() []int {
	var list []int
	for phase := 1; phase <= PhaseCount; phase++ {
		if s.Has(phase) {
			list = append(list, phase)
		}
	}
	return list
}

// Kind says what a square's floor is.
type Kind uint8

// The kinds of floor.
const (
	Plain Kind = iota
	Pit
	Garage
	Gear
	Belt
)

// Floor is what lies on a square. Fields that do not belong to its Kind are zero.
type Floor struct {
	Kind Kind
	// Repair is the damage a garage mends in each phase: 1, or 2 for a super garage.
	Repair uint8
	// Clockwise is a gear's sense.
	Clockwise bool
	// Dir is where a belt carries.
	Dir Dir
	// Express marks a belt that runs twice in a phase.
	Express bool
	// FromLeft and FromRight make a belt a curve: it turns robots that belts
	// bring in through that side, as seen looking along Dir.
	FromLeft, FromRight bool
	// Crusher lists the phases in which a crusher over a belt comes down.
	Crusher Phases
}

// CurvesFrom reports whether the floor is a curve with an entry on the given side.
func (f Floor) CurvesFrom(side Dir) bool {
	return f.FromLeft && side == f.Dir.Left() || f.FromRight && side == f.Dir.Right()
}

// Side is one side of a square, seen from within. A wall's face carries at
// most one device, which points across the square.
type Side struct {
	Wall bool
	// Laser is the strength of a laser, 1 to 3, or 0 for none.
	Laser uint8
	// Pusher marks a pusher, which acts in Phases.
	Pusher bool
	Phases Phases
}

// Square is a floor and its four sides, indexed by direction.
type Square struct {
	Floor
	Sides [4]Side
}

// rotated is the square after a quarter turn anticlockwise.
func (s Square) rotated() Square {
	turned := s
	if s.Kind == Belt {
		turned.Dir = s.Dir.Left()
	}
	for _, d := range Dirs() {
		turned.Sides[d.Left()] = s.Sides[d]
	}
	return turned
}
