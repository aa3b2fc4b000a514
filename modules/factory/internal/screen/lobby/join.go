package lobby

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
	"github.com/allhands/allhands/modules/factory/internal/screen/setup"
)

// Guest is how the screen "Join a Game" or "Watch a Game" starts out.
type Guest struct {
	Watch bool
	// Address, if given, is connected to at once. Name replaces the remembered one.
	Address, Name, Password string
}

// join is the screen on which a guest says where to go.
type join struct {
	app    *game.App
	watch  bool
	memory memory
	// stale is set while another screen may change the memory.
	stale bool

	me                identity
	address, password ui.Field
	// focus is the field that gets the keyboard in the next frame.
	focus *ui.Field
	// caller is the attempt that is under way, and ticket the token that it shows.
	caller  *party
	ticket  string
	problem error
}

// Join returns the screen "Join a Game", or "Watch a Game".
func Join(app *game.App, guest Guest) game.Scene {
	me := setup.LoadChoices(app).Me
	me.Name = cmp.Or(guest.Name, me.Name)
	s := &join{
		app: app, watch: guest.Watch, memory: recall(app), me: newIdentity(me),
		address: ui.Field{Text: guest.Address, Limit: 300}, password: ui.Field{Text: guest.Password, Limit: protocol.MaxSecretLength, Secret: true},
	}
	if s.focus = &s.address; guest.Address != "" {
		s.call()
	} else if len(s.memory.Servers) > 0 {
		s.address.Text = s.memory.Servers[0]
	}
	return s
}

func (*join) Help() []string { return []string{"net.help.join", "net.help.back", "net.help.time"} }

func (s *join) Leave() { s.hangUp() }

func (s *join) hangUp() {
	if s.caller != nil {
		s.caller.close()
		s.caller = nil
	}
}

// call starts to connect, and asks for the old seat if this player has left one there.
func (s *join) call() {
	s.hangUp()
	address, err := protocol.ParseAddress(s.address.Text)
	me := s.me.player()
	if s.problem = cmp.Or(err, factory.CheckName(me.Name)); s.problem != nil {
		return
	}
	if s.app.Confined() {
		s.problem = lang.P("net.error.unreachable", "address", address.String())
		return
	}
	hello := protocol.Hello{Watch: s.watch, Name: me.Name, Colour: me.Colour, Password: s.password.Text}
	if left, found := s.memory.ticketFor(address.String(), me.Name); found && !s.watch {
		hello.Token, hello.Race = left.Token, left.Race
	}
	s.caller, s.ticket = visit(s.app, address, hello), hello.Token
}

func (s *join) Update(time.Duration) {
	if s.stale {
		s.memory, s.stale = recall(s.app), false
	}
	if s.caller == nil {
		return
	}
	switch state := s.caller.lead.State(); {
	case state.Roster != nil:
		s.enter()
	case state.Err != nil:
		address := s.caller.address
		s.hangUp()
		s.problem = state.Err
		if s.refusedFor(protocol.CodePassword) {
			s.focus = &s.password
		}
		if s.ticket != "" && s.refusedFor(protocol.CodeOtherRace) {
			// The number that the old race gave the name must not stick to it.
			if left, found := s.memory.ticketFor(address.String(), s.me.player().Name); found {
				s.me.name.Text = cmp.Or(left.Asked, left.Name)
			}
			s.memory.dropTicket(s.ticket)
			remember(s.app, func(m *memory) { m.dropTicket(s.ticket) })
			s.call()
		}
	}
}

func (s *join) refusedFor(codes ...string) bool {
	refusal, refused := errors.AsType[*protocol.Refusal](s.problem)
	return refused && slices.Contains(codes, refusal.Code)
}

func (s *join) enter() {
	p, choices := s.caller, setup.LoadChoices(s.app)
	s.caller, s.stale = nil, true
	if s.ticket == "" {
		s.me.keepIn(&choices)
		choices.Save(s.app)
	}
	remember(s.app, func(m *memory) { m.addServer(p.address.String()) })
	s.app.Push(newLobby(p))
}

func (s *join) Draw(u *ui.UI) {
	const width, height = 920, 400
	title := "net.menu.join"
	if s.watch {
		title = "net.menu.watch"
	}
	r := u.Bounds()
	// Escape leads back even from the address, which has the keyboard from the start.
	if _, back := u.TopBar(&r, u.T("ui.back"), u.T(title)); back || u.Take(ui.KeyEscape) {
		s.app.Pop()
	}
	r = art.Around(r.Centre(), width, height)
	s.drawForm(u, headed(u, r.CutLeft(520), u.T(title+".heading")))
	r.CutLeft(ui.Margin)
	s.drawRecent(u, headed(u, r, u.T("net.recent")))
}

func (s *join) drawForm(u *ui.UI, form art.Rect) {
	if s.focus != nil {
		s.focus.Focus(u)
		s.focus = nil
	}
	about, action := "net.join.about", "net.join"
	if s.watch {
		about, action = "net.watch.about", "net.watch"
	}
	u.Flow(&form, u.T(about), art.Small, ui.Margin)
	s.address.Hint, s.password.Hint = u.T("net.address.hint"), u.T("net.password.if-any")
	s.password.Invalid = s.refusedFor(protocol.CodePassword)
	changed, addressed := s.address.Draw(u, formRow(u, &form, u.T("net.address")))
	named := s.me.draw(u, &form, !s.watch)
	retyped, unlocked := s.password.Draw(u, formRow(u, &form, u.T("net.password")))
	if changed || retyped {
		s.problem = nil
	}

	buttons := form.CutBottom(44)
	form.CutTop(ui.Gap)
	if s.caller != nil {
		drawBusy(u, form.CutTop(24), u.T("net.connecting", "address", s.caller.address.String()))
		if u.Button(buttons, ui.Button{Label: u.T("ui.cancel")}) {
			s.hangUp()
		}
		return
	}
	if s.problem != nil {
		u.Sprite(ui.IconWarning, art.Around(form.CutLeft(26).At(0.35, 0).Add(pixel.V(0, 10)), 16, 16), art.Red)
		u.Paragraph(form, u.Explain(s.problem), art.Body.In(art.Mix(art.Red, art.White, 0.35)))
	}
	if s.refusedFor(protocol.CodeStarted, protocol.CodeFull) && u.ButtonRight(&buttons, ui.Button{Label: u.T("net.watch-instead"), Icon: IconWatch}) {
		s.watch, addressed = true, true
	}
	if u.Button(buttons, ui.Button{Label: u.T(action), Icon: ui.IconPlay, Primary: true}) || addressed || named || unlocked {
		s.call()
	}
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
		if box = box.Pad(ui.Margin, 6); row.Token == "" {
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
