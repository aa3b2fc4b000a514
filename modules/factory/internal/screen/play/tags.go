package play

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

// The sizes of a card beside its robot.
var waitingCard, actingCard = pixel.V(18, 22), pixel.V(38, 48)

// drawTags names the robots, and during playback puts each one's card beside it.
func (s *Screen) drawTags(u *ui.UI, figures []figure) {
	taken := make([]art.Rect, 0, board.MaxFlags+3*factory.MaxSeats)
	for _, flag := range s.setup.Course.Flags {
		size := max(draw.Size*s.viewer.Zoom, 17) // a far flag is drawn larger than its square
		taken = append(taken, art.Around(s.viewer.ToScreen(draw.Centre(flag)), size, size))
	}
	var passing art.Rect
	for _, f := range figures {
		if s.playing != nil && s.playing.beat().Actor == f.seat {
			passing = s.cardBeside(f, actingCard)
		}
		taken = append(taken, s.onScreen(f).Inset(2))
		if s.playing != nil && s.hasRoomForCard(f) {
			taken = append(taken, s.cardBeside(f, waitingCard))
		}
	}
	for _, f := range slices.Backward(figures) {
		if f.opacity == 1 && !f.hiddenAmong(figures) && s.viewer.Viewport.Has(s.viewer.ToScreen(f.At)) {
			taken = s.drawName(u, f, taken, passing)
		}
	}
	if s.playing == nil {
		return
	}
	// The card being played lies on top of the rest.
	for _, acting := range [...]bool{false, true} {
		for _, f := range figures {
			if acting == (s.playing.beat().Actor == f.seat) {
				s.drawCardBeside(u, f)
			}
		}
	}
}

func (s *Screen) onScreen(f figure) art.Rect {
	size := draw.Size * s.viewer.Zoom * f.Scale
	return art.Around(s.viewer.ToScreen(f.At), size, size)
}

// drawName writes a name next to its robot, where it hides no flag, robot, card or other name.
// Under the passing card it is left out, since names that dodged every card would never rest.
func (s *Screen) drawName(u *ui.UI, f figure, taken []art.Rect, passing art.Rect) []art.Rect {
	style, body := art.Small.In(art.Mix(s.color(f.seat), art.White, 0.45)).Centred(), s.onScreen(f)
	size, gap := pixel.V(style.Width(s.name(f.seat))+10, 17), body.H/2+0.5
	if f.crowded {
		gap = (draw.Size*s.viewer.Zoom-body.H)/4 + gap + 2 // past the square, which may be a flag's
	}
	if f.Marked {
		gap += body.H / 4 // past its pointer
	}
	down, aside := gap+size.Y/2, gap+size.X/2
	// The corners serve robots that stand in a ring on one square.
	for _, offset := range [...]pixel.Vec{
		{Y: down}, {Y: -down}, {X: -aside}, {X: aside},
		{X: size.X / 2, Y: down}, {X: -size.X / 2, Y: down}, {X: size.X / 2, Y: -down}, {X: -size.X / 2, Y: -down},
	} {
		tag := art.Around(body.Centre().Add(offset), size.X, size.Y)
		if !s.viewer.Viewport.Has(tag.Centre()) {
			continue
		}
		tag = tag.Within(s.viewer.Viewport)
		if !slices.ContainsFunc(taken, func(other art.Rect) bool { return !tag.Intersect(other).Empty() }) {
			if tag.Intersect(passing).Empty() {
				u.Rounded(tag, 8, art.Space.Scaled(0.72))
				u.Text(tag.Centre(), s.name(f.seat), style)
			}
			return append(taken, tag)
		}
	}
	return taken
}

// drawCardBeside shows a robot's card until it has been played, and large while it is.
func (s *Screen) drawCardBeside(u *ui.UI, f figure) {
	b := s.playing.beat()
	card := s.playing.card(f.seat)
	if card == 0 || b.Actor != f.seat && (!s.hasRoomForCard(f) || s.playing.hasPlayed(f.seat)) {
		return
	}
	box := s.cardBeside(f, waitingCard)
	if b.Actor == f.seat {
		box = s.cardBeside(f, actingCard)
	}
	u.Cover(box)
	u.Rounded(box.Inset(-2), 6, s.color(f.seat))
	draw.TurningCard(u.Canvas, box, card, s.color(f.seat), s.revealed(b.Phase))
}

func (s *Screen) hasRoomForCard(f figure) bool { return !f.crowded && s.viewer.Zoom >= farAway }

func (s *Screen) cardBeside(f figure, size pixel.Vec) art.Rect {
	corner := s.onScreen(f).At(0.9, 0.3)
	box := art.R(corner.X, corner.Y-size.Y, size.X, size.Y)
	if s.viewer.Viewport.Has(corner) {
		return box.Within(s.viewer.Viewport.Inset(2))
	}
	return box
}

// hiddenAmong reports whether the robot that is being asked stands on top of this one.
func (f *figure) hiddenAmong(figures []figure) bool {
	return f.crowded && slices.ContainsFunc(figures, func(other figure) bool {
		return other.Marked && draw.PosAt(other.At) == draw.PosAt(f.At)
	})
}
