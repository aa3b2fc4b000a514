package deck

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/art/particle"
	"github.com/allhands/allhands/game/art/relief"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/ship"
)

var (
	// Rubble is soot and loose plates, a room wide.
	Rubble = relief.Sprite(art.Around(pixel.ZV, RoomSize, RoomSize), func(p *relief.Painter) {
		rolls := noise.Seeded(3)
		paintSoot(p)
		for i := range 16 {
			at := art.Polar(rolls.Between(0.2, 1.9), rolls.Between(0, 7))
			shard := relief.Regular(at.X, at.Y, rolls.Between(0.08, 0.3), 3+i%2, rolls.Between(0, 7))
			p.Solid(shard, art.RGB(0x565a66), 0.2, 0.06)
		}
	}).AtMost(256)
	// Hole is torn plating with a glowing edge, a room wide.
	Hole = relief.Sprite(art.Around(pixel.ZV, RoomSize, RoomSize), func(p *relief.Painter) {
		rolls, rim := noise.Seeded(8), make([]pixel.Vec, 17)
		for i := range rim {
			rim[i] = art.Polar(rolls.Between(0.75, 1.6), 2*math.Pi*float64(i)/float64(len(rim)))
		}
		hole := relief.Through(rim)
		paintSoot(p)
		p.Solid(hole.Grown(0.2), art.RGB(0x3c3436), 0.3, 0.2)
		p.Solid(hole, art.RGB(0x040408), -0.5, 0)
		for _, y := range []float64{-0.5, 0.35} {
			p.Solid(relief.Line(-2, y, 2, y+0.3, 0.16).Inside(hole), art.RGB(0x40383c), -0.2, 0.08)
		}
		p.Glow(hole.Outline(0.07), art.RGB(0x9c3408))
	}).AtMost(256)
	// Soot is a scorch mark, a room wide.
	Soot = relief.Sprite(art.Around(pixel.ZV, RoomSize, RoomSize), paintSoot).AtMost(128)

	flames = particle.Spray{
		Look: particle.Billow, Count: 7, Reach: 1.1, Scatter: 0.4, Size: 1.15, Growth: -0.35,
		Color: pixel.RGBA{R: 1, G: 0.85, B: 0.35, A: 0.45}, Cooled: pixel.RGBA{R: 0.95, G: 0.24, B: 0.02, A: 0.6},
	}
	embers = particle.Spray{Count: 7, Reach: 2.4, Scatter: 1.2, Size: 0.06, Color: art.Yellow, Cooled: art.Orange}
	air    = particle.Spray{
		Look: particle.Billow, Count: 10, Reach: 4.5, Size: 0.4, Growth: 1.2, Color: art.RGB(0xc8e8ff).Scaled(0.55),
	}
	shorts = particle.Spray{Count: 6, Reach: 1.3, Size: 0.07, Color: art.White, Cooled: art.Amber}
)

func paintSoot(p *relief.Painter) {
	p.Gloss = 0
	p.Sculpt(relief.Circle(0, 0, RoomSize/2), func(at pixel.Vec, depth float64) (pixel.RGBA, float64) {
		rays := at.Unit().Scaled(3).Add(at.Scaled(0.5))
		return art.RGB(0x060404).Scaled(0.85 * art.Ease(depth*noise.Fractal(rays.X, rays.Y, 3)*1.2)), 0
	})
}

// drawHarm draws a room's damage and its fire.
func drawHarm(u *ui.UI, floor art.Rect, condition *ship.Condition, seed int, time float64) {
	centre, turn := floor.Centre(), float64(seed)*math.Pi/2
	if condition.Damage > 0 {
		u.Place(Rubble, centre, turn, art.White)
		u.Glow(floor.At(0.14, 0.14), 1.5, art.Light(art.Orange.Scaled(0.45+0.25*math.Sin(time*4))))
		u.SpriteTurned(ui.IconWarning, art.Around(floor.At(0.15, 0.15), 1, 1), -u.Angle(), art.Orange)
	}
	if condition.Damage >= ship.Slagged {
		u.Place(Hole, centre, turn, art.White)
	} else if condition.Damage > 0 {
		beat, age := math.Modf(time*0.7 + noise.Hash(seed, 0))
		shorts.Burst(u, centre.Add(art.Polar(1.2, beat*2.4)), seed+int(beat), age*3)
	}
	if condition.Breached {
		Breach(u, centre, seed, time)
	}
	if condition.Burning {
		Fire(u, centre, seed, time)
	}
}

// Fire draws the flames of one room, and the light that they throw.
func Fire(u *ui.UI, centre pixel.Vec, seed int, time float64) {
	u.Glow(centre, 4.6, art.Light(art.RGB(0xff6a20).Scaled(0.3+0.2*noise.Smooth(time*2.5, float64(seed)))))
	for i := range 3 {
		foot := centre.Add(art.Polar(1.1, float64(seed)+2.1*float64(i)))
		flames.Stream(u, foot, seed*3+i, time*1.3)
		u.Glow(foot, 0.9, art.Light(art.Amber.Scaled(0.7)))
	}
	embers.Stream(u, centre, seed, time*0.8)
}

// Breach draws a hole to space, with the air rushing out of it.
func Breach(u *ui.UI, centre pixel.Vec, seed int, time float64) {
	u.Place(Hole, centre, float64(seed), art.RGB(0x5888ff))
	air.Stream(u, centre, seed, time*0.9)
}
