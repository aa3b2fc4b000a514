// Package wire carries whole messages over a WebSocket, for the server and its
// clients alike. Sending never blocks, and a connection whose other end is slow
// or gone closes by itself.
package wire

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

const (
	// MaxBacklog is the most bytes that wait for a slow reader before it is dropped.
	MaxBacklog = 8 << 20
	// closeGrace is how long the last messages may take.
	closeGrace = 2 * time.Second
)

// The errors with which Read reports an other end that is at fault.
var (
	ErrSilent = errors.New("no answer to a ping")
	ErrSlow   = errors.New("does not keep up")
	// ErrTooLarge leaves the connection open, but only to say so and close.
	ErrTooLarge = errors.New("message too large")
)

// Pulse is how often a connection pings, and how long it waits for the pong.
type Pulse struct{ Interval, Timeout time.Duration }

// Conn is an open WebSocket. Send and Close may be called from any goroutine.
type Conn struct {
	socket  *websocket.Conn
	carrier carrier
	ctx     context.Context
	abort   context.CancelCauseFunc
	wake    chan struct{}
	workers sync.WaitGroup

	// silence ends a sealed client's connection on which nothing comes. It is nil for any other.
	silence *time.Timer
	pulse   Pulse

	mu      sync.Mutex
	queue   [][]byte
	backlog int
	// grace runs once the connection is closing.
	grace *time.Timer
}

// Open takes a socket over, on which plain messages of up to limit bytes are expected.
// The zero Pulse is that of the protocol. The caller must keep calling Read until
// it fails, and then call Wait.
func Open(socket *websocket.Conn, limit int, pulse Pulse) *Conn {
	socket.SetReadLimit(-1) // Read keeps the limit, so that the other end can be told of it
	c := newConn(socket, plain{socket, limit}, pulse)
	c.workers.Go(c.ping)
	return c
}

// SealServer is a server's [Open] for messages inside TLS. It closes the socket if
// the handshake fails or outlasts the context.
func SealServer(ctx context.Context, socket *websocket.Conn, config *tls.Config, pulse Pulse) (*Conn, error) {
	c, err := seal(ctx, socket, tls.Server(streamOf(socket), config), protocol.MaxRequestBytes, pulse)
	if err == nil {
		c.workers.Go(c.ping)
		c.workers.Go(c.sendHeartbeats)
	}
	return c, err
}

// SealClient is the other end of [SealServer]. A browser can neither send a ping nor
// see one, so it knows a dead server by the absence of its beats.
func SealClient(ctx context.Context, socket *websocket.Conn, config *tls.Config, pulse Pulse) (*Conn, error) {
	c, err := seal(ctx, socket, tls.Client(streamOf(socket), config), protocol.MaxMessageBytes, pulse)
	if err == nil {
		c.silence = time.AfterFunc(c.pulse.Interval+c.pulse.Timeout, func() { c.abort(ErrSilent) })
	}
	return c, err
}

func streamOf(socket *websocket.Conn) net.Conn {
	return websocket.NetConn(context.Background(), socket, websocket.MessageBinary)
}

func seal(ctx context.Context, socket *websocket.Conn, stream *tls.Conn, limit int, pulse Pulse) (*Conn, error) {
	if err := stream.HandshakeContext(ctx); err != nil {
		_ = socket.CloseNow() // the handshake's error is the one to tell
		return nil, err
	}
	return newConn(socket, newSealed(stream, limit), pulse), nil
}

func newConn(socket *websocket.Conn, carrier carrier, pulse Pulse) *Conn {
	pulse = cmp.Or(pulse, Pulse{protocol.PingInterval, protocol.PongTimeout})
	c := &Conn{socket: socket, carrier: carrier, pulse: pulse, wake: make(chan struct{}, 1)}
	c.ctx, c.abort = context.WithCancelCause(context.Background())
	c.workers.Go(c.write)
	c.workers.Go(func() {
		<-c.ctx.Done()
		_ = socket.CloseNow() // there is nobody left to tell
	})
	return c
}

// Read waits for the next message.
func (c *Conn) Read() ([]byte, error) {
	for {
		message, err := c.carrier.read(c.ctx)
		switch {
		case errors.Is(err, ErrTooLarge):
			return nil, err
		case err != nil:
			c.abort(err)
			return nil, context.Cause(c.ctx)
		case c.silence != nil:
			c.silence.Reset(c.pulse.Interval + c.pulse.Timeout)
		}
		if _, padded := c.carrier.(sealed); !padded || len(message) > 0 {
			return message, nil
		}
	}
}

// Send queues a message, which must not be changed afterwards.
func (c *Conn) Send(message []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.grace != nil {
		return
	}
	c.backlog += len(message)
	if c.backlog > MaxBacklog {
		c.queue = nil
		c.abort(ErrSlow)
		return
	}
	c.queue = append(c.queue, message)
	c.nudge()
}

// Close ends the connection once the queue is written, or after a short while.
func (c *Conn) Close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.grace == nil {
		c.grace = time.AfterFunc(closeGrace, func() { c.abort(ErrSlow) })
		c.nudge()
	}
}

// Wait closes the connection, and returns when nothing of it is left running.
func (c *Conn) Wait() {
	c.Close()
	c.workers.Wait()
	c.grace.Stop()
}

func (c *Conn) nudge() {
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

func (c *Conn) write() {
	defer c.abort(io.EOF)
	for {
		select {
		case <-c.ctx.Done():
			return
		case <-c.wake:
		}
		c.mu.Lock()
		batch, closing := c.queue, c.grace != nil
		c.queue = nil
		c.mu.Unlock()
		if err := c.carrier.write(c.ctx, batch); err != nil {
			// What the other end said before it closed is still to be read.
			<-c.ctx.Done()
			return
		}
		c.mu.Lock()
		for _, message := range batch {
			c.backlog -= len(message)
		}
		c.mu.Unlock()
		if closing {
			_ = c.socket.Close(websocket.StatusNormalClosure, "") // it ends either way
			return
		}
	}
}

func (c *Conn) ping() {
	ticker := time.NewTicker(c.pulse.Interval)
	defer ticker.Stop()
	for {
		select {
		case <-c.ctx.Done():
			return
		case <-ticker.C:
		}
		overdue := time.AfterFunc(c.pulse.Timeout, func() { c.abort(ErrSilent) })
		if c.socket.Ping(c.ctx) != nil {
			<-c.ctx.Done()
		}
		overdue.Stop()
	}
}

// sendHeartbeats sends an empty line in every interval.
func (c *Conn) sendHeartbeats() {
	for {
		select {
		case <-c.ctx.Done():
			return
		case <-time.After(c.pulse.Interval):
			c.Send(nil)
		}
	}
}
