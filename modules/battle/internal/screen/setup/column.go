package setup

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/draw/model"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// column is the state of one side's half of the screen.
type column struct {
	scroll    ui.Scroll
	doctrines ui.Menu
	// revealed is the hull that the list last scrolled to.
	revealed *ship.Hull
}

func (s *screen) drawColumn(u *ui.UI, r art.Rect, side team.Side) {
	inside, state := u.Panel(r), &s.columns[side]
	head := inside.CutTop(ui.ControlHeight)
	inside.CutTop(ui.Gap)
	s.drawDoctrine(u, &head, side)
	u.Rounded(head.CutLeft(4).Pad(0, 6), 2, palette.Side(side))
	u.Label(head.Pad(ui.Gap, 0), u.T("setup."+side.String()), art.Heading)

	hulls := s.stock.hulls
	height := (inside.H + ui.Gap) / 2
	if len(hulls) > 4 {
		height -= 16 // a glimpse of the third row shows that there is one
	}
	rows := (len(hulls) + 1) / 2
	if chosen := s.match.Hull(side); chosen != state.revealed {
		row := float64(slices.Index(hulls, chosen) / 2)
		state.scroll.Offset = max((row+1)*height-ui.Gap-inside.H, min(state.scroll.Offset, row*height))
		state.revealed = chosen
	}
	state.scroll.Draw(u, inside, func(content art.Rect) float64 {
		for i, hull := range hulls {
			card := art.R(content.X, content.Y+float64(i/2)*height, content.W, height-ui.Gap).Column(i%2, 2, ui.Gap)
			if u.Tile(card, ui.Button{Selected: hull == s.match.Hull(side), Color: palette.Side(side)}).Clicked {
				s.match.SetFleet(side, hull)
			}
			if u.Shows(card.Centre(), card.H/2) {
				drawCard(u, card.Pad(10, 8), hull, side, hull == s.match.Hull(side))
			}
		}
		return content.Y + float64(rows)*height - ui.Gap - 0.5
	})
}

func (s *screen) drawDoctrine(u *ui.UI, head *art.Rect, side team.Side) {
	var names []string
	for _, d := range s.stock.doctrines {
		names = append(names, d.Name)
	}
	chosen := slices.Index(s.stock.doctrines, s.match.Doctrine(side))
	if s.columns[side].doctrines.Select(u, head.CutRight(150), &chosen, names...) {
		s.match.SetDoctrine(side, s.stock.doctrines[chosen])
	}
	label := head.CutRight(76).Pad(ui.Gap, 0)
	u.Label(label, u.T("setup.doctrine"), art.Small.Righted())
	tip := u.T("setup.doctrine.tip")
	if d := s.match.Doctrine(side); doctrine.Builtin(d.Name) == d {
		tip += "\n" + u.T("setup.doctrine."+d.Name)
	}
	u.Tooltip(label.Union(label.Move(pixel.V(160, 0))), tip)
}

func drawCard(u *ui.UI, r art.Rect, hull *ship.Hull, side team.Side, chosen bool) {
	head := r.CutTop(24)
	if chosen {
		u.Sprite(ui.IconCheck, art.Around(head.CutRight(18).Centre(), 16, 16), palette.Side(side))
	}
	u.Label(head.CutRight(60).Pad(4, 0), u.T("card.price", "price", lang.N(hull.Price)), art.Small.Righted())
	u.Label(head, u.Say(narration.Class(hull)), art.Heading.Sized(16))
	fresh := ship.New(hull, ship.StandardRules(), space.Course{})
	count := func(kind ship.Kind) string { return lang.N(len(hull.OfKind(kind))) }
	u.Label(r.CutBottom(18), u.T("card.arms", "cannons", count(ship.Cannon), "bays", count(ship.MissileBay), "engines", count(ship.Engine)), art.Small)
	u.Label(r.CutBottom(18), u.T("card.body", "size", lang.N(hull.Size), "bots", lang.N(hull.Design.Bots()), "hull", lang.N(fresh.HullLimit())), art.Small)

	// Every ship is drawn to nearly the scale of the widest class, so that sizes can be compared.
	const widest = 30
	picture := r.Pad(0, 3)
	u.Rounded(picture, 6, art.Space)
	picture = picture.Inset(4)
	model.Of(hull, side).Display(u, picture, model.Facing(side), min(picture.W, picture.H)/widest, hull.Design.Roster())
}
