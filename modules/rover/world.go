package rover

// LastLevel is the level whose fifth sample completes the game.
const LastLevel = 100

// ScanReach is how far a scan sees in both axes.
const ScanReach = 2

// Tuning is the numbers that a run is played with. A recording carries them.
type Tuning struct {
	MaxPower       int `json:"max_power"`
	FatalRadiation int `json:"fatal_radiation"`
	TurnsPerLevel  int `json:"turns_per_level"`
	// A storm turns one move in StormOneIn aside; unstable ground stops one in UnstableOneIn.
	StormOneIn    int `json:"storm_one_in"`
	UnstableOneIn int `json:"unstable_one_in"`
}

// StandardTuning returns the numbers of today's game.
func StandardTuning() Tuning {
	return Tuning{MaxPower: 20, FatalRadiation: 10, TurnsPerLevel: 1000, StormOneIn: 3, UnstableOneIn: 3}
}

// Valid reports whether a run can be played with these numbers.
func (t Tuning) Valid() bool {
	const most = 30_000 // keeps visits within 16 bits
	return min(t.MaxPower, t.FatalRadiation, t.TurnsPerLevel, t.StormOneIn, t.UnstableOneIn) >= 1 &&
		max(t.MaxPower, t.FatalRadiation, t.TurnsPerLevel, t.StormOneIn, t.UnstableOneIn) <= most
}

// Ending is why a run is over. It is "" while the run goes on.
type Ending string

// The endings.
const (
	Drowned    Ending = "water"
	Irradiated Ending = "radiation"
	OutOfTime  Ending = "out-of-time"
	Stalled    Ending = "stalled"
	RuleError  Ending = "rule-error"
	Completed  Ending = "completed"
)

// Endings lists all endings.
func Endings() []Ending {
	return []Ending{Drowned, Irradiated, OutOfTime, Stalled, RuleError, Completed}
}

// World is the whole state of a run.
type World struct {
	Seed   uint64
	Tuning Tuning
	// Level counts from 1, and Score is the samples collected on all levels.
	Level, Score int
	// FinalLevel is the one whose last sample completes the run.
	FinalLevel int
	Ending     Ending

	// All below begins anew with each level.
	Map       Map
	Revealed  Grid[bool]
	Visits    Grid[uint16] // how often the rover has come onto each tile
	Collected [SamplesPerLevel]bool
	Rover     Point
	// Heading is the way that the rover last really moved.
	Heading                Direction
	Power, Radiation, Turn int
}

// NewWorld returns the start of a run. The tuning must be Valid.
func NewWorld(seed uint64, tuning Tuning) World {
	w := World{Seed: seed, Tuning: tuning, FinalLevel: LastLevel}
	w.nextLevel()
	return w
}

func (w *World) nextLevel() {
	*w = World{
		Seed: w.Seed, Tuning: w.Tuning, Level: w.Level + 1, Score: w.Score, FinalLevel: w.FinalLevel,
		Map: NewMap(w.Seed, w.Level+1), Rover: Start(), Power: w.Tuning.MaxPower,
	}
	w.Visits.Set(w.Rover, 1)
	w.reveal(1)
}

// reveal lifts the fog around the rover, and returns from how many tiles.
func (w *World) reveal(reach int) (tiles int) {
	for p := range w.Rover.Square(reach) {
		if !w.Revealed.At(p) {
			w.Revealed.Set(p, true)
			tiles++
		}
	}
	return tiles
}

// Known reports whether p is on the map and revealed.
func (w *World) Known(p Point) bool { return p.OnMap() && w.Revealed.At(p) }

// SampleAt returns the index of the sample that still lies at p, revealed or not.
func (w *World) SampleAt(p Point) (index int, found bool) {
	for i, place := range w.Map.Samples {
		if place == p && !w.Collected[i] {
			return i, true
		}
	}
	return 0, false
}
