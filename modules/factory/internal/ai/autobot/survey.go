package autobot

import (
	"context"
	"math"

	"github.com/allhands/allhands/game/background"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/ai/scout"
)

// cost is time to the finish, in 256ths of a round.
type cost = int32

const (
	round cost = 256
	// cardCost is what a card of distance takes with hands as they come.
	cardCost = round * 3 / 10
	// hitCost and deathCost are what a survey charges, knowing neither damage nor lives.
	hitCost   = round / 4
	deathCost = 6 * round
	// strandedCost is charged where a lone robot can get no further. It is finite, so
	// that a robot still races as far as the course lets it.
	strandedCost = 30 * round
	// hopeless is the most a survey gives, low enough to add to within 16 bits.
	hopeless = 200 * round
	// A leg is surveyed until no estimate moves by more than settled, or maxSweeps times.
	settled   = round / 16
	maxSweeps = 14
)

// Chart is what an AutoBot knows of a course. It never changes, so goroutines
// can share it.
type Chart struct {
	course    *board.Course
	atlas     *scout.Atlas
	distances []scout.Distances
	// expected and rough hold the cost from the start of a round, by the index
	// of the next flag and by pose: as surveyed, and from distance alone.
	expected, rough [][]uint16
}

// Survey studies a course, which must pass [board.Course.Check] and not change
// afterwards. It takes up to seconds on a large one: a screen uses [StartStudy].
func Survey(course *board.Course) *Chart { return survey(context.Background(), course) }

func survey(ctx context.Context, course *board.Course) *Chart {
	atlas := scout.NewAtlas(course)
	flags := len(course.Flags)
	c := &Chart{course, atlas, atlas.Distances(), make([][]uint16, flags), make([][]uint16, flags)}
	s := surveyor{chart: c, bags: sharedBagIndex()}
	s.here, s.beyond = s.newOutlook(), s.newOutlook()
	for leg := flags - 1; leg >= 1; leg-- {
		c.rough[leg] = c.estimate(leg, c.rough)
		c.expected[leg] = c.estimate(leg, c.expected)
		s.here, s.beyond = s.beyond, s.here
		s.here[0] = c.expected[leg]
		for range maxSweeps {
			if s.sweep(ctx, leg) <= settled {
				break
			}
		}
	}
	return c
}

// estimate prices a leg by distance, on top of the legs after it in costs.
func (c *Chart) estimate(leg int, costs [][]uint16) []uint16 {
	after := round / 2
	if leg+1 < len(costs) {
		_, after = c.bestFacing(costs[leg+1], c.course.Flags[leg])
	}
	var longest cost
	for _, cards := range c.distances[leg][0] {
		if cards != scout.Unreachable {
			longest = max(longest, cost(cards))
		}
	}
	estimates := make([]uint16, c.atlas.Poses())
	for pose, cards := range c.distances[leg][0] {
		leftInLeg := round/2 + cost(cards)*cardCost
		if cards == scout.Unreachable {
			leftInLeg = strandedCost + longest*cardCost
		}
		estimates[pose] = uint16(min(after+leftInLeg, hopeless))
	}
	return estimates
}

func (c *Chart) bestFacing(costs []uint16, pos board.Pos) (best board.Dir, least cost) {
	least = math.MaxInt32
	for _, facing := range board.Dirs() {
		if value := cost(costs[c.atlas.Pose(pos, facing)]); value < least {
			best, least = facing, value
		}
	}
	return best, least
}

// outlook[n] holds for every pose, and every bag of n cards still to be played
// in this round, the least cost that some order of them leaves.
type outlook [board.PhaseCount][]uint16

// surveyor improves the estimates of one leg by value iteration.
type surveyor struct {
	chart *Chart
	bags  *bagIndex
	// beyond is the outlook once this leg's flag is touched; all 0 for the last.
	here, beyond outlook
}

func (s *surveyor) newOutlook() (o outlook) {
	for n := range o {
		o[n] = make([]uint16, s.chart.atlas.Poses()*s.bags.size[n])
	}
	return o
}

// sweep looks one round further ahead, working back from its last phase, and
// returns the greatest change.
func (s *surveyor) sweep(ctx context.Context, leg int) (change cost) {
	expected := s.here[0]
	_, restart := s.chart.bestFacing(expected, s.chart.course.Flags[leg-1])
	death := uint16(min(restart+deathCost, hopeless))
	for n := 1; n < board.PhaseCount; n++ {
		size := s.bags.size[n]
		for pose := range expected {
			background.Share()
			s.playFirst(leg, scout.Pose(pose), n, death, s.here[n][pose*size:][:size])
		}
	}
	programs := make([]uint16, s.bags.size[board.PhaseCount])
	for pose, before := range expected {
		if !background.Continue(ctx) {
			return 0
		}
		if s.chart.distances[leg][0][pose] == scout.Unreachable {
			expected[pose] = min(before, death)
			continue
		}
		s.playFirst(leg, scout.Pose(pose), board.PhaseCount, death, programs)
		after := min(round+s.bags.meanOfBest(programs), hopeless)
		change = max(change, after-cost(before), cost(before)-after)
		expected[pose] = uint16(after)
	}
	return change
}

// playFirst fills out with the outlook from pose for each bag of n cards, by
// trying each of its cards first.
func (s *surveyor) playFirst(leg int, pose scout.Pose, n int, death uint16, out []uint16) {
	for i := range out {
		out[i] = math.MaxUint16
	}
	size := s.bags.size[n-1]
	for action, move := range s.chart.atlas.Moves(board.PhaseCount+1-n, pose)[:scout.Idle] {
		with := s.bags.with[n-1][action]
		if move.To == scout.Gone {
			for _, bag := range with {
				out[bag] = min(out[bag], death)
			}
			continue
		}
		next := &s.here
		if s.chart.atlas.Flag(move.To) == leg+1 {
			next = &s.beyond
		}
		rest, hurt := next[n-1][int(move.To)*size:][:len(with)], uint16(move.Hits)*uint16(hitCost)
		for i, bag := range with {
			out[bag] = min(out[bag], rest[i]+hurt)
		}
	}
}

// meanOfBest averages, over the sample hands, the best program that each allows.
func (h *bagIndex) meanOfBest(programs []uint16) cost {
	var sum cost
	for _, choices := range h.choices {
		best := uint16(math.MaxUint16)
		for _, bag := range choices {
			best = min(best, programs[bag])
		}
		sum += cost(best)
	}
	return sum / sampleHands
}
