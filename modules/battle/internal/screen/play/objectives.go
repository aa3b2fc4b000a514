package play

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/mission"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/screen/forms"
)

const objectivesWidth = 264

// goal is one line of the objectives' panel.
type goal struct {
	icon     *art.Sprite
	color    pixel.RGBA
	text     string
	progress string
}

var iconOpen = ui.NewIcon(func(p art.Pen) { p.Shape(8, 2.5, 13.5, 8, 8, 13.5, 2.5, 8) })

// shown returns the state that the screen may tell of: that before the phase, until its end is seen.
func shown(m *stage.Moment) *battle.State {
	if m.Time >= 1 {
		return m.After
	}
	return m.Before
}

func (s *Screen) goals(u *ui.UI, state *battle.State) (goals []goal) {
	for i, o := range state.Objectives {
		g := goal{icon: iconOpen, color: art.Amber, text: u.Say(narration.Objective(state, i))}
		switch {
		case o.Met:
			g.icon, g.color = ui.IconCheck, art.Green
		case o.Failed:
			g.icon, g.color = ui.IconClose, art.Orange
		case o.Task == crew.Hold || o.Task == crew.Survive:
			g.progress = lang.N(o.Progress) + "/" + lang.N(o.Phases)
		case o.Phases > 0:
			g.progress = lang.N(state.Played) + "/" + lang.N(o.Phases)
		}
		goals = append(goals, g)
	}
	if s.options.Mission == nil {
		return goals
	}
	if len(goals) == 0 {
		goals = append(goals, goal{icon: iconOpen, color: art.Amber, text: u.T("objective.destroy.any")})
	}
	for _, stake := range mission.Stakes(state) {
		goals = append(goals, goal{icon: iconOpen, color: art.Amber, text: u.Say(stake)})
	}
	for _, star := range s.options.Mission.Stars {
		if star.Feat == mission.InTime && star.Holds(state) {
			goals = append(goals, goal{forms.Star, art.Yellow, u.T("objectives.time"),
				lang.N(state.Played) + "/" + lang.N(star.Count)})
		}
	}
	return goals
}

// drawObjectives draws the slim panel in the top corner of open, and returns its height.
func (s *Screen) drawObjectives(u *ui.UI, m *stage.Moment, open art.Rect) float64 {
	const iconWidth, progressWidth, titleHeight = 20, 46, 22
	state, style := shown(m), art.Small.In(art.Ink)
	title, goals := u.T("objectives.title"), s.goals(u, state)
	switch {
	case s.options.Mission != nil:
		title = s.options.Mission.Title.In(u.Code())
	case s.options.Title.Key != "":
		title = u.Say(s.options.Title)
	case len(goals) == 0:
		return 0
	}
	heightOf := func(g goal) float64 {
		width := float64(objectivesWidth - 20 - iconWidth)
		if g.progress != "" {
			width -= progressWidth
		}
		return style.Height(g.text, width)
	}
	panel := art.R(open.X, open.Y, objectivesWidth, titleHeight+12)
	for _, g := range goals {
		panel.H += heightOf(g)
	}
	u.Glass(panel)
	inside := panel.Pad(10, 5)
	s.drawStarChances(u, inside.CutTop(titleHeight), state, title)
	for _, g := range goals {
		row := inside.CutTop(heightOf(g))
		line := art.R(row.X, row.Y, row.W, style.LineHeight())
		u.Sprite(g.icon, art.Around(line.At(0, 0.5).Add(pixel.V(6, 0)), 13, 13), g.color)
		if g.progress != "" {
			u.Label(line, g.progress, art.Strong.Sized(13).Righted().In(art.Amber))
			row.CutRight(progressWidth)
		}
		row.CutLeft(iconWidth)
		u.Paragraph(row, g.text, style)
	}
	return panel.H + ui.Gap
}

// drawStarChances draws the title, and a star for each feat that is lit while a win would earn it.
func (s *Screen) drawStarChances(u *ui.UI, head art.Rect, state *battle.State, title string) {
	if m := s.options.Mission; m != nil {
		for _, star := range slices.Backward(m.Stars) {
			box := head.CutRight(18)
			forms.DrawStar(u, box.Centre(), 14, star.Holds(state))
			u.Tooltip(box, u.Say(star.Phrase()))
		}
	}
	u.Label(head, title, art.Strong)
}
