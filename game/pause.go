package game

import (
	"slices"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
)

// Action is an entry that a scene adds to the pause menu, or an answer to a [Question].
type Action struct {
	// Key is that of its text.
	Key string
	Do  func()
}

// Guard is a Scene that has a say before the pause menu leaves it, or the window is closed.
type Guard interface {
	// AskToLeave calls leave at once, after the player has agreed, or never.
	AskToLeave(leave func())
}

// OpenPauseMenu shows the pause menu: Resume, the scene's own actions, Settings, Help and Menu.
func (a *App) OpenPauseMenu(actions ...Action) {
	const rowHeight = 40
	home := a.Home
	if guard, ok := a.Scene().(Guard); ok {
		home = func() { guard.AskToLeave(a.Home) }
	}
	entries := slices.Concat([]Action{{"pause.resume", func() {}}}, actions,
		[]Action{{"settings.title", a.OpenSettings}, {"help.title", a.OpenHelp}, {"pause.menu", home}})
	height := ui.DialogChrome + float64(len(entries))*(rowHeight+ui.Gap) - ui.Gap
	title := "pause.title"
	if runner, ok := a.Scene().(Runner); ok && runner.KeepsRunning() {
		title = "pause.running"
	}
	a.dialogs = append(a.dialogs, func(u *ui.UI) bool {
		var chosen func()
		closed := u.Dialog(u.T(title), 340, height, func(inside art.Rect) {
			for i, entry := range entries {
				if u.Button(inside.Row(i, len(entries), ui.Gap), ui.Button{Label: u.T(entry.Key), Primary: i == 0}) {
					chosen = entry.Do
				}
			}
		})
		if chosen != nil {
			chosen()
		}
		return closed || chosen != nil
	})
}
