package courseeditor

import (
	"path/filepath"
	"strings"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/course"
	"github.com/allhands/allhands/modules/factory/internal/screen/courseeditor/edit"
	"github.com/allhands/allhands/modules/factory/internal/screen/setup"
)

// files is where the course comes from and goes to.
type files struct {
	// saved is the course as it was last opened or saved. Path is its
	// .json file, if it has one.
	saved *board.Course
	path  string
	stamp store.Stamp
	slot  *store.Slot
	// drafted is the course in the draft's file.
	drafted    *board.Course
	sinceDraft time.Duration

	// library is nil unless its dialog is open.
	library  *setup.CoursePicker
	question game.Question
}

func (s *screen) unsaved() bool { return s.plan.Course() != s.files.saved }

func (s *screen) blank() board.Course {
	return board.Course{Name: s.app.UI().T("workshop.untitled"), Board: board.New(board.TileSize, board.TileSize)}
}

// replaceWith starts on another course, after asking if work would be lost.
func (s *screen) replaceWith(c board.Course, path string) {
	replace := func() {
		s.plan = edit.New(c)
		s.files.saved, s.files.path, s.files.stamp = s.plan.Course(), path, ""
		s.followFile() // the library may have read it long ago
		s.viewer.ShowAll()
	}
	if s.unsaved() {
		s.files.question.Ask("workshop.discard", lang.P("workshop.discard.text", "name", s.plan.Course().Name),
			game.Action{Key: "workshop.discard.save", Do: func() { s.saveCourse(replace) }},
			game.Action{Key: "workshop.discard.yes", Do: replace})
	} else {
		replace()
	}
}

func (s *screen) showLibrary() { s.files.library = setup.NewCoursePicker(s.app, s.files.path) }

func (s *screen) open(entry course.Entry) {
	path := ""
	if !entry.Own {
		entry.Course.Name = s.app.UI().Say(lang.P("workshop.copy").With("name", course.Title(entry.Course.Name)))
	} else if strings.EqualFold(filepath.Ext(entry.Source), course.JSONExtension) {
		path = entry.Source
	}
	s.replaceWith(entry.Course, path)
}

// openFile opens a course, or a tile as a course without flags.
func (s *screen) openFile(path string) {
	entry := course.Entry{Source: path, Own: true}
	var err error
	if course.IsTile(path) {
		entry.Course.Name = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		entry.Course.Board, err = course.LoadTile(path)
	} else {
		entry.Course, err = course.Load(path)
	}
	if !s.app.Report(err) {
		s.open(entry)
	}
}

// fileName is where in the store a course or tile of that name goes.
func fileName(name, extension string) string {
	return course.OwnFolder + "/" + store.Stem(name, "course") + extension
}

// saveCourse writes to the course's own file, or to a new one if it has been renamed.
// It calls saved only once the file is written.
func (s *screen) saveCourse(saved func()) {
	c := s.plan.Course()
	if err := c.Check(); err != nil {
		s.app.Report(lang.P("workshop.cannot-save").With("cause", lang.Of(err)))
		return
	}
	path, seen := s.app.Store.Path(fileName(c.Name, course.JSONExtension)), store.Stamp("")
	if s.files.path != "" && (s.files.saved.Name == c.Name || s.files.path == path) {
		path, seen = s.files.path, s.files.stamp
	}
	plan := s.plan
	s.app.SaveFile(path, course.Encode(*c), seen, func(stamp store.Stamp) {
		if s.plan == plan {
			s.files.saved, s.files.path, s.files.stamp, s.files.drafted = c, path, stamp, nil
			s.keepDraft()
			saved()
		}
	})
}

func (s *screen) saveTile() {
	c := s.plan.Course()
	path := s.app.Store.Path(fileName(c.Name, course.TileExtension))
	s.app.SaveFile(path, []byte(c.Board.String()), "", func(store.Stamp) { s.readTiles() })
}

func (s *screen) drawDialogs(u *ui.UI) {
	if library := s.files.library; library != nil {
		chosen := false
		closed := u.Dialog(u.T("workshop.open.title"), 900, min(u.Bounds().H-2*ui.Margin, 680), func(inside art.Rect) {
			buttons := inside.CutBottom(ui.ControlHeight)
			inside.CutBottom(ui.Gap)
			library.Draw(u, inside)
			chosen = u.Button(buttons.CutRight(150), ui.Button{Label: u.T("workshop.edit"), Primary: true})
		})
		library.DrawDialog(u)
		if chosen || closed {
			s.files.library = nil
		}
		if chosen {
			s.open(library.Chosen())
		}
	} else {
		s.files.question.Draw(u)
	}
}
