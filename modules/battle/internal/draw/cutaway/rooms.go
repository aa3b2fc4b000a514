package cutaway

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/ship"
)

const wallWidth = 0.2

var (
	floorColor = art.RGB(0x1a2437)
	outerWall  = art.RGB(0x8fa2c4)
	innerWall  = art.RGB(0x5d6f91)
)

// Look is the changing part of a ship's picture. The zero Look is a ship at rest.
type Look struct {
	Modules [ship.MaxModules]ship.Condition
	// Thrust sets the length of the exhaust, and is about the ship's Speed.
	Thrust float64
	// Walkers open the doors near them. They are in the ship's coordinates.
	Walkers []pixel.Vec
	// Time, in seconds, makes flames flicker.
	Time float64
}

// Draw draws the ship, without its bots and labels.
func (p *Placement) Draw(c *art.Canvas, look *Look) {
	p.Enter(c)
	defer c.Restore()
	p.drawArmour(c, look)
	// Like things are drawn together, which keeps the batches few.
	for _, layer := range roomLayers {
		for i := range p.Hull.Modules {
			if id := ship.ModuleID(i); c.Shows(p.Room(id).Centre(), Room) {
				layer(p, c, id, look)
			}
		}
	}
}

// DrawRoom draws one module alone, in the ship's coordinates.
func (p *Placement) DrawRoom(c *art.Canvas, id ship.ModuleID, look *Look) {
	for _, layer := range roomLayers {
		layer(p, c, id, look)
	}
}

var roomLayers = []func(*Placement, *art.Canvas, ship.ModuleID, *Look){
	(*Placement).drawFloor, (*Placement).drawMachinery, (*Placement).drawDamage, (*Placement).drawWalls,
}

func (p *Placement) drawFloor(c *art.Canvas, id ship.ModuleID, look *Look) {
	room, module := p.Room(id), &p.Hull.Modules[id]
	floor := art.Mix(floorColor, KindColor(module.Kind), 0.11)
	if !look.Modules[id].Working() {
		floor = art.Mix(floor, art.Space, 0.45)
	}
	c.Fill(room, floor)
	if c.Zoom() < 8 {
		return
	}
	seam, width := art.Mix(floor, art.White, 0.045), max(0.04, 1/c.Zoom())
	for i := 1.0; i < Room; i++ {
		c.Fill(art.R(room.X+i-width/2, room.Y, width, Room), seam)
		c.Fill(art.R(room.X, room.Y+i-width/2, Room, width), seam)
	}
}

var terminal = art.NewSprite(1, 1, func(p art.Pen) {
	p.Box(0.12, 0.12, 0.76, 0.76, 0.18).PaintOutlined(art.Black.Scaled(0.5), 0.07, art.White.Scaled(0.6))
	p.Circle(0.5, 0.5, 0.09).Paint(art.White.Scaled(0.4))
})

func (p *Placement) drawMachinery(c *art.Canvas, id ship.ModuleID, look *Look) {
	module, light := &p.Hull.Modules[id], art.White
	if !look.Modules[id].Working() {
		light = art.RGB(0x6a6a72)
	}
	for _, machine := range machines[module.Kind] {
		c.Sprite(machine.sprite, machine.block.Move(p.Room(id).Min()), light)
	}
	for _, square := range module.Terminals {
		c.Sprite(terminal, art.Around(p.Square(square), 1, 1), KindColor(module.Kind))
	}
}

// drawDamage hatches a broken room one way, and a slagged one both ways.
func (p *Placement) drawDamage(c *art.Canvas, id ship.ModuleID, look *Look) {
	const stripes = 6
	room := p.Room(id).Inset(0.15)
	for pass := range look.Modules[id].Damage {
		at := func(across, down float64) pixel.Vec { return room.At(math.Abs(float64(pass)-across), down) }
		for i := 1; i < 2*stripes; i++ {
			reach := float64(i) / stripes
			near, far := max(reach-1, 0), min(reach, 1)
			c.Line(at(near, far), at(far, near), 0.17, art.Orange.Scaled(0.42))
		}
	}
}

func (p *Placement) drawWalls(c *art.Canvas, id ship.ModuleID, look *Look) {
	width := max(wallWidth, 1/c.Zoom())
	for face := range ship.Faces {
		middle := p.Wall(id, face)
		piece := func(from, to, width float64, color pixel.RGBA) {
			if face == ship.Fore || face == ship.Aft {
				c.Fill(art.R(middle.X+from, middle.Y-width/2, to-from, width), color)
			} else {
				c.Fill(art.R(middle.X-width/2, middle.Y+from, width, to-from), color)
			}
		}
		switch neighbour := p.Hull.Modules[id].Neighbours[face]; {
		case neighbour == ship.NoModule:
			piece(-(Room+width)/2, (Room+width)/2, width, outerWall)
		case neighbour < id:
			piece(-(Room-width)/2, -0.6, width*0.8, innerWall)
			piece(0.6, (Room-width)/2, width*0.8, innerWall)
			gap := 0.04 + 0.5*look.opening(middle)
			piece(-0.6, -gap, max(width*0.45, 1/c.Zoom()), art.Mix(art.Amber, floorColor, 0.62))
			piece(gap, 0.6, max(width*0.45, 1/c.Zoom()), art.Mix(art.Amber, floorColor, 0.62))
		}
	}
}

// opening returns how far the door at a point stands open, from 0 to 1.
func (l *Look) opening(door pixel.Vec) (open float64) {
	for _, walker := range l.Walkers {
		open = max(open, 1-art.Span(walker.Sub(door).Len(), 0.7, 1.3))
	}
	return open
}
