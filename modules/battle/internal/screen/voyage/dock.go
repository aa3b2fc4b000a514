package voyage

import (
	"slices"
	"strings"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/screen/shipyard"
	"github.com/allhands/allhands/ship"
)

const (
	dockWidth  = 620
	dockHeight = 500
	// dockList is the room for five wares below their heading.
	dockList   = 24 + 5*(wareHeight+3)
	wareHeight = 42
)

func (s *screen) drawDock(u *ui.UI, r *art.Rect) (then func()) {
	u.Label(r.CutTop(30).Column(0, 2, 0), u.Say(s.v.Last().Title), art.Title.Sized(22))
	left, right := r.Column(0, 2, ui.Margin), r.Column(1, 2, ui.Margin)
	about, foot := s.frameTerms(u), art.R(r.X, r.Y+dockList, r.W, 0)
	list := func(column *art.Rect, heading string, verbs ...campaign.Verb) {
		for _, o := range s.offers {
			if !slices.Contains(verbs, o.Verb) || o.Verb != campaign.Repair && o.Verb != campaign.Sell && o.Price == 0 {
				continue
			}
			if heading != "" {
				u.Label(column.CutTop(24), heading, art.Strong.Sized(13).In(art.Quiet))
				heading = ""
			}
			w := s.wareOf(u, o)
			clicked, pointed := drawWare(u, column.CutTop(wareHeight), w)
			if clicked {
				then = s.doing(o.Action)
			}
			if pointed {
				about = strings.TrimSpace(w.about + " " + u.Say(w.Closed))
			}
			column.CutTop(3)
		}
	}
	list(&left, u.T("voyage.dock.repairs"), campaign.Repair, campaign.Mend, campaign.RepairEscort)
	berths := s.v.Ship.Hull.Design.Berths()
	list(&left, u.T("voyage.dock.hire", "bots", lang.N(len(s.v.Crew)), "berths", lang.N(berths)), campaign.Hire)

	u.Choice(art.R(right.X, right.Y-10, right.W, 30), &s.selling, u.T("voyage.dock.buy"), u.T("voyage.dock.sell"))
	right.CutTop(24)
	if s.selling == 0 {
		list(&right, "", campaign.Buy)
	} else {
		list(&right, "", campaign.SellEscort)
		list(&right, "", campaign.Sell)
	}
	// What is pointed at is told below the lists, where it covers nothing.
	foot.Y = max(foot.Y, left.Y, right.Y) + ui.Gap
	r.CutTop(foot.Y - r.Y + u.Paragraph(foot, about, art.Small.In(art.Ink)))
	return then
}

// frameTerms says why modules cost what they do, and when the ship will grow.
func (s *screen) frameTerms(u *ui.UI) string {
	hull := s.v.Ship.Hull
	if hull.Size >= ship.MaxSize {
		return ""
	}
	missing := (hull.Size+1)*ship.ModulesPerSize - len(hull.Modules)
	return u.T("voyage.dock.frame", "count", lang.N(missing), "size", lang.N(hull.Size+1))
}

func (s *screen) dockAnswers(u *ui.UI) []answer {
	return []answer{
		{ui.Button{Label: u.T("voyage.dock.refit"), Icon: ui.IconEdit, Tip: u.T("voyage.dock.refit.tip")}, s.refit},
		{ui.Button{Label: u.T("voyage.dock.leave"), Primary: true}, s.doing(carryOn)},
	}
}

func (s *screen) refit() {
	v := s.book.Voyage
	s.app.Push(shipyard.ForRefit(s.app, shipyard.Refit{
		Design: v.Design(), Match: scenario.Match{Scenario: v.Rehearsal()},
		Funds: v.Salvage, Stock: v.InStock, Quote: v.Quote,
		Accept: func(design *ship.Design) error {
			defer s.refresh()
			return s.book.Refit(design)
		},
	}))
}
