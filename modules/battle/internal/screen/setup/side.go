package setup

import (
	"slices"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/draw/model"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// sidePanel is the state of one side's half of the screen.
type sidePanel struct {
	// chosen is the place in the fleet of the ship that the cards replace.
	chosen    int
	doctrines ui.Menu
}

// chosen returns the index in its fleet of a side's chosen ship.
func (s *screen) chosen(side team.Side) int {
	return min(s.sides[side].chosen, len(s.match.Fleet(side))-1)
}

func (s *screen) replaceChosen(side team.Side, hull *ship.Hull) {
	fleet := s.match.Hulls(side)
	fleet[s.chosen(side)] = hull
	s.match.SetFleet(side, fleet...)
}

func (s *screen) drawSide(u *ui.UI, r art.Rect, side team.Side) {
	u.Glass(r)
	inside, fleet, color := r.Inset(ui.Gap), s.match.Hulls(side), palette.Side(side)
	head, present := inside.CutTop(ui.ControlHeight), fleet[s.chosen(side)]
	inside.CutTop(ui.Gap)

	add := ui.Button{Label: u.T("setup.add"), Icon: ui.IconPlus, Disabled: len(fleet) == battle.MaxFleet}
	add.Tip = u.T("setup.add.tip", "max", lang.N(battle.MaxFleet))
	if u.ButtonRight(&head, add) {
		s.match.SetFleet(side, append(fleet, present)...)
		s.sides[side].chosen = len(fleet)
	}
	s.drawDoctrine(u, &head, side)
	u.Rounded(head.CutLeft(4).Pad(0, 6), 2, color)
	u.Label(head.Pad(ui.Gap, 0), u.T("setup."+side.String()), art.Heading)

	classes := ship.Classes()
	for i, hull := range classes {
		card := inside.Column(i, len(classes)+1, 6)
		if u.Tile(card, ui.Button{Selected: hull == present, Color: color}).Clicked {
			s.replaceChosen(side, hull)
		}
		drawThumbnail(u, card.Inset(4), hull, side, u.Say(narration.Class(hull)))
	}
	more, other := inside.Column(len(classes), len(classes)+1, 6), !slices.Contains(classes, present)
	if u.Tile(more, ui.Button{Selected: other, Color: color}).Clicked {
		s.catalog = catalog{open: true, side: side}
	}
	if !other {
		present = ship.Class("cruiser")
	}
	drawThumbnail(u, more.Inset(4), present, side, u.T("setup.more"))
}

func drawThumbnail(u *ui.UI, r art.Rect, hull *ship.Hull, side team.Side, label string) {
	// Every ship is drawn to nearly one scale, so that sizes can be compared.
	const widest = 34
	u.Label(r.CutBottom(20), label, art.Strong.Sized(13).Centred())
	model.Of(hull, side).Fit(u.Canvas, r, model.BowUp, min(r.W, r.H)/widest)
	model.Of(hull, side).Draw(u, &model.Look{})
	u.Restore()
}

func (s *screen) drawDoctrine(u *ui.UI, head *art.Rect, side team.Side) {
	var names []string
	for _, d := range s.stock.doctrines {
		names = append(names, u.BuiltIn(d.Name))
	}
	menu := head.CutRight(120)
	chosen := slices.Index(s.stock.doctrines, s.match.Doctrine(side))
	if s.sides[side].doctrines.Select(u, menu, &chosen, names...) {
		s.match.SetDoctrine(side, s.stock.doctrines[chosen])
	}
	label := head.CutRight(76).Pad(ui.Gap, 0)
	u.Label(label, u.T("setup.doctrine"), art.Small.Righted())
	tip := u.T("setup.doctrine.tip")
	if d := s.match.Doctrine(side); doctrine.Builtin(d.Name) == d {
		tip += "\n" + u.T("setup.doctrine."+d.Name)
	}
	u.Tooltip(label.Union(menu), tip)
}
