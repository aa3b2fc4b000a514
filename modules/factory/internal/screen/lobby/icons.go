package lobby

import (
	"math"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
)

// The icons of the menu's entries.
var (
	IconHost = ui.NewIcon(func(p art.Pen) {
		p.Circle(8, 7, 1.7).Paint(art.White)
		p.Lines(8, 8, 8, 15)
		for _, radius := range []float64{4, 7} {
			p.Arc(8, 7, radius, -0.75, 0.75).Arc(8, 7, radius, math.Pi-0.75, math.Pi+0.75)
		}
	})
	IconJoin = ui.NewIcon(func(p art.Pen) {
		p.Lines(9, 2, 14, 2, 14, 14, 9, 14).Lines(1.5, 8, 10, 8).Lines(6.5, 4.5, 10, 8, 6.5, 11.5)
	})
	IconWatch = ui.NewIcon(func(p art.Pen) {
		p.Circle(8, 8, 2.1).Paint(art.White)
		p.Arc(8, 11.2, 7.7, 1.14*math.Pi, 1.86*math.Pi).Arc(8, 4.8, 7.7, 0.14*math.Pi, 0.86*math.Pi)
	})
)

var iconCopy = ui.NewIcon(func(p art.Pen) { p.Box(5.5, 5.5, 8.5, 8.5, 1.5).Lines(2, 10.5, 2, 2, 10.5, 2) })

// drawBusy says what is being waited for, behind a turning ring.
func drawBusy(u *ui.UI, r art.Rect, text string) {
	centre, angle := r.CutLeft(26).At(0.35, 0.5), 0.0
	if !u.ReducedMotion {
		angle = math.Floor(u.Now*8) * math.Pi / 4 // in steps, so that most frames stay the same
	}
	u.Ring(centre, 7, 2, art.Edge)
	u.Arc(centre, 7, angle, angle+2, 2, ui.Accent)
	u.Label(r, text, art.Body)
}
