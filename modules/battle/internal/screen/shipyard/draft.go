package shipyard

import (
	"errors"
	"io/fs"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/undo"
	"github.com/allhands/allhands/ship"
)

// Draft is a design that is kept in the store, as a hull file, after every change.
type Draft struct {
	Design ship.Design

	app  *game.App
	file string
	kept ship.Design
}

// OpenDraft returns the draft in a file of the store, or else one that begins as start.
func OpenDraft(app *game.App, file string, start ship.Design) *Draft {
	d := &Draft{Design: start, app: app, file: file}
	switch design, err := readDesign(app.Store.Path(file)); {
	case err == nil:
		d.Design = design
	case !errors.Is(err, fs.ErrNotExist):
		app.Report(app.Store.SetAside(file, err))
	}
	d.kept = d.Design
	return d
}

// Keep saves the design if it has changed. A failure is reported once for each change.
func (d *Draft) Keep() {
	if d.Design != d.kept {
		d.kept = d.Design
		d.app.Report(d.app.Store.Write(d.file, d.Design.File()))
	}
}

// readDesign reads a hull file that need not be valid, but must be small enough to draw.
func readDesign(path string) (ship.Design, error) {
	text, err := store.ReadText(path)
	if err != nil {
		return ship.Design{}, err
	}
	design, err := ship.ParseDesign(text)
	if err == nil && len(design.Cells()) > ship.MaxModules {
		return design, ship.LocateProblems(text, &design)[0]
	}
	return design, err
}

// history is the designs since the screen was opened, for undo and redo.
type history struct {
	undo.History[ship.Design]
	now ship.Design
}

// note records a change of design. Typing a name is one step.
func (h *history) note(d ship.Design) {
	if d == h.now {
		return
	}
	renamed := h.now
	renamed.Name = d.Name
	if d != renamed || h.Open() == nil {
		h.Record(h.now)
	}
	if d != renamed {
		h.Close()
	}
	h.now = d
}
