// Package invariant checks what must hold in every run of the rover, whatever its rules.
package invariant

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
)

// Play runs rules on a seed to the end, and returns the first invariant that breaks.
func Play(set *rules.Set, seed uint64) (*pilot.Run, error) {
	run := pilot.NewRun(set, seed, rover.StandardTuning())
	err := Map(&run.World.Map, 1)
	for err == nil && !run.Over() {
		turn := run.Apply(run.Decide())
		err = Turn(&run.Before, turn.Outcome, &run.World)
	}
	if err != nil {
		return run, fmt.Errorf("seed %d, turn %d: %w", seed, len(run.Turns), err)
	}
	return run, nil
}

type claim struct {
	holds bool
	says  string
}

func firstBroken(claims ...claim) error {
	for _, c := range claims {
		if !c.holds {
			return fmt.Errorf("broken: %s", c.says)
		}
	}
	return nil
}

// Map checks a level's map.
func Map(m *rover.Map, level int) error {
	reachable := m.Reachable()
	claims := []claim{{m.Tiles.At(rover.Start()) == rover.Tile{}, "the start is flat and safe"}}
	for i, p := range m.Samples {
		claims = append(claims,
			claim{reachable.At(p) && p != rover.Start(), "each sample can be reached, and none is at the start"},
			claim{slices.Index(m.Samples[:], p) == i, "no two samples share a tile"},
			claim{level >= 3 || m.Tiles.At(p).Hazard == rover.NoHazard, "no sample lies on a hazard before level 3"})
	}
	for p := range rover.Tiles() {
		if tile := m.Tiles.At(p); tile.Terrain == rover.Water {
			claims = append(claims, claim{tile.Hazard == rover.NoHazard, "hazards are on land"})
		}
	}
	return firstBroken(claims...)
}

// Turn checks one step from before to after.
func Turn(before *rover.World, o rover.Outcome, after *rover.World) error {
	if after.Level != before.Level {
		return newLevel(before, after)
	}
	way, tile, tuning := after.Rover.Sub(before.Rover), after.Map.Tiles.At(after.Rover), after.Tuning
	moved, halted := o.Result == rover.Moved, o.Result == rover.Halted
	charged, scored := after.Power-before.Power, after.Score-before.Score
	onRadiation := tile.Hazard == rover.Radiation && !o.Cleared
	withinLimits := after.Turn < tuning.TurnsPerLevel && after.Radiation < tuning.FatalRadiation
	_, hadSample := before.SampleAt(before.Rover)
	return firstBroken(
		claim{after.Map == before.Map, "the map does not change"},
		claim{way.X*way.X+way.Y*way.Y <= 1, "a move is one tile"},
		claim{(way != rover.Point{}) == moved, "nothing but a move moves"},
		claim{after.Known(after.Rover), "the rover's tile is revealed"},
		claim{after.Power >= 0 && after.Power <= tuning.MaxPower, "power stays within its bounds"},
		claim{charged <= 0 || o.Result == rover.Waited && charged == 1, "only waiting recharges, by 1"},
		claim{!moved || -charged == tile.Terrain.Cost(), "a move costs the tile entered"},
		claim{halted || (after.Radiation == before.Radiation+1) == onRadiation, "radiation rises only on radiation"},
		claim{scored == 0 || scored == 1 && hadSample && o.Result == rover.Collected, "only a sample scores"},
		claim{after.Revealed == before.Revealed || revealed(after) == revealed(before)+o.Revealed, "fog never returns"},
		claim{halted || after.Turn == before.Turn+1, "each command takes a turn"},
		claim{(tile.Terrain == rover.Water) == (after.Ending == rover.Drowned), "water, and only water, drowns"},
		claim{after.Ending != "" || withinLimits, "a run ends at its limits"},
	)
}

func newLevel(before, after *rover.World) error {
	fifth := after.Score-before.Score == 1 && after.Score == before.Level*rover.SamplesPerLevel
	fresh := after.Power == after.Tuning.MaxPower && after.Radiation == 0 && after.Turn == 0
	err := firstBroken(
		claim{after.Level == before.Level+1 && fifth, "the fifth sample starts the next level"},
		claim{fresh && after.Rover == rover.Start(), "a level starts in the middle, fully charged"},
		claim{revealed(after) == 9, "a level starts with nine tiles revealed"},
	)
	return cmp.Or(err, Map(&after.Map, after.Level))
}

func revealed(w *rover.World) (tiles int) {
	for p := range rover.Tiles() {
		if w.Revealed.At(p) {
			tiles++
		}
	}
	return tiles
}
