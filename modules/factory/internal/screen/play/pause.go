package play

import (
	"slices"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
)

func (s *Screen) openPauseMenu() {
	actions := slices.Clone(s.state.Actions)
	if s.state.Pause != nil && !s.state.Public.Over && !s.state.Paused {
		actions = append(actions, game.Action{Key: "factory.pause", Do: func() { s.state.Pause(true) }})
	}
	if s.canEnd() {
		end := game.Action{Key: "factory.end", Do: s.state.End}
		actions = append(actions, game.Action{Key: end.Key, Do: func() { s.confirm(end) }})
	}
	s.app.OpenPauseMenu(append(actions, game.Action{Key: "factory.leave", Do: func() { s.AskToLeave(s.app.Pop) }})...)
}

func (s *Screen) canEnd() bool { return s.state.End != nil && !s.state.Public.Over }

// AskToLeave warns the host of a live race, which cannot go on without this screen.
func (s *Screen) AskToLeave(leave func()) {
	if s.state.Live && s.canEnd() {
		s.confirm(game.Action{Key: "factory.leave", Do: leave})
	} else {
		leave()
	}
}

func (s *Screen) confirm(action game.Action) {
	s.question.Ask(action.Key, lang.P(action.Key+".sure"), action)
}

// drawPause says that the host has stopped the race, and lets the host go on.
func (s *Screen) drawPause(u *ui.UI, stage art.Rect) {
	if !s.state.Paused {
		return
	}
	u.Fill(stage, art.Space.Scaled(0.5))
	box := art.Around(stage.Centre(), 300, 104)
	u.Cover(box)
	inside := u.Panel(box)
	u.Label(inside.CutTop(34), u.T("factory.paused"), art.Title.In(art.Amber).Centred())
	row := inside.CutBottom(38)
	if s.state.Pause == nil {
		u.Label(row, u.T("factory.paused.guest"), art.Body.Centred())
	} else if u.Button(row, ui.Button{Label: u.T("factory.unpause"), Icon: ui.IconPlay, Primary: true}) {
		s.state.Pause(false)
	}
}
