package debrief

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/analysis"
	"github.com/allhands/allhands/modules/battle/internal/draw/bots"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/modules/battle/internal/draw/model"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// states are a bot's states in the order of its bar.
var states = []struct {
	state crew.State
	color pixel.RGBA
}{
	{crew.Working, art.Green}, {crew.Walking, art.Blue}, {crew.WaitingForPower, art.Amber}, {crew.Idle, art.Quiet},
	{crew.Fighting, art.Violet}, {crew.Retreating, art.Pink}, {crew.Broken, art.Red}, {crew.Lost, art.Ink},
}

func (s *screen) drawCrewTime(u *ui.UI, r art.Rect, side team.Side) {
	key := r.CutTop(rowHeight)
	for _, entry := range states {
		if !slices.ContainsFunc(s.reports[side].Bots, func(b analysis.Bot) bool { return b.Phases[entry.state] > 0 }) {
			continue
		}
		name := u.T("state." + entry.state.String())
		if key.W < 14+art.Small.Width(name) {
			key = r.CutTop(rowHeight)
		}
		u.Rounded(art.Around(key.CutLeft(14).At(0.3, 0.45), 9, 9), 2, entry.color)
		key.CutLeft(u.Label(key.Move(pixel.V(0, -1)), name, art.Small) + 10)
	}
	for _, bot := range s.reports[side].Bots {
		row := r.CutTop(rowHeight)
		bots.Portrait(u.Canvas, row.CutLeft(22).At(0.4, 0.5), 18, bot.Role, bots.Calm)
		u.Label(row.CutLeft(70), bot.Name, art.Small.In(art.Ink))
		bar := row.Pad(0, 3)
		for _, entry := range states {
			phases := bot.Phases[entry.state]
			part := bar.CutLeft(row.W * float64(phases) / float64(s.timeline.Len()))
			u.Fill(part.Pad(0.5, 0), art.Mix(entry.color, art.Panel, 0.25))
			u.Tooltip(part, u.T("review.phases", "count", lang.N(phases), "state", u.T("state."+entry.state.String())))
			if part.W >= 20 {
				u.Label(part, lang.N(phases), art.Strong.Sized(13).Centred().In(art.Space))
			}
		}
	}
}

func (s *screen) drawHeat(u *ui.UI, r art.Rect, side team.Side) {
	p, heat := model.Of(s.ship(side).Hull, side), s.reports[side].Heat
	most, walks := 1, 0
	for _, steps := range heat {
		most = max(most, steps)
	}
	for _, bot := range s.reports[side].Bots {
		walks += bot.MarkerWalks
	}
	u.Label(r.CutBottom(18), u.T("review.heat.key", "most", lang.N(most), "walks", lang.N(walks)), art.Small)
	u.Save()
	defer u.Restore()
	u.Transform(r.Centre(), min(r.W/(p.Floor().W+1), r.H/(p.Floor().H+1), 18), 0)
	p.Plan.Draw(u, &deck.Look{})
	for id := range p.Hull.Modules {
		u.Fill(p.Room(ship.ModuleID(id)), art.Space.Scaled(0.35))
	}
	for y := range p.Hull.Rows * ship.ModuleSquares {
		for x := range p.Hull.Cols * ship.ModuleSquares {
			square := ship.Square{X: x, Y: y}
			if share := math.Sqrt(float64(heat[square]) / float64(most)); share > 0 {
				size := 0.4 + 0.55*share
				u.Rounded(art.Around(p.Square(square), size, size), 0.15,
					art.Fade(art.Mix(art.Red, art.Yellow, share), 0.5+share/2))
			}
		}
	}
}

// decimal writes a number with one decimal, as the language does.
func decimal(u *ui.UI, value float64) string {
	return strings.Replace(fmt.Sprintf("%.1f", value), ".", u.T("review.decimal-point"), 1)
}

func (s *screen) drawWaits(u *ui.UI, r art.Rect, side team.Side) {
	for system := range ship.Systems {
		requests, mean, longest := s.reports[side].MeanWait(system)
		figure := u.T("review.wait", "requests", lang.N(requests), "mean", decimal(u, mean), "longest", lang.N(longest))
		rounds := mean / float64(s.timeline.Match.Rules.PhasesPerRound)
		barRow(u, r.CutTop(rowHeight), u.Say(narration.System(system)), rounds, palette.System(system), figure)
	}
}

// sources returns what did damage to either of the two ships.
func (s *screen) sources() (sources []battle.Source) {
	for source := range battle.Sources {
		if s.reports[team.Left].Damage[source]+s.reports[team.Right].Damage[source] > 0 {
			sources = append(sources, source)
		}
	}
	return sources
}

func (s *screen) drawDamage(u *ui.UI, r art.Rect, side team.Side) {
	most := max(1, slices.Max(s.reports[team.Left].Damage[:]), slices.Max(s.reports[team.Right].Damage[:]))
	for _, source := range s.sources() {
		row, damage := r.CutTop(rowHeight), s.reports[side].Damage[source]
		u.Label(row.CutLeft(160), u.T("source."+source.String()), art.Small.In(art.Ink))
		u.Label(row.CutRight(40), lang.N(damage), art.Small.Righted())
		u.Meter(row.Pad(0, row.H/2-4), float64(damage)/float64(most), art.Orange)
	}
}

// luckRows is how many of a crew's commonest actions the luck card lists.
const luckRows = 5

func (s *screen) drawLuck(u *ui.UI, r art.Rect, side team.Side) {
	report := s.reports[side]
	drawLuckRow(u, r.CutTop(rowHeight), u.T("review.all-rolls"), report.Luck, art.Strong.Sized(13))
	r.CutTop(4)
	var actions []crew.Action
	for action := range crew.Actions {
		if report.LuckAt[action].Checks > 0 {
			actions = append(actions, action)
		}
	}
	slices.SortStableFunc(actions, func(a, b crew.Action) int {
		return cmp.Compare(report.LuckAt[b].Checks, report.LuckAt[a].Checks)
	})
	for _, action := range actions[:min(len(actions), luckRows)] {
		name := u.Say(narration.Action(crew.Job{Action: action}))
		drawLuckRow(u, r.CutTop(rowHeight), name, report.LuckAt[action], art.Small.In(art.Ink))
	}
}

// drawLuckRow draws a bar to the right of the middle for good luck, and to the left for bad.
// Its full length is three standard deviations.
func drawLuckRow(u *ui.UI, r art.Rect, name string, luck analysis.Luck, style art.Style) {
	u.Tooltip(r, u.T("review.luck.tip"))
	u.Label(r.CutLeft(140), name, style)
	won, rolls, expected := lang.N(luck.Successes), lang.N(luck.Checks), decimal(u, luck.Expected)
	u.Label(r.CutRight(190), u.T("review.rolls", "won", won, "rolls", rolls, "expected", expected), art.Small.Righted())
	track := r.Pad(0, r.H/2-4)
	u.Fill(track, ui.Sunken)
	reach, color := pixel.Clamp(luck.Surplus()/math.Sqrt(max(luck.Variance, 0.01))/3, -1, 1)*track.W/2, art.Green
	if reach < 0 {
		color = art.Orange
	}
	u.Fill(art.R(track.Centre().X+min(reach, 0), track.Y, math.Abs(reach), track.H), color)
	u.Fill(art.Around(track.Centre(), 1, 14), art.Quiet)
}
