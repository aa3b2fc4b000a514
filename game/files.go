package game

import (
	"errors"
	"path/filepath"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
)

// SaveFile writes a file of the player's in the background, and tells them how that went. Seen is the
// stamp of what they know the file to hold, or empty for a new file: anything else is replaced only
// after asking. Once it is written, saved gets the new stamp.
func (a *App) SaveFile(path string, data []byte, seen store.Stamp, saved func(store.Stamp)) {
	write := func() error {
		_ = store.MakeFolder(filepath.Dir(path)) // the write names the cause
		return store.WriteIfStill(path, data, seen)
	}
	a.Store.Later(path, write, func(err error) {
		changed, isChanged := errors.AsType[*store.ChangedError](err)
		switch {
		case isChanged:
			question := "file.replace.changed"
			if seen == "" {
				question = "file.replace.exists"
			}
			replace := Action{"ui.replace", func() { a.SaveFile(path, data, changed.Now, saved) }}
			a.question.Ask("file.replace", lang.P(question, "name", filepath.Base(path)), replace)
		case !a.Report(err):
			a.notifyOfFile(lang.P("ui.saved", "path", path), path)
			saved(store.StampFor(data))
		}
	})
}

// OfferOtherDraft asks what to do with a draft that another window has left in the same slot, if there is
// one. If the player wants to see it, open gets it, and the present draft stays to be offered the next time.
func (a *App) OfferOtherDraft(slot *store.Slot, open func(other *store.Slot)) {
	other, file := slot.Other()
	if other == nil {
		return
	}
	discard := func() {
		_, err := other.Read() // a slot clears only what it has seen
		if !a.Report(err) {
			a.Report(other.Clear())
		}
	}
	text := lang.P("draft.other.text", "time", file.Changed.Format(a.ui.T("ui.date-layout")))
	a.question.Ask("draft.other", text, Action{"draft.other.open", func() { open(other) }},
		Action{"draft.other.delete", discard})
}
