package game

import (
	"cmp"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
)

// Settings returns the settings in force: those saved, and over them the [Overrides].
func (a *App) Settings() store.Settings {
	settings := a.saved
	settings.Language = cmp.Or(a.overrides.Language, settings.Language)
	settings.Mute = settings.Mute || a.overrides.Mute
	settings.Fullscreen = settings.Fullscreen || a.overrides.Fullscreen
	return settings
}

// ChangeSettings puts settings in force and saves them. Changing an overridden one ends its override.
func (a *App) ChangeSettings(settings store.Settings) {
	a.previewSettings(settings)
	a.Report(a.Store.SaveSettings(a.written, a.saved))
	a.written = a.saved
}

func (a *App) previewSettings(settings store.Settings) {
	before := a.Settings()
	keepOverride(&settings.Language, &a.overrides.Language, before.Language, a.saved.Language)
	keepOverride(&settings.Mute, &a.overrides.Mute, before.Mute, a.saved.Mute)
	keepOverride(&settings.Fullscreen, &a.overrides.Fullscreen, before.Fullscreen, a.saved.Fullscreen)
	a.saved = settings
	a.applySettings()
}

// keepOverride keeps an override out of the saved settings, unless the player changed that setting.
func keepOverride[T comparable](setting, override *T, inForce, saved T) {
	if *setting == inForce {
		*setting = saved
	} else {
		*override = *new(T)
	}
}

func (a *App) applySettings() {
	settings := a.Settings()
	a.ui.Translator, a.ui.ReducedMotion = lang.For(settings.Language), settings.ReducedMotion
	if settings.Mute {
		settings.Volume = 0
	}
	a.Sound.SetVolume(float64(settings.Volume)/100, float64(settings.Music)/100)
}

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
