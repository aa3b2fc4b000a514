package voyage

import (
	"slices"
	"strings"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/draw/bots"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/modules/battle/internal/draw/model"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/screen/shipyard"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

const (
	dockWidth  = 620
	dockHeight = 500
	// dockList is the room for five wares below their heading.
	dockList   = 24 + 5*(wareHeight+3)
	wareHeight = 42
)

// ware is an offer as the dock lists it.
type ware struct {
	campaign.Offer
	name, detail, about string
	picture             func(art.Rect)
}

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

func (s *screen) wareOf(u *ui.UI, o campaign.Offer) ware {
	v, w := s.v, ware{Offer: o}
	w.picture = func(r art.Rect) { u.Sprite(ui.IconGear, r.Inset(8), art.Cyan) }
	module := func(kind ship.Kind) {
		w.name, w.about = u.Say(kind.Phrase()), u.T("shipyard.kind."+kind.String())+"."
		w.detail = u.T("voyage.dock.aboard", "n", lang.N(len(v.Ship.Hull.OfKind(kind))))
		w.picture = func(r art.Rect) { deck.Icon(u.Canvas, r, kind) }
	}
	switch o.Verb {
	case campaign.Repair:
		w.name = u.T("voyage.dock.patch")
		if o.N == campaign.WholeHull {
			w.name = u.T("voyage.dock.whole")
		}
	case campaign.Mend:
		w.name = u.T("voyage.dock.mend", "count", lang.N(len(v.Ship.Slagged)))
	case campaign.Hire:
		bot := &v.Dock.Recruits[o.N]
		w.name, w.detail = bot.Name, tradeOf(u, bot)
		w.picture = func(r art.Rect) { drawBot(u, r.At(0.5, 0.56), 24, bot, bots.Calm) }
		w.about = u.T("roles.tip." + bot.Role.String())
		for _, trait := range bot.Traits {
			w.name, w.about = w.name+" · "+u.Say(trait.Phrase()), u.Say(trait.Reason(bot.Name))
		}
	case campaign.Buy:
		module(v.Dock.Stock[o.N].Kind())
	case campaign.Sell:
		module(v.Ship.Hull.Modules[o.N].Kind)
	default:
		escort := &v.Escorts[o.N]
		w.name, w.detail = escort.Name, u.T("voyage.dock.release")
		if o.Verb == campaign.RepairEscort {
			w.detail = u.T("voyage.dock.overhaul", "hull", u.Percent(float64(escort.HullLeft())/100))
		}
		w.picture = func(r art.Rect) { model.Of(escort.Hull, team.Left).Portrait(u, r, model.BowRight, &model.Look{}) }
	}
	return w
}

func drawWare(u *ui.UI, r art.Rect, w ware) (clicked, pointed bool) {
	touch := u.Tile(r, ui.Button{Disabled: !w.Open()})
	pointed = touch.Focused || u.Over(r)
	// The second half of a double click would land on the ware that has moved up.
	clicked = touch.Clicked && (touch.Presses < 2 || w.Verb == campaign.Repair)
	u.Save()
	defer u.Restore()
	if !w.Open() {
		u.Fade(0.5)
	}
	r = r.Pad(5, 4)
	w.picture(r.CutLeft(r.H))
	r = r.Pad(ui.Gap, 0)
	if w.Price != 0 || w.Open() {
		drawPrice(u, &r, w.Price, art.Amber)
	}
	if w.detail != "" {
		u.Label(r.CutBottom(r.H/2), w.detail, art.Small)
	}
	u.Label(r, w.name, art.Strong)
	return clicked, pointed
}

func (s *screen) dockAnswers(u *ui.UI) []answer {
	return []answer{
		{ui.Button{Label: u.T("voyage.dock.refit"), Icon: ui.IconEdit, Tip: u.T("voyage.dock.refit.tip")}, s.refit},
		{ui.Button{Label: u.T("voyage.dock.leave"), Primary: true}, s.doing(campaign.Action{})},
	}
}

func (s *screen) refit() {
	v := s.book.Voyage
	s.app.Push(shipyard.ForRefit(s.app, shipyard.Refit{
		Design: v.Design(), Match: scenario.Match{Scenario: v.Rehearsal()}, Funds: v.Salvage, Stock: v.InStock, Quote: v.Quote,
		Accept: func(design *ship.Design) error {
			defer s.refresh()
			return s.book.Refit(design)
		},
	}))
}
