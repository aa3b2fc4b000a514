package debrief

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/ship/team"
)

// SurveyHeight is the room that [DrawSurvey] takes.
const SurveyHeight = 62

// DrawSurvey shows each side's win rate with its uncertainty, as far as it is known.
func DrawSurvey(u *ui.UI, r art.Rect, survey *odds.Survey) {
	tally := survey.Tally()
	u.Tooltip(r, u.T("survey.tip"))
	figures, bar := r.CutTop(26), r.CutTop(16).Pad(0, 3)
	caption := "survey.done"
	if tally.Runs < survey.Runs() {
		caption = "survey.runs"
	}
	u.Label(r.CutTop(20), u.T(caption, "done", lang.N(tally.Runs), "runs", lang.N(survey.Runs())), art.Small.Centred())
	u.Fill(bar, art.Edge)
	if tally.Runs < min(EnoughRuns, survey.Runs()) {
		return
	}
	for side, style := range []art.Style{art.Heading, art.Heading.Righted()} {
		side := team.Side(side)
		margin := lang.N(int(math.Ceil(100 * tally.Margin(side))))
		u.Label(figures, u.T("survey.rate", "rate", u.Percent(tally.Rate(side)), "margin", margin),
			style.In(palette.Side(side)))
		part := art.R(bar.X, bar.Y, bar.W*tally.Rate(side), bar.H)
		u.Fill(part.Move(pixel.V(float64(side)*(bar.W-part.W), 0)), palette.Side(side))
	}
	low, high := tally.Interval(team.Left)
	u.Border(art.R(bar.X+bar.W*low-1, bar.Y-3, bar.W*(high-low)+2, bar.H+6), 2, 1, art.Ink)
}
