package play

import (
	"slices"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/lang"
)

func (s *Screen) openPauseMenu() {
	actions := slices.Clone(s.state.Actions)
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
