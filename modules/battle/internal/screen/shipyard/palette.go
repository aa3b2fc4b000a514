package shipyard

import (
	"strconv"
	"sync"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/cutaway"
	"github.com/allhands/allhands/ship"
)

const walksHeight = 24 + 3*22

// samples holds each kind of module on its own, for the palette and the pointer.
var samples = sync.OnceValue(func() (plans [ship.Kinds]*cutaway.Plan) {
	for kind := ship.Helm; kind < ship.Kinds; kind++ {
		var d ship.Design
		d.Grid[0][0] = kind
		plans[kind] = cutaway.NewPlan(d.Sketch())
	}
	return plans
})

// drawSample draws a module so that it fills a square.
func drawSample(c *art.Canvas, kind ship.Kind, square art.Rect, opacity float64) {
	c.Save()
	c.Fade(opacity)
	c.Transform(square.Centre(), square.W/cutaway.Room, 0)
	(&cutaway.Placement{Plan: samples()[kind]}).DrawRoom(c, 0, &cutaway.Look{})
	c.Restore()
}

func (s *screen) drawPalette(u *ui.UI, r art.Rect) {
	height := min((r.H-walksHeight-ui.Gap)/float64(ship.Kinds), 58)
	for i := 1; i <= int(ship.Kinds); i++ {
		kind, key := ship.Kind(i)%ship.Kinds, strconv.Itoa(i) // the eraser comes last
		row := r.CutTop(height)
		row.CutBottom(4)
		tile := ui.Button{Selected: s.tool == kind, Tip: u.T("shipyard.kind."+kind.String(), "key", key)}
		if u.Tile(row, tile).Clicked || u.Pressed(ui.Key(key)) {
			s.tool = kind
		}
		s.drawTool(u, row.Inset(5), kind)
	}
	r.CutTop(ui.Gap)
	s.drawWalks(u, r)
}

func (s *screen) drawTool(u *ui.UI, r art.Rect, kind ship.Kind) {
	picture := r.CutLeft(r.H)
	r.CutLeft(ui.Gap)
	if kind == ship.Empty {
		u.Sprite(ui.IconClose, art.Around(picture.Centre(), 18, 18), art.Quiet)
		u.Label(r, u.T("shipyard.remove"), art.Strong)
		return
	}
	drawSample(u.Canvas, kind, picture, 1)
	text := art.Around(r.Centre(), r.W, 34)
	u.Label(text.CutTop(20), u.Say(kind.Phrase()), art.Strong)
	count, color := s.draft.Design.Count(kind), cutaway.KindColor(kind)
	if count > ship.MaxOfAKind {
		color = art.Red
	}
	u.Pips(text.CutLeft(60).Pad(0, 3), min(count, ship.MaxOfAKind), ship.MaxOfAKind, color)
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
	if s.plan == nil || len(s.plan.Hull.OfKind(kind)) == 0 {
		return ship.Unreachable
	}
	hull, longest := s.plan.Hull, 0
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
