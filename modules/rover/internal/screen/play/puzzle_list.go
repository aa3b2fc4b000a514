package play

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/draw/planet"
	"github.com/allhands/allhands/modules/rover/internal/puzzle"
)

// puzzleList is the dialog that offers the puzzles. It is showing while it has their first maps.
type puzzleList struct{ worlds []rover.World }

func (l *puzzleList) open() {
	l.worlds = nil
	for _, p := range puzzle.All() {
		l.worlds = append(l.worlds, p.Worlds()[0])
	}
}

func (l *puzzleList) showing() bool { return l.worlds != nil }

func (s *Screen) drawPuzzleList(u *ui.UI) {
	if !s.puzzles.showing() {
		return
	}
	const columns, rows = 5, 3
	all, stars := puzzle.All(), 0
	for _, p := range all {
		stars += s.progress.stars(p)
	}
	var chosen *puzzle.Puzzle
	title := u.T("rover.puzzles.title", "n", lang.N(stars), "all", lang.N(3*len(all)))
	closed := u.Dialog(title, 960, 570, func(inside art.Rect) {
		for i, p := range all {
			box := inside.Column(i%columns, columns, ui.Gap).Row(i/columns, rows, ui.Gap)
			if u.Tile(box, ui.Button{}).Clicked {
				chosen = p
			}
			box = box.Inset(ui.Gap)
			foot := box.CutBottom(20)
			for star := range 3 {
				drawStar(u, foot.CutLeft(20).Centre(), 20, star < s.progress.stars(p))
			}
			u.Label(foot, lang.N(p.Number()), art.Small.Righted())
			u.Label(box.CutBottom(26), u.Say(p.Title()), art.Strong)
			planet.DrawSmall(u, &s.puzzles.worlds[i], box.Pad(0, 1).Move(pixel.V(0, -1)))
		}
	})
	if closed || chosen != nil {
		s.puzzles = puzzleList{}
	}
	if chosen != nil {
		s.bench.Close()
		s.app.Push(s.puzzleScreen(chosen))
	}
}
