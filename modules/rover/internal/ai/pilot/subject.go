package pilot

import (
	"strings"

	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/modules/rover"
)

// Subject returns the tile that one side of a comparison asks about, which may be off the map.
// It reports false for a constant, and for a sample that the rover has not found.
func Subject(w *rover.World, side rules.Side) (rover.Point, bool) {
	if side.Args == nil {
		return rover.Point{}, false
	}
	s := new(senses).look(w)
	switch params := host.Facts[host.Fact(side.Fact)].Params; {
	case len(params) == len(offsetParams):
		return s.offsetTile(side.Args), true
	case len(params) == len(sampleParams):
		p := w.Map.Samples[side.Args.Int(0)]
		return p, w.Revealed.At(p)
	case strings.HasPrefix(side.Fact, "nearestSample"):
		return s.nearestSample().place, s.nearestSample().found
	case strings.HasPrefix(side.Fact, "nearestFog"):
		return s.nearestFog().place, s.nearestFog().found
	case strings.HasPrefix(side.Fact, "target"):
		return s.target().place, s.target().found
	}
	return w.Rover, true
}
