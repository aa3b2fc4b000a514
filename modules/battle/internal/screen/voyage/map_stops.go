package voyage

import (
	"cmp"
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/modules/battle/internal/draw/bots"
	"github.com/allhands/allhands/modules/battle/internal/draw/model"
	"github.com/allhands/allhands/modules/battle/internal/draw/places"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

var stopColors = map[campaign.Kind]pixel.RGBA{
	campaign.UnknownStop: art.Quiet, campaign.StartStop: art.Quiet, campaign.BattleStop: art.Pink,
	campaign.EliteStop: art.Orange, campaign.EventStop: art.Violet, campaign.DockStop: art.Green,
	campaign.GuardStop: art.Red,
}

var badges = map[campaign.Kind]string{campaign.EliteStop: "!", campaign.EventStop: "?", campaign.DockStop: "+"}

// drawMapStop draws a stop as what waits there, with its name and terms below.
func (s *screen) drawMapStop(u *ui.UI, c *chart, index int) (touch ui.Touch) {
	stop, at, radius := &c.stops[index], c.at(index), stopRadius*c.zoom
	if stop.Kind == campaign.GuardStop {
		radius *= 1.7
	}
	o, offered := s.course(index)
	open := offered && o.Open()
	box := art.R(at.X-radius-28, at.Y-radius, 2*radius+56, 2*radius+38)
	if open {
		touch = u.Control(box)
	} else {
		touch = u.Area(box)
	}
	u.Save()
	defer u.Restore()
	arriving := s.flight.left > 0 && index == s.v.At
	if stop.Column < s.v.Here().Column || stop.Column == s.v.Here().Column && !open && index != s.v.At {
		u.Fade(0.45)
	}
	color := stopColors[stop.Kind]
	if stop.Kind == campaign.UnknownStop || stop.Visited && !arriving {
		u.Glow(at, 12*c.zoom, art.Light(art.Ink.Scaled(0.5)))
		u.Disc(at, 2.5, art.Ink)
		below, name, style := 18.0, stop.Name, art.Small
		if index == s.v.At { // a star's name under the ship would be taken for the ship's
			below, name, style = 42*c.zoom, s.v.Ship.Name, art.Strong.Sized(13).In(ui.Accent)
		}
		u.Text(at.Add(pixel.V(0, below)), name, style.Centred())
		return touch
	}
	if open && (touch.Hovered || touch.Focused) {
		radius, u.Cursor = radius*1.08, ui.CursorHand
		u.Ring(at, radius+5, 1.5, art.Ink)
	}
	strength := 0.45
	if open {
		strength = 1
		u.Glow(at, radius*(1.9+0.12*math.Sin(s.clock*2.5)), art.Light(color.Scaled(0.4)))
	}
	u.Disc(at, radius, art.Space.Scaled(0.86))
	u.Ring(at, radius, 1+strength, color.Scaled(strength))
	s.drawStopPicture(u, stop, at, radius)
	s.drawStopTerms(u, index, at.Add(pixel.V(0, radius+11)), open)
	return touch
}

func (s *screen) drawStopPicture(u *ui.UI, stop *campaign.Stop, at pixel.Vec, radius float64) {
	switch stop.Kind {
	case campaign.DockStop:
		places.Station(u.Canvas, at, radius*0.76, s.clock)
	case campaign.EventStop:
		sign := subject{picture: stop.Sign, hulls: []*ship.Hull{ship.Class("skiff")}, seed: len(stop.Name)}
		switch stop.Sign {
		case content.Aboard:
			bots.Portrait(u.Canvas, at, radius, ship.Science, bots.Bored)
		case content.Ship:
			stranger := model.Of(ship.Class("freighter"), team.Left)
			stranger.Portrait(u, art.Around(at, radius*1.4, radius*1.4), model.BowLeft, &model.Look{Dark: 0.3})
		case content.Station, content.Planet, content.Cloud:
			s.drawSubject(u, &sign, at, radius*0.66)
		default:
			s.drawSubject(u, &sign, at, radius*1.05)
		}
	default:
		hull := content.Builtin().Enemy(stop.Enemy).Ships[0].Hull()
		model.Of(hull, team.Right).Portrait(u, art.Around(at, radius*1.65, radius*1.65), model.BowLeft, &model.Look{})
	}
	if mark := badges[stop.Kind]; mark != "" {
		badge := at.Add(art.Polar(radius, -0.8))
		u.Disc(badge, 9, stopColors[stop.Kind])
		u.Text(badge, mark, art.Strong.In(art.Space).Centred())
	}
}

func (s *screen) drawStopTerms(u *ui.UI, index int, at pixel.Vec, open bool) {
	stop, style := &s.v.Map[index], art.Small.Centred()
	if open {
		style = art.Strong.Sized(13).Centred()
	}
	if stop.Kind == campaign.EventStop {
		u.Text(at, u.T("voyage.sign."+stop.Sign.String()), style)
		return
	}
	if !stop.Kind.Hostile() {
		u.Text(at, u.T("voyage.stop."+stop.Kind.String()), style)
		return
	}
	fight := s.v.FightAt(index)
	u.Text(at, taskOf(u, s.v.Task(fight), fight.Foe()), style)
	row := art.Around(at.Add(pixel.V(0, 17)), threatWidth, 16)
	if reward := s.v.Takings(fight.Reward); reward > 0 {
		row = art.Around(row.Centre(), threatWidth+50, 16)
		drawPrice(u, &row, reward, art.Amber)
	}
	drawThreat(u, row.CutLeft(threatWidth), s.v.Threat(fight))
}

// taskOf names a battle on the map: a plain one by its enemy, and any other by what must be done.
func taskOf(u *ui.UI, task crew.Task, foe *content.Enemy) string {
	if task == crew.Destroy {
		return cmp.Or(foe.Ships[0].Name, u.Say(foe.Title()))
	}
	return u.T("voyage.task." + task.String())
}
