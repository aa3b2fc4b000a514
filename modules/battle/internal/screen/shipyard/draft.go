package shipyard

import (
	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/ship"
)

// Draft is a design that is kept in the store, as a hull file, after every change.
type Draft struct {
	Design ship.Design

	app  *game.App
	file string
	slot *store.Slot
	kept ship.Design
}

// OpenDraft returns the draft in a file of the store, or else one that begins as start.
func OpenDraft(app *game.App, file string, start ship.Design) *Draft {
	d := &Draft{Design: start, app: app, file: file}
	d.resume(app.Store.Slot(file))
	return d
}

func (d *Draft) resume(slot *store.Slot) {
	data, err := slot.Read()
	if !d.app.Report(err) && data != nil {
		design, err := parseDesign(textfile.Decode(slot.Path(), data))
		if err == nil {
			d.Design = design
		} else {
			d.app.Report(slot.SetAside(err))
		}
	}
	d.slot, d.kept = slot, d.Design
}

// Keep saves the design if it has changed. That of a refit has no file.
func (d *Draft) Keep() {
	if d.slot != nil && d.Design != d.kept {
		d.kept = d.Design
		d.app.Report(d.slot.Write(d.Design.File()))
	}
}

// parseDesign reads a hull file that need not be valid, but must be small enough to draw.
func parseDesign(text *textfile.Text, err error) (ship.Design, error) {
	if err != nil {
		return ship.Design{}, err
	}
	design, err := ship.ParseDesign(text)
	if err == nil && len(design.Cells()) > ship.MaxModules {
		return design, ship.LocateProblems(text, &design)[0]
	}
	return design, err
}
