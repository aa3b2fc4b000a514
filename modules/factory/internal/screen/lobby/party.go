// Package lobby holds the screens of a race over the network: Start Game, Join a
// Game, Watch a Game and the lobby. The race itself is shown by package play.
//
// A host plays like any guest, through connections to the server in its own
// window. The only thing that sets it apart is a key.
package lobby

import (
	"crypto/rand"
	"net"
	"slices"
	"sync"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/network/client"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
	"github.com/allhands/allhands/modules/factory/internal/network/room"
	"github.com/allhands/allhands/modules/factory/internal/network/server"
)

const (
	// patience is how long a window tries to get back to a server that it has lost.
	patience = 10 * time.Minute
	// farewell is how long a host who leaves waits for the race to end.
	farewell = 3 * time.Second
)

// party is everyone at this computer who is in one network game.
type party struct {
	app      *game.App
	address  protocol.Address
	password string
	// lead is the connection whose state is shown: the host's, a watcher's or a guest's seat.
	lead *client.Client
	// seats holds a connection for each person who plays here.
	seats []*client.Client
	// state is the lead's as of this frame.
	state client.State
	chat  chat
	study *autobot.Study
	// told is the last refusal that the player has seen, for each connection.
	told map[*client.Client]*protocol.Refusal

	// server is nil for a guest. invitations is the addresses to pass on.
	server      *server.Server
	invitations []protocol.Address
	open        bool
	// asked is the name that a guest asked for.
	asked string
}

// visit starts to connect to somebody's game.
func visit(app *game.App, address protocol.Address, hello protocol.Hello) *party {
	p := &party{app: app, address: address, asked: hello.Name, told: map[*client.Client]*protocol.Refusal{}}
	p.lead = p.connect(hello)
	if !hello.Watch {
		p.seats = []*client.Client{p.lead}
	}
	return p
}

// host opens a game in this window. Nobody has a seat in it yet.
func host(app *game.App, config room.Config, open bool, port uint16, name string) (*party, error) {
	if app.Confined() {
		open, port = false, 0
	}
	listener, address, err := server.Listen(server.Reach(open, port))
	if err != nil {
		return nil, err
	}
	if !open {
		listener = server.WithIPv6Loopback(listener)
	}
	study := autobot.StartStudy(config.Course)
	config.Seed, config.HostKey, config.Chart = room.SecretSeed(), rand.Text(), study.Chart
	running := server.Start(listener, room.New(config), server.Options{})
	p := visit(app, address, protocol.Hello{Watch: true, Name: name, HostKey: config.HostKey})
	p.server, p.study, p.open, p.password = running, study, open, config.Password
	if open {
		own, _ := net.InterfaceAddrs() // without them, the lobby shows the local address
		p.invitations = server.Shareable(own, address.Port)
	}
	return p, nil
}

func (p *party) connect(hello protocol.Hello) *client.Client {
	return client.Join(client.Options{Address: p.address, Hello: hello, Patience: patience})
}

// seat adds a person who plays at the host's computer.
func (p *party) seat(player factory.Player) {
	p.seats = append(p.seats, p.connect(protocol.Hello{Name: player.Name, Colour: player.Colour, Password: p.password}))
}

func (p *party) hosting() bool { return p.server != nil }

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
	p.state = p.lead.State()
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
		p.server.Close()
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
