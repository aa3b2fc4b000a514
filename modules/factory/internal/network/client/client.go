package client

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
	"github.com/allhands/allhands/modules/factory/internal/network/wire"
)

// The pause between two attempts to connect doubles from the first to the longest.
const (
	firstPause   = 100 * time.Millisecond
	longestPause = 2 * time.Second
)

// Options says where and how to join.
type Options struct {
	Address protocol.Address
	Hello   protocol.Hello
	// Known is the fingerprint that was met at the address before. An invitation's goes before it.
	Known string
	// AllowPlain also takes a server on another computer that cannot encrypt.
	AllowPlain bool
	// Wait is how long to keep trying to reach the server at first, and Patience
	// how long after losing it.
	Wait, Patience time.Duration
	Pulse          wire.Pulse
}

// Client is a session on the network. Its methods may be called from any
// goroutine, and none but Close waits for the server.
type Client struct {
	options Options
	stop    context.CancelFunc
	done    chan struct{}
	changed chan struct{}

	mu      sync.Mutex
	session *Session
	// conn is nil between connections.
	conn *wire.Conn
}

// Join starts to connect, and returns at once. How it goes shows in the state.
func Join(options Options) *Client {
	ctx, stop := context.WithCancel(context.Background())
	c := &Client{
		options: options, stop: stop, done: make(chan struct{}), changed: make(chan struct{}, 1),
		session: NewSession(options.Hello),
	}
	go func() {
		defer close(c.done)
		err := c.run(ctx)
		c.change(func() { c.session.state.Err = err })
	}()
	return c
}

// State is what the client knows now.
func (c *Client) State() State {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.session.State()
}

// Changed yields, to one receiver, when the state may have changed.
func (c *Client) Changed() <-chan struct{} { return c.changed }

// Answer hands in the seat's answer, now or when the connection is back.
func (c *Client) Answer(answer factory.Answer) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	message, err := c.session.Answer(answer)
	if err == nil && c.conn != nil && !c.session.resuming {
		c.conn.Send(message)
	}
	return err
}

// TakeBack asks to open the seat's question again, and reports whether there was a connection for it.
func (c *Client) TakeBack() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	possible := c.session.state.Online && !c.session.resuming && c.session.state.View != nil
	if possible {
		c.conn.Send(c.session.TakeBack())
	}
	return possible
}

// Send sends any other request, and reports whether there was a connection for it.
func (c *Client) Send(request protocol.Request) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.session.state.Online {
		c.conn.Send(request.Encode())
	}
	return c.session.state.Online
}

// Close leaves the server, and returns when nothing is left running.
func (c *Client) Close() {
	c.stop()
	<-c.done
}

func (c *Client) change(change func()) {
	c.mu.Lock()
	change()
	c.mu.Unlock()
	select {
	case c.changed <- struct{}{}:
	default:
	}
}

// run connects again and again, and returns why it gave up.
func (c *Client) run(ctx context.Context) error {
	giveUp, pause := time.Now().Add(c.options.Wait), firstPause
	for {
		welcomed, err := c.connect(ctx)
		broken, worthRetrying := errors.AsType[breakdown](err)
		state := c.State()
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case !worthRetrying:
			return err
		case state.Result != nil && (!c.options.Hello.Stays || state.Welcome.Terms.StartsAt > 0):
			return lang.P("net.refused.stopped")
		case welcomed:
			giveUp, pause = time.Now().Add(c.options.Patience), firstPause
		case time.Now().Before(giveUp):
		case state.Welcome == nil:
			return broken.why
		default:
			return lang.P("net.error.vanished", "address", c.options.Address.String())
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pause):
			pause = min(2*pause, longestPause)
		}
	}
}

// breakdown is a failure of the connection, which another attempt may mend.
type breakdown struct{ why lang.Phrase }

func (b breakdown) Error() string { return b.why.Error() }

// connect runs one connection to its end.
func (c *Client) connect(ctx context.Context) (welcomed bool, err error) {
	expected := cmp.Or(c.options.Address.Fingerprint, c.options.Known)
	if !c.options.Address.Local() {
		expected = cmp.Or(expected, c.State().Fingerprint)
	}
	conn, met, err := dial(ctx, c.options, expected)
	if err != nil {
		return false, err
	}
	defer conn.Wait()
	defer context.AfterFunc(ctx, conn.Close)()
	overdue := time.AfterFunc(dialTimeout, conn.Close)
	defer overdue.Stop()
	c.change(func() {
		c.conn, c.session.state.Fingerprint = conn, met
		conn.Send(c.session.Hello())
	})
	defer c.change(func() { c.conn, c.session.state.Online = nil, false })
	for err == nil {
		var message []byte
		message, err = conn.Read()
		switch {
		case errors.Is(err, wire.ErrTooLarge):
			return welcomed, protocol.Nonsense(err.Error())
		case err != nil:
			return welcomed, breakdown{lang.P("net.error.no-welcome", "address", c.options.Address.String())}
		}
		c.change(func() {
			var reply []byte
			reply, err = c.session.Receive(time.Now(), message)
			if reply != nil {
				conn.Send(reply)
			}
			if c.session.state.Online && c.session.state.Roster != nil && !welcomed {
				welcomed = true
				overdue.Stop()
			}
		})
	}
	return welcomed, err
}
