package game

import (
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
	entries := append([]Action{{"pause.resume", func() {}}}, actions...)
	entries = append(
		entries,
		Action{"settings.title", a.OpenSettings},
		Action{"help.title", a.OpenHelp},
		Action{"pause.menu", home},
	)
	title := "pause.title"
	if runner, ok := a.Scene().(Runner); ok && runner.KeepsRunning() {
		title = "pause.running"
	}
	a.dialogs = append(a.dialogs, func(u *ui.UI) bool {
		var chosen func()
		closed := u.Dialog(
			u.T(title),
			340,
			ui.DialogChrome+float64(len(entries))*(rowHeight+ui.Gap)-ui.Gap,
			func(inside art.Rect) {
				for i, entry := range entries {
					button := ui.Button{Label: u.T(entry.Key), Primary: i == 0, Default: i == 0}
					if u.Button(inside.Row(i, len(entries), ui.Gap), button) {
						chosen = entry.Do
					}
				}
			},
		)
		if chosen != nil {
			chosen()
		}
		return closed || chosen != nil
	})
}
