package draw

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/modules/factory/board"
)

// Map returns a course's plan, with a unit for each square. Make it once.
func Map(b *board.Board) *art.Sprite {
	return art.NewSprite(float64(b.Width()), float64(b.Height()), func(p art.Pen) {
		p.Box(0, 0, float64(b.Width()), float64(b.Height()), 0).Paint(art.RGB(0x2c374d))
		for pos, square := range b.All() {
			x, y := float64(pos.X-1), float64(b.Height()-pos.Y)
			if color, marked := mapColor(square.Floor); marked {
				p.Box(x, y, 1, 1, 0).Paint(color)
			}
			if square.Sides[board.North].Wall {
				p.Box(x, y-0.12, 1, 0.24, 0).Paint(brightSteel)
			}
			if square.Sides[board.West].Wall {
				p.Box(x-0.12, y, 0.24, 1, 0).Paint(brightSteel)
			}
		}
	})
}

func mapColor(floor board.Floor) (color pixel.RGBA, marked bool) {
	switch {
	case floor.Kind == board.Pit:
		return abyss, true
	case floor.Kind == board.Garage:
		return art.RGB(0x2f7a5a), true
	case floor.Express:
		return art.RGB(0x2f6584), true
	}
	return art.RGB(0x6b5c42), floor.Kind == board.Belt
}
