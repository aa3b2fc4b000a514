package draw

import (
	"math"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
)

// The race's icons.
var (
	IconPower = ui.NewIcon(func(p art.Pen) { p.Arc(8, 8.6, 5.4, -0.27*math.Pi, 1.27*math.Pi).Lines(8, 1.5, 8, 8) })
	iconLock  = ui.NewIcon(func(p art.Pen) {
		p.Box(2.5, 7, 11, 8, 1.8).Paint(art.White)
		p.Arc(8, 5, 3, math.Pi, 2*math.Pi).Lines(5, 5, 5, 7).Lines(11, 5, 11, 7)
	})
	IconFlag = ui.NewIcon(func(p art.Pen) {
		p.Shape(4, 1.5, 14.5, 5.5, 4, 9.5).Paint(art.White)
		p.Lines(3.5, 1.5, 3.5, 14.5)
	})
	IconLife = ui.NewIcon(func(p art.Pen) {
		p.Circle(4.8, 5.8, 3.8).Paint(art.White)
		p.Circle(11.2, 5.8, 3.8).Paint(art.White)
		p.Shape(1.9, 8.3, 8, 5, 14.1, 8.3, 8, 14.6).Paint(art.White)
	})
	IconList    = ui.NewIcon(func(p art.Pen) { p.Lines(2, 3.5, 14, 3.5).Lines(2, 8, 14, 8).Lines(2, 12.5, 14, 12.5) })
	IconWaiting = ui.NewIcon(func(p art.Pen) {
		p.Circle(3, 8, 1.5).Circle(8, 8, 1.5).Circle(13, 8, 1.5).Paint(art.White)
	})
	IconWreck = ui.NewIcon(func(p art.Pen) {
		p.Shape(8, 0.5, 10, 5, 15, 3, 12, 8, 15.5, 12, 10.4, 11.4, 8, 15.5, 5.8, 11.2, 0.5, 12.5, 4, 8, 1, 3.2, 6,
			5).Paint(art.White)
	})
	IconArrow = ui.NewIcon(func(p art.Pen) { p.Lines(8, 14, 8, 2.5).Lines(3, 7.5, 8, 2.5, 13, 7.5) })
)
