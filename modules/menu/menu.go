// Package menu is the game's first screen. It knows the modes only through [game.Mode].
package menu

import (
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
)

const (
	columnWidth = 340
	entryHeight = 74
	titleHeight = 130
	smallHeight = 38
)

type menu struct {
	app      *game.App
	backdrop game.Scene
}

// New returns the menu for the app's modes.
func New(app *game.App) game.Scene { return &menu{app: app} }

func (m *menu) KeepsRunning() bool { return true }

func (m *menu) Help() []string { return []string{"menu.help"} }

func (m *menu) Update(elapsed time.Duration) {
	// The backdrop starts only once the menu is seen: a command may lead straight past it.
	for _, mode := range m.app.Modes {
		if source, ok := mode.(game.Backdropper); ok && m.backdrop == nil {
			m.backdrop = source.Backdrop(m.app)
		}
	}
	if m.backdrop != nil && !m.app.Settings().ReducedMotion {
		m.backdrop.Update(elapsed)
	}
}

func (m *menu) Draw(u *ui.UI) {
	if m.backdrop != nil {
		u.Backdrop(func() { m.backdrop.Draw(u) })
	}
	screen := u.Bounds()
	height := titleHeight + float64(len(m.app.Modes))*(entryHeight+ui.Gap) + ui.Margin + 2*smallHeight + ui.Gap
	column := art.R(max(32, screen.W/3-columnWidth-24), screen.Centre().Y-height/2, columnWidth, height)
	drawShade(u, column.Right())
	drawTitle(u, column.CutTop(titleHeight))
	for i, mode := range m.app.Modes {
		if drawEntry(u, column.CutTop(entryHeight), mode, i == 0) {
			m.app.Push(mode.Enter(m.app))
		}
		column.CutTop(ui.Gap)
	}
	column.CutTop(ui.Margin)
	m.drawSmallEntries(u, column)

	for _, path := range u.Input().Dropped {
		m.app.Watch(path)
	}
	if m.app.Settings().Language == "" {
		m.askLanguage(u)
	}
}

func (m *menu) drawSmallEntries(u *ui.UI, r art.Rect) {
	if u.Button(r.Row(0, 2, ui.Gap), ui.Button{Label: u.T("recent.title"), Icon: ui.IconRestart}) {
		m.app.Push(newRecent(m.app))
	}
	last := r.Row(1, 2, ui.Gap)
	buttons := 2
	if store.InBrowser { // a page cannot quit
		buttons = 1
	}
	if u.Button(last.Column(0, buttons, ui.Gap), ui.Button{Label: u.T("settings.title"), Icon: ui.IconGear}) {
		m.app.OpenSettings()
	}
	if buttons > 1 && u.Button(last.Column(1, buttons, ui.Gap), ui.Button{Label: u.T("menu.quit"), Icon: ui.IconClose}) {
		m.app.Quit()
	}
}

// drawShade darkens the backdrop behind the entries, and fades out beyond them.
func drawShade(u *ui.UI, edge float64) {
	dark, height := art.Space.Scaled(0.75), u.Bounds().H
	top, foot, end := pixel.V(edge+120, 0), pixel.V(0, height), pixel.V(edge+120, height)
	u.Triangle([3]pixel.Vec{pixel.ZV, top, foot}, [3]pixel.RGBA{dark, {}, dark})
	u.Triangle([3]pixel.Vec{foot, top, end}, [3]pixel.RGBA{dark})
}

func drawTitle(u *ui.UI, r art.Rect) {
	head := r.CutTop(72)
	u.Sprite(Emblem, art.Around(head.CutLeft(64).Centre(), 64, 64), art.White)
	head.CutLeft(14)
	u.Label(head, "ALL HANDS", art.Title.Sized(45))
	u.Label(r.CutTop(32), u.T("menu.tagline"), art.Body.Sized(16).In(art.Quiet))
}

func drawEntry(u *ui.UI, r art.Rect, mode game.Mode, first bool) bool {
	touch := u.Tile(r, ui.Button{Selected: first && !u.Navigating(), Default: first})
	inside := r.Inset(9)
	u.Sprite(mode.Emblem(), inside.CutLeft(inside.H), art.White)
	inside.CutLeft(ui.Margin)
	if chevron := inside.CutRight(18); touch.Hovered || touch.Focused {
		u.Sprite(ui.IconNext, art.Around(chevron.Centre(), 16, 16), ui.Accent)
	}
	tagline := u.T(mode.ID() + ".tagline")
	inside.CutTop((inside.H - 22 - art.Small.Height(tagline, inside.W)) / 2)
	u.Label(inside.CutTop(22), u.T(mode.ID()+".title"), art.Heading)
	u.Paragraph(inside, tagline, art.Small)
	return touch.Clicked
}

// askLanguage needs no translation: each choice is in its own language.
func (m *menu) askLanguage(u *ui.UI) {
	const note = "You can change it later in the settings.\nDu kannst sie später in den Einstellungen ändern."
	answer, done := u.Ask("Language · Sprache", note, "English", "Deutsch")
	if done {
		settings := m.app.Settings()
		settings.Language = []lang.Code{lang.English, lang.German}[max(answer, 0)]
		m.app.ChangeSettings(settings)
	}
}
