package setup

import (
	"slices"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/model"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/sky"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/screen/debrief"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// drawStage shows the two fleets facing each other across the terrain, under their prices and odds.
func (s *screen) drawStage(u *ui.UI, r art.Rect) {
	const middleWidth = 272
	middle := art.Around(r.Centre(), middleWidth, r.H)
	scale := middle.CutTop(scaleHeight)
	drawTerrain(u, middle, s.match.Region)
	for side := range team.Sides {
		s.drawFleet(u, r.Column(int(side), 2, middleWidth+2*ui.Gap), side, s.stageZoom(r.Column(0, 2, middleWidth)))
	}
	s.drawScale(u, scale)
}

// berth returns the place on a side's part of the stage of one ship of so many. The first is nearest the enemy.
func berth(r art.Rect, side team.Side, i, count int) art.Rect {
	rows := min(count, 2)
	columns := (count + rows - 1) / rows
	column, row := (i+count%rows)/rows, (i+count%rows)%rows
	if side == team.Left {
		column = columns - 1 - column
	}
	if i == 0 && count%rows == 1 {
		return art.Around(r.Column(column, columns, 0).Centre(), r.W/float64(columns), r.H/2)
	}
	return r.Column(column, columns, 0).Row(row, rows, 0)
}

// stageZoom returns the one scale at which every ship of both sides fits its berth.
func (s *screen) stageZoom(r art.Rect) float64 {
	zoom := 15.0
	for side := range team.Sides {
		fleet := s.match.Hulls(side)
		for i, hull := range fleet {
			room, bounds := berth(r, side, i, len(fleet)), model.Of(hull, side).Bounds
			zoom = min(zoom, (room.W-ui.Gap)/(bounds.H+3), (room.H-34)/bounds.W)
		}
	}
	return zoom
}

func (s *screen) drawFleet(u *ui.UI, r art.Rect, side team.Side, zoom float64) {
	const roofsOffAt = 7
	fleet, color := s.match.Hulls(side), palette.Side(side)
	for i, hull := range fleet {
		box, look := berth(r, side, i, len(fleet)), model.Of(hull, side)
		box = art.Around(box.Centre(), box.W, min(box.H, look.Bounds.W*zoom+40))
		chosen := len(fleet) > 1 && i == s.chosen(side)
		if len(fleet) > 1 && u.Control(box).Clicked {
			s.sides[side].chosen = i
		}
		u.Tooltip(box, specification(u, hull))
		picture, style := box, art.Strong.Sized(13).Centred().In(art.Quiet)
		name := picture.CutBottom(24)
		if chosen || len(fleet) == 1 {
			style.Color = color
		}
		u.Glow(picture.Centre(), look.Radius()*zoom*1.7, art.Light(color.Scaled(0.12)))
		if zoom >= roofsOffAt {
			look.Display(u, picture, model.Facing(side), zoom, hull.Design.Roster())
		} else {
			look.Fit(u.Canvas, picture, model.Facing(side), zoom)
			look.Draw(u, &model.Look{Thrust: 5})
			u.Restore()
		}
		u.Label(name, u.Say(narration.Class(hull)), style)
		if !chosen {
			continue
		}
		u.Border(box.Inset(1), 8, 1.5, color)
		remove := ui.Button{Icon: ui.IconClose, Tip: u.T("setup.remove"), Flat: true}
		if u.Button(art.R(box.Right()-28, box.Y+3, 25, 25), remove) {
			s.match.SetFleet(side, slices.Delete(slices.Clone(fleet), i, i+1)...)
		}
	}
}

// drawTerrain gives a taste of a region.
func drawTerrain(u *ui.UI, r art.Rect, region space.Region) {
	size := min(r.W, r.H)
	switch region {
	case space.Asteroids:
		rocks := [...]struct{ across, down, size float64 }{{0.42, 0.42, 0.26}, {0.76, 0.72, 0.15}, {0.2, 0.8, 0.1}}
		for i, rock := range rocks {
			sky.Asteroid(u.Canvas, r.At(rock.across, rock.down), rock.size*size, i, 0)
		}
	case space.Nebulae:
		sky.Nebula(u.Canvas, r.Centre(), 0.6*size, 1, 0, 1)
	case space.Orbit:
		sky.Planet(u.Canvas, r.Centre(), 0.42*size, 1)
	}
}

const scaleHeight = 150

// drawScale weighs the sides against each other: by price, and by trial battles.
func (s *screen) drawScale(u *ui.UI, r art.Rect) {
	const lopsidedFrom = 25
	u.Glass(r)
	inside := r.Pad(ui.Margin, 4)
	prices := inside.CutTop(26)
	u.Label(prices, lang.N(s.match.Price(team.Left)), art.Heading.In(palette.Side(team.Left)))
	u.Label(prices, u.T("setup.price"), art.Small.Centred())
	u.Label(prices, lang.N(s.match.Price(team.Right)), art.Heading.Righted().In(palette.Side(team.Right)))

	cheaper, percent := s.match.Cheaper()
	verdict, style := "setup.even", art.Small.Centred()
	if percent >= lopsidedFrom {
		verdict, style.Color = "setup.lopsided."+cheaper.String(), art.Amber
	} else if cheaper != team.Nobody {
		verdict, style.Color = "setup.uneven."+cheaper.String(), art.Ink
	}
	u.Label(inside.CutTop(20), u.T(verdict, "percent", lang.N(percent)), style)
	even := ui.Button{Label: u.T("setup.make-even"), Tip: u.T("setup.make-even.tip"), Disabled: cheaper == team.Nobody}
	if u.Button(inside.CutTop(32).Pad(0, 3), even) {
		unarmed := func(hull *ship.Hull) bool { return hull.Design.Roster()[ship.Security] == 0 }
		s.match.EvenPrices(slices.DeleteFunc(ship.Builtins(), unarmed))
	}
	if s.survey != nil {
		debrief.DrawSurvey(u, inside, s.survey)
	}
}
