package voyage

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
)

const (
	flightSeconds = 0.8
	stopRadius    = 27
	captionHeight = 62
)

// flight is the ship on its way to the stop that the voyage is at.
type flight struct {
	from int
	left float64 // seconds
}

// chart lays a sector's stops out in an area.
type chart struct {
	area  art.Rect
	stops []campaign.Stop
	// zoom enlarges the pictures on a large screen.
	zoom float64
}

// x returns where a column lies. There is room to the left of the first for the Recall.
func (c *chart) x(column float64) float64 {
	return c.area.X + c.area.W*(column+0.8)/(float64(c.stops[len(c.stops)-1].Column)+1.35)
}

func (c *chart) at(stop int) pixel.Vec {
	column := c.stops[stop].Column
	rows := campaign.Column(c.stops, column)
	down := (float64(stop-rows[0]) + 0.5) / float64(len(rows))
	sway := noise.Hash(stop, len(c.stops[stop].Name)) - 0.5
	return pixel.V(c.x(float64(column)+0.2*sway), c.area.Y+c.area.H*down-16)
}

// drawMap draws the sector, and returns the player's answer, if any.
func (s *screen) drawMap(u *ui.UI, r art.Rect) (then func()) {
	foot := r.CutBottom(captionHeight+ui.Gap).Pad(ui.Margin, 0)
	foot.CutBottom(ui.Gap)
	c := &chart{area: art.Around(r.Centre(), min(r.W, 1700), min(r.H, 800)), stops: s.v.Map}
	c.zoom = min(max(min(c.area.W/1024, c.area.H/430), 1), 1.6)
	s.drawTerrain(u, c)
	s.drawWays(u, c)
	s.drawRecall(u, c, art.R(r.X, r.Y, r.W, u.Bounds().H-r.Y))

	pointed := -1
	for stop := range c.stops {
		touch := s.drawMapStop(u, c, stop)
		if touch.Hovered || touch.Focused {
			pointed = stop
		}
		if o, offered := s.course(stop); offered && o.Open() && touch.Clicked {
			then = s.doing(o.Action)
		}
	}
	s.drawFleetOnMap(u, c)
	if s.flight.left > 0 {
		return nil
	}

	rest := s.offer(campaign.Rest)
	button := ui.Button{Label: u.T("voyage.rest"), Icon: ui.IconGear, Disabled: !rest.Open()}
	box := foot.CutRight(button.Width() + ui.Margin)
	foot.CutRight(ui.Gap)
	if u.Button(box.Pad(0, 12), button) {
		then = s.doing(rest.Action)
	}
	switch {
	case pointed >= 0:
		title, text := s.describe(u, pointed)
		drawCaption(u, foot, title, text)
	case u.Over(box):
		terms := u.T("voyage.rest.terms", "n", lang.N(content.Builtin().Rest))
		drawCaption(u, foot, u.T("voyage.rest.title"), terms+" "+u.Say(rest.Closed))
	default:
		s.drawChatter(u, foot)
	}
	return then
}

// course returns the offer to jump to a stop, if there is one.
func (s *screen) course(stop int) (campaign.Offer, bool) {
	jump := campaign.Action{Verb: campaign.Jump, N: stop}
	if i := slices.IndexFunc(s.offers, func(o campaign.Offer) bool { return o.Action == jump }); i >= 0 {
		return s.offers[i], true
	}
	return campaign.Offer{}, false
}
