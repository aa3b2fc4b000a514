package race

import (
	"slices"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/ui"
)

func (s *Screen) openPauseMenu() {
	actions := slices.Clone(s.state.Actions)
	if s.canEnd() {
		end := game.Action{Key: "factory.end", Do: s.state.End}
		actions = append(actions, game.Action{Key: end.Key, Do: func() { s.unsure = &end }})
	}
	s.app.OpenPauseMenu(append(actions, game.Action{Key: "factory.leave", Do: func() { s.AskToLeave(s.app.Pop) }})...)
}

func (s *Screen) canEnd() bool { return s.state.End != nil && !s.state.Public.Over }

// AskToLeave warns the host of a live race, which cannot go on without this screen.
func (s *Screen) AskToLeave(leave func()) {
	if s.state.Live && s.canEnd() {
		s.unsure = &game.Action{Key: "factory.leave", Do: leave}
	} else {
		leave()
	}
}

// confirm asks before an action that cannot be taken back.
func (s *Screen) confirm(u *ui.UI, action game.Action) {
	answer, done := u.Ask(u.T(action.Key), u.T(action.Key+".sure"), u.T(action.Key), u.T("ui.cancel"))
	if done {
		s.unsure = nil
	}
	if answer == 0 {
		action.Do()
	}
}
