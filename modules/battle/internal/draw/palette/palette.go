// Package palette gives each side, role, system and kind of room its colour.
package palette

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// Frost is the colour of air and of ions.
var Frost = art.RGB(0x9fd8e8)

// Side returns the colour of a side, or a quiet one for nobody.
func Side(side team.Side) pixel.RGBA {
	return [...]pixel.RGBA{art.Quiet, art.Cyan, art.Pink}[side+1]
}

// Role returns the colour of a role, or a quiet one for none.
func Role(role ship.Role) pixel.RGBA {
	return [...]pixel.RGBA{art.Quiet, art.Yellow, art.Blue, art.Green, art.Red}[role+1]
}

// System returns the colour of the role that asks for a system's power.
func System(system ship.System) pixel.RGBA {
	return [ship.Systems]pixel.RGBA{ship.HelmPower: art.Yellow, ship.Guns: art.Red, ship.Shields: art.Green}[system]
}

// Kind returns the colour of a kind of room.
func Kind(kind ship.Kind) pixel.RGBA {
	switch kind {
	case ship.Hyperdrive, ship.Teleporter:
		return art.Violet
	case ship.LifeSupport, ship.IonCannon:
		return Frost
	}
	return Role(kind.Role())
}

// Shaded returns a colour made darker or brighter, and no more transparent.
func Shaded(color pixel.RGBA, by float64) pixel.RGBA {
	return color.Mul(pixel.RGBA{R: by, G: by, B: by, A: 1})
}
