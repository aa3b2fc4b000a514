package menu

import (
	"fmt"
	"strings"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/ui"
)

// recent lists the recordings in the store.
type recent struct {
	app   *game.App
	games []game.RecentGame
	bytes int64
	// headers are read as their rows come into sight, by path.
	headers  map[string]*replay.Recording
	stale    bool // a game that was opened may have added to the list
	question game.Question
	renamer  *renamer
	scroll   ui.Scroll
	picker   ui.FilePicker
}

func newRecent(app *game.App) *recent {
	r := &recent{app: app}
	r.list()
	return r
}

func (r *recent) list() {
	r.games, r.bytes, r.headers, r.stale = r.app.RecentGames(), 0, map[string]*replay.Recording{}, false
	for _, entry := range r.games {
		r.bytes += entry.Size
	}
}

func (r *recent) header(entry game.RecentGame) *replay.Recording {
	if r.headers[entry.Path] == nil {
		r.headers[entry.Path] = entry.Header()
	}
	return r.headers[entry.Path]
}

func (r *recent) Help() []string { return []string{"recent.help"} }

func (r *recent) Update(time.Duration) {
	if r.stale {
		r.list()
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
	} else {
		used := u.T("recent.space", "count", lang.N(len(r.games)), "size", size(u, r.bytes))
		u.Label(bar.Pad(ui.Gap, 0), used, art.Small.Righted())
	}
	r.scroll.List(u, list, len(r.games), 68, func(i int, row art.Rect) { r.drawRow(u, row.Pad(0, ui.Gap/2), r.games[i]) })
	r.question.Draw(u)
	if r.renamer != nil && r.renamer.draw(u, r.app.Store) {
		r.renamer, r.stale = nil, true
	}
	path, picked := r.picker.Draw(u)
	if picked {
		r.watch(path)
	}
	for _, path := range u.Input().Dropped {
		r.watch(path)
	}
	if back {
		r.app.Pop()
	}
}

func size(u *ui.UI, bytes int64) string {
	if bytes < 999_500 {
		return fmt.Sprintf("%d kB", max((bytes+500)/1000, 1))
	}
	return strings.Replace(fmt.Sprintf("%.1f MB", float64(bytes)/1e6), ".", u.T("recent.decimal-mark"), 1)
}

func (r *recent) watch(path string) {
	r.stale = true
	r.app.Watch(path)
}

var (
	iconBin = ui.NewIcon(func(p art.Pen) {
		p.Lines(2.5, 4, 13.5, 4).Lines(6, 4, 6, 1.8, 10, 1.8, 10, 4)
		p.Lines(4, 4, 4.8, 14.2, 11.2, 14.2, 12, 4).Lines(8, 7, 8, 11.5)
	})
	iconPencil = ui.NewIcon(func(p art.Pen) {
		p.Lines(2.5, 13.5, 3.2, 10.2, 11, 2.4, 13.6, 5, 5.8, 12.8, 2.5, 13.5).Lines(9.4, 4, 12, 6.6)
	})
)

func (r *recent) drawRow(u *ui.UI, row art.Rect, entry game.RecentGame) {
	slot := func() art.Rect {
		return art.Around(row.CutRight(ui.ControlHeight+ui.Gap/2).Centre(), ui.ControlHeight, ui.ControlHeight)
	}
	bin, pencil := slot(), slot()
	u.DownloadButton(&row, entry.Path)
	row.CutRight(ui.Gap / 2)
	if r.drawGame(u, row, entry) {
		r.watch(entry.Path)
	}
	if u.Button(pencil, ui.Button{Icon: iconPencil, Tip: u.T("recent.rename"), Flat: true}) {
		r.renamer = newRenamer(entry)
	}
	if u.Button(bin, ui.Button{Icon: iconBin, Tip: u.T("recent.delete"), Flat: true}) {
		r.askToDelete(entry)
	}
}

func (r *recent) askToDelete(entry game.RecentGame) {
	remove := game.Action{Key: "recent.delete", Do: func() {
		r.app.Report(r.app.Store.Remove(game.RecordingsFolder + "/" + entry.Name))
		r.stale = true
	}}
	name := r.header(entry).Summary
	if entry.Title() != "" {
		name = lang.Plain(entry.Title())
	}
	r.question.Ask(remove.Key, lang.P("recent.delete.sure").With("game", name), remove)
}

func (r *recent) drawGame(u *ui.UI, row art.Rect, entry game.RecentGame) bool {
	touch, header := u.Tile(row, ui.Button{Tip: entry.Path}), r.header(entry)
	row = row.Inset(ui.Gap)
	emblem, title, kind := row.CutLeft(row.H), u.Say(header.Summary), entry.Name
	for _, mode := range r.app.Modes {
		if mode.ID() == header.Mode {
			u.Sprite(mode.Emblem(), emblem, art.White)
			kind = u.T(mode.ID() + ".title")
		}
	}
	if entry.Title() != "" {
		title, kind = entry.Title(), title
	}
	row = row.Pad(ui.Margin, 0)
	action, color := "recent.watch", ui.Accent
	if !header.Finished {
		action, color = "recent.unfinished", art.Amber
	}
	u.Label(row.CutRight(120), u.T(action), art.Strong.In(color).Righted())
	u.Label(row.Row(0, 2, 0), title, art.Strong)
	saved := entry.Changed.Format(u.T("ui.date-layout"))
	u.Label(row.Row(1, 2, 0), saved+" · "+size(u, entry.Size)+" · "+kind, art.Small)
	return touch.Clicked
}
