package pilot

import "github.com/allhands/allhands/modules/rover"

// senses is a world as rules see it during one turn. It keeps what is dear to work out.
type senses struct {
	*rover.World
	sample, fog sighting
}

// sighting is the result of a search for the nearest tile of some kind.
type sighting struct {
	place           rover.Point
	steps           int
	searched, found bool
}

// look starts a new turn.
func (s *senses) look(w *rover.World) *senses {
	*s = senses{World: w}
	return s
}

// nearest finds the wanted tile that is fewest steps away, around known water;
// fog is taken to be land. Of equals, the first row by row wins.
func (s *senses) nearest(wanted func(rover.Point) bool) sighting {
	knownWater := func(p rover.Point) bool { return s.Revealed.At(p) && s.Map.Tiles.At(p).Terrain == rover.Water }
	best := sighting{searched: true}
	for p, steps := range rover.Spread(s.Rover, knownWater) {
		if best.found && steps > best.steps {
			break
		}
		if wanted(p) && (!best.found || p.Y < best.place.Y || (p.Y == best.place.Y && p.X < best.place.X)) {
			best = sighting{p, steps, true, true}
		}
	}
	return best
}

// inSight reports whether a sample is revealed and not collected.
func (s *senses) inSight(index int) bool {
	return s.Revealed.At(s.Map.Samples[index]) && !s.Collected[index]
}

func (s *senses) nearestSample() sighting {
	for i := 0; i < rover.SamplesPerLevel && !s.sample.searched; i++ {
		if s.inSight(i) {
			s.sample = s.nearest(func(p rover.Point) bool {
				_, found := s.SampleAt(p)
				return found && s.Revealed.At(p)
			})
		}
	}
	return s.sample
}

func (s *senses) nearestFog() sighting {
	if !s.fog.searched {
		s.fog = s.nearest(func(p rover.Point) bool { return !s.Revealed.At(p) })
	}
	return s.fog
}

// target is the nearest sample or, while none is in sight, the nearest fog.
func (s *senses) target() sighting {
	if sample := s.nearestSample(); sample.found {
		return sample
	}
	return s.nearestFog()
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
