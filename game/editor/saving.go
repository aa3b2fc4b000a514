package editor

import (
	"path/filepath"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
)

// folder is where the picker begins.
func (w *Workbench) folder() string {
	if w.doc.Path != "" {
		return filepath.Dir(w.doc.Path)
	}
	return w.app.Store.Path(w.config.Folder + "/files")
}

func (w *Workbench) askToOpen() {
	w.files.saving = false
	w.files.picker.Open(w.folder(), extension, ".jsonc", ".txt")
}

func (w *Workbench) askToSave() {
	name := w.Name()
	if w.doc.Path == "" {
		name = "my-" + name + extension
	}
	w.files.saving = true
	w.files.picker.Save(filepath.Join(w.folder(), name))
}

// save never overwrites what another program has written and the player has not seen.
func (w *Workbench) save() {
	w.refresh()
	switch {
	case w.doc.Path == "":
		w.askToSave()
	case w.doc.Rival != nil:
		w.app.Report(lang.P("editor.settle-first"))
	default:
		w.saveAs(w.doc.Path, w.doc.Stamp())
	}
}

func (w *Workbench) saveAs(path string, seen store.Stamp) {
	data, saved := w.doc.BeginSaving(path)
	w.app.SaveFile(path, data, seen, func(stamp store.Stamp) {
		w.app.Report(saved(stamp))
		w.rememberOrigin()
	})
}

func (w *Workbench) drawPicker(u *ui.UI) {
	switch path, picked := w.files.picker.Draw(u); {
	case picked && w.files.saving:
		w.saveAs(path, w.files.picker.Seen())
	case picked:
		w.OpenFile(path)
	}
}
