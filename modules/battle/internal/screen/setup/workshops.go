package setup

import (
	"slices"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/screen/challenges"
	"github.com/allhands/allhands/modules/battle/internal/screen/doctrines"
	"github.com/allhands/allhands/modules/battle/internal/screen/forms"
	"github.com/allhands/allhands/modules/battle/internal/screen/missions"
	"github.com/allhands/allhands/modules/battle/internal/screen/shipyard"
)

// workshop is a screen that the set-up leads to, and that starts from the match set up so far.
type workshop struct {
	key  string
	icon *art.Sprite
	open func(*game.App, scenario.Match) game.Scene
}

var workshops = []workshop{
	{"missions.title", forms.Star, func(app *game.App, _ scenario.Match) game.Scene { return missions.New(app) }},
	{"shipyard.title", ui.IconGear, shipyard.New},
	{"warroom.title", ui.IconEdit, doctrines.New},
	{"academy.title", ui.IconTarget, func(app *game.App, _ scenario.Match) game.Scene { return challenges.New(app) }},
}

func (s *screen) drawWorkshops(u *ui.UI, bar art.Rect) {
	s.app.HelpButton(&bar)
	for _, w := range slices.Backward(workshops) {
		if u.ButtonRight(&bar, ui.Button{Label: u.T(w.key), Icon: w.icon}) {
			s.stale = true
			s.app.Push(w.open(s.app, s.match))
		}
	}
}
