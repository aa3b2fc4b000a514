package cutaway

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/ship"
)

// RoleColor returns the colour of a role's bots, rooms and power.
func RoleColor(role ship.Role) pixel.RGBA {
	return [...]pixel.RGBA{art.Quiet, art.Yellow, art.Blue, art.Green, art.Red}[role+1]
}

// SystemColor returns the colour of the role that asks for a system's power.
func SystemColor(system ship.System) pixel.RGBA {
	return [ship.Systems]pixel.RGBA{ship.HelmPower: art.Yellow, ship.Guns: art.Red, ship.Shields: art.Green}[system]
}

// KindColor returns the colour of a kind of room.
func KindColor(kind ship.Kind) pixel.RGBA {
	if kind == ship.Hyperdrive {
		return art.Violet
	}
	return RoleColor(kind.Role())
}

// machine is a picture over a block of a floor plan's machinery.
type machine struct {
	block  art.Rect // in squares, from the room's fore port corner
	sprite *art.Sprite
}

var (
	casing = art.RGB(0x1b263b)
	recess = art.RGB(0x0d1524)
)

// newMachine paints a casing, and then what paint adds in a quiet shade of the kind's colour.
func newMachine(kind ship.Kind, x, y, w, h float64, paint func(p art.Pen, tint pixel.RGBA)) machine {
	tint := art.Mix(KindColor(kind), casing, 0.42)
	return machine{art.R(x, y, w, h), art.NewSprite(w, h, func(p art.Pen) {
		p.Box(0.13, 0.13, w-0.26, h-0.26, 0.2).PaintOutlined(art.Mix(casing, tint, 0.1), 0.06, art.Mix(steel, casing, 0.45))
		for _, bolt := range []pixel.Vec{{X: 0.3, Y: 0.3}, {X: w - 0.3, Y: 0.3}, {X: 0.3, Y: h - 0.3}, {X: w - 0.3, Y: h - 0.3}} {
			p.Circle(bolt.X, bolt.Y, 0.04).Paint(steel)
		}
		paint(p, tint)
	})}
}

var machines = [ship.Kinds][]machine{
	ship.Helm:        {newMachine(ship.Helm, 1, 1, 3, 1, paintConsole)},
	ship.Engine:      {newMachine(ship.Engine, 0, 3, 2, 2, paintTurbine), newMachine(ship.Engine, 3, 3, 2, 2, paintTurbine)},
	ship.Cannon:      {newMachine(ship.Cannon, 1, 1, 3, 2, paintBreech)},
	ship.MissileBay:  {newMachine(ship.MissileBay, 0, 0, 2, 2, paintRack), newMachine(ship.MissileBay, 3, 0, 2, 2, paintRack)},
	ship.ScienceBay:  {newMachine(ship.ScienceBay, 0, 0, 2, 2, paintAnalyser), newMachine(ship.ScienceBay, 3, 3, 2, 2, paintRadar)},
	ship.Hyperdrive:  {newMachine(ship.Hyperdrive, 1, 2, 3, 2, paintCore)},
	ship.LifeSupport: {newMachine(ship.LifeSupport, 3, 0, 2, 2, paintFan), newMachine(ship.LifeSupport, 0, 3, 2, 2, paintTanks)},
}

func paintConsole(p art.Pen, tint pixel.RGBA) {
	for i := range 3 {
		p.Box(0.42+float64(i)*0.74, 0.28, 0.66, 0.44, 0.07).PaintOutlined(recess, 0.04, tint)
	}
	p.Lines(0.52, 0.6, 0.66, 0.42, 0.8, 0.55, 0.98, 0.38).Circle(1.49, 0.5, 0.13).Lines(1.26, 0.5, 1.72, 0.5).Outline(0.04, tint)
	p.Box(2.02, 0.5, 0.1, 0.14, 0).Box(2.18, 0.38, 0.1, 0.26, 0).Box(2.34, 0.45, 0.1, 0.19, 0).Paint(tint)
}

func paintBlades(p art.Pen, count int, inner, outer, width float64, color pixel.RGBA) {
	for i := range count {
		angle := float64(i) * 2 * math.Pi / float64(count)
		from, to := art.Polar(inner, angle), art.Polar(outer, angle+0.55)
		p.Lines(1+from.X, 1+from.Y, 1+to.X, 1+to.Y).Outline(width, color)
	}
}

func paintTurbine(p art.Pen, tint pixel.RGBA) {
	p.Circle(1, 1, 0.68).PaintOutlined(recess, 0.09, tint)
	paintBlades(p, 12, 0.34, 0.56, 0.06, art.Mix(tint, recess, 0.35))
	p.Glow(1, 1, 0.5, tint, pixel.RGBA{})
	p.Circle(1, 1, 0.19).Paint(art.Mix(tint, art.White, 0.35))
}

func paintBreech(p art.Pen, tint pixel.RGBA) {
	for i := range 4 {
		y := 0.5 + float64(i)*0.27
		p.Box(0.36, y, 0.42, 0.17, 0.06).Box(2.22, y, 0.42, 0.17, 0.06).Paint(art.Mix(tint, recess, 0.3))
	}
	p.Circle(1.5, 1.1, 0.62).PaintOutlined(recess, 0.09, tint)
	p.Box(1.32, 0.05, 0.36, 1.1, 0.06).PaintOutlined(art.Mix(steel, casing, 0.35), 0.04, recess)
	p.Circle(1.5, 1.1, 0.3).PaintOutlined(tint, 0.05, recess)
}

