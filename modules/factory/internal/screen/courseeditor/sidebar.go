package courseeditor

import (
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/draw"
	"github.com/allhands/allhands/modules/factory/internal/screen/courseeditor/edit"
	"github.com/allhands/allhands/modules/factory/internal/screen/setup"
	"github.com/allhands/allhands/modules/factory/internal/screen/setup/local"
)

const maxNameLength = 24

func (s *screen) drawSidebar(u *ui.UI, r art.Rect) {
	s.name.Text, s.name.Limit, s.name.Hint = s.plan.Course().Name, maxNameLength, u.T("factory.name")
	if !u.Typing() && !s.stroke.down {
		s.plan.EndStep() // a whole name is one step
	}
	if changed, _ := s.name.Draw(u, r.CutTop(ui.ControlHeight)); changed {
		s.plan.Change(func(c *board.Course) { c.Name = s.name.Text })
	}
	r.CutTop(ui.Gap)
	b := s.plan.Course().Board
	width := stepper(u, r.CutTop(30), "workshop.width", b.Width())
	height := stepper(u, r.CutTop(30), "workshop.height", b.Height())
	if width != b.Width() || height != b.Height() {
		s.step(func(c *board.Course) { edit.Resize(c, width, height) })
	}

	s.drawTrials(u, &r)
	r.CutTop(ui.Gap)
	u.Label(r.CutTop(24), u.T("workshop.flags"), art.Heading.Sized(16))
	for number := 1; number <= len(s.plan.Course().Flags); number++ {
		s.drawFlag(u, r.CutTop(28), number)
	}
	r.CutTop(ui.Gap)
	what, color := s.check.summary(s.plan.Course())
	u.Paragraph(r, u.Say(what), art.Small.In(art.Mix(color, art.White, 0.2)))
}

// stepper draws a size with a button on each side, and returns it as changed.
func stepper(u *ui.UI, r art.Rect, key string, size int) int {
	r, stride := r.Pad(0, 2), 1
	if u.Input().Shift {
		stride = board.TileSize
	}
	more := ui.Button{Icon: ui.IconPlus, Tip: u.T(key + ".more"), Disabled: size == board.MaxSize}
	if u.Button(r.CutRight(30), more) {
		size = min(size+stride, board.MaxSize)
	}
	u.Label(r.CutRight(44), lang.N(size), art.Strong.Centred())
	if u.Button(r.CutRight(30), ui.Button{Icon: ui.IconMinus, Tip: u.T(key + ".less"), Disabled: size == 1}) {
		size = max(size-stride, 1)
	}
	u.Label(r, u.T(key), art.Body.In(art.Quiet))
	return size
}

func (s *screen) drawFlag(u *ui.UI, r art.Rect, number int) {
	pos, verdict := s.plan.Course().Flags[number-1], s.check.verdict(s.plan.Course(), number)
	remove := u.Button(r.CutRight(26), ui.Button{Icon: ui.IconMinus, Tip: u.T("workshop.flag.remove"), Flat: true})
	earlier := u.Button(r.CutRight(26),
		ui.Button{Icon: ui.IconUp, Tip: u.T("workshop.flag.earlier"), Flat: true, Disabled: number == 1})
	if u.Tile(r, ui.Button{Flat: true, Tip: u.Say(verdict.what)}).Clicked {
		s.viewer.Look(draw.Centre(pos), s.viewer.Zoom)
	}
	draw.Flag(u.Canvas, r.CutLeft(30).Centre(), 0.42, number)
	r.CutLeft(4)
	if mark := r.CutRight(26); verdict.icon != nil {
		u.Sprite(verdict.icon, art.Around(mark.Centre(), 14, 14), verdict.color)
	}
	u.Label(r.CutLeft(62), pos.String(), art.Code)
	if number == 1 {
		u.Label(r, u.T("workshop.flag.start"), art.Small)
	}
	switch {
	case remove:
		s.step(func(c *board.Course) { edit.RemoveFlag(c, pos) })
	case earlier:
		s.step(func(c *board.Course) { c.Flags[number-2], c.Flags[number-1] = c.Flags[number-1], c.Flags[number-2] })
	}
}

// drawTrials cuts the buttons that put the course to use off the bottom of r.
func (s *screen) drawTrials(u *ui.UI, r *art.Rect) {
	c := s.plan.Course()
	button := ui.Button{Label: u.T("workshop.race"), Icon: ui.IconPlay, Tip: u.T("workshop.race.tip"), Primary: true}
	watch := ui.Button{Label: u.T("workshop.watch")}
	if err := c.Check(); err != nil {
		button.Disabled, button.Tip, watch.Disabled, watch.Tip = true, u.Explain(err), true, u.Explain(err)
	}
	if u.Button(r.CutBottom(40), button) {
		choices := setup.LoadChoices(s.app)
		s.try(append([]factory.Player{choices.Me}, choices.Rivals()...))
	}
	r.CutBottom(4)
	if u.Button(r.CutBottom(ui.ControlHeight), watch) {
		s.try(autobot.Field(autobot.Best, 4))
	}
	r.CutBottom(4)
	tile := ui.Button{Label: u.T("workshop.save-tile"), Tip: u.T("workshop.save-tile.tip")}
	tile.Disabled = c.Board.Width() != board.TileSize || c.Board.Height() != board.TileSize
	if u.Button(r.CutBottom(ui.ControlHeight), tile) {
		s.saveTile()
	}
}

func (s *screen) try(players []factory.Player) {
	s.keepDraft()
	if scene, err := local.Trial(s.app, factory.Setup{Course: *s.plan.Course(), Players: players}); !s.app.Report(err) {
		s.app.Push(scene)
	}
}
