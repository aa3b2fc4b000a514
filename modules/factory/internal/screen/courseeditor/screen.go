// Package courseeditor is the course editor's screen.
package courseeditor

import (
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/course"
	"github.com/allhands/allhands/modules/factory/internal/draw"
	"github.com/allhands/allhands/modules/factory/internal/screen/courseeditor/edit"
)

const (
	paletteWidth = 252
	sidebarWidth = 248
)

type screen struct {
	app   *game.App
	plan  *edit.Blueprint
	files files
	check check

	tool     *tool
	settings settings
	tiles    []course.Tile
	stroke   stroke

	viewer     draw.Viewer
	tileScroll ui.Scroll
	name       ui.Field
}

// New returns the editor, with the course that it was last left with.
func New(app *game.App) game.Scene {
	s := &screen{
		app: app, tool: tileTool, settings: settings{facing: board.East, strength: 1, phases: board.PhasesOf(2, 4)},
	}
	s.restoreDraft()
	s.readTiles()
	return s
}

func (s *screen) readTiles() {
	tiles, problems := course.Tiles(s.app.Store)
	for _, problem := range problems {
		s.app.Report(problem)
	}
	s.tiles = append([]course.Tile{{Board: board.New(board.TileSize, board.TileSize)}}, tiles...)
	s.settings.tile = min(max(s.settings.tile, 1), len(s.tiles)-1)
}

func (*screen) Help() []string {
	return []string{"workshop.help.start", "workshop.help.save", "workshop.help.keys"}
}

func (s *screen) Update(elapsed time.Duration) {
	if !s.stroke.down {
		s.check.update(s.plan.Course())
	}
	s.files.sinceDraft += elapsed
	if s.files.sinceDraft >= draftInterval && !s.stroke.down {
		s.keepDraft()
	}
}

// Leave asks nothing, since nothing is lost. But races use the saved course, which is worth a word.
func (s *screen) Leave() {
	s.keepDraft()
	if s.unsaved() {
		s.app.Notify(lang.P("workshop.drafted", "name", s.plan.Course().Name))
	}
}

// step makes a change that is undone by itself.
func (s *screen) step(edit func(*board.Course)) {
	s.plan.EndStep()
	s.plan.Change(edit)
	s.plan.EndStep()
}

func (s *screen) Draw(u *ui.UI) {
	r := u.Bounds()
	bar := r.CutTop(ui.BarHeight)
	left, right := r.CutLeft(paletteWidth+ui.Gap).Pad(0, ui.Gap), r.CutRight(sidebarWidth+ui.Gap).Pad(0, ui.Gap)
	left.CutLeft(ui.Gap)
	right.CutRight(ui.Gap)

	s.drawFloor(u, r)
	s.drawPalette(u, u.Panel(left))
	s.drawSidebar(u, u.Panel(right))
	s.drawBar(u, bar)
	for _, path := range u.Input().Dropped {
		s.openFile(path)
	}
	s.drawDialogs(u)
}

func (s *screen) drawBar(u *ui.UI, r art.Rect) {
	bar, back := u.TopBar(&r, u.T("ui.back"), u.T("workshop.menu"))
	if back {
		s.app.Pop()
	}
	if u.ButtonRight(&bar, ui.Button{Icon: ui.IconHelp, Tip: u.T("help.title"), Flat: true}) {
		s.app.OpenHelp()
	}
	s.viewer.ZoomMenu(u, bar.CutRight(draw.ZoomMenuWidth))
	bar.CutRight(2 * ui.Margin)
	shifted := u.Input().Shift
	if u.ButtonRight(&bar, ui.Button{Icon: ui.IconRedo, Tip: u.T("workshop.redo"), Disabled: !s.plan.CanRedo()}) ||
		u.Shortcut("Y") || shifted && u.Shortcut("Z") {
		s.plan.Redo()
	}
	if u.ButtonRight(&bar, ui.Button{Icon: ui.IconUndo, Tip: u.T("workshop.undo"), Disabled: !s.plan.CanUndo()}) ||
		u.Shortcut("Z") {
		s.plan.Undo()
	}
	bar.CutRight(2 * ui.Gap)
	save := ui.Button{Label: u.T("workshop.save"), Icon: ui.IconSave, Tip: u.T("workshop.save.tip")}
	save.Selected = s.unsaved()
	if u.ButtonRight(&bar, save) || u.Shortcut("S") {
		s.saveCourse(func() {})
	}
	if u.ButtonRight(&bar, ui.Button{Label: u.T("workshop.open"), Icon: ui.IconFolder}) || u.Shortcut("O") {
		s.showLibrary()
	}
	if u.ButtonRight(&bar, ui.Button{Label: u.T("workshop.new"), Icon: ui.IconFile}) || u.Shortcut("N") {
		s.replaceWith(s.blank(), "")
	}
}
