package battle

import "github.com/allhands/allhands/game/dice"

var shipNames = [...]string{
	"Perihelion", "Magpie", "Halcyon", "Kestrel", "Longshot", "Meridian", "Corvid", "Solstice",
	"Tamarind", "Wayfarer", "Nightjar", "Zephyr", "Lodestar", "Petrel", "Equinox", "Bellwether",
}

// botNames has a name for every bot of two full crews.
var botNames = [...]string{
	"Rivet", "Iris", "Flint", "Vega", "Bolt", "Cog", "Dynamo", "Echo", "Fuse", "Gizmo",
	"Hex", "Ion", "Jolt", "Kilo", "Lumen", "Mica", "Nova", "Ohm", "Pixel", "Quartz",
	"Relay", "Sprocket", "Torque", "Umbra", "Volt", "Widget", "Xenon", "Yaw", "Zinc", "Amp",
	"Brass", "Chip", "Diode", "Ember", "Flux", "Gauge", "Helix", "Nickel", "Onyx", "Prism",
}

// christen gives the ships and bots their names, no two alike.
func (s *State) christen() {
	ships, bots := shipNames, botNames
	rolls := dice.New(s.Seed, 0, 0, int(forNames))
	rolls.Shuffle(len(ships), func(i, j int) { ships[i], ships[j] = ships[j], ships[i] })
	rolls.Shuffle(len(bots), func(i, j int) { bots[i], bots[j] = bots[j], bots[i] })
	for side := range Sides {
		s.Ships[side].Name = ships[side]
		for i := range s.Crews[side] {
			s.Crews[side][i].Name = bots[int(Sides)*i+int(side)]
		}
	}
}
