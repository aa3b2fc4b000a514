package shipyard

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/ship"
)

const walksHeight = 24 + 3*22

// drawSample draws a module so that it fills a square.
func drawSample(c *art.Canvas, kind ship.Kind, square art.Rect, opacity float64) {
	c.Save()
	c.Fade(opacity)
	deck.Icon(c, square, kind)
	c.Restore()
}

// toolKeys are the keys that pick a tool.
var toolKeys = [ship.Kinds]ui.Key{
	ship.Helm: "1", ship.Engine: "2", ship.Cannon: "3", ship.MissileBay: "4", ship.ScienceBay: "5", ship.Hyperdrive: "6",
	ship.LifeSupport: "7", ship.Empty: "8", ship.Lance: "L", ship.IonCannon: "I", ship.PointDefence: "P", ship.Armour: "R",
	ship.Workshop: "K", ship.Teleporter: "T",
}

func (s *screen) drawPalette(u *ui.UI, r art.Rect) {
	walks := r.CutBottom(walksHeight)
	height := min((r.H-ui.Gap)/float64(ship.Kinds), 58)
	for i := 1; i <= int(ship.Kinds); i++ {
		kind, row := ship.Kind(i)%ship.Kinds, r.CutTop(height) // the eraser comes last
		row.CutBottom(2)
		tip := u.T("shipyard.kind."+kind.String()) + " (" + string(toolKeys[kind]) + ")"
		if u.Tile(row, ui.Button{Selected: s.tool == kind, Tip: tip}).Clicked || u.Pressed(toolKeys[kind]) {
			s.tool = kind
		}
		u.Save()
		if s.outOfStock(kind) {
			u.Fade(0.4)
		}
		s.drawTool(u, row.Inset(3), kind)
		u.Restore()
	}
	s.drawWalks(u, walks)
}

func (s *screen) drawTool(u *ui.UI, r art.Rect, kind ship.Kind) {
	u.Label(r.CutLeft(15), string(toolKeys[kind]), art.Code.Centred().In(art.Quiet))
	r.CutLeft(2)
	picture := r.CutLeft(r.H)
	r.CutLeft(ui.Gap)
	if kind == ship.Empty {
		u.Sprite(ui.IconClose, art.Around(picture.Centre(), 18, 18), art.Quiet)
		u.Label(r, u.T("shipyard.remove"), art.Strong)
		return
	}
	drawSample(u.Canvas, kind, picture, 1)
	u.Label(r.CutRight(22), lang.N(kind.Price()), art.Small.Righted().In(art.Amber))
	text := art.Around(r.Centre(), r.W, 24)
	u.Label(text.CutTop(18), u.Say(kind.Phrase()), art.Strong.Sized(13))
	count, color := s.draft.Design.Count(kind), palette.Kind(kind)
	if count > ship.MaxOfAKind {
		color = art.Red
	}
	u.Pips(text.CutLeft(60).Pad(0, 1), min(count, ship.MaxOfAKind), ship.MaxOfAKind, color)
}

// drawWalks tells how far a bot has to go to get away from its used markers.
func (s *screen) drawWalks(u *ui.UI, r art.Rect) {
	u.Tooltip(art.R(r.X, r.Y, r.W, walksHeight), u.T("shipyard.walks.tip"))
	u.Label(r.CutTop(24), u.T("shipyard.walks"), art.Strong)
	for _, kind := range []ship.Kind{ship.Engine, ship.ScienceBay, ship.Cannon} {
		row := r.CutTop(22)
		u.Label(row.CutLeft(row.W/2), u.Say(kind.Phrase()), art.Small)
		if steps := s.longestHop(kind); steps == ship.Unreachable {
			u.Label(row, "–", art.Small.Righted())
		} else {
			u.Label(row, u.T("shipyard.steps", "steps", lang.N(steps)), art.Small.Righted().In(walkColor(steps)))
		}
	}
}

// longestHop returns the most steps from any module of a kind to its nearest twin.
func (s *screen) longestHop(kind ship.Kind) int {
	if s.hull == nil || len(s.hull.OfKind(kind)) == 0 {
		return ship.Unreachable
	}
	hull, longest := s.hull, 0
	for _, from := range hull.OfKind(kind) {
		nearest := ship.Unreachable
		for _, to := range hull.OfKind(kind) {
			if to != from {
				nearest = min(nearest, hull.Walk(from, to))
			}
		}
		longest = max(longest, nearest)
	}
	return longest
}

// walkColor is green for a walk that costs no action, and amber for one that costs one.
func walkColor(steps int) pixel.RGBA {
	switch rules := ship.StandardRules(); {
	case steps <= rules.Stride:
		return art.Green
	case steps <= 2*rules.Stride+rules.RunSquares:
		return art.Amber
	}
	return art.Red
}
