package play

import (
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
	drawerWidth    = 330
)

// layout is where the parts of the screen lie. The world fills the screen, and all else floats on it.
type layout struct {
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
	l.panels = [...]art.Rect{foot.CutLeft(panelWidth), foot.CutRight(panelWidth)}
	l.middle = art.Around(rest.Centre(), min(foot.W-2*ui.Gap, 760), rest.H)
	l.timeline = l.middle.CutBottom(timelineHeight)

	// Panels open on the far side from the ship that they are about.
	spare := l.open
	cut := spare.CutRight
	if s.selection != nothing && s.standing().Ship(s.selection.ship).Team == team.Right {
		cut = spare.CutLeft
	}
	if s.selection != nothing {
		l.inspector = cut(inspectorWidth)
		l.inspector.H = min(l.inspector.H, inspectorHeight)
		cut(ui.Gap)
	}
	if s.drawer != noDrawer {
		l.drawer = cut(drawerWidth)
	}
	return l
}
