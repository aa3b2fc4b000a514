package plan

import (
	"github.com/allhands/allhands/modules/battle/internal/mission"
	"github.com/allhands/allhands/ship"
)

// For returns the known plan for a built-in mission, or nil for any other. It is the one that the mission's hint tells.
func For(m *mission.Mission) Plan {
	switch m.Name {
	case "shakedown":
		return Plan{aim("Nightjar", ship.Cannon)}
	case "slalom":
		return Plan{route("Nightjar", 11, -4, 15, 3, 29, 2), attack("Nightjar", "Hulk")}
	case "full-charge":
		return Plan{power("Nightjar", ship.Guns), volley("Nightjar")}
	case "blockade":
		return Plan{route("Wren", 10, -6, 30, -6, 34, -1)}
	case "courier":
		return Plan{
			attack("Nightjar", "Whisper", "Murmur", "Bravo"),
			once(beaten("Whisper"), stay("Nightjar", 10, 20, beaten("Murmur"))),
		}
	case "convoy":
		return Plan{attack("Nightjar", "Needle", "Bodkin"), route("Mule", 14, -7, 29, -7)}
	case "relays":
		return Plan{route("Nightjar", 15, 8), route("Wren", 17, -6)}
	case "powder-keg":
		return Plan{attack("Magpie", "Wick", "Tinder"), once(beaten("Wick"), hold("Magpie"), board("Magpie"))}
	case "under-the-guns":
		return Plan{stay("Nightjar", 1, -3, never)}
	case "the-net":
		return Plan{route("Nightjar", 19, -9, 18, -19, -30, -19)}
	case "prize":
		return Plan{
			stay("Magpie", -4, -1, beaten("Pollux")),
			attack("Longbow", "Castor", "Pollux"), keep("Longbow", 12),
			once(beaten("Pollux"), hold("Longbow"), board("Magpie")),
		}
	case "leviathan":
		return Plan{
			stay(fleet, -8, 0, arrived("Paladin")),
			once(arrived("Paladin"), attack(fleet, "Leviathan")),
		}
	}
	return nil
}
