package setup

import (
	"slices"
	"strings"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/model"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// catalog is the dialog of all hulls, for one side's chosen ship.
type catalog struct {
	open   bool
	side   team.Side
	scroll ui.Scroll
}

func (s *screen) drawCatalog(u *ui.UI) {
	const columns, height = 4, 186
	c := &s.catalog
	if !c.open {
		return
	}
	present := s.match.Hulls(c.side)[s.chosen(c.side)]
	// The classes come last, since they have cards of their own.
	hulls := slices.Concat(s.stock.hulls[len(ship.Classes()):], ship.Classes())
	closed := u.Dialog(u.T("setup.catalog"), 1180, 860, func(inside art.Rect) {
		c.scroll.Draw(u, inside, func(content art.Rect) float64 {
			for row := range slices.Chunk(hulls, columns) {
				cards := content.CutTop(height)
				content.CutTop(ui.Gap)
				for i, hull := range row {
					card := cards.Column(i, columns, ui.Gap)
					button := ui.Button{Selected: hull == present, Color: palette.Side(c.side)}
					if u.Tile(card, button).Clicked {
						s.replaceChosen(c.side, hull)
						c.open = false
					}
					if u.Shows(card.Centre(), card.H/2) {
						drawCard(u, card.Pad(10, 6), hull, c.side)
					}
				}
			}
			return content.Y - ui.Gap
		})
	})
	c.open = c.open && !closed
}

func drawCard(u *ui.UI, r art.Rect, hull *ship.Hull, side team.Side) {
	head, words := r.CutTop(24), r.CutBottom(2*art.Small.LineHeight())
	u.Label(head.CutRight(76), u.T("card.price", "price", lang.N(hull.Price)), art.Small.Righted())
	u.Label(head, u.Say(narration.Class(hull)), art.Heading.Sized(16))
	about := body(u, hull)
	if slices.Contains(ship.Builtins(), hull) {
		about = u.T("card.about." + strings.ToLower(hull.Design.Name))
	}
	u.Paragraph(words, about, art.Small)
	picture := r.Pad(0, 3)
	u.Rounded(picture, 6, art.Space)
	// A small ship is drawn smaller.
	picture = art.Around(picture.Centre(), picture.W-8, (picture.H-8)*min(1, 0.45+0.1*float64(hull.Size)))
	model.Of(hull, side).Portrait(u, picture, model.Facing(side), &model.Look{Thrust: 3})
}

func body(u *ui.UI, hull *ship.Hull) string {
	fresh := ship.New(hull, ship.StandardRules(), space.Course{})
	size, bots := lang.N(hull.Size), lang.N(hull.Design.Bots())
	return u.T("card.body", "size", size, "bots", bots, "hull", lang.N(fresh.HullLimit()))
}

// specification lists a hull's price, its figures and what it fights with.
func specification(u *ui.UI, hull *ship.Hull) string {
	var fittings []string
	others := []ship.Kind{ship.PointDefence, ship.Teleporter, ship.Armour, ship.Workshop, ship.Engine}
	for _, kind := range slices.Concat(ship.Weapons[:], others) {
		if count := len(hull.OfKind(kind)); count > 0 {
			fittings = append(fittings, lang.N(count)+"\u00a0×\u00a0"+u.Say(kind.Phrase()))
		}
	}
	return u.T("card.price", "price", lang.N(hull.Price)) + "\n" + body(u, hull) + "\n" + strings.Join(fittings, ", ")
}
