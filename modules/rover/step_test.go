package rover

import (
	"math"
	"strings"
	"testing"
)

var legend = map[rune]Tile{
	'.': {}, ':': {Terrain: Rocky}, '^': {Terrain: Mountain}, '~': {Terrain: Water},
	'R': {Hazard: Radiation}, 'S': {Hazard: Storm}, 'U': {Hazard: Unstable},
}

// worldOf draws a strip of tiles eastward from the rover, on a flat map. A * is a sample.
func worldOf(seed uint64, strip string) World {
	w := NewWorld(seed, StandardTuning())
	w.Map = Map{}
	samples := 0
	for i, r := range strip {
		p := Start().Add(Point{X: i})
		w.Map.Tiles.Set(p, legend[r])
		if r == '*' {
			w.Map.Samples[samples] = p
			samples++
		}
	}
	return w
}

func TestTurns(t *testing.T) {
	type state struct {
		x, power, radiation, score int
		last                       Result
		ending                     Ending
	}
	for name, c := range map[string]struct {
		strip, commands string
		want            state
	}{
		"terrain has its cost":       {"..:^", "e e e", state{x: 13, power: 14}},
		"waiting stops at full":      {"..", "e wait wait", state{x: 11, power: 20, last: Waited}},
		"water ends the run":         {".~", "e", state{x: 11, power: 20, ending: Drowned}},
		"too dear a move is lost":    {".^^^^^^^", "e e e e e e e", state{x: 16, power: 2, last: NoPower}},
		"a move off the map is lost": {"", strings.Repeat("w ", 11), state{power: 10, last: OffMap}},
		"a sample is taken once":     {".*", "e collect collect", state{x: 11, power: 17, score: 1, last: NoSample}},
		"radiation adds up":          {".R.", "e wait e", state{x: 12, power: 19, radiation: 2}},
		"radiation ends the run": {
			".R", "e" + strings.Repeat(" wait", 9), state{11, 20, 10, 0, Waited, Irradiated},
		},
		"time runs out": {
			"", strings.Repeat("wait ", 1000), state{x: 10, power: 20, last: Waited, ending: OutOfTime},
		},
		"a new level resets": {
			".R*****", "e" + strings.Repeat(" e collect", 5), state{x: 10, power: 20, score: 5, last: Collected},
		},
	} {
		w := worldOf(1, c.strip)
		var last Outcome
		for command := range strings.FieldsSeq(c.commands) {
			last = w.Step(Command(command))
		}
		if got := (state{w.Rover.X, w.Power, w.Radiation, w.Score, last.Result, w.Ending}); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestScanRevealsFiveByFive(t *testing.T) {
	w := worldOf(1, "")
	if o := w.Step(Scan); o.Revealed != 25-9 || w.Power != 19 || !w.Known(Point{12, 8}) || w.Known(Point{13, 10}) {
		t.Errorf("revealed %d tiles, and left %d power", o.Revealed, w.Power)
	}
}

func TestTheLastLevelCompletesTheGame(t *testing.T) {
	w := worldOf(1, "*")
	w.Level, w.Collected = LastLevel, [SamplesPerLevel]bool{false, true, true, true, true}
	w.Step(Collect)
	if w.Ending != Completed {
		t.Errorf("ended with %q", w.Ending)
	}
}

func TestStormsAndUnstableGroundStrikeOneTimeInThree(t *testing.T) {
	const moves = 2700
	w := worldOf(0, "S^")
	ways, slips := map[Direction]int{}, 0
	for seed := range uint64(moves) {
		stormy := w
		stormy.Seed = seed
		shaky := stormy
		o := stormy.Step(MoveEast)
		ways[o.Way]++
		if o.Blown && stormy.Power != 19 {
			t.Fatalf("seed %d: a detour over flat ground left %d power", seed, stormy.Power)
		}
		shaky.Map.Tiles.Set(Start(), legend['U'])
		if shaky.Step(MoveEast).Result == Slipped {
			slips++
		}
		if shaky.Power != 17 {
			t.Fatalf("seed %d: a move from unstable ground left %d power", seed, shaky.Power)
		}
	}
	near := func(got, want int) bool { return math.Abs(float64(got-want)) < 4*math.Sqrt(float64(want)) }
	if !near(slips, moves/3) || !near(ways[North], moves/9) || !near(ways[South], moves/9) ||
		!near(ways[West], moves/9) {
		t.Errorf("%d slips, and ways %v in %d moves", slips, ways, moves)
	}
}

func TestMapsHaveTheirSharesInLakesAndRanges(t *testing.T) {
	for _, c := range []struct{ level, water, hazards int }{{1, 26, 21}, {2, 35, 28}, {11, 110, 83}, {100, 110, 99}} {
		terrain, joined := map[Terrain]int{}, map[Terrain]int{}
		const maps = 20
		hazards := 0
		for seed := range uint64(maps) {
			m := NewMap(seed, c.level)
			for p := range Tiles() {
				tile := m.Tiles.At(p)
				terrain[tile.Terrain]++
				if tile.Hazard != NoHazard {
					hazards++
				}
				if east := p.Add(East.Offset()); east.OnMap() && m.Tiles.At(east).Terrain == tile.Terrain {
					joined[tile.Terrain]++
				}
			}
		}
		if terrain[Water] != c.water*maps || terrain[Rocky] != 88*maps || terrain[Mountain] != 35*maps ||
			hazards != c.hazards*maps {
			t.Errorf("level %d: terrain %v and %d hazards on %d maps", c.level, terrain, hazards, maps)
		}
		// In noise, a quarter of the water at most would have water beside it.
		if joined[Water]*2 < terrain[Water] || joined[Mountain]*3 < terrain[Mountain] {
			t.Errorf("level %d: of %v, only %v have their like to the east", c.level, terrain, joined)
		}
	}
}
