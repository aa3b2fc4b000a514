package play

import (
	"context"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/background"
	"github.com/allhands/allhands/game/editor"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
	"github.com/allhands/allhands/modules/rover/internal/puzzle"
)

type puzzleState struct {
	*puzzle.Puzzle
	worlds []rover.World
	// shown is the map on the screen.
	shown int

	// verdict is of the rules in judged, and nil while they are being judged.
	judged  *rules.Set
	judging *background.Task[*puzzle.Verdict]
	verdict *puzzle.Verdict

	showsHint bool
	// earned says that the rules are the player's best yet, which has not been celebrated.
	earned  bool
	triumph triumph
}

func (s *Screen) puzzleScreen(p *puzzle.Puzzle) *Screen {
	config := editor.Config{Folder: folder, BuiltIns: []*textfile.Text{p.Start()}, Pinned: true}
	next := newScreen(s.app, config, s.progress)
	next.puzzle = &puzzleState{Puzzle: p, worlds: p.Worlds()}
	next.restart(0)
	return next
}

// judgePuzzle keeps the verdict that of the present rules, and the progress in step with it.
func (s *Screen) judgePuzzle() {
	p, set := s.puzzle, s.run.Set
	if p.judged != set {
		p.judging.Stop()
		p.judged, p.verdict = set, nil
		p.judging = background.Start(func(context.Context) *puzzle.Verdict { return p.Judge(set) })
	}
	verdict, done := p.judging.Result()
	if done {
		p.verdict, p.judging, s.insight = verdict, nil, insight{}
		p.earned = verdict.Solved() && (s.progress.solve(p.Name, verdict.Score) || p.earned)
		s.progress.save(s.app)
	}
	if p.earned && p.verdict != nil && s.settled {
		p.earned, p.triumph, s.endingClosed = false, triumph{showing: true, score: p.verdict.Score}, true
	}
}

// idleRules warns of rules that act on no map.
// Until all are cleared, one that never fired may just not have got its turn.
func (p *puzzleState) idleRules(set *rules.Set) rules.Findings {
	if p.verdict == nil || p.judged != set {
		return nil
	}
	if p.verdict.Solved() {
		return p.verdict.Tally.Idle()
	}
	return slices.DeleteFunc(p.verdict.Tally.Idle(), func(f *rules.Finding) bool {
		return f.Message().Key == "rules.neverFired"
	})
}

func (s *Screen) showMap(index int) {
	s.puzzle.shown, s.steered = index, false
	s.again()
}

// drawPuzzle cuts the puzzle's panel off the bottom of area.
func (s *Screen) drawPuzzle(u *ui.UI, area *art.Rect) {
	p := s.puzzle
	text, style := u.Say(p.Task()), art.Body
	if p.showsHint {
		text, style = u.Say(p.Hint()), art.Body.In(art.Yellow)
	}
	width := area.W - 2*ui.Margin
	height := max(style.Height(u.Say(p.Task()), width), style.Height(u.Say(p.Hint()), width))
	inside := u.Panel(area.CutBottom(height + ui.ControlHeight + 24 + ui.Gap + 2*ui.Margin))
	u.Paragraph(inside, text, style)
	s.drawScores(u, inside.CutBottom(24).Move(pixel.V(0, 5)))
	row := inside.CutBottom(ui.ControlHeight)
	hint := ui.Button{Label: u.T("rover.puzzle.hint"), Icon: ui.IconHelp, Flat: true, Selected: p.showsHint}
	if u.ButtonRight(&row, hint) {
		p.showsHint = !p.showsHint
	}
	for i := range p.worlds {
		tab := ui.Button{Label: u.T("rover.puzzle.map", "n", lang.N(i+1)), Icon: ui.IconMinus, Selected: i == p.shown}
		if p.verdict != nil {
			ending := p.verdict.Runs[i].World.Ending
			tab.Icon, tab.Color, tab.Tip = ui.IconClose, art.Red, u.Say(pilot.EndingName(ending))
			if ending == rover.Completed {
				tab.Icon, tab.Color = ui.IconCheck, art.Green
			}
		}
		box := row.Column(i, len(p.worlds), 4)
		if u.Button(box, tab) || u.Typed(rune('1'+i)) {
			s.showMap(i)
		}
		u.Rounded(box.CutBottom(3).Pad(ui.Gap, 0), 1.5, tab.Color.Scaled(0.8))
	}
}

// drawScores shows the three stars, and what each takes.
func (s *Screen) drawScores(u *ui.UI, r art.Rect) {
	p, turns := s.puzzle, "–"
	solved := p.verdict != nil && p.verdict.Solved()
	if solved {
		turns = lang.N(p.verdict.Turns)
	}
	conditions := s.run.Set.Comparisons()
	for _, goal := range []struct {
		met  bool
		text string
	}{
		{solved, u.T("rover.puzzle.all-maps")},
		{solved && p.verdict.Turns <= p.Par.Turns, u.T("rover.puzzle.turns", "n", turns, "par", lang.N(p.Par.Turns))},
		{
			solved && conditions <= p.Par.Conditions,
			u.T("rover.puzzle.conditions", "n", lang.N(conditions), "par", lang.N(p.Par.Conditions)),
		},
	} {
		drawStar(u, r.CutLeft(16).Centre(), 18, goal.met)
		r.CutLeft(4)
		r.CutLeft(u.Label(r, goal.text, art.Small) + ui.Margin)
	}
}

// puzzleEnding words a cleared map, and offers the way on.
func (s *Screen) puzzleEnding(u *ui.UI) (cause lang.Phrase, offers []offer) {
	p := s.puzzle
	switch {
	case p.verdict == nil:
		return lang.Phrase{}, nil
	case p.verdict.Solved():
		return lang.P("rover.puzzle.cleared-all"), []offer{s.onward(u)}
	}
	failed := p.verdict.FirstFailure()
	watch := ui.Button{Label: u.T("rover.puzzle.watch", "n", lang.N(failed+1)), Icon: ui.IconPlay, Primary: true}
	watch.Default = true
	return lang.P("rover.puzzle.cleared-one", "n", lang.N(failed+1)), []offer{{watch, func() { s.showMap(failed) }}}
}

// onward leads to the next puzzle or, after the last, back.
func (s *Screen) onward(u *ui.UI) offer {
	all, number := puzzle.All(), s.puzzle.Number()
	button := ui.Button{Label: u.T("rover.puzzle.next"), Primary: true, Default: true, Color: art.Green}
	if number == len(all) {
		button.Label = u.T("rover.lesson.finish")
		return offer{button, s.app.Pop}
	}
	return offer{button, func() { s.app.Replace(s.puzzleScreen(all[number])) }}
}
