package play

import (
	"slices"
	"strings"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/camera"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
)

// cameraMode is who moves the camera. Any pan or zoom hands it to the player.
type cameraMode int

const (
	framing cameraMode = iota
	byHand
	following
	directing
)

// followZoom shows about three rooms across the ships' area.
const followZoom = 44

// view is the two pictures of a battle, of which one is large and the other an inset.
type view struct {
	ships, hexes camera.Camera
	mode         cameraMode
	mapIsLarge   bool
}

func newView() view {
	return view{ships: camera.Camera{MinZoom: 2, MaxZoom: 150}, hexes: camera.Camera{MinZoom: 1.5, MaxZoom: 70}}
}

func (v *view) toggle(mode cameraMode) {
	if v.mode == mode {
		mode = framing
	}
	v.mode = mode
}

func (v *view) swap() {
	v.mapIsLarge, v.mode = !v.mapIsLarge, framing
	v.ships.Zoom, v.hexes.Zoom = 0, 0
}

// dismissesDirector reports whether the player did anything but pause or change the speed.
func dismissesDirector(in ui.Input) bool {
	clicked := (in.Left.Released || in.Right.Pressed) && in.Pointer.Y > ui.BarHeight
	return clicked || strings.Trim(in.Text, " .[]") != "" || slices.Contains(in.Strokes, ui.KeyEscape)
}

// aim glides a camera until an area of its world fills the open part of its viewport.
func aim(c *camera.Camera, area, open art.Rect, closest float64) {
	zoom := pixel.Clamp(min(open.W/area.W, open.H/area.H), c.MinZoom, min(closest, c.MaxZoom))
	centre := area.Centre().Add(c.Viewport.Centre().Sub(open.Centre()).Scaled(1 / zoom))
	if c.Zoom == 0 {
		c.Centre, c.Zoom = centre, zoom
	}
	c.GlideTo(centre, zoom)
}

// drawWorld draws the large picture in world, of which the panels leave open uncovered.
func (s *Screen) drawWorld(u *ui.UI, m *stage.Moment, world, open art.Rect) {
	v := &s.view
	if !u.Navigating() && !u.Input().Shift && u.Pressed(ui.KeyTab) {
		v.swap()
	}
	if u.Pressed(ui.KeyHome) || v.mode == following && s.selection.bot < 0 {
		v.mode = framing
	}
	lens, area, closest := &v.ships, s.field.Bounds(), 26.0
	switch {
	case v.mapIsLarge:
		lens, area = &v.hexes, m.MapBounds()
	case v.mode == following:
		area, closest = art.Around(s.field.BotAt(m, s.selection.side, s.selection.bot), 1, 1), followZoom
	case v.mode == directing:
		area, closest = s.field.Action(m), followZoom
	}
	if lens.Viewport = world; v.mode != byHand {
		aim(lens, area, open.Inset(ui.Gap), closest)
	}
	touch := u.Surface(world)
	if lens.Steer(u, touch, area) {
		v.mode = byHand
	}
	if v.mapIsLarge {
		s.drawMap(u, m, lens)
		return
	}

	shift := lens.Centre.Scaled(-3)
	if u.ReducedMotion {
		shift = pixel.Vec{}
	}
	stage.DrawSky(u.Canvas, world, shift)
	pointed := s.point(u, m, touch)
	lens.Begin(u.Canvas)
	s.field.Draw(u, m)
	s.drawSelection(u, m, pointed)
	if s.play.Clock.Speed <= 4 || s.play.Clock.Paused {
		s.field.DrawRolls(u, m, func(side battle.Side, bot int) bool { return s.selection.side == side && s.selection.bot == bot })
	}
	u.Restore()
}

func (s *Screen) drawMap(u *ui.UI, m *stage.Moment, lens *camera.Camera) {
	const wakePhases = 14
	var wakes [battle.Sides][]pixel.Vec
	for side := range battle.Sides {
		for played := max(s.play.Begun()-wakePhases, 0); played < s.play.Begun(); played++ {
			wakes[side] = append(wakes[side], stage.HexCentre(s.play.Timeline.State(played).Ships[side].Hex))
		}
		wakes[side] = slices.Compact(wakes[side])
	}
	lens.Begin(u.Canvas)
	stage.DrawMap(u.Canvas, m, lens.Seen(), wakes)
	if s.view.mapIsLarge {
		for side := range battle.Sides {
			// Each name lies on the far side from the other ship, so that the two are never mixed up.
			away := pixel.V(0, 0.9+16/lens.Zoom)
			if leftIsAbove := m.OnMap(battle.Left).Y <= m.OnMap(battle.Right).Y; leftIsAbove == (side == battle.Left) {
				away.Y = -away.Y
			}
			if !m.Gone(side) {
				u.Text(m.OnMap(side).Add(away), m.Ships[side].Name, art.Strong.Sized(14/lens.Zoom).Centred().In(stage.SideColor(side)))
			}
		}
	}
	u.Restore()
}

// drawInset draws the small picture. A click swaps the two.
func (s *Screen) drawInset(u *ui.UI, m *stage.Moment, r art.Rect) {
	v := &s.view
	u.Panel(r)
	touch := u.Control(r)
	lens, area, hint := &v.hexes, m.MapBounds(), "inset.map"
	if v.mapIsLarge {
		lens, area, hint = &v.ships, s.field.Bounds(), "inset.ships"
	}
	lens.Viewport = r.Inset(3)
	aim(lens, area, r.Pad(4, 12), 12)
	lens.Glide(u.Elapsed)
	if v.mapIsLarge {
		lens.Begin(u.Canvas)
		s.field.Draw(u, m)
		u.Restore()
	} else {
		s.drawMap(u, m, lens)
	}
	text := r.Pad(ui.Margin, 7)
	u.Label(text.CutTop(18), u.T("inset.range", "range", lang.N(m.After.Range())), art.Strong.Sized(13))
	u.Label(text.CutBottom(18), u.T(hint), art.Small.Righted())
	u.Tooltip(r, u.T("inset.tip"))
	if touch.Hovered || touch.Focused {
		u.Border(r, 10, 1, art.Quiet)
	}
	if touch.Clicked {
		v.swap()
	}
}
