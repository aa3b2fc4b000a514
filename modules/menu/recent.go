package menu

import (
	"path/filepath"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/ui"
)

// recent lists the recordings in the store.
type recent struct {
	app      *game.App
	games    []game.RecentGame
	stale    bool // a game that was opened may have added to the list
	question game.Question
	scroll   ui.Scroll
	picker   ui.FilePicker
}

func newRecent(app *game.App) *recent { return &recent{app: app, games: app.RecentGames()} }

func (r *recent) Help() []string { return []string{"recent.help"} }

func (r *recent) Update(time.Duration) {
	if r.stale {
		r.games, r.stale = r.app.RecentGames(), false
	}
}

func (r *recent) Draw(u *ui.UI) {
	screen := u.Bounds()
	bar, back := u.TopBar(&screen, u.T("ui.menu"), u.T("recent.title"))
	if u.ButtonRight(&bar, ui.Button{Label: u.T("recent.open"), Icon: ui.IconFolder}) {
		r.picker.Open(r.app.Store.Path(game.RecordingsFolder), replay.Extension)
	}
	list := art.Around(screen.Centre(), 820, screen.H-4*ui.Margin)
	if len(r.games) == 0 {
		empty := art.Around(list.Centre(), 420, 150)
		u.Sprite(Emblem, art.Around(empty.CutTop(80).At(0.5, 0.4), 64, 64), art.White.Scaled(0.5))
		u.Paragraph(empty, u.T("recent.none"), art.Body.Centred().In(art.Quiet))
	}
	r.scroll.List(u, list, len(r.games), 68, func(i int, row art.Rect) {
		row = row.Pad(0, ui.Gap/2)
		bin := art.Around(row.CutRight(ui.ControlHeight+ui.Gap).Centre(), ui.ControlHeight, ui.ControlHeight)
		if r.drawGame(u, row, r.games[i]) {
			r.watch(r.games[i].Path)
		}
		if u.Button(bin, ui.Button{Icon: iconBin, Tip: u.T("recent.delete"), Flat: true}) {
			r.askToDelete(r.games[i])
		}
	})
	r.question.Draw(u)
	if path, picked := r.picker.Draw(u); picked {
		r.watch(path)
	}
	for _, path := range u.Input().Dropped {
		r.watch(path)
	}
	if back {
		r.app.Pop()
	}
}

func (r *recent) watch(path string) {
	r.stale = true
	r.app.Watch(path)
}

var iconBin = ui.NewIcon(func(p art.Pen) {
	p.Lines(2.5, 4, 13.5, 4).Lines(6, 4, 6, 1.8, 10, 1.8, 10, 4).Lines(4, 4, 4.8, 14.2, 11.2, 14.2, 12, 4).Lines(8, 7, 8, 11.5)
})

func (r *recent) askToDelete(entry game.RecentGame) {
	remove := game.Action{Key: "recent.delete", Do: func() {
		r.app.Report(r.app.Store.Remove(game.RecordingsFolder + "/" + filepath.Base(entry.Path)))
		r.stale = true
	}}
	r.question.Ask(remove.Key, lang.P("recent.delete.sure").With("game", entry.Header.Summary), remove)
}

func (r *recent) drawGame(u *ui.UI, row art.Rect, entry game.RecentGame) bool {
	touch := u.Tile(row, ui.Button{Tip: entry.Path})
	row = row.Inset(ui.Gap)
	emblem, title := row.CutLeft(row.H), entry.Header.Mode
	for _, mode := range r.app.Modes {
		if mode.ID() == entry.Header.Mode {
			u.Sprite(mode.Emblem(), emblem, art.White)
			title = u.T(mode.ID() + ".title")
		}
	}
	row = row.Pad(ui.Margin, 0)
	action, color := "recent.watch", ui.Accent
	if !entry.Header.Finished {
		action, color = "recent.unfinished", art.Amber
	}
	u.Label(row.CutRight(120), u.T(action), art.Strong.In(color).Righted())
	u.Label(row.Row(0, 2, 0), u.Say(entry.Header.Summary), art.Strong)
	u.Label(row.Row(1, 2, 0), title+" · "+entry.Saved.Format(u.T("recent.date-layout")), art.Small)
	return touch.Clicked
}
