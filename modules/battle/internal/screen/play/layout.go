package play

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/ship/team"
)

const (
	barHeight      = 40
	panelWidth     = 324
	panelHeight    = 84
	fleetHeight    = 22
	inspectorWidth = 284
	consoleWidth   = 420
	drawerWidth    = 330
)

// layout is where the parts of the screen lie. The world fills the screen, and all else floats on it.
type layout struct {
	// timeline holds the console while the player is captain.
	bar, timeline art.Rect
	panels        [team.Sides]art.Rect
	// open lies between the bar and the panels, and middle is its part between the two corners.
	open, middle      art.Rect
	inspector, drawer art.Rect
}

func (s *Screen) lay(screen art.Rect) (l layout) {
	rest := screen.Inset(ui.Gap)
	l.bar = rest.CutTop(barHeight)
	rest.CutTop(ui.Gap)
	height := float64(panelHeight)
	if len(s.standing().Ships) > int(team.Sides) {
		height += fleetHeight
	}
	l.open = rest
	foot := l.open.CutBottom(height)
	l.open.CutBottom(ui.Gap)
	width, middleWidth, middleHeight := float64(panelWidth), 760.0, float64(timelineHeight)
	if s.commanding { // pips are to be clicked, so they get what room there is
		width, middleWidth, middleHeight = pixel.Clamp((foot.W-consoleWidth)/2, panelWidth, 460), consoleWidth, height
	}
	l.panels = [...]art.Rect{foot.CutLeft(width), foot.CutRight(width)}
	l.middle = art.Around(rest.Centre(), min(foot.W-2*ui.Gap, middleWidth), rest.H)
	l.timeline = l.middle.CutBottom(middleHeight)

	// Panels open on the far side from the ship that they are about.
	spare := l.open
	if banner := s.bannerHeight(); banner > 0 {
		spare.CutTop(banner + ui.Gap)
	}
	cut, side := spare.CutRight, team.Right
	if s.selection != nothing && s.standing().Ship(s.selection.ship).Team == team.Right && !s.commanding {
		cut, side = spare.CutLeft, team.Left
	}
	if s.selection != nothing {
		l.inspector = cut(inspectorWidth)
		l.inspector.H = min(l.inspector.H, inspectorHeight)
		// Where there is room for both, it ends above the docked deck.
		if above := s.view.Dock(side).Y - ui.Gap - l.inspector.Y; above >= shortestInspector {
			l.inspector.H = min(l.inspector.H, above)
		}
		cut(ui.Gap)
	}
	if s.drawer != noDrawer {
		l.drawer = cut(drawerWidth)
	}
	return l
}
