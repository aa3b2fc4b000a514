package challenges

import (
	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/model"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/screen/doctrines"
	"github.com/allhands/allhands/modules/battle/internal/screen/forms"
	"github.com/allhands/allhands/modules/battle/internal/screen/shipyard"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// drawBrief tells of the challenge, and offers what the player may change. Its ships wait beside that, in space.
func (s *screen) drawBrief(u *ui.UI, r art.Rect, a *attempt) {
	const padding = ui.Margin + ui.Gap
	brief := u.Say(a.Brief())
	head := u.Panel(r.CutTop(36+art.Body.Height(brief, r.W-2*padding)+2*ui.Margin)).Pad(ui.Gap, 0)
	u.Label(head.CutTop(34), u.Say(a.Title()), art.Title)
	u.Paragraph(head, brief, art.Body)
	r.CutTop(ui.Margin)
	entry := u.Panel(r.CutLeft(290+2*padding)).Pad(ui.Gap, 0)
	if a.hinted {
		hint := u.Say(a.Hint())
		u.Paragraph(entry.CutBottom(art.Small.Height(hint, entry.W)), hint, art.Small.In(art.Amber))
	} else {
		row := entry.CutBottom(ui.ControlHeight)
		a.hinted = u.ButtonLeft(&row, ui.Button{Label: u.T("academy.hint"), Icon: ui.IconHelp, Flat: true})
	}
	s.drawEntry(u, entry, a)
	drawShips(u, r, a)
}

func (s *screen) drawEntry(u *ui.UI, r art.Rect, a *attempt) {
	if a.Orders != nil {
		u.Label(r.CutTop(28), u.T("tool.orders"), art.Strong)
		box := r.CutTop(float64(len(a.Orders)) * forms.RowHeight)
		a.form.Draw(u, box, &a.entry.Orders, a.match.Hull(team.Left), a.match.Hull(team.Right))
	}
	if a.Crew {
		forms.DrawRoles(u, r.CutTop(forms.RolesHeight), &a.draft.Design, false)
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
		workshop(ui.Button{Label: u.T("academy.shipyard"), Icon: ui.IconGear}, func() game.Scene {
			return shipyard.ForChallenge(s.app, a.Challenge, a.draft)
		})
	}
	if a.Schema != nil {
		workshop(ui.Button{Label: u.T("academy.doctrine"), Icon: ui.IconEdit}, func() game.Scene {
			return doctrines.ForChallenge(s.app, a.Challenge, a.match)
		})
		if d := a.entry.Doctrine; d != nil {
			u.Label(r.CutTop(20), u.T("academy.doctrine.rules", "count", lang.N(d.Set.Len())), art.Small)
		}
	}
}

// drawShips shows the two ships bow to bow, to one scale.
func drawShips(u *ui.UI, r art.Rect, a *attempt) {
	r = r.Pad(2*ui.Margin, ui.Gap)
	captions := r.CutBottom(40)
	hulls, zoom := [team.Sides]*ship.Hull{a.sketch, a.match.Hull(team.Right)}, 12.0
	for side := range team.Sides {
		size := model.Of(hulls[side], side).Bounds
		zoom = min(zoom, (r.W/2-ui.Margin)/size.H, r.H/size.W)
	}
	for side := range team.Sides {
		var roster [ship.Roles]int
		if a.fault == nil {
			roster = hulls[side].Design.Roster()
		}
		model.Of(hulls[side], side).Display(u, r.Column(int(side), 2, ui.Gap), model.Facing(side), zoom, roster)

		caption, whose := captions.Column(int(side), 2, ui.Gap), u.T("academy.yours")
		if side == team.Right {
			whose = u.T("academy.theirs", "doctrine", u.BuiltIn(a.match.Doctrine(side).Name))
		}
		u.Label(caption.CutTop(20), u.Say(narration.Class(hulls[side])), art.Strong.Centred().In(palette.Side(side)))
		u.Label(caption, whose, art.Small.Centred().In(art.Ink))
	}
}
