package shipyard

import (
	"encoding/json"
	"path"
	"slices"

	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/game/undo"
	"github.com/allhands/allhands/ship"
)

// history is the designs for undo and redo: those on the shelf, and all since the screen was opened.
type history struct {
	undo.History[ship.Design]
	now ship.Design
	// loaded is the design that was last put in whole. Until it is changed, it is not the player's work.
	loaded ship.Design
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

const (
	shelfVersion = 1
	shelfRoom    = 200
)

// shelf holds the player's designs that others have replaced, oldest first, each as a hull file.
type shelf struct {
	Version int               `json:"version"`
	Designs []json.RawMessage `json:"designs"`
}

func (d *Draft) shelfFile() string { return path.Dir(d.file) + "/replaced-hulls.json" }

// shelve keeps the present design for undo, beyond this visit.
func (d *Draft) shelve() {
	file := d.Design.File()
	d.app.Report(store.Update(d.app.Store, d.shelfFile(), shelfVersion, func(s *shelf) {
		s.Designs = append(s.Designs, file)
		s.Version, s.Designs = shelfVersion, s.Designs[max(0, len(s.Designs)-shelfRoom):]
	}))
}

// openHistory returns a history in which undo leads back through the shelf.
func (d *Draft) openHistory() history {
	var kept shelf
	d.app.Report(store.Load(d.app.Store, d.shelfFile(), shelfVersion, &kept))
	var designs []ship.Design
	for _, file := range kept.Designs {
		design, err := parseDesign(textfile.New(d.shelfFile(), string(file)), nil)
		if !d.app.Report(err) {
			designs = append(designs, centred(design))
		}
	}
	designs = slices.Compact(append(designs, d.Design))
	h := history{now: d.Design}
	for _, design := range designs[:len(designs)-1] {
		h.Record(design)
	}
	h.Close()
	return h
}
