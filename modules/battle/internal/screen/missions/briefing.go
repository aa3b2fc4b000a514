package missions

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/draw/world"
	"github.com/allhands/allhands/modules/battle/internal/mission"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/screen/forms"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

const (
	goalsShare = 0.42
	footHeight = 44
)

// briefing is one mission, with what the player has changed in it.
type briefing struct {
	mission *mission.Mission
	match   scenario.Match
	// start is how the match begins, and view the chart of that.
	start *stage.Script
	view  *world.View

	hint  bool
	refit refit
}

// use changes to a match, if a battle can start from it.
func (b *briefing) use(match scenario.Match) error {
	state, err := battle.New(match.Scenario)
	if err != nil {
		return err
	}
	b.match, b.start, b.view = match, stage.Opening(state), world.New(state)
	for _, o := range state.Objectives {
		if o.HasPlace() {
			b.view.InView = append(b.view.InView, o.Place)
		}
	}
	for _, s := range state.Ships {
		if s.Fate == ship.Awaited && s.Team == team.Left {
			b.view.InView = append(b.view.InView, s.Hex)
		}
	}
	for _, body := range match.Bodies {
		b.view.InView = append(b.view.InView, body.Hex)
	}
	return nil
}

// drawChart fills the screen with the battlefield, and fits what matters into open.
func (b *briefing) drawChart(u *ui.UI, open art.Rect) {
	m := b.start.At(1)
	b.view.Layout, b.view.Leeway = world.Layout{Screen: u.Bounds(), Open: open}, 2*stage.HexPitch
	b.view.Glide(u, m)
	b.view.Draw(u, m)
	b.view.DrawForecast(u, m)
}

// story returns the briefing, or the hint while that is asked for.
func (b *briefing) story(u *ui.UI) (string, art.Style) {
	if b.hint {
		return b.mission.Hint.In(u.Code()), art.Body.In(art.Amber)
	}
	return b.mission.Briefing.In(u.Code()), art.Body
}

// goals returns the objectives, and after them the feats.
func (b *briefing) goals(u *ui.UI) (goals []string) {
	for i := range b.match.Objectives {
		goals = append(goals, u.Say(narration.Objective(b.start.After, i)))
	}
	if len(goals) == 0 {
		goals = append(goals, u.T("objective.destroy.any"))
	}
	for _, stake := range mission.Stakes(b.start.After) {
		goals = append(goals, u.Say(stake))
	}
	for _, star := range b.mission.Stars {
		goals = append(goals, u.Say(star.Phrase()))
	}
	return goals
}

func (b *briefing) height(u *ui.UI, width float64) float64 {
	width -= 4 * ui.Margin
	goals, story := 0.0, width*(1-goalsShare)-2*ui.Margin
	for _, goal := range b.goals(u) {
		goals += art.Body.Height(goal, width*goalsShare-24) + 4
	}
	words := max(art.Body.Height(b.mission.Briefing.In(u.Code()), story),
		art.Body.Height(b.mission.Hint.In(u.Code()), story))
	return max(words+36, goals+footHeight/2) + footHeight + 3*ui.Margin
}

// draw draws the sheet, and reports whether the player wants to launch.
func (b *briefing) draw(u *ui.UI, s *screen, r art.Rect) (launch bool) {
	u.Glass(r)
	inside := r.Pad(2*ui.Margin, ui.Margin)
	foot := inside.CutBottom(footHeight)
	goals := inside.CutRight(inside.W * goalsShare)
	inside.CutRight(2 * ui.Margin)
	u.Label(inside.CutTop(36), b.mission.Title.In(u.Code()), art.Title)
	story, style := b.story(u)
	u.Paragraph(inside, story, style)

	goals.CutTop(ui.Gap)
	all := b.goals(u)
	for i, goal := range all {
		mark := pixel.V(goals.X+8, goals.Y+art.Body.LineHeight()/2)
		row, style := art.R(goals.X+24, goals.Y, goals.W-24, goals.H), art.Body
		if i < len(all)-len(b.mission.Stars) {
			u.Sprite(ui.IconTarget, art.Around(mark, 15, 15), art.Amber)
		} else {
			forms.DrawStar(u, mark, 15, true)
			style.Color = art.Quiet
		}
		goals.CutTop(u.Paragraph(row, goal, style) + 4)
	}

	button := ui.Button{Label: u.T("setup.launch"), Icon: ui.IconPlay, Primary: true, Default: true}
	launch = u.Button(foot.CutRight(170), button)
	foot = foot.Pad(0, (footHeight-ui.ControlHeight)/2)
	hint := ui.Button{Label: u.T("missions.hint"), Selected: b.hint, Color: art.Amber}
	if b.mission.Hint != nil && u.ButtonLeft(&foot, hint) {
		b.hint = !b.hint
	}
	b.drawRefit(u, s.app, foot)
	return launch
}
