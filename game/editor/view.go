package editor

import (
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/editor/internal/syntax"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/source"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/game/ui"
)

const (
	viewName    = "editor.json"
	viewVersion = 1
)

// savedView is the player's choice of view, which all workbenches share.
type savedView struct {
	Version int  `json:"version"`
	Text    bool `json:"text"`
}

// viewState says whether the rules show as text or as cards.
type viewState struct {
	text bool
	// area is where they show.
	area art.Rect
}

func (w *Workbench) restoreView() {
	var saved savedView
	w.app.Report(store.Load(w.app.Store, viewName, viewVersion, &saved))
	w.view.text = saved.Text
}

// ShowText turns from the cards to the text, for this visit.
func (w *Workbench) ShowText() { w.view.text = true }

// ShowsText reports whether the text is shown, and not the cards.
func (w *Workbench) ShowsText() bool { return w.view.text }

// drawViewChoice cuts the switch between the views off the left of r.
func (w *Workbench) drawViewChoice(u *ui.UI, r *art.Rect) {
	chosen := 0
	if w.view.text {
		chosen = 1
	}
	box := r.CutLeft(132)
	r.CutLeft(ui.Gap)
	u.Tooltip(box, u.T("editor.view.tip"))
	if u.Choice(box, &chosen, u.T("editor.view.cards"), u.T("editor.view.text")) || u.Shortcut("E") {
		w.view.text = !w.view.text
		w.app.Report(store.Save(w.app.Store, viewName, savedView{viewVersion, w.view.text}))
	}
}

// reveal scrolls a stretch of the text into view, or its card.
func (w *Workbench) reveal(span rules.Span) {
	w.code.reveal(span)
	w.cards.Reveal(span.Start)
}

var (
	findIcon = ui.NewIcon(func(p art.Pen) { p.Circle(6.8, 6.8, 4.6).Lines(10.3, 10.3, 14, 14) })
	foldIcon = ui.NewIcon(func(p art.Pen) {
		p.Lines(5, 1.5, 8, 4.5, 11, 1.5).Lines(2, 8, 14, 8).Lines(5, 14.5, 8, 11.5, 11, 14.5)
	})
	formatIcon = ui.NewIcon(func(p art.Pen) {
		p.Lines(2, 2.5, 10, 2.5).Lines(6, 6.2, 14, 6.2).Lines(6, 9.8, 12, 9.8).Lines(2, 13.5, 8, 13.5)
	})
)

// drawTextTools cuts the buttons that only the text has off the right of r.
func (w *Workbench) drawTextTools(u *ui.UI, r *art.Rect) {
	tool := func(icon *art.Sprite, key string) bool {
		return w.view.text && u.Button(r.CutRight(30), ui.Button{Icon: icon, Tip: u.T(key), Flat: true})
	}
	if !w.config.ReadOnly && (tool(formatIcon, "editor.format") || u.Shortcut("I")) {
		w.format()
	}
	if tool(foldIcon, "editor.fold") || w.view.text && u.Shortcut("K") {
		w.code.foldAll(w.doc)
	}
	if tool(findIcon, "editor.find") || u.Shortcut("F") {
		w.openFinder(u)
	}
	r.CutRight(4)
}

func (w *Workbench) format() {
	_, err := source.Parse(textfile.New(w.Name(), w.doc.Text()))
	if !w.app.Report(err) {
		w.doc.Become(syntax.Format(w.doc.Text()))
	}
}
