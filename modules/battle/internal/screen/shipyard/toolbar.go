package shipyard

import (
	"path/filepath"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/game/undo"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
)

const extension = ".json"

type files struct {
	start, random ui.Menu
	picker        ui.FilePicker
	saving        bool
	// savedTo is where this design was saved under the name savedAs. Any other file is
	// replaced only after asking.
	savedTo, savedAs string
	stamp            store.Stamp
}

func (s *screen) drawToolbar(u *ui.UI, bar art.Rect) {
	s.app.HelpButton(&bar)
	forward := ui.Button{Icon: ui.IconRedo, Tip: u.T("editor.redo"), Disabled: !s.history.CanRedo()}
	if u.ButtonRight(&bar, forward) || u.Shortcut("Y") {
		s.history.Redo(undo.Swap(&s.history.now))
		s.draft.Design = s.history.now
	}
	backward := ui.Button{Icon: ui.IconUndo, Tip: u.T("editor.undo"), Disabled: !s.history.CanUndo()}
	if u.ButtonRight(&bar, backward) || u.Shortcut("Z") {
		s.history.Undo(undo.Swap(&s.history.now))
		s.draft.Design = s.history.now
	}
	if s.refit != nil {
		if u.ButtonRight(&bar, ui.Button{Label: u.T("editor.start-over"), Icon: ui.IconRestart}) {
			s.draft.Design = s.refit.Design
		}
		return
	}
	if s.challenge != nil {
		if u.ButtonRight(&bar, ui.Button{Label: u.T("editor.start-over"), Icon: ui.IconRestart}) {
			s.load(s.challenge.Default().Design)
		}
		return
	}
	save := ui.Button{Label: u.T("ui.save"), Icon: ui.IconSave, Tip: u.T("shipyard.save.tip")}
	if u.ButtonRight(&bar, save) || u.Shortcut("S") {
		s.askToSave()
	}
	open := ui.Button{Label: u.T("ui.open"), Icon: ui.IconFolder, Tip: u.T("shipyard.open.tip")}
	if u.ButtonRight(&bar, open) || u.Shortcut("O") {
		s.files.saving = false
		s.files.picker.Open(s.folder(), extension)
	}
	s.drawRandom(u, &bar)
	s.drawStart(u, &bar)
}

// menuBox cuts the room for a menu's button off the bar.
func menuBox(bar *art.Rect, button ui.Button) art.Rect {
	const chevron = 24
	box := bar.CutRight(button.Width() + chevron)
	bar.CutRight(ui.Gap)
	return box
}

func (s *screen) drawRandom(u *ui.UI, bar *art.Rect) {
	var items []string
	for _, class := range ship.Classes() {
		name := u.Say(narration.Class(class))
		items = append(items, u.T("shipyard.random.class", "class", name, "size", lang.N(class.Size)))
	}
	button := ui.Button{Label: u.T("shipyard.random"), Icon: ui.IconDice}
	if i, picked := s.files.random.Draw(u, menuBox(bar, button), button, -1, items...); picked {
		seed := cli.RandomSeed()
		d := ship.RandomDesign(ship.Classes()[i].Size, seed)
		d.Name = u.T("shipyard.random.name", "number", lang.N(int(seed%1000)))
		s.load(d)
	}
}

func (s *screen) drawStart(u *ui.UI, bar *art.Rect) {
	items := []string{u.T("shipyard.empty")}
	for _, hull := range s.picker.Hulls {
		items = append(items, u.Say(narration.Class(hull)))
	}
	button := ui.Button{Label: u.T("shipyard.start"), Icon: ui.IconFile}
	if i, picked := s.files.start.Draw(u, menuBox(bar, button), button, -1, items...); picked && i == 0 {
		s.load(ship.Design{Name: u.T("shipyard.unnamed")})
	} else if picked {
		s.load(copyOf(u.Translator, s.picker.Hulls[i-1]))
	}
}

func (s *screen) folder() string { return s.app.Store.Path(scenario.HullFolder) }

func (s *screen) askToSave() {
	name := s.draft.Design.Name
	switch {
	case len(s.problems) > 0:
		s.app.Notify(lang.P("shipyard.save.invalid"))
	case s.files.savedTo != "" && s.files.savedAs == name:
		s.save(s.files.savedTo, s.files.stamp)
	default:
		s.files.saving = true
		s.files.picker.Save(filepath.Join(s.folder(), store.Stem(name, "hull")+extension))
	}
}

func (s *screen) save(path string, seen store.Stamp) {
	design := s.draft.Design
	s.app.SaveFile(path, design.File(), seen, func(stamp store.Stamp) {
		if s.draft.Design == design {
			s.files.savedTo, s.files.savedAs, s.files.stamp = path, design.Name, stamp
		}
		s.picker.Hulls, _ = scenario.Hulls(s.app.Store) // the set-up screen tells of unusable files
	})
}

// tendFiles runs the file picker, and opens what is dropped on the window.
func (s *screen) tendFiles(u *ui.UI) {
	opened := u.Input().Dropped
	if path, picked := s.files.picker.Draw(u); picked && s.files.saving {
		s.save(path, s.files.picker.Seen())
	} else if picked {
		opened = []string{path}
	}
	for _, path := range opened {
		design, err := parseDesign(store.Small.ReadText(path))
		if !s.app.Report(err) {
			s.load(design)
		}
	}
}
