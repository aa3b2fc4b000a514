package voyage

import (
	"cmp"
	"strings"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
)

// turningPoint is one card of those that say where the voyage was won or lost.
type turningPoint struct {
	heading       string
	color         pixel.RGBA
	entry         *campaign.Entry
	first, second string
	changes       []campaign.Change
	// from is the phase from which its battle is worth watching.
	from int
}

func (s *screen) turningPoints(u *ui.UI) (points []turningPoint) {
	worst, best := s.v.TurningPoints()
	for _, p := range []turningPoint{
		{heading: "best", color: art.Green, entry: best}, {heading: "worst", color: art.Orange, entry: worst},
	} {
		if e := p.entry; e != nil {
			p.heading = u.T("voyage.review."+p.heading, "n", lang.N(max(e.Swing, -e.Swing)))
			p.first, p.changes = strings.TrimSpace(u.Say(e.Choice)+" "+u.Say(e.Text)), e.Changes
			points = append(points, p)
		}
	}
	last := turningPoint{heading: u.T("voyage.review.last"), color: art.Cyan, entry: s.v.Last()}
	last.first, last.second = s.review.tell(u)
	last.first = cmp.Or(last.first, u.Say(last.entry.Text))
	if s.review != nil && s.review.moment != nil {
		last.from = s.review.moment.Frame
	}
	return append(points, last)
}

func (s *screen) drawTurningPoints(u *ui.UI, r art.Rect) (then func()) {
	points := s.turningPoints(u)
	for i, p := range points {
		box := u.Panel(r.Column(i, len(points), ui.Gap)).Pad(0, -4)
		head := box.CutTop(40)
		watch := ui.Button{Icon: ui.IconPlay, Tip: u.T("voyage.review.watch")}
		if p.entry.Battle > 0 && u.ButtonRight(new(head.Pad(0, 4)), watch) {
			then = func() { s.watch(p.entry.Battle, p.from) }
		}
		u.Label(head.CutTop(18), p.heading, art.Strong.Sized(13).In(p.color))
		u.Label(head, u.Say(p.entry.Title), art.Strong)
		s.turning[i].Draw(u, box, func(page art.Rect) float64 {
			u.Flow(&page, p.first, art.Small.In(art.Ink), 4)
			if p.second != "" {
				u.Flow(&page, p.second, art.Small.In(art.Ink), 0)
			}
			if len(p.changes) > 0 {
				page.CutTop(flowChanges(u, u.Translator, page, p.changes))
			}
			return page.Y
		})
	}
	return then
}
