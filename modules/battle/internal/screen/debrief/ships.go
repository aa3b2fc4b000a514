package debrief

import (
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/analysis"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// showShip makes a side's figures those of one of its ships.
func (s *screen) showShip(side team.Side, id ecs.ID) {
	s.shown[side], s.reports[side] = id, analysis.Of(s.timeline, id)
}

// ship returns the ship that a side's figures are of, as it ended.
func (s *screen) ship(side team.Side) *ship.Ship { return s.timeline.Latest().Ship(s.shown[side]) }

// name returns what a side is called, which is the name of its first ship.
func (s *screen) name(side team.Side) string { return s.timeline.Latest().Fleet(side)[0].Name }

// drawShipChoice lets the player choose whose figures to see, where a side has several ships.
func (s *screen) drawShipChoice(u *ui.UI, content *art.Rect) {
	final := s.timeline.Latest()
	if len(final.Ships) == int(team.Sides) {
		return
	}
	row := content.CutTop(ui.ControlHeight)
	content.CutTop(ui.Margin)
	for side := range team.Sides {
		fleet, half := final.Fleet(side), row.Column(int(side), 2, ui.Margin)
		for i, each := range fleet {
			button := ui.Button{Label: each.Name, Selected: each.ID == s.shown[side], Color: palette.Side(side)}
			if u.Button(half.Column(i, max(3, len(fleet)), 4), button) {
				s.showShip(side, each.ID)
			}
		}
	}
}
