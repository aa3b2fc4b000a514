package autobot

import (
	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/ai/scout"
)

// slowdown is what each round takes longer, by damage: fewer cards, then locks.
var slowdown = [factory.FatalDamage]cost{0, 17, 40, 75, 130, 220, 300, 400, 500, 640}

// lifeCost is what losing a life costs beyond the way back, by the lives before.
var lifeCost = [factory.Lives + 1]cost{0, 100 * round, 8 * round, 3 * round}

// damageLasts is how long damage is expected to last before a flag or garage mends it.
const damageLasts = 8 * round

// spot is a lone robot in the middle of a look-ahead.
type spot struct {
	pose   scout.Pose
	damage int
	// leg is the index of the next flag.
	leg int
}

// judge prices the spots that one robot may end a round on.
type judge struct {
	chart *Chart
	style style
	robot *factory.Robot
	costs [][]uint16
	// errorSeed varies from hand to hand, and decides how positions are misjudged.
	errorSeed uint64
}

func (c *Chart) newJudge(level Level, view *factory.View) judge {
	j := judge{
		chart: c, style: level.style(), robot: &view.Robots[view.Seat], costs: c.expected, errorSeed: uint64(view.Step),
	}
	if j.style.byDistance {
		j.costs = c.rough
	}
	for _, card := range view.Question.Hand {
		j.errorSeed = j.errorSeed*factory.DeckSize + uint64(card)
	}
	return j
}

func (c *Chart) spotOf(robot *factory.Robot) spot {
	return spot{c.atlas.Pose(robot.Pos, robot.Facing), robot.Damage, robot.NextFlag - 1}
}

// after is the spot that a move leads to.
func (j *judge) after(s spot, move scout.Move) spot {
	s.pose, s.damage = move.To, s.damage+int(move.Hits)
	if s.pose == scout.Gone || s.damage >= factory.FatalDamage {
		s.pose = scout.Gone
		return s
	}
	s.damage = max(s.damage-int(move.Mends), 0)
	if j.chart.atlas.Flag(s.pose) == s.leg+1 {
		s.leg++
	}
	return s
}

// ended reports whether the robot has left the board, one way or the other.
func (j *judge) ended(s spot) bool { return s.pose == scout.Gone || s.leg == len(j.costs) }

// leaving prices a robot that left the board in the given phase. An earlier
// finish is better, since it may win the race.
func (j *judge) leaving(s spot, phase int) cost {
	if s.leg == len(j.costs) {
		return cost(phase)
	}
	archive := j.robot.Archive
	if s.leg >= j.robot.NextFlag {
		archive = j.chart.course.Flags[s.leg-1]
	}
	_, restart := j.chart.bestFacing(j.costs[s.leg], archive)
	return restart + round/2 + lifeCost[j.robot.Lives]
}

// racing prices playing on from a spot. Damage slows every round until it is
// mended, or costs a round's shutdown.
func (j *judge) racing(s spot) cost {
	ahead, slow := cost(j.costs[s.leg][s.pose]), slowdown[s.damage]
	return ahead + min(slow*min(ahead, damageLasts)/round, slow+round)
}

// resting prices spending the next round shut down on a spot.
func (j *judge) resting(s spot) cost {
	s.damage = 0
	for phase := 1; phase <= board.PhaseCount; phase++ {
		s = j.after(s, j.chart.atlas.Moves(phase, s.pose)[scout.Idle])
		if j.ended(s) {
			return round + j.leaving(s, phase)
		}
	}
	return round + j.racing(s)
}

// worthResting is the least damage at which a shutdown is considered.
const worthResting = 2

// settle prices the end of a round, and says whether to shut down for the next.
func (j *judge) settle(s spot) (price cost, down bool) {
	price = j.racing(s)
	if s.damage >= worthResting {
		if rest := j.resting(s); rest < price {
			return rest, true
		}
	}
	return price, false
}

// misjudge is the error that this level makes about a spot with this hand.
func (j *judge) misjudge(s spot) cost {
	if j.style.blur == 0 {
		return 0
	}
	roll := dice.New(j.errorSeed, int(s.pose), s.leg, 0)
	return cost(roll.IntN(int(j.style.blur)))
}
