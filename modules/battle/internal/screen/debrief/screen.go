// Package debrief is the debrief screen, and the chart of the odds that the battle screen shares.
package debrief

import (
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/analysis"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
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
	tip     tip
	scroll  ui.Scroll
}

// New returns the debrief of a battle that is over. It calls show when the player wants to see a phase again.
func New(app *game.App, t *timeline.Timeline, live *odds.Live, show func(frame int)) game.Scene {
	s := &screen{app: app, timeline: t, live: live, show: show}
	for side := range team.Sides {
		s.showShip(side, t.Latest().Flagship(side))
	}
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
	s.tip.update(s)
}

func (s *screen) Draw(u *ui.UI) {
	page, final := u.Bounds(), s.timeline.Latest()
	bar, back := u.TopBar(&page, u.T("review.back"), u.T("result.debrief"))
	u.Label(bar, u.Say(narration.Verdict(final))+" · "+u.Say(narration.Ending(final)), art.Small.Righted())
	page = art.Around(page.Centre(), min(page.W-2*ui.Margin, 1320), page.H-2*ui.Margin)
	s.scroll.Draw(u, page, func(content art.Rect) float64 {
		s.drawMoments(u, &content)
		s.tip.draw(u, &content, s)
		s.drawWhatIf(u, &content)
		s.drawShipChoice(u, &content)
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
		eachSide("review.power", 110, s.drawPower)
		eachSide("review.crew", rowHeight*float64(1+max(len(s.reports[team.Left].Bots), len(s.reports[team.Right].Bots))), s.drawCrewTime)
		eachSide("review.heat", 300, s.drawHeat)
		eachSide("review.waits", 3*rowHeight, s.drawWaits)
		eachSide("review.damage", float64(battle.Sources)*rowHeight, s.drawDamage)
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

func (s *screen) drawMoments(u *ui.UI, content *art.Rect) {
	const count = 3
	title := u.T("review.moments")
	if !s.settled {
		title = u.T("review.moments.pending")
	}
	u.Flow(content, title, art.Heading, ui.Gap)
	width, height := content.Column(0, count, ui.Margin).W-2*ui.Margin, 60.0
	for _, moment := range s.moments {
		height = max(height, art.Body.Height(u.Say(moment.What), width)+art.Small.Height(u.Say(moment.Why), width))
	}
	row, final := content.CutTop(height+78), s.timeline.Latest()
	content.CutTop(ui.Margin)
	for i, moment := range s.moments {
		box := row.Column(i, count, ui.Margin)
		if u.Tile(box, ui.Button{Tip: u.T("review.moment.tip")}).Clicked {
			s.app.Pop()
			s.show(moment.Frame)
		}
		inside, color := box.Inset(ui.Margin), palette.Side(moment.Gainer)
		head := inside.CutTop(20)
		u.Sprite(ui.IconPlay, art.Around(head.CutRight(14).Centre(), 14, 14), ui.Accent)
		u.Label(head, lang.N(i+1)+" · "+u.Say(narration.When(final, moment.Frame)), art.Small)
		key := "review.swing"
		if moment.Swing == 0 {
			key = "review.steady"
		}
		swing := u.T(key, "ship", s.name(moment.Gainer), "before", u.Percent(moment.Before), "after", u.Percent(moment.After))
		u.Label(inside.CutTop(28), swing, art.Heading.Sized(16).In(color))
		u.Flow(&inside, u.Say(moment.What), art.Body, 4)
		u.Flow(&inside, u.Say(moment.Why), art.Small, 0)
	}
}

// drawWhatIf sets the two futures side by side, if there are two.
func (s *screen) drawWhatIf(u *ui.UI, content *art.Rect) {
	first := s.timeline.Parent
	if first == nil {
		return
	}
	row := content.CutTop(cardChrome + 4*rowHeight)
	content.CutTop(ui.Margin)
	fork := narration.When(first.Latest(), s.timeline.Fork)
	for column, future := range []struct {
		key   string
		color pixel.RGBA
		final *battle.State
	}{{"review.first-future", art.Amber, first.Latest()}, {"review.this-future", art.Ink, s.timeline.Latest()}} {
		inside, final := card(u, row.Column(column, 2, ui.Margin), u.Say(lang.P(future.key).With("when", fork)), future.color), future.final
		verdict := u.Say(narration.Verdict(final)) + " · " + u.Say(narration.When(final, final.Played-1))
		u.Label(inside.CutTop(rowHeight), verdict, art.Strong.In(palette.Side(final.Result.Winner)))
		u.Label(inside.CutTop(rowHeight), u.T("ending.name."+final.Result.Ending.String()), art.Small)
		for side := range team.Sides {
			own := final.Ship(s.shown[side])
			left := u.T("review.left-over", "hull", lang.N(own.HullLeft()), "bots", lang.N(final.Able(own.ID)))
			hull := float64(own.HullLeft()) / 100
			if own.Fate == ship.Destroyed {
				left, hull = u.T("panel.fate.destroyed"), 0
			}
			barRow(u, inside.CutTop(rowHeight), own.Name, hull, palette.Side(side), left)
		}
	}
}

// barRow draws a name, a bar and a figure.
func barRow(u *ui.UI, r art.Rect, name string, share float64, color pixel.RGBA, figure string) {
	u.Label(r.CutLeft(120), name, art.Small.In(art.Ink))
	u.Label(r.CutRight(220), figure, art.Small.Righted())
	u.Meter(r.Pad(0, r.H/2-4), share, color)
}
