package editor

import (
	"cmp"
	"slices"

	"github.com/allhands/allhands/game/editor/internal/document"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
)

// untitled returns where the nth set of new rules begins, counted from 1.
func untitled(n int) *textfile.Text {
	name := "untitled"
	if n > 1 {
		name += "-" + lang.N(n)
	}
	return textfile.New(name, "[\n  \n]\n")
}

// untitledDrafts returns the new rules that have been begun and not saved, and the first that has not been begun.
func (w *Workbench) untitledDrafts() (begun []string, fresh string) {
	drafts := w.app.Store.List(w.drafts().Folder, extension)
	for n := 1; n <= mostUntitled; n++ {
		name := untitled(n).Name
		if slices.Contains(drafts, w.drafts().NameFor(document.Origin{BuiltIn: name})) {
			begun = append(begun, name)
		} else {
			fresh = cmp.Or(fresh, name)
		}
	}
	return begun, fresh
}

func (w *Workbench) openNew() {
	w.keepDraft()
	_, fresh := w.untitledDrafts()
	if !w.OpenBuiltIn(fresh) {
		w.app.Report(lang.P("editor.too-many-drafts"))
	}
}
