package lobby

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory/internal/draw"
	"github.com/allhands/allhands/modules/factory/internal/network/client"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
	"github.com/allhands/allhands/modules/factory/internal/screen/play"
)

func (s *join) Draw(u *ui.UI) {
	title := "net.menu.join"
	if s.watch {
		title = "net.menu.watch"
	}
	r, heading := u.Bounds(), title+".heading"
	if s.invited {
		heading = "net.invited"
	}
	draw.Depths(u.Canvas, r, pixel.V(-60, -90))
	// Escape leads back even from the address, which has the keyboard from the start.
	if _, back := u.TopBar(&r, u.T("ui.back"), u.T(title)); back || u.Take(ui.KeyEscape) {
		s.app.Pop()
	}
	r = r.Inset(ui.Gap)
	height := 420.0
	if s.invited {
		height = 300
	}
	if play.Small(u) { // at the top, clear of a phone's keyboard
		r = r.CutTop(min(r.H, height))
	}
	if s.invited || play.Small(u) {
		s.drawForm(u, headed(u, art.Around(r.Centre(), min(r.W, 520), min(r.H, height)), u.T(heading)))
		return
	}
	r = art.Around(r.Centre(), 920, height)
	s.drawForm(u, headed(u, r.CutLeft(520), u.T(heading)))
	r.CutLeft(ui.Margin)
	s.drawRecent(u, headed(u, r, u.T("net.recent")))
}

func (s *join) drawForm(u *ui.UI, r art.Rect) {
	if s.focus != nil {
		s.focus.Focus(u)
		s.focus = nil
	}
	buttons, entered := r.CutBottom(44), false
	r.CutBottom(ui.Gap)
	s.scroll.Draw(u, r, func(form art.Rect) float64 {
		form.H = math.MaxInt32
		s.drawNews(u, &form)
		entered = s.drawFields(u, &form)
		return form.Y
	})
	if s.caller != nil {
		if u.Button(buttons, ui.Button{Label: u.T("ui.cancel")}) {
			s.hangUp()
		}
		return
	}
	action := "net.join"
	if s.watch {
		action = "net.watch"
	}
	stranger, changed := errors.AsType[client.Stranger](s.problem)
	if changed && stranger.Address.Fingerprint == "" && u.ButtonRight(&buttons, ui.Button{Label: u.T("net.trust")}) {
		s.trustAnyway(stranger)
	}
	instead := ui.Button{Label: u.T("net.watch-instead"), Icon: IconWatch}
	if s.refusedFor(protocol.CodeStarted, protocol.CodeFull) && u.ButtonRight(&buttons, instead) {
		s.watch, entered = true, true
	}
	if u.Button(buttons, ui.Button{Label: u.T(action), Icon: ui.IconPlay, Primary: true}) || entered {
		s.call()
	}
}

// drawNews says what is going on, or what went wrong. It keeps its height, so that the fields stay put.
func (s *join) drawNews(u *ui.UI, form *art.Rect) {
	text, style := u.T("net.join.about"), art.Small
	switch {
	case s.caller != nil:
		text, style = u.T("net.connecting", "address", s.caller.address.String()), art.Body
	case s.problem != nil:
		text, style = u.Explain(s.problem), art.Body.In(art.Mix(art.Red, art.White, 0.35))
	case s.watch:
		text = u.T("net.watch.about")
	case s.invited:
		text = u.T("net.invited.about")
	}
	u.Paragraph(form.CutTop(max(style.Height(text, form.W), 38)+ui.Gap), text, style)
}

func (s *join) drawFields(u *ui.UI, form *art.Rect) (entered bool) {
	s.address.Hint, s.password.Hint = u.T("net.address.hint"), u.T("net.password.if-any")
	s.password.Invalid = s.refusedFor(protocol.CodePassword)
	fill := func(field *ui.Field, label string) {
		changed, done := field.Draw(u, formRow(u, form, u.T(label)))
		entered = entered || done
		if changed {
			s.problem = nil
		}
	}
	if !s.invited {
		fill(&s.address, "net.address")
	} else if s.locked { // first, where a phone shows it
		fill(&s.password, "net.password")
	}
	named := s.me.draw(u, form, !s.watch)
	if !s.invited {
		fill(&s.password, "net.password")
	}
	return entered || named
}

// drawRecent lists the seats that were left in mid-race, and then the servers.
func (s *join) drawRecent(u *ui.UI, r art.Rect) {
	const rowHeight = 54
	if len(s.memory.Servers) == 0 {
		u.Paragraph(r, u.T("net.recent.none"), art.Small)
	}
	var rows []ticket
	if !s.watch {
		rows = slices.Clone(s.memory.Tickets)
	}
	for _, server := range s.memory.Servers {
		rows = append(rows, ticket{Server: server})
	}
	for _, row := range rows[:min(len(rows), int(r.H/rowHeight))] {
		box := r.CutTop(rowHeight).Pad(0, 2)
		touch := u.Tile(box, ui.Button{Selected: row.Token != "", Color: art.Amber})
		box = box.Pad(ui.Margin, 6)
		if row.Token == "" {
			u.Label(box, row.Server, art.Body)
		} else {
			u.Label(box.Row(0, 2, 0), u.T("net.rejoin", "name", row.Name), art.Strong)
			u.Label(box.Row(1, 2, 0), row.Server, art.Small)
		}
		if touch.Clicked {
			s.address.Text, s.me.name.Text = row.Server, cmp.Or(row.Name, s.me.name.Text)
			s.call()
		}
	}
}
