package play

import (
	"strconv"
	"strings"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
	"github.com/allhands/allhands/modules/rover/internal/draw/planet"
)

const rivalRowHeight = 27

// figures returns the mean of some scores, and the share that cleared level 1.
func figures(scores []int) (mean, cleared float64) {
	for _, score := range scores {
		mean += float64(score)
		if score >= rover.SamplesPerLevel {
			cleared++
		}
	}
	count := float64(max(len(scores), 1))
	return mean / count, cleared / count
}

// rivalColumns cuts a row of the table into the name, the mean's bar, and four figures.
func rivalColumns(row art.Rect) (name, bar art.Rect, cells [4]art.Rect) {
	row = row.Pad(ui.Gap, 0)
	for i := 3; i >= 0; i-- {
		cells[i] = row.CutRight([...]float64{52, 62, 116, 92}[i])
	}
	return row.CutLeft(156), row.Pad(0, rivalRowHeight/2-4), cells
}

// drawRivals puts the trial beside the last one and the built-in rules.
// A click on one of those compares the maps with it.
func (t *trialDialog) drawRivals(u *ui.UI, r art.Rect) {
	_, _, heads := rivalColumns(r.CutTop(22))
	for i, key := range []string{"mean", "cleared", "worse", "better"} {
		u.Label(heads[i], u.T("rover.trial."+key), art.Small.Righted())
	}
	all, top := append([]rival{{lang.P("rover.trial.these"), t.scores()}}, t.rivals...), 1.0
	for _, each := range all {
		mean, _ := figures(each.scores)
		top = max(top, mean)
	}
	for i, each := range all {
		row, style, color := r.CutTop(rivalRowHeight), art.Strong, planet.SampleColor
		name, bar, cells := rivalColumns(row)
		if i > 0 {
			style, color = art.Body, art.Quiet
			if u.Tile(row, ui.Button{Flat: true, Selected: t.against == i-1}).Clicked {
				t.against = i - 1
			}
			worse, better := t.changes(each)
			u.Label(cells[2], lang.N(len(worse)), style.In(art.Red).Righted())
			u.Label(cells[3], lang.N(better), style.In(art.Green).Righted())
		}
		mean, cleared := figures(each.scores)
		u.Label(name, u.Say(each.name), style)
		u.Meter(bar, mean/top, color)
		decimal := strings.Replace(strconv.FormatFloat(mean, 'f', 1, 64), ".", u.T("rover.decimal-mark"), 1)
		u.Label(cells[0], decimal, style.Righted())
		u.Label(cells[1], u.Percent(cleared), style.Righted())
	}
}

// drawWorseMaps offers the maps on which the rules do worse than the chosen rival.
func (s *Screen) drawWorseMaps(u *ui.UI, r art.Rect) {
	const columns, rowHeight = 4, 32
	t := &s.trial
	against := t.rivals[t.against]
	worse, _ := t.changes(against)
	u.Label(r.CutTop(24), u.Say(lang.P("rover.trial.worse-maps").With("rival", against.name)), art.Strong)
	if len(worse) == 0 && t.judged(t.set) {
		u.Label(r.CutTop(24), u.T("rover.trial.none-worse"), art.Small)
	}
	t.worseScroll.List(u, r.Pad(0, 3), (len(worse)+columns-1)/columns, rowHeight, func(line int, row art.Rect) {
		for column, index := range worse[line*columns : min((line+1)*columns, len(worse))] {
			box, result := row.Column(column, columns, 4).Pad(0, 2), t.Results[index]
			tip := u.Say(lang.P("rover.trial.open").With("ending", pilot.EndingName(result.Ending)))
			if u.Tile(box, ui.Button{Tip: tip}).Clicked {
				s.openRun(result)
			}
			box = box.Pad(ui.Gap, 0)
			u.Label(box, u.T("rover.trial.seed", "n", lang.N(index+1)), art.Small)
			u.Label(box, lang.N(against.scores[index])+" → "+lang.N(result.Score), art.Body.Righted())
		}
	})
}
