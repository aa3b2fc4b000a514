package lobby

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/network/client"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
	"github.com/allhands/allhands/modules/factory/internal/network/trust"
	"github.com/allhands/allhands/modules/factory/internal/screen/setup"
)

// Guest is how the screen "Join a race" or "Watch a race" starts out.
type Guest struct {
	Watch bool
	// Address, if given, is connected to at once; for a link, once there is a name or a seat to go back to.
	// Name replaces the remembered one.
	Address, Name, Password string
	// AllowPlain also takes a host on another computer who cannot encrypt.
	AllowPlain bool
}

// join is the screen on which a guest says where to go.
type join struct {
	app               *game.App
	watch, allowPlain bool
	// invited is set for a guest who came by a link, and so needs no address. locked is set once a password is wanted.
	invited, locked bool
	scroll          ui.Scroll
	memory          memory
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

// Join returns the screen "Join a race", or "Watch a race".
func Join(app *game.App, guest Guest) game.Scene {
	me := setup.LoadChoices(app).Me
	me.Name = cmp.Or(guest.Name, me.Name)
	s := &join{
		app: app, watch: guest.Watch, allowPlain: guest.AllowPlain, memory: recall(app), me: newIdentity(me),
		address:  ui.Field{Text: guest.Address, Limit: 300},
		password: ui.Field{Text: guest.Password, Limit: protocol.MaxSecretLength, Secret: true},
	}
	address, _ := protocol.ParseAddress(guest.Address) // a mistake is told when it is called
	left, returning := s.memory.ticketFor(address.String(), guest.Name)
	s.focus, s.invited = &s.address, address.Fingerprint != ""
	switch {
	case s.invited && returning && !s.watch:
		s.me.name.Text = left.Name
		s.call()
	case s.invited && guest.Name == "":
		s.focus = &s.me.name
	case guest.Address != "":
		s.call()
	case len(s.memory.Servers) > 0:
		s.address.Text = s.memory.Servers[0]
	}
	return s
}

func (*join) Help() []string { return []string{"net.help.join", "net.help.back", "net.help.time"} }

func (*join) FitsSmallScreens() {}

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
	s.problem = cmp.Or(err, factory.CheckName(me.Name))
	if s.problem != nil {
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
	known, err := trust.Recall(s.app.Store, address)
	s.app.Report(err)
	options := client.Options{Address: address, Hello: hello, Known: known, AllowPlain: s.allowPlain}
	s.caller, s.ticket = visit(s.app, options), hello.Token
	s.caller.rejoin = func() { s.memory = recall(s.app); s.call() }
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
			s.focus, s.locked = &s.password, true
		}
		if s.ticket != "" && s.refusedFor(protocol.CodeOtherRace) {
			// The number that the old race gave the name must not stick to it.
			if left, found := s.memory.ticketFor(address.String(), s.me.player().Name); found {
				s.me.name.Text = cmp.Or(left.Asked, left.Name)
			}
			s.dropTicket()
			s.call()
		}
	}
}

func (s *join) dropTicket() {
	token := s.ticket
	s.memory.dropTicket(token)
	remember(s.app, func(m *memory) { m.dropTicket(token) })
}

// trustAnyway takes a host's new key in place of the old. The old host's token is not for them.
func (s *join) trustAnyway(stranger client.Stranger) {
	s.dropTicket()
	stranger.Address.Fingerprint = stranger.Fingerprint
	s.address.Text = stranger.Address.Link()
	s.call()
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
	server := p.address.String()
	remember(s.app, func(m *memory) { m.addServer(server) })
	s.app.Report(trust.Remember(s.app.Store, p.address, p.lead.State().Fingerprint))
	s.app.Push(newLobby(p))
}
