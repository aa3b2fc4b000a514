package pilot

import (
	"github.com/allhands/allhands/modules/rover"
)

// senses is a world as rules see it during one turn. It keeps what is dear to work out.
type senses struct {
	*rover.World
	steps                rover.Grid[int16]
	fog                  rover.Point
	hasSteps, hasLookout bool
}

// look starts a new turn.
func (s *senses) look(w *rover.World) *senses {
	s.World, s.hasSteps, s.hasLookout = w, false, false
	return s
}

// distance is the fewest steps to p around known water. Fog is taken to be land.
func (s *senses) distance(p rover.Point) int {
	if !s.hasSteps {
		s.steps, s.hasSteps = rover.Distances(s.Rover, s.knownWater), true
	}
	return int(s.steps.At(p))
}

func (s *senses) knownWater(p rover.Point) bool {
	return s.Revealed.At(p) && s.Map.Tiles.At(p).Terrain == rover.Water
}

// sample returns where a sample lies, if it is revealed and not collected.
func (s *senses) sample(index int) (rover.Point, bool) {
	p := s.Map.Samples[index]
	return p, s.Revealed.At(p) && !s.Collected[index]
}

// nearestSample returns the sample in sight that is fewest steps away. Of equals, the lowest index wins.
func (s *senses) nearestSample() (nearest rover.Point, found bool) {
	for i := range rover.SamplesPerLevel {
		if p, ok := s.sample(i); ok && (!found || s.distance(p) < s.distance(nearest)) {
			nearest, found = p, true
		}
	}
	return nearest, found
}

// nearestFog returns the unrevealed tile that is fewest steps away. Of equals, the first row by row wins.
func (s *senses) nearestFog() (rover.Point, bool) {
	if !s.hasLookout {
		s.fog, s.hasLookout = s.Rover, true
		for p := range rover.Tiles() {
			if !s.Revealed.At(p) && s.distance(p) > 0 && (s.fog == s.Rover || s.distance(p) < s.distance(s.fog)) {
				s.fog = p
			}
		}
	}
	return s.fog, s.fog != s.Rover
}

// fogAround counts the tiles that a scan from p would reveal.
func (s *senses) fogAround(p rover.Point) (tiles int) {
	for near := range p.Square(rover.ScanReach) {
		if !s.Revealed.At(near) {
			tiles++
		}
	}
	return tiles
}
