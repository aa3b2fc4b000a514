package forms

import (
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/bots"
	"github.com/allhands/allhands/ship"
)

// RolesHeight is the room that [DrawRoles] takes.
const RolesHeight = float64(ship.Roles+1) * roleHeight

const roleHeight = 27

// DrawRoles lets the player share a design's berths out among the roles. Set priced where bots are paid for.
func DrawRoles(u *ui.UI, r art.Rect, design *ship.Design, priced bool) {
	roster, aboard := design.Roster(), design.Bots()
	head := r.CutTop(roleHeight)
	u.Label(head, u.T("roles.title"), art.Strong)
	count := art.Small.Righted()
	if aboard != design.Berths() {
		count = count.In(art.Amber)
	}
	berths := u.T("roles.berths", "bots", lang.N(aboard), "berths", lang.N(design.Berths()))
	u.Label(head.CutRight(head.W*0.7), berths, count)

	for role := range ship.Roles {
		row, name := r.CutTop(roleHeight).Pad(0, 1), u.Say(role.Phrase())
		bots.Portrait(u.Canvas, row.CutLeft(24).Centre(), 20, role, bots.Calm)
		more := ui.Button{Icon: ui.IconPlus, Tip: u.T("roles.more", "role", name), Disabled: aboard >= design.Berths()}
		if u.Button(row.CutRight(30), more) {
			roster[role]++
		}
		u.Label(row.CutRight(30), lang.N(roster[role]), art.Strong.Centred())
		fewer := ui.Button{
			Icon: ui.IconMinus, Tip: u.T("roles.fewer", "role", name), Disabled: roster[role] == 0 || aboard == 1,
		}
		if u.Button(row.CutRight(30), fewer) {
			roster[role]--
		}
		if priced {
			price := u.T("card.price", "price", lang.N(role.Price()))
			u.Label(row.CutRight(50).Pad(6, 0), price, art.Small.Righted().In(art.Amber))
		}
		u.Label(row.Pad(6, 0), name, art.Body)
		u.Tooltip(row, u.T("roles.tip."+role.String()))
	}
	design.SetRoster(roster)
}
