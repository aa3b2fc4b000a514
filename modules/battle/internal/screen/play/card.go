package play

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship"
)

// drawCard cuts a card off the bottom of open, and returns it and the row in it for buttons.
func drawCard(u *ui.UI, open *art.Rect, title, text string, color pixel.RGBA) (card, foot art.Rect) {
	width := open.W - 2*ui.Margin
	heading := art.Heading.Sized(16).In(color)
	height := heading.Height(title, width) + art.Body.Height(text, width) + 28 + 26
	open.CutBottom(ui.Gap)
	card = open.CutBottom(height)
	u.Glass(card)
	u.Border(card, 8, 1.5, color)
	inside := card.Pad(ui.Margin, 9)
	u.Flow(&inside, title, heading, 2)
	u.Paragraph(inside, text, art.Body)
	return card, inside.CutBottom(28)
}

// pointOut frames a place of the screen, and leads to it from a card.
func (s *Screen) pointOut(u *ui.UI, card, place art.Rect, color pixel.RGBA) {
	if place.Empty() {
		return
	}
	place = place.Inset(-4)
	from := art.Around(place.Centre(), 0, 0).Within(card).Centre()
	u.Dashes([]pixel.Vec{from, art.Around(from, 0, 0).Within(place).Centre()}, 1, 4, 0, color.Scaled(0.55))
	u.Border(place, 8, 2.5, color.Scaled(s.beckon(u)))
}

// roomSpot returns where on the screen a room is best seen, or else its ship.
func (s *Screen) roomSpot(m *stage.Moment, id ecs.ID, room ship.ModuleID) art.Rect {
	floor := m.Model(id).Room(room)
	at, zoom := s.view.Spot(m, id, floor.Centre())
	return art.Around(at, max(floor.W*zoom, 24), max(floor.H*zoom, 24))
}

// beckon is the strength of a mark that asks to be clicked. It swells once a second, but only for the first seconds
// of a pause: a picture that moves keeps the processor busy.
func (s *Screen) beckon(u *ui.UI) float64 {
	const swellsFor = 4
	if u.ReducedMotion || s.pausedFor > swellsFor {
		return 0.9
	}
	return 0.7 + 0.3*math.Sin(2*math.Pi*u.Now)
}
