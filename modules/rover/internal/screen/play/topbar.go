package play

import (
	"strconv"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
)

var lessonIcon = ui.NewIcon(func(p art.Pen) {
	p.Shape(8, 2.5, 15, 6, 8, 9.5, 1, 6).Lines(4, 8, 4, 12, 8, 14, 12, 12, 12, 8)
})

var puzzleIcon = ui.NewIcon(func(p art.Pen) { p.Lines(3.5, 15, 3.5, 2).Shape(3.5, 2, 13.5, 5.5, 3.5, 9) })

func (s *Screen) drawTopBar(u *ui.UI, area *art.Rect) {
	back, title := u.T("ui.back"), ""
	switch {
	case s.lesson != nil:
		title = u.T("rover.lesson.title", "n", lang.N(s.lesson.Number)) + " · " + u.T("rover."+s.lesson.Name()+".title")
	case s.puzzle != nil:
		title = u.T("rover.puzzle.title", "n", lang.N(s.puzzle.Number())) + " · " + u.Say(s.puzzle.Title())
	case s.replay != nil:
		title = u.T("rover.replay", "seed", s.seedField.Text)
	default:
		back = u.T("ui.menu")
	}
	bar, leave := u.TopBar(area, back, title)
	if leave {
		s.app.Pop()
	}
	if s.free() {
		s.drawFreePlayControls(u, &bar)
	}
	controls := bar.CutRight(s.clock.ControlsWidth())
	bar.CutRight(4)
	stepBack := bar.CutRight(38)
	bar.CutRight(ui.Margin)
	restart := bar.CutRight(38)
	if u.Button(restart, ui.Button{Icon: ui.IconRestart, Tip: u.T("rover.restart.tip")}) || u.Pressed("R") {
		s.again()
	}
	rewind := ui.Button{Icon: ui.IconStepBack, Tip: u.T("rover.step-back"), Disabled: len(s.run.Turns) == 0}
	if u.Button(stepBack, rewind) || u.Typed(',') {
		s.stepBack()
	}
	s.clock.Controls(u, controls)
}

func (s *Screen) drawFreePlayControls(u *ui.UI, bar *art.Rect) {
	const roomy = 1000
	if bar.W > roomy {
		bar.CutLeft(u.Label(*bar, u.T("rover.seed"), art.Small) + ui.Gap)
	}
	field := bar.CutLeft(84)
	u.Tooltip(field, u.T("rover.seed.tip"))
	if _, entered := s.seedField.Draw(u, field); entered {
		if seed, err := strconv.ParseUint(s.seedField.Text, 10, 64); err == nil {
			s.restart(seed)
		}
		u.Focus(nil)
	} else if !u.Typing() {
		s.seedField.Text = strconv.FormatUint(s.run.World.Seed, 10)
	}
	bar.CutLeft(4)
	if u.ButtonLeft(bar, ui.Button{Icon: ui.IconDice, Tip: u.T("rover.new-map.tip")}) || u.Pressed("N") {
		s.newMap()
	}
	bar.CutLeft(ui.Gap)
	lessons := ui.Button{Label: u.T("rover.lessons"), Icon: lessonIcon, Primary: len(s.progress.Lessons) == 0}
	if u.ButtonLeft(bar, lessons) || u.Pressed("L") {
		s.showsLessons = true
	}
	puzzles := ui.Button{Label: u.T("rover.puzzles"), Icon: puzzleIcon}
	puzzles.Selected = len(s.progress.Lessons) > 0 && len(s.progress.Puzzles) == 0
	if u.ButtonLeft(bar, puzzles) || u.Pressed("P") {
		s.puzzles.open()
	}
	trial := ui.Button{
		Label: u.T("rover.trial"), Icon: ui.IconChart, Tip: u.T("rover.trial.tip"), Disabled: s.bench.Set() == nil,
	}
	if u.ButtonLeft(bar, trial) || (!trial.Disabled && u.Pressed("T")) {
		s.trial.open(s.app, s.run.Set)
	}
}
