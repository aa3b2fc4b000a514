package play

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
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
	t.collect(s.app)
	title := u.T("rover.trial.title", "name", s.bench.Title(), "n", lang.N(trialMaps))
	closed := u.Dialog(title, 1000, 616, func(inside art.Rect) {
		s.drawTrialFooter(u, inside.CutBottom(ui.ControlHeight))
		inside.CutBottom(ui.Gap)
		side := inside.CutRight(320)
		inside.CutRight(2 * ui.Margin)
		t.drawRivals(u, inside.CutTop(22+5*rivalRowHeight))
		inside.CutTop(ui.Margin)
		t.drawIdleRules(u, inside.CutBottom(100))
		inside.CutBottom(ui.Margin)
		s.drawWorseMaps(u, inside)
		s.drawEndings(u, side.CutTop(200))
		side.CutTop(ui.Margin)
		s.drawHistogram(u, side)
	})
	if closed {
		t.stop()
		s.insight = insight{} // the coach has more to say now
	}
}

// openRun shows the last moments of one of the trial's runs.
func (s *Screen) openRun(result pilot.Result) {
	s.trial.stop()
	s.restart(result.Seed)
	s.seek(max(result.Turns-lastMoments, 0))
	s.clock.Paused, s.clock.Speed = false, 1
}

func (s *Screen) openWorst(matches func(pilot.Result) bool) {
	worst, found := s.trial.Worst(matches)
	if found {
		s.openRun(worst)
	}
}

func anyRun(pilot.Result) bool { return true }

func (s *Screen) drawTrialFooter(u *ui.UI, r art.Rect) {
	played := len(s.trial.Results)
	if u.ButtonRight(&r, ui.Button{Label: u.T("rover.trial.worst"), Primary: true, Disabled: played == 0}) {
		s.openWorst(anyRun)
	}
	if played == trialMaps {
		u.Label(r, u.T("rover.trial.seeds", "last", lang.N(trialMaps)), art.Small)
		return
	}
	u.Label(r.CutLeft(80), lang.N(played)+" / "+lang.N(trialMaps), art.Small)
	u.Meter(r.Pad(ui.Gap, 13), float64(played)/trialMaps, ui.Accent)
}

func (t *trialDialog) highest() int { return slices.Max(append(t.scores(), 0)) }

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
	every := 1 + len(bars)/8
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
