package shipyard

import (
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/model"
	"github.com/allhands/allhands/modules/battle/internal/screen/debrief"
	"github.com/allhands/allhands/modules/battle/internal/screen/forms"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// drawSheet draws the ship's papers: its name, figures, crew, faults and odds.
func (s *screen) drawSheet(u *ui.UI, r art.Rect) {
	d := &s.draft.Design
	s.name.Text, s.name.Hint = d.Name, u.T("shipyard.name")
	s.name.Draw(u, r.CutTop(ui.ControlHeight))
	d.Name = s.name.Text

	figures := r.CutTop(30)
	modules, most, size := lang.N(len(d.Cells())), lang.N(ship.MaxModules), lang.N(d.Size())
	u.Label(figures, u.T("shipyard.figures", "modules", modules, "max", most, "size", size), art.Small)
	u.Tooltip(figures, u.T("shipyard.figures.tip"))
	if s.refit != nil {
		s.drawBill(u, &r)
	} else {
		u.Label(figures, u.T("card.price", "price", lang.N(d.Price())), art.Strong.Righted())
		forms.DrawRoles(u, r.CutTop(forms.RolesHeight), d, true)
		r.CutTop(ui.Margin)
		test := ui.Button{Label: u.T("shipyard.test"), Icon: ui.IconPlay, Primary: true, Disabled: len(s.problems) > 0}
		if u.Button(r.CutBottom(ui.ControlHeight+4), test) {
			s.testBattle()
		}
	}
	r.CutBottom(ui.Gap)
	if len(s.problems) > 0 {
		s.drawProblems(u, r)
		return
	}
	s.drawOdds(u, r)
}

func (s *screen) drawProblems(u *ui.UI, r art.Rect) {
	u.Label(r.CutTop(26), u.T("shipyard.problems", "count", lang.N(len(s.problems))), art.Strong.In(art.Red))
	s.notes.Draw(u, r, func(content art.Rect) float64 {
		icons := content.CutLeft(24)
		for _, problem := range s.problems {
			u.Sprite(ui.IconWarning, art.R(icons.X, content.Y+1, 16, 16), art.Red)
			u.Flow(&content, u.Say(problem.What), art.Small.In(art.Ink), ui.Gap)
		}
		return content.Y
	})
}

func (s *screen) drawOdds(u *ui.UI, r art.Rect) {
	valid := r.CutTop(26)
	u.Sprite(ui.IconCheck, art.Around(valid.CutLeft(24).Centre(), 16, 16), art.Green)
	u.Label(valid, u.T("shipyard.valid"), art.Strong.In(art.Green))
	if s.challenge != nil {
		u.Flow(&r, u.Say(s.challenge.Task()), art.Small, 0)
	}

	odds := r.CutBottom(debrief.SurveyHeight)
	if s.survey != nil {
		debrief.DrawSurvey(u, odds, s.survey)
	}
	r.CutBottom(ui.Gap)
	enemy := r.CutBottom(ui.ControlHeight)
	u.Label(r.CutBottom(24), u.T("rival.against"), art.Small)
	s.drawEnemy(u, r.Pad(0, 4))
	switch {
	case s.refit != nil:
		u.Label(enemy, s.match.Fleet(team.Right)[0].Name, art.Strong)
	case s.challenge != nil:
		forms.DrawFixed(u, enemy, s.match)
	default:
		s.picker.DrawEnemy(u, enemy, &s.match)
	}
}

// drawEnemy shows the opponent, where there is room for it.
func (s *screen) drawEnemy(u *ui.UI, r art.Rect) {
	const smallest, largestSquare = 70, 7
	if r.H < smallest {
		return
	}
	hull := s.match.Hull(team.Right)
	model.Of(hull, team.Right).Display(u, r.CutBottom(min(r.H, 240)), model.BowLeft, largestSquare, hull.Design.Roster())
}
