package space

import (
	"math"
	"slices"
	"testing"
)

func TestTowardsAgreesWithGeometry(t *testing.T) {
	for q := -9; q <= 9; q++ {
		for r := -9; r <= 9; r++ {
			if q == 0 && r == 0 {
				continue
			}
			sides := math.Atan2(1.5*float64(r), math.Sqrt(3)*(float64(q)+float64(r)/2)) / (math.Pi / 3)
			low, high := Heading(0).Turned(int(math.Round(sides-1e-6))), Heading(0).Turned(int(math.Round(sides+1e-6)))
			if first, second := (Hex{}).Towards(Hex{q, r}); first != low || second != high {
				t.Errorf("towards %d,%d: sides %d and %d, want %d and %d", q, r, first, second, low, high)
			}
		}
	}
}

func TestOnACornerEitherSideCounts(t *testing.T) {
	if got := (Course{}).Shows(Hex{1, 1}); got != 0b11 {
		t.Errorf("sides %06b", got)
	}
}

func TestSolidBodiesBlockTheLineThroughThem(t *testing.T) {
	for _, c := range []struct {
		body   Body
		blocks bool
	}{
		{Body{Asteroid, Hex{3, 0}, 0}, true},
		{Body{Asteroid, Hex{3, 1}, 0}, false},
		{Body{Asteroid, Hex{3, 1}, 1}, true},
		{Body{Planet, Hex{8, 0}, 1}, false},
		{Body{Asteroid, Hex{6, 0}, 1}, false}, // a ship inside can be seen
		{Body{Nebula, Hex{3, 0}, 2}, false},
	} {
		terrain := Terrain{c.body}
		if terrain.Blocks(Hex{}, Hex{6, 0}) != c.blocks || terrain.Blocks(Hex{6, 0}, Hex{}) != c.blocks {
			t.Errorf("%+v: blocks should be %v", c.body, c.blocks)
		}
	}
}

func TestSailing(t *testing.T) {
	for name, c := range map[string]struct {
		body   Body
		want   Course
		struck bool
	}{
		"through a nebula":  {Body{Nebula, Hex{2, 0}, 1}, Course{Hex{3, 0}, 0, 3}, false},
		"into an asteroid":  {Body{Asteroid, Hex{2, 0}, 0}, Course{Hex{2, 0}, 0, 1}, true},
		"off a planet":      {Body{Planet, Hex{3, 0}, 1}, Course{Hex{1, 0}, Astern, 1}, true},
		"round a planet":    {Body{Planet, Hex{0, 3}, 1}, Course{Hex{3, 0}, 1, 3}, false},
		"past a far planet": {Body{Planet, Hex{-1, 4}, 1}, Course{Hex{3, 0}, 0, 3}, false},
	} {
		course := Course{Speed: 3}
		if passage := (Terrain{c.body}).Sail(&course); course != c.want || (passage.Struck != nil) != c.struck {
			t.Errorf("%s: %+v after %+v", name, course, passage)
		}
	}
}

func TestTerrainIsFairAndLeavesRoomToStart(t *testing.T) {
	starts := []Hex{{}, {Q: 20}}
	for seed := range uint64(50) {
		for region := Asteroids; region < Regions; region++ {
			terrain := region.Make(seed, 20, starts)
			for _, b := range terrain {
				twin := Body{b.Matter, starts[1].Minus(b.Hex), b.Radius}
				if !slices.Contains(terrain, twin) || b.Hex.Distance(starts[0]) <= b.Radius+2 {
					t.Fatalf("seed %d, %s: %+v has no twin, or crowds a ship", seed, region, b)
				}
			}
			if len(terrain) < 3 {
				t.Errorf("seed %d, %s: only %d bodies", seed, region, len(terrain))
			}
		}
	}
}
