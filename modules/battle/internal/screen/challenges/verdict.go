package challenges

import (
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/audio"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/challenge"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/screen/play"
)

const verdictHeight = 2*ui.Margin + 2*ui.ControlHeight + 2*ui.Gap + 8

var (
	passedCue = audio.Melody(audio.Bell, 0.25, 0.11, 523, 659, 784, 1047)
	failedCue = audio.Melody(audio.Sine, 0.2, 0.14, 392, 330)
)

func (s *screen) announce(passed bool) {
	if passed {
		s.app.Sound.Play(passedCue)
	} else {
		s.app.Sound.Play(failedCue)
	}
}

// drawVerdict shows the goal, and how the entry measures up to it.
func (s *screen) drawVerdict(u *ui.UI, r art.Rect, a *attempt) {
	s.drawButtons(u, r.CutRight(200), a)
	r.CutRight(2 * ui.Margin)
	u.Label(r.CutTop(26), u.Say(a.Task()), art.Strong)
	if a.fault != nil {
		u.Paragraph(r, u.Explain(a.fault), art.Small.In(art.Red))
		return
	}

	bar := r.CutTop(30).Pad(0, 9)
	status, style, share := u.T("academy.unjudged"), art.Small, 0.0
	color := ui.Accent
	if a.survey != nil {
		tally := a.survey.Tally()
		score := lang.N(a.Score(tally))
		share = float64(a.Score(tally)) / 100
		switch {
		case !a.survey.Done():
			status = u.T("academy.judging", "score", score, "done", lang.N(tally.Runs), "runs", lang.N(challenge.Runs))
		case a.Passed(tally):
			status, style, color = u.T("academy.passed", "score", score), art.Heading.In(art.Green), art.Green
		default:
			status, style, color = u.T("academy.failed", "score", score), art.Strong.In(art.Amber), art.Amber
		}
	}
	u.Meter(bar, share, color)
	u.Fill(art.Around(bar.At(float64(a.Goal)/100, 0.5), 2, bar.H+12), art.Ink)
	u.Label(r, status, style)
}

func (s *screen) drawButtons(u *ui.UI, r art.Rect, a *attempt) {
	main := r.CutTop(ui.ControlHeight + 2*ui.Gap)
	r.CutTop(ui.Gap)
	passed := a.survey != nil && a.Passed(a.survey.Tally())
	judge := ui.Button{
		Label: u.T("academy.judge"), Icon: ui.IconChart, Primary: true, Default: true,
		Disabled: a.fault != nil || a.survey != nil,
	}
	if passed && s.chosen+1 < len(challenge.All()) {
		next := ui.Button{Label: u.T("academy.next"), Icon: ui.IconNext, Primary: true, Default: true, Color: art.Green}
		if u.Button(main, next) {
			s.chosen++
		}
	} else if u.Button(main, judge) {
		var err error
		a.survey, err = odds.Start(a.match, challenge.Runs)
		s.app.Report(err)
	}
	if u.Button(r, ui.Button{Label: u.T("academy.watch"), Icon: ui.IconPlay, Disabled: a.fault != nil}) {
		next, err := play.Launch(s.app, a.match.Run(a.watched%challenge.Runs), play.Options{Nested: true})
		if !s.app.Report(err) {
			a.watched++
			s.app.Push(next)
		}
	}
}
