package setup

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/draw/cutaway"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
)

// column is the state of one side's half of the screen.
type column struct {
	scroll    ui.Scroll
	doctrines ui.Menu
	// revealed is the hull that the list last scrolled to.
	revealed *ship.Hull
}

func (s *screen) drawColumn(u *ui.UI, r art.Rect, side battle.Side) {
	inside, state := u.Panel(r), &s.columns[side]
	head := inside.CutTop(ui.ControlHeight)
	inside.CutTop(ui.Gap)
	s.drawDoctrine(u, &head, side)
	u.Rounded(head.CutLeft(4).Pad(0, 6), 2, stage.SideColor(side))
	u.Label(head.Pad(ui.Gap, 0), u.T("setup."+side.String()), art.Heading)

	plans := s.stock.plans
	height := (inside.H + ui.Gap) / 2
	if len(plans) > 4 {
		height -= 16 // a glimpse of the third row shows that there is one
	}
	rows := (len(plans) + 1) / 2
	if chosen := s.match.Hulls[side]; chosen != state.revealed {
		row := float64(slices.IndexFunc(plans, func(p *cutaway.Plan) bool { return p.Hull == chosen }) / 2)
		state.scroll.Offset = max((row+1)*height-ui.Gap-inside.H, min(state.scroll.Offset, row*height))
		state.revealed = chosen
	}
	state.scroll.Draw(u, inside, func(content art.Rect) float64 {
		for i, plan := range plans {
			card := art.R(content.X, content.Y+float64(i/2)*height, content.W, height-ui.Gap).Column(i%2, 2, ui.Gap)
			if u.Tile(card, ui.Button{Selected: plan.Hull == s.match.Hulls[side], Color: stage.SideColor(side)}).Clicked {
				s.match.Hulls[side] = plan.Hull
			}
			if u.Shows(card.Centre(), card.H/2) {
				drawCard(u, card.Pad(10, 8), plan, side, plan.Hull == s.match.Hulls[side])
			}
		}
		return content.Y + float64(rows)*height - ui.Gap - 0.5
	})
}

func (s *screen) drawDoctrine(u *ui.UI, head *art.Rect, side battle.Side) {
	var names []string
	for _, d := range s.stock.doctrines {
		names = append(names, d.Name)
	}
	chosen := slices.Index(s.stock.doctrines, s.match.Doctrine(side))
	if s.columns[side].doctrines.Select(u, head.CutRight(150), &chosen, names...) {
		s.match.Doctrines[side] = s.stock.doctrines[chosen]
	}
	label := head.CutRight(76).Pad(ui.Gap, 0)
	u.Label(label, u.T("setup.doctrine"), art.Small.Righted())
	tip := u.T("setup.doctrine.tip")
	if d := s.match.Doctrine(side); doctrine.Builtin(d.Name) == d {
		tip += "\n" + u.T("setup.doctrine."+d.Name)
	}
	u.Tooltip(label.Union(label.Move(pixel.V(160, 0))), tip)
}

func drawCard(u *ui.UI, r art.Rect, plan *cutaway.Plan, side battle.Side, chosen bool) {
	hull, rules := plan.Hull, ship.StandardRules()
	head := r.CutTop(24)
	if chosen {
		u.Sprite(ui.IconCheck, art.Around(head.CutRight(18).Centre(), 16, 16), stage.SideColor(side))
	}
	u.Label(head, u.Say(narration.Class(hull)), art.Heading.Sized(16))
	fresh := ship.New(hull, &rules, ship.Hex{}, 0)
	bots := crew.Muster(&fresh)
	count := func(kind ship.Kind) string { return lang.N(len(hull.OfKind(kind))) }
	u.Label(r.CutBottom(18), u.T("card.arms", "cannons", count(ship.Cannon), "bays", count(ship.MissileBay), "engines", count(ship.Engine)), art.Small)
	u.Label(r.CutBottom(18), u.T("card.body", "size", lang.N(hull.Size), "bots", lang.N(len(bots)), "hull", lang.N(fresh.HullLimit())), art.Small)

	// Every ship is drawn to nearly the scale of the widest class, so that sizes can be compared.
	const widest = 24
	picture := r.Pad(0, 3)
	u.Rounded(picture, 6, art.Space)
	picture = picture.Inset(4)
	p := cutaway.Placement{Plan: plan, Angle: cutaway.BowRight * (1 - 2*float64(side)), Color: stage.SideColor(side)}
	p.Fit(u.Canvas, picture, min(picture.W, picture.H)/widest)
	p.Draw(u.Canvas, &cutaway.Look{Thrust: 1})
	for _, bot := range bots {
		cutaway.Bot{Role: bot.Role}.Draw(u.Canvas, p.World(plan.Square(bot.At)), 1.5*cutaway.BotSize)
	}
	u.Restore()
}