func paintRack(p art.Pen, tint pixel.RGBA) {
	for _, x := range []float64{0.68, 1.32} {
		p.Shape(x-0.28, 1.68, x, 1.05, x+0.28, 1.68).Paint(tint)
		p.Box(x-0.15, 0.62, 0.3, 1, 0.03).Paint(art.Mix(steel, art.Quiet, 0.4))
		p.Shape(x-0.15, 0.62, x-0.09, 0.42, x, 0.28, x+0.09, 0.42, x+0.15, 0.62).Paint(tint)
	}
}

func paintRadar(p art.Pen, tint pixel.RGBA) {
	p.Circle(1, 1, 0.68).PaintOutlined(recess, 0.07, tint)
	p.Circle(1, 1, 0.38).Lines(1, 0.34, 1, 1.66).Lines(0.34, 1, 1.66, 1).Outline(0.03, tint.Scaled(0.6))
	p.Arc(1, 1, 0.65, -1.4, -0.4).LineTo(1, 1)
	p.Paint(tint.Scaled(0.55))
	p.Circle(0.7, 1.3, 0.06).Paint(art.Mix(tint, art.White, 0.4))
}

func paintAnalyser(p art.Pen, tint pixel.RGBA) {
	p.Box(0.42, 0.42, 1.16, 1.16, 0.1).PaintOutlined(recess, 0.05, art.Mix(tint, recess, 0.3))
	for i := range 3 {
		p.Push()
		p.RotateAbout(float64(i)*math.Pi/3, 1, 1)
		p.DrawEllipse(1, 1, 0.46, 0.17)
		p.Outline(0.04, tint)
		p.Pop()
	}
	p.Circle(1, 1, 0.08).Paint(art.Mix(tint, art.White, 0.3))
}

func paintCore(p art.Pen, tint pixel.RGBA) {
	for _, radius := range []float64{0.85, 1.08} {
		p.Arc(1.5, 1, radius, -0.55, 0.55).Arc(1.5, 1, radius, math.Pi-0.55, math.Pi+0.55).Outline(0.1, art.Mix(tint, recess, 0.3))
	}
	p.Shape(1.5, 0.3, 2.1, 1, 1.5, 1.7, 0.9, 1).PaintOutlined(recess, 0.07, tint)
	p.Glow(1.5, 1, 0.55, tint, pixel.RGBA{})
	p.Shape(1.5, 0.7, 1.74, 1, 1.5, 1.3, 1.26, 1).Paint(art.Mix(tint, art.White, 0.35))
}

func paintFan(p art.Pen, tint pixel.RGBA) {
	p.Circle(1, 1, 0.68).PaintOutlined(recess, 0.07, tint)
	paintBlades(p, 5, 0.18, 0.48, 0.17, art.Mix(tint, recess, 0.2))
	p.Circle(1, 1, 0.13).Paint(tint)
}

func paintTanks(p art.Pen, tint pixel.RGBA) {
	p.Shape(0.68, 0.68, 1.32, 0.68, 1.32, 1.32, 0.68, 1.32).Outline(0.07, tint)
	for i := range 4 {
		x, y := 0.68+0.64*float64(i%2), 0.68+0.64*float64(i/2)
		p.Circle(x, y, 0.25).PaintOutlined(art.Mix(recess, art.Cyan, 0.2), 0.05, tint)
		p.Circle(x-0.06, y-0.06, 0.06).Paint(art.Cyan.Scaled(0.5))
	}
}

var barrel = art.NewSprite(1.5, BarrelLength, func(p art.Pen) {
	p.Box(0.53, 0.1, 0.44, 1.8, 0.05).Shade(pixel.V(0.53, 0), art.Mix(steel, art.White, 0.2), pixel.V(0.97, 0), art.Mix(steel, recess, 0.45))
	p.Box(0.44, 0.04, 0.62, 0.42, 0.08).PaintOutlined(steel, 0.05, recess)
	p.Shape(0.06, 2.28, 0.32, 1.3, 1.18, 1.3, 1.44, 2.28).PaintOutlined(art.Mix(steel, casing, 0.4), 0.05, recess)
	p.Box(0.5, 1.52, 0.5, 0.14, 0.05).Paint(art.Mix(art.Red, casing, 0.35))
})

var nozzle = art.NewSprite(3.2, nozzleLength, func(p art.Pen) {
	p.Shape(0.75, 0.5, 2.45, 0.5, 3, 1.6, 0.2, 1.6).Shade(pixel.V(0.2, 0), steel, pixel.V(3, 0), casing)
	p.Box(0.5, 0.25, 2.2, 0.5, 0.12).PaintOutlined(art.Mix(steel, casing, 0.3), 0.05, recess)
	p.Lines(1.2, 0.8, 1.05, 1.55).Lines(2, 0.8, 2.15, 1.55).Outline(0.05, recess)
	p.Box(0.15, 1.5, 2.9, 0.17, 0.08).Paint(art.Mix(art.Blue, steel, 0.5))
})
