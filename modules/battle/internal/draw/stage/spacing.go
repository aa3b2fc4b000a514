package stage

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
)

// A hull is longer than a hex is wide, so ships that the rules keep apart could still be seen to collide.

// eachPair calls space a few times for every two ships that fly, with the distance that they need.
func (s *Script) eachPair(space func(a, b *track, room float64)) {
	const rounds = 6
	flying := func(i int) bool { return s.Before.Ships[i].Present() || s.After.Ships[i].Present() }
	for range rounds {
		for i := range s.tracks {
			for j := range i {
				if flying(i) && flying(j) {
					space(&s.tracks[i], &s.tracks[j], s.tracks[i].model.Radius()+s.tracks[j].model.Radius())
				}
			}
		}
	}
}

// keepApart moves ships off their hexes as little as it takes for their hulls to clear each other.
func (s *Script) keepApart() {
	const elbowRoom = 1.2
	s.eachPair(func(a, b *track, room float64) {
		apart := b.to.To(a.to)
		overlap := max(elbowRoom*room-apart.Len(), 0)
		if apart == pixel.ZV {
			apart = b.from.To(a.from)
		}
		push := apart.Unit().Scaled(overlap / 2)
		a.to, b.to = a.to.Add(push), b.to.Sub(push)
	})
}

// giveWay has ships whose ways cross swerve round each other.
func (s *Script) giveWay() {
	const widest = 1.2 * HexPitch
	s.eachPair(func(a, b *track, room float64) {
		across := a.from.To(a.to).Sub(b.from.To(b.to)).Unit().Normal()
		for _, time := range [...]float64{0.5, 0.35, 0.65, 0.2, 0.8} {
			apart := b.passing(time).To(a.passing(time))
			push := across.Scaled(math.Copysign(max(room-apart.Len(), 0)/2, apart.Dot(across)))
			a.swerve, b.swerve = atMost(a.swerve.Add(push), widest), atMost(b.swerve.Sub(push), widest)
		}
	})
}

// passing returns the point of a ship's way at a time, with its swerve.
func (t *track) passing(time float64) pixel.Vec {
	bulge := art.Pulse(time)
	return t.at(time).Add(t.swerve.Scaled(bulge * bulge))
}

func atMost(v pixel.Vec, length float64) pixel.Vec {
	if v.Len() <= length {
		return v
	}
	return v.Unit().Scaled(length)
}
