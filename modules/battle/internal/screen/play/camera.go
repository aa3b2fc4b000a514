package play

import (
	"slices"
	"strings"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/draw/world"
)

// dismissesDirector reports whether the player did anything but pause or change the speed.
func dismissesDirector(in ui.Input) bool {
	clicked := (in.Left.Released || in.Right.Pressed) && in.Pointer.Y > ui.Gap+barHeight
	return clicked || strings.Trim(in.Text, " .[]") != "" || slices.Contains(in.Strokes, ui.KeyEscape)
}

// drawWorld steers the view, lets the pointer pick in it, and draws it.
func (s *Screen) drawWorld(u *ui.UI, m *stage.Moment, l *layout) {
	v := s.view
	if !u.Navigating() && !u.Input().Shift && u.Pressed(ui.KeyTab) {
		v.LargeDecks = !v.LargeDecks
	}
	if v.Mode == world.Following && s.selection.bot != 0 {
		v.Followed = s.selection.bot
	}
	v.Layout = world.Layout{
		Screen: u.Bounds(), Open: l.open, Docks: l.open,
		Opened: []art.Rect{l.inspector, l.drawer}, PanelRoom: inspectorWidth,
	}
	v.Open.CutTop(max(s.bannerHeight(), s.objectivesHeight/2))
	v.Open.CutBottom(s.cardHeight + s.hints.height)
	v.Docks.CutTop(s.objectivesHeight)
	if s.commanding {
		s.keepInView()
	}
	v.Hurried = s.play.Clock.Speed > 2 && !s.play.Clock.Paused
	touch := u.Surface(v.Screen)
	v.Steer(u, m, touch)
	s.point(u, m, touch)
	v.Draw(u, m)
	if s.options.Mission != nil {
		v.DrawForecast(u, m)
	}
	s.drawNameTag(u, m)
	s.drawPlotTag(u)
	v.DrawRolls(u, m, s.selection.bot, s.pointed.Bot, s.pointed.Ship)
}
