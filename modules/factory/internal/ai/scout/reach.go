package scout

import (
	"math"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory/board"
)

// Unreachable is the distance of a pose from which no program reaches the flag.
const Unreachable = math.MaxUint16

// Distances holds, for each phase from 0 and each pose before it, the fewest
// cards that touch a flag if any card can be had.
type Distances [board.PhaseCount][]uint16

// Distances gives the distances to each flag. Flag 1, the start, has none.
func (a *Atlas) Distances() []Distances {
	sources := a.sources()
	all := make([]Distances, len(a.course.Flags))
	for i := 1; i < len(all); i++ {
		all[i] = a.distancesTo(a.course.Flags[i], &sources)
	}
	return all
}

// sources lists for each phase and pose the poses that a card leads there from.
func (a *Atlas) sources() (sources [board.PhaseCount][][]Pose) {
	for phase := range sources {
		sources[phase] = make([][]Pose, a.Poses())
		for from := range a.moves[phase] {
			for _, move := range a.moves[phase][from][:Idle] {
				if move.To != Gone {
					sources[phase][move.To] = append(sources[phase][move.To], Pose(from))
				}
			}
		}
	}
	return sources
}

// distancesTo searches backwards from the flag, breadth first.
func (a *Atlas) distancesTo(flag board.Pos, sources *[board.PhaseCount][][]Pose) Distances {
	type arrival struct {
		phase int
		pose  Pose
		cards uint16
	}
	var distances Distances
	var queue []arrival
	for phase := range distances {
		distances[phase] = make([]uint16, a.Poses())
		for pose := range distances[phase] {
			distances[phase][pose] = Unreachable
		}
		for _, facing := range board.Dirs() {
			queue = append(queue, arrival{phase, a.Pose(flag, facing), 0})
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		next := queue[0]
		for _, from := range sources[next.phase][next.pose] {
			if distances[next.phase][from] == Unreachable {
				distances[next.phase][from] = next.cards + 1
				queue = append(queue,
					arrival{(next.phase + board.PhaseCount - 1) % board.PhaseCount, from, next.cards + 1})
			}
		}
	}
	return distances
}

// Gap is a flag that a lone robot cannot touch, coming from the flag before it.
type Gap struct {
	// Flag counts from 1.
	Flag int
	// Sealed means that walls and pits leave no way at all. Otherwise belts and
	// machines are the obstacle, and a push by another robot might get past them.
	Sealed bool
	// What says so in words.
	What lang.Phrase
}

// Gaps checks that each flag can be reached. The course must pass [board.Course.Check].
func Gaps(course *board.Course) []Gap {
	atlas := NewAtlas(course)
	var gaps []Gap
	for i, distances := range atlas.Distances()[1:] {
		from, to, nearest := course.Flags[i], course.Flags[i+1], uint16(Unreachable)
		for _, before := range distances {
			for _, facing := range board.Dirs() {
				nearest = min(nearest, before[atlas.Pose(from, facing)])
			}
		}
		if nearest != Unreachable {
			continue
		}
		gap, key := Gap{Flag: i + 2, Sealed: !joined(course.Board, from, to)}, "factory.course.not-alone"
		if gap.Sealed {
			key = "factory.course.unreachable"
		}
		gap.What = lang.P(key, "flag", lang.N(gap.Flag), "pos", to.String())
		gaps = append(gaps, gap)
	}
	return gaps
}

// joined reports whether floor leads from one square to another, past walls and pits.
func joined(floor *board.Board, from, to board.Pos) bool {
	seen := map[board.Pos]bool{from: true}
	for queue := []board.Pos{from}; len(queue) > 0; queue = queue[1:] {
		for _, d := range board.Dirs() {
			if next := queue[0].Step(d); !seen[next] && !floor.Wall(queue[0], d) && floor.At(next).Kind != board.Pit {
				seen[next] = true
				queue = append(queue, next)
			}
		}
	}
	return seen[to]
}
