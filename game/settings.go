package game

import (
	"cmp"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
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
