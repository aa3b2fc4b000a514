package play

import (
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/editor"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
	"github.com/allhands/allhands/modules/rover/internal/puzzle"
)

type lessonState struct {
	pilot.Lesson
	reached bool
}

func (s *Screen) lessonScreen(lesson pilot.Lesson) *Screen {
	config := editor.Config{
		Folder: folder, BuiltIns: []*textfile.Text{lesson.Start()}, Pinned: true, Advise: pilot.Advise,
	}
	next := newScreen(s.app, config, s.progress)
	next.lesson = &lessonState{Lesson: lesson}
	next.restart(lesson.Seed)
	return next
}

func (l *lessonState) judge(s *Screen) {
	if !l.reached && l.Reached(s.run) {
		l.reached = true
		s.progress.complete(l.Number)
		s.progress.save(s.app)
		s.app.Sound.Play(levelSound)
	}
}

// drawLesson cuts the lesson's card off the bottom of area.
func (s *Screen) drawLesson(u *ui.UI, area *art.Rect) {
	l := s.lesson
	key, width := "rover."+l.Name(), area.W-2*ui.Margin
	text, example := u.T(key+".cards"), ""
	if s.bench.ShowsText() {
		text, example = u.T(key+".text"), l.Example
	}
	goal, goalStyle := u.T(key+".goal"), art.Strong.In(art.Yellow)
	height := art.Body.Height(text, width) + goalStyle.Height(goal, width-24) + 2*ui.Gap + ui.ControlHeight +
		2*ui.Margin
	if example != "" {
		height += art.Code.Height(example, width) + ui.Gap
	}
	box := area.CutBottom(height)
	inside, icon := u.Panel(box), ui.IconTarget
	if l.reached {
		icon, goalStyle.Color = ui.IconCheck, art.Green
		u.Border(box, 10, 1, art.Green)
	}
	u.Flow(&inside, text, art.Body, ui.Gap)
	if example != "" {
		u.Flow(&inside, example, art.Code.In(art.Cyan), ui.Gap)
	}
	row := inside.CutBottom(ui.ControlHeight)
	u.Sprite(icon, art.R(inside.CutLeft(24).X, inside.Y+1, 16, 16), goalStyle.Color)
	u.Paragraph(inside, goal, goalStyle)

	if u.ButtonLeft(&row, ui.Button{Label: u.T("rover.lesson.solution")}) {
		s.bench.Adopt(l.Solution())
	}
	all := pilot.Lessons()
	onward := ui.Button{
		Label: u.T("rover.lesson.next"), Primary: l.reached, Default: l.reached, Flat: !l.reached, Color: art.Green,
	}
	if l.Number == len(all) {
		onward.Label = u.T("rover.lesson.puzzles")
	}
	switch clicked := u.ButtonRight(&row, onward); {
	case clicked && l.Number < len(all):
		s.app.Replace(s.lessonScreen(all[l.Number]))
	case clicked:
		s.app.Replace(s.puzzleScreen(puzzle.All()[0]))
	case l.reached:
		u.Label(row, u.T("rover.lesson.done"), goalStyle.Righted())
	}
}

func (s *Screen) drawLessonList(u *ui.UI) {
	if !s.showsLessons {
		return
	}
	const rowHeight = 58
	all := pilot.Lessons()
	height := ui.DialogChrome + float64(len(all))*(rowHeight+ui.Gap) - ui.Gap
	closed := u.Dialog(u.T("rover.lessons"), 560, height, func(inside art.Rect) {
		for i, lesson := range all {
			row := inside.Row(i, len(all), ui.Gap)
			if u.Tile(row, ui.Button{}).Clicked {
				s.showsLessons = false
				s.bench.Close()
				s.app.Push(s.lessonScreen(lesson))
			}
			badge := row.CutLeft(rowHeight).Centre()
			if s.progress.done(lesson.Number) {
				u.Disc(badge, 15, art.Green)
				u.Sprite(ui.IconCheck, art.Around(badge, 16, 16), art.Space)
			} else {
				u.Ring(badge, 14, 1.5, art.Quiet)
				u.Text(badge, lang.N(lesson.Number), art.Strong.Centred())
			}
			row = row.Pad(0, 9)
			u.Label(row.CutTop(21), u.T("rover."+lesson.Name()+".title"), art.Strong.Sized(15))
			u.Label(row, u.T("rover."+lesson.Name()+".goal"), art.Small)
		}
	})
	s.showsLessons = s.showsLessons && !closed
}
