package editor

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/allhands/allhands/game/editor/internal/cards"
	"github.com/allhands/allhands/game/editor/internal/document"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/textedit"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/game/ui"
)

const (
	// tendInterval is how often the draft is saved and the file looked at, in seconds.
	tendInterval = 0.5
	extension    = ".json"
	stateVersion = 1
	recentFiles  = 5
	mostUntitled = 99
)

// savedState is what a workbench remembers between visits.
type savedState struct {
	Version int             `json:"version"`
	Open    document.Origin `json:"open"`
	Recent  []string        `json:"recent"`
}

type fileState struct {
	savedState
	menu     ui.Menu
	picker   ui.FilePicker
	saving   bool
	tendedAt float64
	// restored says that the document came back with edits from an earlier visit.
	restored bool
	// untitled names the new rules that had drafts when the document was opened.
	untitled []string
}

func (w *Workbench) drafts() document.Drafts {
	return document.Drafts{Store: w.app.Store, Folder: w.config.Folder + "/drafts"}
}

func (w *Workbench) stateName() string { return w.config.Folder + "/workbench.json" }

func (w *Workbench) free() bool { return !w.config.Pinned && !w.config.ReadOnly }

func (w *Workbench) reopen() {
	if w.free() {
		w.app.Report(store.Load(w.app.Store, w.stateName(), stateVersion, &w.files.savedState))
	}
	if last := w.files.Open; last.Path != "" {
		w.OpenFile(last.Path)
	} else {
		w.OpenBuiltIn(last.BuiltIn)
	}
	if w.doc == nil {
		w.OpenBuiltIn(w.config.BuiltIns[0].Name)
	}
}

// OpenBuiltIn opens the built-in text with this name, and reports whether there is one.
func (w *Workbench) OpenBuiltIn(name string) bool {
	all := slices.Clone(w.config.BuiltIns)
	for n := range mostUntitled {
		all = append(all, untitled(n+1))
	}
	i := slices.IndexFunc(all, func(text *textfile.Text) bool { return text.Name == name })
	switch {
	case i < 0:
		return false
	case w.config.ReadOnly:
		w.show(&document.Document{Buffer: textedit.New(all[i].Content), Origin: document.Origin{BuiltIn: name}}, nil)
	default:
		w.keepDraft()
		translated, _ := Translate(all[i], w.app.UI().Code())
		w.show(w.drafts().BuiltIn(translated))
	}
	return true
}

// OpenFile opens a file, or tells the player why not.
func (w *Workbench) OpenFile(path string) {
	w.keepDraft()
	w.show(w.drafts().File(path))
}

func (w *Workbench) show(doc *document.Document, err error) {
	w.app.Report(err)
	if doc == nil {
		return
	}
	w.begin(doc)
	if !w.config.ReadOnly {
		w.app.OfferOtherDraft(doc.Slot(), func(other *store.Slot) {
			w.keepDraft()
			w.app.Report(doc.Resume(other))
			w.refresh()
			w.begin(doc)
		})
	}
}

func (w *Workbench) begin(doc *document.Document) {
	w.doc, w.opened, w.files.restored = doc, w.opened+1, doc.Unsaved() && !w.config.ReadOnly
	w.code, w.review = codeView{}, reviewer{text: doc.Text()}
	w.debugger, w.Debug = debugger{follow: w.debugger.follow}, Debug{}
	w.desk = desk{Workbench: w}
	w.cards = cards.View{Desk: &w.desk, Schema: w.config.Schema, ReadOnly: w.config.ReadOnly}
	if w.free() {
		w.files.untitled, _ = w.untitledDrafts()
	}
	w.accept(w.config.review(doc.Name(), doc.Text()))
	w.rememberOrigin()
}

func (w *Workbench) rememberOrigin() {
	state := &w.files.savedState
	if !w.free() || state.Open == w.doc.Origin {
		return
	}
	state.Version, state.Open = stateVersion, w.doc.Origin
	if w.doc.Path != "" {
		others := slices.DeleteFunc(state.Recent, func(path string) bool { return path == w.doc.Path })
		state.Recent = append([]string{w.doc.Path}, others[:min(len(others), recentFiles-1)]...)
	}
	w.app.Report(store.Save(w.app.Store, w.stateName(), state))
}

func (w *Workbench) keepDraft() {
	if w.doc != nil && !w.config.ReadOnly {
		w.app.Report(w.doc.Keep())
	}
}

// tendFiles keeps the draft, follows the file on disk, and opens what is dropped on the window.
func (w *Workbench) tendFiles(u *ui.UI) {
	if u.Now-w.files.tendedAt >= tendInterval {
		w.files.tendedAt = u.Now
		w.refresh()
		w.keepDraft()
	}
	switch dropped := u.Input().Dropped; {
	case len(dropped) == 0:
	case strings.EqualFold(filepath.Ext(dropped[0]), replay.Extension):
		w.app.Watch(dropped[0])
	case w.free():
		w.OpenFile(dropped[0])
	default:
		w.app.Notify(lang.P("editor.pinned"))
	}
}

func (w *Workbench) refresh() {
	changed, err := w.doc.Refresh()
	w.app.Report(err)
	if changed && w.doc.Unsaved() {
		w.app.Notify(lang.P("editor.merged", "name", w.Name()))
	} else if changed {
		w.app.Notify(lang.P("editor.reloaded", "name", w.Name()))
	}
}
