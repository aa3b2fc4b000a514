// Package debrief is the debrief screen, and the chart of the odds that the battle screen shares.
package debrief

import (
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/analysis"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/draw/world"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship/team"
)

const rowHeight = 22

type screen struct {
	app      *game.App
	timeline *timeline.Timeline
	live     *odds.Live
	show     func(frame int)
	// shown is the ship of each side that the figures are of.
	shown   [team.Sides]ecs.ID
	reports [team.Sides]*analysis.Report
	futures Futures
	moments []analysis.Moment
	settled bool // the odds are final, and so are the moments
	// stills take the moments' pictures, from scripts.
	stills  [3]*world.View
	scripts *stage.Playback
	tip     tip
	scroll  ui.Scroll
}

// New returns the debrief of a battle that is over. It calls show when the player wants to see a phase again,
// and try, unless that is nil, to fight the battle again as its tip advises.
func New(app *game.App, t *timeline.Timeline, live *odds.Live, show func(int), try func(scenario.Match)) game.Scene {
	s := &screen{app: app, timeline: t, live: live, show: show, scripts: stage.NewPlayback(t), tip: startTip(t, try)}
	for i := range s.stills {
		s.stills[i] = world.New(t.State(0))
	}
	for side := range team.Sides {
		s.showShip(side, t.Latest().Flagship(side))
	}
	live.Focus(nil, false)
	s.Update(0)
	return s
}

func (s *screen) Help() []string { return []string{"review.help"} }

func (s *screen) Leave() { s.tip.trial.Stop() }

func (s *screen) Update(time.Duration) {
	if !s.settled {
		s.settled = s.futures.Present != nil && s.live.Done()
		s.futures = FuturesOf(s.timeline, s.live)
		s.moments = analysis.Moments(s.timeline, s.futures.Present, s.live.Ordered)
	}
	s.tip.update()
}

func (s *screen) Draw(u *ui.UI) {
	page, final := u.Bounds(), s.timeline.Latest()
	bar, back := u.TopBar(&page, u.T("review.back"), u.T("result.debrief"))
	u.Label(bar, u.Say(narration.Verdict(final))+" · "+u.Say(narration.Ending(final)), art.Small.Righted())
	page = art.Around(page.Centre(), min(page.W-2*ui.Margin, 1320), page.H-2*ui.Margin)
	s.tip.draw(u, s.app, page.CutBottom(tipHeight), s.name(team.Left))
	page.CutBottom(ui.Gap)
	s.scroll.Draw(u, page, func(content art.Rect) float64 {
		s.drawMoments(u, &content)
		s.drawWhatIf(u, &content)
		pair := func(height float64, draw func(r art.Rect, column int)) {
			row := content.CutTop(height + cardChrome)
			content.CutTop(ui.Margin)
			for column := range 2 {
				if r := row.Column(column, 2, ui.Margin); u.Shows(r.Centre(), r.H/2) {
					draw(r, column)
				}
			}
		}
		eachSide := func(key string, height float64, draw func(*ui.UI, art.Rect, team.Side)) {
			pair(height, func(r art.Rect, column int) {
				side := team.Side(column)
				draw(u, card(u, r, s.ship(side).Name+" · "+u.T(key), palette.Side(side)), side)
			})
		}
		pair(130, func(r art.Rect, column int) { []func(*ui.UI, art.Rect){s.drawOdds, s.drawHulls}[column](u, r) })
		s.drawShipChoice(u, &content)
		eachSide("review.power", 110, s.drawPower)
		crews := max(len(s.reports[team.Left].Bots), len(s.reports[team.Right].Bots))
		eachSide("review.crew", rowHeight*float64(2+crews), s.drawCrewTime)
		eachSide("review.heat", 300, s.drawHeat)
		eachSide("review.waits", 3*rowHeight, s.drawWaits)
		eachSide("review.damage", float64(len(s.sources()))*rowHeight, s.drawDamage)
		eachSide("review.luck", (luckRows+1)*rowHeight+4, s.drawLuck)
		return content.Y - ui.Margin
	})
	if back {
		s.app.Pop()
	}
}

// cardChrome is how much higher a card is than its inside.
const cardChrome = 2*ui.Margin + 28

// card draws a titled box, which lets the wheel through to the page, and returns its inside.
func card(u *ui.UI, r art.Rect, title string, color pixel.RGBA) art.Rect {
	u.Box(r, 10, art.Panel, art.Edge)
	inside := r.Inset(ui.Margin)
	head := inside.CutTop(20)
	inside.CutTop(8)
	u.Rounded(head.CutLeft(4).Pad(0, 2), 2, color)
	u.Label(head.Pad(ui.Gap, 0), title, art.Strong)
	return inside
}

// barRow draws a name, a bar and a figure.
func barRow(u *ui.UI, r art.Rect, name string, share float64, color pixel.RGBA, figure string) {
	u.Label(r.CutLeft(130), name, art.Small.In(art.Ink))
	u.Label(r.CutRight(220), figure, art.Small.Righted())
	u.Meter(r.Pad(0, r.H/2-4), share, color)
}
