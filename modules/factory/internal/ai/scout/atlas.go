package scout

import (
	"math"

	"github.com/allhands/allhands/game/background"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
)

// Pose numbers a square and a facing, from 0 to [Atlas.Poses].
type Pose uint16

// Gone is the pose of a destroyed robot.
const Gone Pose = math.MaxUint16

// Idle is the action of a robot that is shut down.
const Idle factory.Action = factory.ActionCount

// Move is what one phase does to a lone robot.
type Move struct {
	To Pose
	// Hits is the damage taken, and Mends the repair on offer afterwards.
	Hits, Mends uint8
}

// Moves holds the move for each action, and last for [Idle].
type Moves [Idle + 1]Move

// Atlas knows every move on a course. It never changes, so goroutines can share it.
type Atlas struct {
	course *board.Course
	moves  [board.PhaseCount][]Moves
	flags  []uint8 // by square
}

// NewAtlas plays every action from every pose in every phase.
func NewAtlas(course *board.Course) *Atlas {
	squares := course.Board.Width() * course.Board.Height()
	a := &Atlas{course: course, flags: make([]uint8, squares)}
	for i, flag := range course.Flags {
		a.flags[a.Pose(flag, 0)/4] = uint8(i + 1)
	}
	probe := prober{atlas: a}
	for phase := range a.moves {
		a.moves[phase] = make([]Moves, 4*squares)
		for pose := range a.moves[phase] {
			background.Share()
			for action := range Idle + 1 {
				a.moves[phase][pose][action] = probe.move(phase+1, Pose(pose), action)
			}
		}
	}
	return a
}

// Poses is the number of poses.
func (a *Atlas) Poses() int { return 4 * len(a.flags) }

// Pose numbers a position on the board and a facing.
func (a *Atlas) Pose(pos board.Pos, facing board.Dir) Pose {
	return Pose(4*((pos.Y-1)*a.course.Board.Width()+pos.X-1) + int(facing))
}

// Moves gives the moves from a pose in a phase, from 1.
func (a *Atlas) Moves(phase int, from Pose) *Moves { return &a.moves[phase-1][from] }

// Flag is the number of the flag under a pose, or 0.
func (a *Atlas) Flag(pose Pose) int { return int(a.flags[pose/4]) }

// prober plays single phases without allocating.
type prober struct {
	atlas  *Atlas
	robot  [1]factory.Robot
	events []factory.Event
}

// probeDamage is enough damage to show the greatest repair that one phase offers.
const probeDamage = 3

func (p *prober) move(phase int, from Pose, action factory.Action) Move {
	floor := p.atlas.course.Board
	pos := board.Pos{X: int(from/4)%floor.Width() + 1, Y: int(from/4)/floor.Width() + 1}
	if floor.At(pos).Kind == board.Pit {
		return Move{To: Gone}
	}
	robot := &p.robot[0]
	*robot = factory.Robot{Status: factory.Racing, Pos: pos, Facing: board.Dir(from % 4), Damage: probeDamage}
	if action != Idle {
		robot.Registers[phase-1], _ = action.Cards()
	}
	p.events = factory.PlayPhase(p.atlas.course, p.robot[:], phase, p.events[:0])
	if robot.Status != factory.Racing {
		return Move{To: Gone}
	}
	move := Move{To: p.atlas.Pose(robot.Pos, robot.Facing)}
	for i := range p.events {
		switch event := &p.events[i]; event.Kind {
		case factory.Hit:
			move.Hits += uint8(event.Number)
		case factory.Repaired:
			move.Mends += uint8(event.Number)
		}
	}
	return move
}
