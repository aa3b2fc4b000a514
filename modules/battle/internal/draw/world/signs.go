package world

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
)

// signs lays small signs over the picture, each where it hides least.
type signs struct {
	u      *ui.UI
	within art.Rect
	taken  []art.Rect
}

// place returns the spot beside a point of the screen at which a sign hides least. Above is best.
func (s *signs) place(at pixel.Vec, clearance, width, height float64) (best art.Rect) {
	up, aside, least := clearance+height/2, clearance+width/2, math.Inf(1)
	for _, offset := range [...]pixel.Vec{
		{Y: -up}, {Y: up}, {X: aside}, {X: -aside}, {Y: -up - height - 2}, {Y: up + height + 2},
	} {
		sign, hidden := art.Around(at.Add(offset), width, height), 0.0
		if !s.within.Has(sign.Min()) || !s.within.Has(sign.Max()) {
			sign, hidden = sign.Within(s.within), 1
		}
		hidden += overlap(sign, s.taken)
		if hidden < least {
			best, least = sign, hidden
		}
	}
	s.taken = append(s.taken, best)
	return best
}
