package courseeditor

import (
	"bytes"
	"path/filepath"
	"slices"
	"time"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/course"
	"github.com/allhands/allhands/modules/factory/internal/screen/courseeditor/edit"
)

const (
	draftName    = "factory/editor.json"
	draftVersion = 2
	// draftInterval is the most work that a crash can cost.
	draftInterval = time.Second
)

// draft is the editor's work in progress. Unlike a course's file it may be unfit to race on.
type draft struct {
	Version int          `json:"version"`
	Course  board.Course `json:"course"`
	// Path is the course's file, and Unsaved says that the course differs from it.
	Path    string `json:"path"`
	Unsaved bool   `json:"unsaved"`
	// Stamp is the file's, when it was opened or saved. Version 1 has none, so saving asks first.
	Stamp store.Stamp `json:"stamp"`
}

func (s *screen) restoreDraft() {
	s.resume(s.app.Store.Slot(draftName))
	s.app.OfferOtherDraft(s.files.slot, func(other *store.Slot) {
		s.keepDraft()
		s.resume(other)
		s.viewer.ShowAll()
	})
}

func (s *screen) resume(slot *store.Slot) {
	var d draft
	found, err := store.LoadSlot(slot, draftVersion, &d)
	if s.app.Report(err) && !found {
		store.LoadPrevious(slot, draftVersion, &d)
	}
	if d.Course.Board == nil {
		d = draft{Course: s.blank()}
	}
	d.Course.Flags = slices.DeleteFunc(d.Course.Flags, func(flag board.Pos) bool {
		return !d.Course.Board.Contains(flag)
	})
	d.Course.Flags = d.Course.Flags[:min(len(d.Course.Flags), board.MaxFlags)]
	s.plan = edit.New(d.Course)
	s.files = files{saved: s.plan.Course(), path: d.Path, stamp: d.Stamp, slot: slot, drafted: s.plan.Course()}
	if d.Unsaved {
		s.files.saved = &d.Course
	}
	s.followFile()
}

// followFile takes in what another program has written to the course's file. With edits here
// it does not, and saving then asks.
func (s *screen) followFile() {
	if s.files.path == "" || s.unsaved() {
		return
	}
	stamp := store.StampAt(s.files.path)
	if stamp == s.files.stamp {
		return
	}
	changed, err := course.Load(s.files.path)
	if err != nil { // it may be half written, and saving asks all the same
		return
	}
	if !bytes.Equal(course.Encode(changed), course.Encode(*s.plan.Course())) {
		s.plan = edit.New(changed)
		s.app.Notify(lang.P("editor.reloaded", "name", filepath.Base(s.files.path)))
	}
	s.files.saved, s.files.stamp = s.plan.Course(), stamp
}

func (s *screen) keepDraft() {
	s.files.sinceDraft = 0
	s.followFile()
	if s.files.drafted == s.plan.Course() {
		return
	}
	d := draft{Version: draftVersion, Course: *s.plan.Course(), Unsaved: s.unsaved()}
	if d.Course.Name == s.files.saved.Name {
		d.Path, d.Stamp = s.files.path, s.files.stamp
	}
	s.files.drafted = s.plan.Course()
	s.app.Report(store.SaveSlot(s.files.slot, d))
}
