package missions

import (
	"slices"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/modules/battle/internal/mission"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/screen/forms"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// refit is the state of the controls for what a mission lets the player change beforehand.
type refit struct {
	hulls, doctrines ui.Menu
	choices          []*doctrine.Doctrine
	// roles is the first ship's design while its crew is being chosen.
	roles *ship.Design
}

func (b *briefing) drawRefit(u *ui.UI, app *game.App, row art.Rect) {
	const menuWidth = 124
	m, r := b.mission, &b.refit
	if len(m.Hulls) > 1 {
		var names []string
		for _, hull := range m.Hulls {
			names = append(names, u.Say(narration.Class(hull)))
		}
		chosen := slices.Index(m.Hulls, b.match.Hull(team.Left))
		if r.hulls.Select(u, row.CutLeft(menuWidth), &chosen, names...) {
			app.Report(b.use(m.Refit(b.match, m.Hulls[chosen])))
		}
		row.CutLeft(ui.Gap)
	}
	if !m.Limits.Barred[captain.Doctrine] {
		b.drawDoctrines(u, app, row.CutLeft(menuWidth))
		row.CutLeft(ui.Gap)
	}
	if !m.Limits.Barred[captain.Roles] && u.ButtonLeft(&row, ui.Button{Label: u.T("roles.title")}) {
		r.roles = new(b.match.Hull(team.Left).Design)
		var roster [ship.Roles]int
		for _, recruit := range b.match.Ships[0].Recruits() {
			roster[recruit.Role]++
		}
		r.roles.SetRoster(roster)
	}
	if r.roles == nil {
		return
	}
	draw := func(inside art.Rect) { forms.DrawRoles(u, inside, r.roles, false) }
	if u.Dialog(b.start.After.Ships[0].Name, 380, ui.DialogChrome+forms.RolesHeight, draw) {
		app.Report(b.use(mission.Manned(b.match, r.roles.Roster())))
		r.roles = nil
	}
}

func (b *briefing) drawDoctrines(u *ui.UI, app *game.App, box art.Rect) {
	r := &b.refit
	if r.choices == nil {
		r.choices, _ = scenario.Doctrines(app.Store) // the set-up screen has told of unusable files
		if own := b.match.Doctrine(team.Left); !slices.Contains(r.choices, own) {
			r.choices = append(r.choices, own)
		}
	}
	var names []string
	for _, d := range r.choices {
		names = append(names, u.BuiltIn(d.Name))
	}
	chosen := slices.Index(r.choices, b.match.Doctrine(team.Left))
	if r.doctrines.Select(u, box, &chosen, names...) {
		b.match = b.mission.Following(b.match, r.choices[chosen])
	}
	u.Tooltip(box, u.T("setup.doctrine")+": "+u.T("setup.doctrine.tip"))
}
