package rover

// Terrain is what a tile is made of.
type Terrain uint8

// The terrains. Entering Water ends the run.
const (
	Flat Terrain = iota
	Rocky
	Mountain
	Water
)

// String returns the name that rules use.
func (t Terrain) String() string { return [...]string{"flat", "rocky", "mountain", "water"}[t] }

// Cost returns the power that entering takes. Falling into water takes none.
func (t Terrain) Cost() int { return [...]int{Flat: 1, Rocky: 2, Mountain: 3, Water: 0}[t] }

// Hazard is a danger on a land tile.
type Hazard uint8

// The hazards. Radiation harms a rover that ends a turn on it; a Storm may turn
// a move from it aside, and Unstable ground may make one fail.
const (
	NoHazard Hazard = iota
	Radiation
	Storm
	Unstable
)

// String returns the name that rules use.
func (h Hazard) String() string { return [...]string{"none", "radiation", "storm", "unstable"}[h] }

// Tile is one square of the map.
type Tile struct {
	Terrain Terrain
	Hazard  Hazard
}

// SamplesPerLevel is how many samples must be collected to clear a level.
const SamplesPerLevel = 5

// Map is one level's ground.
type Map struct {
	Tiles   Grid[Tile]
	Samples [SamplesPerLevel]Point
}

// Reachable returns the tiles that can be reached from the start without crossing water.
func (m *Map) Reachable() (reachable Grid[bool]) {
	for p := range Spread(Start(), func(p Point) bool { return m.Tiles.At(p).Terrain == Water }) {
		reachable.Set(p, true)
	}
	return reachable
}
