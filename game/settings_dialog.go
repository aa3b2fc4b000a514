package game

import (
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
)

// OpenSettings shows the settings over the present scene.
func (a *App) OpenSettings() {
	unsaved := false
	a.dialogs = append(a.dialogs, func(u *ui.UI) bool {
		settings := a.Settings()
		closed := u.Dialog(u.T("settings.title"), 480, ui.DialogChrome+6*settingRow+48, func(inside art.Rect) {
			if drawSettings(u, &inside, &settings) {
				a.previewSettings(settings)
				unsaved = true
			}
			u.Paragraph(inside.Pad(0, ui.Gap), u.T("settings.file"), art.Small)
			u.Tooltip(inside, a.Store.Direct().Path("settings.json"))
		})
		// Saving waits for the end of a drag.
		if unsaved && (closed || !u.Input().Left.Down) {
			a.ChangeSettings(settings)
			unsaved = false
		}
		return closed
	})
}

const settingRow = ui.ControlHeight + ui.Gap

func drawSettings(u *ui.UI, inside *art.Rect, settings *store.Settings) (changed bool) {
	before := *settings
	row := func() art.Rect { return inside.CutTop(settingRow).Pad(0, ui.Gap/2) }
	labelled := func(key string) art.Rect {
		r := row()
		u.Label(r.CutLeft(150).Pad(6, 0), u.T(key), art.Body)
		return r
	}
	loudness := func(key string, value *int) {
		r := labelled(key)
		u.Label(r.CutRight(40), lang.N(*value), art.Small.Righted())
		u.Slider(r, value, 0, 100)
	}
	language := 0
	if settings.Language == lang.German {
		language = 1
	}
	if u.Choice(labelled("settings.language"), &language, "English", "Deutsch") {
		settings.Language = []lang.Code{lang.English, lang.German}[language]
	}
	loudness("settings.volume", &settings.Volume)
	loudness("settings.music", &settings.Music)
	u.Toggle(row(), u.T("settings.mute"), &settings.Mute)
	u.Toggle(row(), u.T("settings.reduced-motion"), &settings.ReducedMotion)
	u.Toggle(row(), u.T("settings.fullscreen"), &settings.Fullscreen)
	return *settings != before
}
