package challenges

import (
	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/cutaway"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/screen/doctrines"
	"github.com/allhands/allhands/modules/battle/internal/screen/forms"
	"github.com/allhands/allhands/modules/battle/internal/screen/shipyard"
)

// drawBrief tells of the challenge, and offers what the player may change.
func (s *screen) drawBrief(u *ui.UI, r art.Rect, a *attempt) {
	u.Label(r.CutTop(36), u.Say(a.Title()), art.Title)
	u.Flow(&r, u.Say(a.Brief()), art.Body, ui.Margin)

	hint := r.CutBottom(38)
	if !a.hinted {
		hint = hint.CutBottom(ui.ControlHeight)
		a.hinted = u.ButtonLeft(&hint, ui.Button{Label: u.T("academy.hint"), Icon: ui.IconHelp, Flat: true})
	} else {
		u.Paragraph(hint, u.Say(a.Hint()), art.Body.In(art.Amber))
	}
	r.CutBottom(ui.Gap)

	s.drawEntry(u, r.CutLeft(290), a)
	r.CutLeft(2 * ui.Margin)
	drawShips(u, r, a)
}

func (s *screen) drawEntry(u *ui.UI, r art.Rect, a *attempt) {
	hulls := a.match.Hulls
	if a.Orders != nil {
		u.Label(r.CutTop(28), u.T("tool.orders"), art.Strong)
		a.form.Draw(u, r.CutTop(float64(len(a.Orders))*forms.RowHeight), &a.entry.Orders, hulls[battle.Left], hulls[battle.Right])
	}
	if a.Crew {
		forms.DrawRoles(u, r.CutTop(forms.RolesHeight), &a.draft.Design)
		r.CutTop(ui.Margin)
	}
	workshop := func(button ui.Button, open func() game.Scene) {
		if u.Button(r.CutTop(ui.ControlHeight+4), button) {
			s.stale = true
			s.app.Push(open())
		}
		r.CutTop(ui.Gap)
	}
	if a.Shipyard {
		workshop(ui.Button{Label: u.T("academy.shipyard"), Icon: ui.IconGear}, func() game.Scene { return shipyard.ForChallenge(s.app, a.Challenge, a.draft) })
	}
	if a.Schema != nil {
		workshop(ui.Button{Label: u.T("academy.doctrine"), Icon: ui.IconEdit}, func() game.Scene { return doctrines.ForChallenge(s.app, a.Challenge, a.match) })
		if d := a.entry.Doctrine; d != nil {
			u.Label(r.CutTop(20), u.T("academy.doctrine.rules", "count", lang.N(d.Set.Len())), art.Small)
		}
	}
}

// drawShips shows the two ships bow to bow, to one scale.
func drawShips(u *ui.UI, r art.Rect, a *attempt) {
	u.Box(r, 10, art.Space, art.Edge)
	r = r.Inset(ui.Gap)
	captions := r.CutBottom(40)
	zoom := 12.0
	for side := range a.field.Ships {
		p := &a.field.Ships[side]
		size := p.WorldRect(p.Bounds)
		zoom = min(zoom, (r.W/2-ui.Margin)/size.W, r.H/size.H)
	}
	for side := range battle.Sides {
		p := &a.field.Ships[side]
		p.Fit(u.Canvas, r.Column(int(side), 2, ui.Gap), zoom)
		p.Draw(u.Canvas, &cutaway.Look{})
		for _, bot := range a.crews[side] {
			cutaway.Bot{Role: bot.Role}.Draw(u.Canvas, p.World(p.Square(bot.At)), 1.4*cutaway.BotSize)
		}
		u.Restore()

		caption, whose := captions.Column(int(side), 2, ui.Gap), u.T("academy.yours")
		if side == battle.Right {
			whose = u.T("academy.theirs", "doctrine", a.match.Doctrine(side).Name)
		}
		u.Label(caption.CutTop(20), u.Say(narration.Class(p.Hull)), art.Strong.Centred().In(stage.SideColor(side)))
		u.Label(caption, whose, art.Small.Centred())
	}
}
