// Package lobby holds the screens of a race over the network: Host a race, Join a
// race, Watch a race and the lobby. The race itself is shown by package play.
//
// A host plays like any guest, through connections to the server in its own
// window. Only what it plans for the evening goes to the room directly.
package lobby

import (
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/cup"
	"github.com/allhands/allhands/modules/factory/internal/network/client"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

const (
	// patience is how long a window tries to get back to a server that it has lost.
	patience = 10 * time.Minute
	// farewell is how long a host who leaves waits for the race to end.
	farewell = 3 * time.Second
)

// party is everyone at this computer who is in one network game.
type party struct {
	app     *game.App
	address protocol.Address
	// lead is the connection whose state is shown: the host's, a watcher's or a guest's seat.
	lead *client.Client
	// seats holds a connection for each person who plays here.
	seats []*client.Client
	// state is the lead's as of this frame.
	state client.State
	chat  chat
	// told is the last refusal that the player has seen, for each connection.
	told map[*client.Client]*protocol.Refusal

	// options is what all its connections share.
	options client.Options
	// host is nil for a guest.
	host *hosting
	// asked is the name that a guest asked for, and ticket what is remembered of their seat.
	asked  string
	ticket ticket
	// rejoin has a guest come to the server's next lobby.
	rejoin func()
}

// visit starts to connect to somebody's game.
func visit(app *game.App, options client.Options) *party {
	options.Patience = patience
	p := &party{
		app: app, address: options.Address, options: options, asked: options.Hello.Name,
		told: map[*client.Client]*protocol.Refusal{},
	}
	p.lead = p.connect(options.Hello)
	if !options.Hello.Watch {
		p.seats = []*client.Client{p.lead}
	}
	return p
}

func (p *party) connect(hello protocol.Hello) *client.Client {
	options := p.options
	options.Hello, options.Hello.Stays = hello, true
	return client.Join(options)
}

// seat adds a person who plays at the host's computer.
func (p *party) seat(player factory.Player) {
	hello := protocol.Hello{Name: player.Name, Colour: player.Colour, HostKey: p.options.Hello.HostKey}
	p.seats = append(p.seats, p.connect(hello))
}

// hosting is never so in a browser, whose build then leaves the server out.
func (p *party) hosting() bool { return !store.InBrowser && p.host != nil }

// keepTicket remembers a guest's seat, and forgets it when the server has no more use for it.
func (p *party) keepTicket() {
	welcome, roster := p.state.Welcome, p.state.Roster
	refusal, refused := errors.AsType[*protocol.Refusal](p.state.Err)
	switch {
	case p.hosting() || roster == nil || roster.Seat == factory.Nobody:
	case refused && refusal.Code != protocol.CodeReplaced, p.state.Result != nil && welcome.Terms.StartsAt > 0:
		p.dropTicket()
	case p.state.Err == nil:
		now := ticket{p.address.String(), welcome.Race, roster.Seats[roster.Seat].Name, p.asked, welcome.Token}
		if now != p.ticket {
			p.ticket = now
			remember(p.app, func(m *memory) { m.addTicket(now) })
		}
	}
}

func (p *party) dropTicket() {
	if token := p.ticket.Token; token != "" {
		p.ticket = ticket{}
		remember(p.app, func(m *memory) { m.dropTicket(token) })
	}
}

// sayGoodbye gives a guest's seat up for good.
func (p *party) sayGoodbye() {
	if !p.hosting() && p.lead.Send(protocol.Request{Type: protocol.Leave}) {
		p.dropTicket()
	}
}

// standings is the cup as the server has last told it.
func (p *party) standings() cup.Standings {
	standings := cup.Standings{Race: p.state.Welcome.CupRace}
	for _, seat := range p.state.Roster.Seats {
		standings.Places = append(standings.Places, seat.Places)
	}
	return standings
}

// seated reports whether a seat's player is at this computer.
func (p *party) seated(seat int) bool {
	return slices.ContainsFunc(p.seats, func(c *client.Client) bool { return holds(c, seat) })
}

func holds(c *client.Client, seat int) bool {
	roster := c.State().Roster
	return roster != nil && roster.Seat == seat
}

// poll takes in what the connections have brought since the last frame.
func (p *party) poll() {
	// A new welcome is shown together with the roster that follows it.
	if state := p.lead.State(); state.Roster != nil || p.state.Roster == nil {
		p.state = state
	} else {
		p.state.Err = state.Err
	}
	p.keepTicket()
	for _, c := range append([]*client.Client{p.lead}, p.seats...) {
		if refusal := c.State().Refusal; refusal != p.told[c] && refusal.Code != protocol.CodeAnswered {
			p.told[c] = refusal
			p.app.Report(refusal)
		}
	}
	p.seats = slices.DeleteFunc(p.seats, func(c *client.Client) bool {
		return c != p.lead && p.app.Report(c.State().Err)
	})
	p.chat.update(p.app, p.state.Chat)
}

// unseat takes a person at the host's computer out of the lobby.
func (p *party) unseat(seat int) {
	p.seats = slices.DeleteFunc(p.seats, func(c *client.Client) bool {
		if !holds(c, seat) {
			return false
		}
		c.Send(protocol.Request{Type: protocol.Leave})
		c.Close()
		return true
	})
}

// command sends one of the host's requests.
func (p *party) command(request protocol.Request) {
	if !p.lead.Send(request) {
		p.app.Report(lang.P("net.offline"))
	}
}

// say speaks for the first person who plays here, or else for the host or watcher.
func (p *party) say(text string) (sent bool) {
	speaker := p.lead
	if len(p.seats) > 0 {
		speaker = p.seats[0]
	}
	return speaker.Send(protocol.Request{Type: protocol.Say, Text: text})
}

// endRace lets a host who leaves in mid-race give everyone a result.
func (p *party) endRace() {
	if !p.hosting() || p.state.View == nil || p.state.View.Over || !p.lead.Send(protocol.Request{Type: protocol.End}) {
		return
	}
	for late := time.After(farewell); p.lead.State().Result == nil; {
		select {
		case <-p.lead.Changed():
		case <-late:
			return
		}
	}
}

// close ends every connection, and the server if it is this window's.
func (p *party) close() {
	if p.hosting() {
		p.host.server.Close()
		p.host.study.Stop()
	}
	var closing sync.WaitGroup
	for _, c := range append([]*client.Client{p.lead}, p.seats...) {
		closing.Go(c.Close)
	}
	closing.Wait()
}

// trouble says what is wrong with the connection, if anything is.
func (p *party) trouble() lang.Phrase {
	switch {
	case p.state.Err != nil:
		return lang.Of(p.state.Err)
	case !p.state.Online:
		return lang.P("net.reconnecting")
	}
	return lang.Phrase{}
}
