package rover

import (
	"cmp"
	"slices"

	"github.com/allhands/allhands/game/dice"
)

// The purposes that dice are rolled for. They are part of the recording format.
const (
	rollLakes = iota
	rollRanges
	rollHazards
	rollSamples
	rollMove
)

// Shares of the map, in percent.
const (
	rockyShare    = 20
	mountainShare = 8
	// reachableShare of the land must be joined to the start, so that no level is a small island.
	reachableShare = 75
)

// firstHazardousSamples is the level from which samples may lie on hazards.
const firstHazardousSamples = 3

func waterShare(level int) int { return min(6+2*(level-1), 25) }

// hazardShare is of the land, not of the whole map.
func hazardShare(level int) int { return min(5+2*(level-1), 30) }

func share(of, percent int) int { return (of*percent + 50) / 100 }

// NewMap returns the map of a level, counted from 1.
func NewMap(seed uint64, level int) Map {
	for attempt := 0; ; attempt++ {
		roll := func(purpose int) dice.Stream { return dice.New(seed, level, attempt, purpose) }
		var m Map
		land := m.flood(roll(rollLakes), share(Size*Size, waterShare(level)))
		joined := m.Reachable()
		reachable := slices.DeleteFunc(slices.Clone(land), func(p Point) bool { return !joined.At(p) })
		if m.Tiles.At(Start()).Terrain == Water || len(reachable) < share(len(land), reachableShare) {
			continue
		}
		m.raise(roll(rollRanges), land)
		for i, p := range shuffled(roll(rollHazards), land)[:share(len(land)+1, hazardShare(level))] {
			m.Tiles[p.Y][p.X].Hazard = Radiation + Hazard((i+level)%3)
		}
		if level < firstHazardousSamples {
			reachable = slices.DeleteFunc(reachable, func(p Point) bool { return m.Tiles.At(p).Hazard != NoHazard })
		}
		copy(m.Samples[:], shuffled(roll(rollSamples), reachable))
		return m
	}
}

// flood fills the lowest tiles of a landscape with water, and returns the others but the start.
func (m *Map) flood(roll dice.Stream, tiles int) []Point {
	height := landscape(roll)
	lowestFirst := slices.SortedStableFunc(Tiles(), func(a, b Point) int {
		return cmp.Compare(height.At(a), height.At(b))
	})
	for _, p := range lowestFirst[:tiles] {
		m.Tiles.Set(p, Tile{Terrain: Water})
	}
	return slices.DeleteFunc(lowestFirst[tiles:], func(p Point) bool { return p == Start() })
}

// raise makes mountains of the highest land in a second landscape, and rocks of their foothills.
func (m *Map) raise(roll dice.Stream, land []Point) {
	height := landscape(roll)
	slices.SortStableFunc(land, func(a, b Point) int { return cmp.Compare(height.At(b), height.At(a)) })
	mountains := share(Size*Size, mountainShare)
	for i, p := range land[:mountains+share(Size*Size, rockyShare)] {
		m.Tiles.Set(p, Tile{Terrain: Rocky})
		if i < mountains {
			m.Tiles.Set(p, Tile{Terrain: Mountain})
		}
	}
}

// landscape returns rolling heights: random ones, each blended with its neighbours a few times.
func landscape(roll dice.Stream) (height Grid[int]) {
	const (
		blends = 3
		span   = Size + 2*blends // a margin, so that the edges are blended like the middle
	)
	var field [span][span]int
	for y := range field {
		for x := range field[y] {
			field[y][x] = roll.IntN(1000)
		}
	}
	for range blends {
		for y := range span - 2 {
			for x := range span - 2 {
				sum := 0
				for _, row := range field[y : y+3] {
					sum += row[x] + row[x+1] + row[x+2]
				}
				field[y][x] = sum
			}
		}
	}
	for p := range Tiles() {
		height.Set(p, field[p.Y][p.X])
	}
	return height
}

func shuffled(roll dice.Stream, points []Point) []Point {
	points = slices.Clone(points)
	roll.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
	return points
}
