package setup

import (
	"reflect"
	"slices"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/course"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

// CoursePicker lets the player choose a course from previews, or open a file.
type CoursePicker struct {
	// Editor, if set, is the screen that a button opens. The library is read anew after it.
	Editor  func(*game.App) game.Scene
	stale   bool
	app     *game.App
	entries []course.Entry
	chosen  int
	scroll  ui.Scroll
	files   ui.FilePicker
}

// NewCoursePicker reads the library, and chooses the course from source if it still exists.
func NewCoursePicker(app *game.App, source string) *CoursePicker {
	p := &CoursePicker{app: app}
	p.readLibrary(source)
	return p
}

func (p *CoursePicker) readLibrary(source string) {
	entries, problems := course.Library(p.app.Store)
	for _, problem := range problems {
		p.app.Report(problem)
	}
	p.entries, p.chosen, p.stale = entries, 0, false
	_ = p.choose(source) // if it has gone, the first course will do
}

// Choose picks a course by what is on it, and adds it if the library has none like it.
func (p *CoursePicker) Choose(wanted board.Course) {
	p.chosen = slices.IndexFunc(p.entries, func(e course.Entry) bool { return reflect.DeepEqual(e.Course, wanted) })
	if p.chosen < 0 {
		p.entries, p.chosen = slices.Insert(p.entries, 0, course.Entry{Course: wanted, Own: true}), 0
	}
}

// Chosen is the course that the player has chosen.
func (p *CoursePicker) Chosen() course.Entry { return p.entries[p.chosen] }

func (p *CoursePicker) choose(source string) error {
	if i := slices.IndexFunc(p.entries, func(e course.Entry) bool { return e.Source == source }); i >= 0 {
		p.chosen = i
		return nil
	}
	loaded, err := course.Load(source)
	if err == nil {
		p.entries, p.chosen = slices.Insert(p.entries, 0, course.Entry{Source: source, Course: loaded, Own: true}), 0
		p.scroll.Offset = 0
	}
	return err
}

// Draw draws the previews in r, and a line about the chosen course below them.
func (p *CoursePicker) Draw(u *ui.UI, r art.Rect) {
	if p.stale {
		p.readLibrary(p.Chosen().Source)
	}
	buttons, foot := r.CutBottom(ui.ControlHeight), r.CutBottom(38)
	if p.Editor != nil && u.ButtonRight(&buttons, ui.Button{Label: u.T("workshop.menu"), Icon: ui.IconEdit}) {
		p.stale = true
		p.app.Push(p.Editor(p.app))
	}
	if u.ButtonRight(&buttons, ui.Button{Label: u.T("factory.open-course"), Icon: ui.IconFolder}) {
		p.files.Open(p.app.Store.Path(course.OwnFolder), course.JSONExtension, course.LayoutExtension)
	}
	about := u.T("factory.course.about.own")
	if !p.Chosen().Own {
		about = u.T("factory.course.about." + p.Chosen().Source)
	}
	foot.CutTop((foot.H - art.Small.Height(about, foot.W)) / 2)
	u.Paragraph(foot, about, art.Small.In(art.Ink))

	const narrowest = 175
	columns := min(max(int(r.W/narrowest), 1), 4)
	rows := (len(p.entries) + columns - 1) / columns
	height := max(150, min(r.H/float64(rows), r.W/float64(columns)+50))
	p.scroll.List(u, r, rows, height-0.01, func(row int, line art.Rect) {
		for i := row * columns; i < min((row+1)*columns, len(p.entries)); i++ {
			p.drawEntry(u, line.Column(i%columns, columns, ui.Gap).Pad(0, ui.Gap/2), i)
		}
	})
	for _, path := range u.Input().Dropped {
		p.app.Report(p.choose(path))
	}
}

// DrawDialog draws the file dialog while it is open. Call it after all else.
func (p *CoursePicker) DrawDialog(u *ui.UI) {
	if path, picked := p.files.Draw(u); picked {
		p.app.Report(p.choose(path))
	}
}

func (p *CoursePicker) drawEntry(u *ui.UI, r art.Rect, i int) {
	if u.Tile(r, ui.Button{Selected: i == p.chosen}).Clicked {
		p.chosen = i
	}
	c, inside := &p.entries[i].Course, r.Inset(ui.Gap)
	facts := u.T("factory.course.facts", "width", lang.N(c.Board.Width()), "height", lang.N(c.Board.Height()),
		"flags", lang.N(len(c.Flags)))
	u.Label(inside.CutBottom(17), facts, art.Small.Centred())
	u.Label(inside.CutBottom(19), u.Say(course.Title(c.Name)), art.Strong.Centred())
	inside.CutBottom(4)
	draw.Preview(u.Canvas, inside, c, draw.Machinery{})
}
