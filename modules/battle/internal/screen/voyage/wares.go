package voyage

import (
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/draw/bots"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/modules/battle/internal/draw/model"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// ware is an offer as the dock lists it.
type ware struct {
	campaign.Offer
	name, detail, about string
	picture             func(art.Rect)
}

func (s *screen) wareOf(u *ui.UI, o campaign.Offer) ware {
	v, w := s.v, ware{Offer: o}
	w.picture = func(r art.Rect) { u.Sprite(ui.IconGear, r.Inset(8), art.Cyan) }
	module := func(kind ship.Kind) {
		w.name, w.about = u.Say(kind.Phrase()), u.T("shipyard.kind."+kind.String())+"."
		if perk := campaign.Perk(kind); perk.Key != "" {
			w.about += " " + u.Say(perk)
		}
		if kind == ship.Teleporter {
			w.about += " " + u.T("voyage.dock.boarders", "n", lang.N(campaign.BoardingCrew))
		}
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
		module(v.Dock.Stock[o.N])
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
