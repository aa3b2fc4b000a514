package ui

import (
	"math"

	"github.com/allhands/allhands/game/art"
)

// NewIcon returns a white icon on a 16×16 grid. Whatever path draw leaves is stroked.
func NewIcon(draw func(art.Pen)) *art.Sprite {
	return art.NewSprite(16, 16, func(p art.Pen) {
		draw(p)
		p.Outline(1.7, art.White)
	})
}

// The icons that several screens use.
var (
	IconBack     = NewIcon(func(p art.Pen) { p.Lines(10, 3, 5, 8, 10, 13) })
	IconNext     = NewIcon(func(p art.Pen) { p.Lines(6, 3, 11, 8, 6, 13) })
	IconUp       = NewIcon(func(p art.Pen) { p.Lines(3, 10.5, 8, 5.5, 13, 10.5) })
	IconDown     = NewIcon(func(p art.Pen) { p.Lines(3, 5.5, 8, 10.5, 13, 5.5) })
	IconClose    = NewIcon(func(p art.Pen) { p.Lines(3.5, 3.5, 12.5, 12.5).Lines(12.5, 3.5, 3.5, 12.5) })
	IconCheck    = NewIcon(func(p art.Pen) { p.Lines(2.5, 8.5, 6.5, 12.5, 13.5, 4) })
	IconPlus     = NewIcon(func(p art.Pen) { p.Lines(8, 3, 8, 13).Lines(3, 8, 13, 8) })
	IconMinus    = NewIcon(func(p art.Pen) { p.Lines(3, 8, 13, 8) })
	IconPlay     = NewIcon(func(p art.Pen) { p.Shape(4, 2, 14, 8, 4, 14).Paint(art.White) })
	IconPause    = NewIcon(func(p art.Pen) { p.Box(3, 2, 4, 12, 1).Box(9, 2, 4, 12, 1).Paint(art.White) })
	IconStep     = NewIcon(func(p art.Pen) { p.Shape(2, 3, 10, 8, 2, 13).Box(11, 3, 3, 10, 1).Paint(art.White) })
	IconStepBack = NewIcon(func(p art.Pen) { p.Shape(14, 3, 6, 8, 14, 13).Box(2, 3, 3, 10, 1).Paint(art.White) })
	IconSkip     = NewIcon(func(p art.Pen) { p.Shape(1, 3, 8, 8, 1, 13).Shape(8, 3, 15, 8, 8, 13).Paint(art.White) })
	IconRestart  = NewIcon(func(p art.Pen) { p.Arc(8, 8.5, 5.2, -2.5, 2.7).Lines(3, 2, 3, 6, 7, 6) })
	IconUndo     = NewIcon(func(p art.Pen) {
		p.Lines(5.5, 2.5, 2, 6, 5.5, 9.5).Lines(2, 6, 10, 6).Arc(10, 9.7, 3.7, -math.Pi/2, math.Pi/2)
	})
	IconRedo = NewIcon(func(p art.Pen) {
		p.Lines(10.5, 2.5, 14, 6, 10.5, 9.5).Lines(14, 6, 6, 6).Arc(6, 9.7, 3.7, math.Pi/2, 1.5*math.Pi)
	})
	IconFolder = NewIcon(func(p art.Pen) { p.Shape(1.5, 3, 6, 3, 8, 5, 14.5, 5, 14.5, 13, 1.5, 13) })
	IconFile   = NewIcon(func(p art.Pen) { p.Shape(3.5, 1.5, 9.5, 1.5, 12.5, 4.5, 12.5, 14.5, 3.5, 14.5) })
	IconSave   = NewIcon(func(p art.Pen) {
		p.Shape(2, 2, 11, 2, 14, 5, 14, 14, 2, 14).Lines(5, 2, 5, 5.5, 10, 5.5, 10, 2).Lines(5, 14, 5, 9.5, 11, 9.5, 11, 14)
	})
	IconChart = NewIcon(func(p art.Pen) { p.Lines(2, 2, 2, 14, 14, 14).Lines(5, 10, 8, 6, 10.5, 8.5, 14, 4) })
	IconEdit  = NewIcon(func(p art.Pen) { p.Shape(2, 14, 3, 10, 11, 2, 14, 5, 6, 13) })
	IconFrame = NewIcon(func(p art.Pen) {
		p.Lines(2, 6, 2, 2, 6, 2).Lines(10, 2, 14, 2, 14, 6).Lines(14, 10, 14, 14, 10, 14).Lines(6, 14, 2, 14, 2, 10)
	})
	IconTarget = NewIcon(func(p art.Pen) {
		p.Circle(8, 8, 1.6).Paint(art.White)
		p.Circle(8, 8, 5).Lines(8, 1, 8, 3).Lines(8, 13, 8, 15).Lines(1, 8, 3, 8).Lines(13, 8, 15, 8)
	})
	IconHelp = NewIcon(func(p art.Pen) {
		p.Circle(8, 13.6, 1.2).Paint(art.White)
		p.Arc(8, 5.2, 3.2, math.Pi, 2.35*math.Pi).LineTo(8, 9)
		p.LineTo(8, 10.4)
	})
	IconWarning = NewIcon(func(p art.Pen) {
		p.Circle(8, 11.6, 1).Paint(art.White)
		p.Shape(8, 1.8, 15, 14.2, 1, 14.2).Lines(8, 6.4, 8, 9)
	})
	IconDice = NewIcon(func(p art.Pen) {
		p.Circle(5.3, 5.3, 1.2).Circle(8, 8, 1.2).Circle(10.7, 10.7, 1.2).Paint(art.White)
		p.Box(1.8, 1.8, 12.4, 12.4, 2.6)
	})
	IconGear = NewIcon(func(p art.Pen) {
		for tooth := range 8 {
			from, to := art.Polar(4.8, float64(tooth)*math.Pi/4), art.Polar(6.6, float64(tooth)*math.Pi/4)
			p.Lines(8+from.X, 8+from.Y, 8+to.X, 8+to.Y).Outline(2.4, art.White)
		}
		p.Circle(8, 8, 3.7).Outline(2.6, art.White)
	})
)
