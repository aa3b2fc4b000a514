package play

import (
	"strconv"
	"strings"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
	"github.com/allhands/allhands/modules/rover/internal/draw/planet"
)

// lastMoments is how many turns before its end a run from a trial opens.
const lastMoments = 12

func (s *Screen) drawTrial(u *ui.UI) {
	t := &s.trial
	if !t.showing {
		return
	}
	t.collect()
	title := u.T("rover.trial.title", "name", s.bench.Name(), "n", lang.N(trialMaps))
	closed := u.Dialog(title, 880, 580, func(inside art.Rect) {
		s.drawTrialFooter(u, inside.CutBottom(ui.ControlHeight))
		inside.CutBottom(ui.Margin)
		t.drawFigures(u, inside.CutTop(62))
		inside.CutTop(ui.Margin)
		t.drawIdleRules(u, inside.CutBottom(88))
		inside.CutBottom(ui.Margin)
		s.drawEndings(u, inside.CutRight(290))
		inside.CutRight(2 * ui.Margin)
		s.drawHistogram(u, inside)
	})
	if closed {
		t.stop()
		s.insight = insight{} // the coach has more to say now
	}
}

// openWorst shows the last moments of the worst run that matches.
func (s *Screen) openWorst(matches func(pilot.Result) bool) {
	if worst, found := s.trial.Worst(matches); found {
		s.trial.stop()
		s.restart(worst.Seed)
		s.seek(max(worst.Turns-lastMoments, 0))
		s.clock.Paused, s.clock.Speed = false, 1
	}
}

func anyRun(pilot.Result) bool { return true }

func (s *Screen) drawTrialFooter(u *ui.UI, r art.Rect) {
	t := &s.trial
	found := len(t.Results) > 0
	label := u.T("rover.trial.worst")
	if u.ButtonRight(&r, ui.Button{Label: label, Primary: true, Disabled: !found}) {
		s.openWorst(anyRun)
	}
	if u.ButtonRight(&r, ui.Button{Label: u.T("rover.trial.again"), Icon: ui.IconDice}) {
		t.start(t.set, cli.RandomSeed())
	}
	if len(t.Results) == trialMaps {
		u.Label(r, u.T("rover.trial.seeds", "first", strconv.FormatUint(t.seed, 10), "last", strconv.FormatUint(t.seed+trialMaps-1, 10)), art.Small)
		return
	}
	u.Label(r.CutLeft(80), lang.N(len(t.Results))+" / "+lang.N(trialMaps), art.Small)
	u.Meter(r.Pad(ui.Gap, 13), float64(len(t.Results))/trialMaps, ui.Accent)
}

func (t *trialDialog) highest() (score int) {
	for _, r := range t.Results {
		score = max(score, r.Score)
	}
	return score
}

func (t *trialDialog) drawFigures(u *ui.UI, r art.Rect) {
	worst, _ := t.Worst(anyRun)
	mean := strings.Replace(strconv.FormatFloat(t.MeanScore(), 'f', 1, 64), ".", u.T("rover.decimal-mark"), 1)
	figures := [][2]string{
		{"rover.trial.mean", mean},
		{"rover.trial.cleared", u.Percent(float64(t.ClearedFirstLevel()) / float64(max(len(t.Results), 1)))},
		{"rover.trial.lowest", lang.N(worst.Score)},
		{"rover.trial.highest", lang.N(t.highest())},
	}
	for i, figure := range figures {
		box := r.Column(i, len(figures), ui.Gap)
		u.Rounded(box, 7, ui.Sunken)
		box = box.Pad(ui.Margin, 6)
		u.Label(box.CutTop(32), figure[1], art.Title)
		u.Label(box, u.T(figure[0]), art.Small)
	}
}

func (s *Screen) drawHistogram(u *ui.UI, r art.Rect) {
	const mostBars = 40
	t := &s.trial
	u.Label(r.CutTop(22), u.T("rover.trial.histogram"), art.Strong)
	// Bars cover whole levels once single scores are too many.
	top, width := (t.highest()/rover.SamplesPerLevel+1)*rover.SamplesPerLevel, 1
	if top > mostBars {
		width = rover.SamplesPerLevel * (1 + top/rover.SamplesPerLevel/mostBars)
	}
	bars, tallest := make([]float64, (top+width-1)/width), 0.0
	for _, result := range t.Results {
		bars[result.Score/width]++
		tallest = max(tallest, bars[result.Score/width])
	}
	scale := r.CutLeft(30)
	axis := r.CutBottom(22)
	r.CutTop(ui.Margin)
	u.Text(pixel.V(scale.Right()-6, r.Y), lang.N(int(tallest)), art.Small.Righted())
	u.Text(pixel.V(scale.Right()-6, r.Bottom()), "0", art.Small.Righted())
	u.Fill(art.R(r.X, r.Y, r.W, 1), art.Edge.Scaled(0.6))
	every := 1 + len(bars)/14
	if width == 1 && len(bars) > 10 {
		every = rover.SamplesPerLevel
	}
	for bar := 0; bar < len(bars); bar += every {
		u.Text(axis.Column(bar, len(bars), 0).Centre(), lang.N(bar*width), art.Small.Centred())
	}
	touch := u.Area(r)
	bar := u.BarChart(r, bars, art.Mix(planet.SampleColor, art.Panel, 0.15))
	if bar < 0 || bars[bar] == 0 {
		return
	}
	scores := lang.N(bar * width)
	if width > 1 {
		scores += "–" + lang.N((bar+1)*width-1)
	}
	u.Cursor = ui.CursorHand
	u.Tooltip(r, u.T("rover.trial.bar", "count", lang.N(int(bars[bar])), "scores", scores))
	if touch.Clicked {
		s.openWorst(func(result pilot.Result) bool { return result.Score/width == bar })
	}
}

func (s *Screen) drawEndings(u *ui.UI, r art.Rect) {
	u.Label(r.CutTop(22), u.T("rover.trial.endings"), art.Strong)
	r.CutTop(ui.Gap)
	for i, ending := range rover.Endings() {
		row, count := r.Row(i, len(rover.Endings()), 2), s.trial.Ended(ending)
		style := art.Body.In(art.Quiet)
		if count > 0 {
			style = art.Body
			if u.Tile(row, ui.Button{Flat: true, Tip: u.T("rover.trial.ending")}).Clicked {
				s.openWorst(func(result pilot.Result) bool { return result.Ending == ending })
			}
		}
		row = row.Pad(ui.Gap, 0)
		u.Label(row.CutLeft(118), u.Say(pilot.EndingName(ending)), style)
		u.Label(row.CutRight(36), lang.N(count), style.Righted())
		u.Meter(row.Pad(0, row.H/2-4), float64(count)/float64(max(len(s.trial.Results), 1)), endingColor(ending))
	}
}

func (t *trialDialog) drawIdleRules(u *ui.UI, r art.Rect) {
	u.Label(r.CutTop(24), u.T("rover.trial.idle"), art.Strong)
	if !t.judged(t.set) {
		return
	}
	t.scroll.Draw(u, r.Pad(0, 3), func(content art.Rect) float64 {
		idle := t.tally.Idle()
		if len(idle) == 0 {
			u.Flow(&content, u.T("rover.trial.none-idle"), art.Small, 0)
		}
		for _, finding := range idle {
			u.Flow(&content, u.Say(finding.What), art.Small.In(art.Amber), 2)
		}
		return content.Y
	})
}
