package play

import (
	"slices"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
	"github.com/allhands/allhands/modules/rover/internal/draw/planet"
)

func (s *Screen) drawMap(u *ui.UI, r art.Rect) {
	touch := u.Surface(r)
	s.aimCamera(u, r.Inset(2), touch)

	picture, pointed := s.picture(), planet.TileAt(s.camera.ToWorld(u.Pointer()))
	s.camera.Begin(u.Canvas)
	s.planet.Draw(u, picture)
	s.markSubjects(u)
	if touch.Hovered && pointed.OnMap() {
		planet.Outline(u, pointed)
	}
	u.Restore()
	u.Border(r.Inset(-2), 12, 4, art.Space) // rounds the corners of the picture
	u.Border(r, 10, 1, art.Edge)
	if touch.Hovered && pointed.OnMap() {
		u.Tooltip(r, describeTile(u, &s.run.World, pointed))
	}
	follow := ui.Button{Icon: ui.IconTarget, Tip: u.T("rover.follow")}
	if s.steered && u.Button(art.R(r.Right()-40, r.Bottom()-40, 32, 32), follow) {
		s.steered = false
	}
	s.drawLevelBanner(u, r)
	if s.settled && !s.endingClosed {
		s.drawEnding(u, r, s.camera.ToScreen(picture.Place()))
	}
	if s.puzzle != nil {
		s.drawFireworks(u, r, s.camera.ToScreen(picture.Place()))
		s.drawTriumph(u, r)
	}
}

// aimCamera draws back as the fog lifts, until the player takes the camera.
func (s *Screen) aimCamera(u *ui.UI, viewport art.Rect, touch ui.Touch) {
	area, resized := planet.Explored(&s.run.World), s.camera.Viewport != viewport
	s.camera.Viewport = viewport
	if s.puzzle != nil {
		area, resized = planet.Island(&s.run.World), resized || u.ReducedMotion
	} else if u.ReducedMotion {
		area = planet.Area()
	}
	if !s.steered && resized {
		s.camera.Frame(area)
	} else if !s.steered {
		s.camera.GlideToFrame(area)
	}
	home := !u.Typing() && slices.Contains(u.Input().Strokes, ui.KeyHome)
	s.steered = s.camera.Steer(u, touch, planet.Area()) || s.steered || home
}

// markSubjects marks the tiles that the condition under the pointer asks about.
func (s *Screen) markSubjects(u *ui.UI) {
	condition, world := s.bench.Pointed(), s.insight.world
	if condition == nil || world == nil {
		return
	}
	color := art.Red
	if condition.Held {
		color = art.Green
	}
	for _, side := range []rules.Side{condition.Left, condition.Right} {
		if p, found := pilot.Subject(world, side); found {
			planet.Mark(u, world.Rover, p, color)
		}
	}
}

// describeTile names a tile by the words and numbers that rules would use.
func describeTile(u *ui.UI, w *rover.World, p rover.Point) string {
	offset := p.Sub(w.Rover)
	place := u.T("rover.tile.place", "x", lang.N(p.X), "y", lang.N(p.Y), "dx", lang.N(offset.X), "dy", lang.N(offset.Y))
	if !w.Known(p) {
		return u.T("rover.tile.fog") + "\n" + place
	}
	tile := w.Map.Tiles.At(p)
	text := u.T("rover.tile." + tile.Terrain.String())
	if tile.Hazard != rover.NoHazard {
		text += "\n" + u.T("rover.tile."+tile.Hazard.String())
	}
	if index, found := w.SampleAt(p); found {
		text += "\n" + u.T("rover.tile.sample", "n", lang.N(index))
	}
	return text + "\n" + place
}

// drawLevelBanner greets a new level during its first turns.
func (s *Screen) drawLevelBanner(u *ui.UI, r art.Rect) {
	const turns = 6
	w := &s.run.World
	age := float64(w.Turn) + s.clock.Fraction() - 1
	if w.Level == 1 || age >= turns || s.settled {
		return
	}
	box := art.Around(r.At(0.5, 0.2), 190, 52)
	u.Save()
	u.Fade(min(art.Span(age, -0.5, 0), art.Span(age, turns, turns-2)))
	u.Box(box, 10, art.Panel, planet.SampleColor)
	u.Label(box, u.T("rover.level", "n", lang.N(w.Level)), art.Title.Centred())
	u.Restore()
}
