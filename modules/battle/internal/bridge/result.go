package bridge

import (
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/review"
	"github.com/allhands/allhands/modules/battle/internal/stage"
	"github.com/allhands/allhands/modules/battle/internal/words"
)

const resultWidth = 320

// drawResult shows who won and why. It blocks nothing, so the player can still rewind.
func (s *Screen) drawResult(u *ui.UI, open art.Rect) {
	appeared := art.Span(s.play.Finale(), 0.6, 0.8)
	if appeared == 0 {
		return
	}
	final := s.play.Timeline.Latest()
	cause, when := u.Say(words.Ending(final)), u.Say(words.When(final, final.Played-1))
	textWidth := resultWidth - 2*(ui.Margin+ui.Gap)
	card := art.Around(open.Centre().Add(art.V(0, 20)), resultWidth, art.Body.Height(cause, float64(textWidth))+228)
	u.Save()
	defer u.Restore()
	u.Fade(appeared)
	color := stage.SideColor(final.Result.Winner)
	inside := u.Panel(card).Inset(ui.Gap)
	u.Border(card, 10, 1.5, color)
	u.Label(inside.CutTop(34), u.Say(words.Verdict(final)), art.Title.Sized(24).Centred().In(color))
	u.Flow(&inside, when, art.Small.Centred(), 6)
	u.Flow(&inside, cause, art.Body.Centred(), ui.Margin)

	if u.Button(inside.Row(0, 3, ui.Gap), ui.Button{Label: u.T("result.debrief"), Icon: ui.IconChart, Primary: true}) {
		s.app.Push(review.New(s.app, s.play.Timeline, s.live, s.showPhase))
	}
	again := inside.Row(1, 3, ui.Gap)
	if s.options.NewShips != nil {
		if u.Button(again.Column(1, 2, ui.Gap), ui.Button{Label: u.T("result.new-ships")}) {
			s.chooseNewShips()
		}
		again = again.Column(0, 2, ui.Gap)
	}
	if u.Button(again, ui.Button{Label: u.T("result.rematch"), Tip: u.T("result.rematch.tip")}) {
		s.rematch()
	}
	if u.Button(inside.Row(2, 3, ui.Gap), ui.Button{Label: u.T("pause.menu")}) {
		s.app.Home()
	}
}

func (s *Screen) rematch() {
	m, options := s.play.Timeline.Match, s.options
	m.Seed, options.Paused = cli.RandomSeed(), false
	if next, err := Launch(s.app, m, options); !s.app.Report(err) {
		s.app.Replace(next)
	}
}
