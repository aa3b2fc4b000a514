package courseeditor

import (
	"slices"
	"time"

	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/screen/courseeditor/edit"
)

const (
	draftName    = "factory/editor.json"
	draftVersion = 1
	// draftInterval is the most work that a crash can cost.
	draftInterval = 5 * time.Second
)

// draft is the editor's work in progress. Unlike a course's file it may be unfit to race on.
type draft struct {
	Version int          `json:"version"`
	Course  board.Course `json:"course"`
	// Path is the course's file, and Unsaved says that the course differs from it.
	Path    string `json:"path"`
	Unsaved bool   `json:"unsaved"`
}

func (s *screen) restoreDraft() {
	var d draft
	s.app.Report(store.Load(s.app.Store, draftName, draftVersion, &d))
	if d.Course.Board == nil {
		d = draft{Course: s.blank()}
	}
	d.Course.Flags = slices.DeleteFunc(d.Course.Flags, func(flag board.Pos) bool { return !d.Course.Board.Contains(flag) })
	d.Course.Flags = d.Course.Flags[:min(len(d.Course.Flags), board.MaxFlags)]
	s.plan = edit.New(d.Course)
	s.files = files{saved: s.plan.Course(), path: d.Path, drafted: s.plan.Course()}
	if d.Unsaved {
		s.files.saved = &d.Course
	}
}

func (s *screen) keepDraft() {
	if s.files.sinceDraft = 0; s.files.drafted == s.plan.Course() {
		return
	}
	d := draft{Version: draftVersion, Course: *s.plan.Course(), Unsaved: s.unsaved()}
	if d.Course.Name == s.files.saved.Name {
		d.Path = s.files.path
	}
	s.files.drafted = s.plan.Course()
	s.app.Report(store.Save(s.app.Store, draftName, d))
}
