package battle

import (
	"fmt"
	"slices"

	"github.com/allhands/allhands/game/dice"
)

// Version 1 recordings hold no names, so shipNames and botNames must stay as they are.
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

// moreBotNames come after those, in a battle of fleets.
var moreBotNames = [...]string{
	"Anvil", "Argon", "Axle", "Bevel", "Boron", "Cam", "Cinder", "Clamp", "Cobalt", "Crank",
	"Dial", "Dowel", "Farad", "Ferrule", "Gasket", "Gimbal", "Grommet", "Henry", "Hertz", "Ingot",
	"Jig", "Joule", "Kelvin", "Lathe", "Lever", "Lux", "Magnet", "Mallet", "Micron", "Neon",
	"Nozzle", "Oxide", "Pascal", "Pawl", "Pinion", "Piston", "Pylon", "Radian", "Ratchet", "Rotor",
	"Shim", "Solder", "Spindle", "Stator", "Tappet", "Tesla", "Tinker", "Toggle", "Valve", "Vernier",
	"Washer", "Watt", "Weld", "Winch", "Yoke", "Zener",
}

// BotNames returns the names that bots are given, in an order that the seed decides.
func BotNames(seed uint64) []string {
	_, bots := shuffledNames(seed)
	return bots
}

func shuffledNames(seed uint64) (ships, bots []string) {
	rolls := dice.New(seed, 0, 0, int(forNames))
	shuffled := func(names []string) []string {
		names = slices.Clone(names)
		rolls.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
		return names
	}
	return shuffled(shipNames[:]), append(shuffled(botNames[:]), shuffled(moreBotNames[:])...)
}

// drawNames names the ships and bots that the scenario has not, no two alike.
func (s *State) drawNames() {
	ships, bots := shuffledNames(s.Seed)
	for _, e := range s.Scenario.Ships {
		ships = slices.DeleteFunc(ships, func(name string) bool { return name == e.Name })
		for _, r := range e.Crew {
			bots = slices.DeleteFunc(bots, func(name string) bool { return name == r.Name })
		}
	}
	bots = append(bots, "Spare") // for a scenario that has taken every name
	for k := range s.Ships {
		own := &s.Ships[k]
		if own.Name == "" {
			own.Name, ships = ships[0], ships[1:]
		}
		for i, bot := range s.Crew(own.ID) {
			n := i*len(s.Ships) + k // the ships take turns to draw
			switch {
			case bot.Name != "":
			case n < len(bots):
				s.Bot(bot.ID).Name = bots[n]
			default:
				s.Bot(bot.ID).Name = fmt.Sprint(bots[n%len(bots)], " ", 1+n/len(bots))
			}
		}
	}
}
