// Package wire carries whole messages over a WebSocket, for the server and its
// clients alike. Sending never blocks, and a connection whose other end is slow
// or gone closes by itself.
package wire

import (
	"context"
	"errors"
	"io"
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
	limit   int64
	ctx     context.Context
	abort   context.CancelCauseFunc
	wake    chan struct{}
	workers sync.WaitGroup

	mu      sync.Mutex
	queue   [][]byte
	backlog int
	// grace runs once the connection is closing.
	grace *time.Timer
}

// Open takes a socket over, on which messages of up to limit bytes are expected.
// The zero Pulse is that of the protocol. The caller must keep calling Read until
// it fails, and then call Wait.
func Open(socket *websocket.Conn, limit int64, pulse Pulse) *Conn {
	if pulse == (Pulse{}) {
		pulse = Pulse{protocol.PingInterval, protocol.PongTimeout}
	}
	c := &Conn{socket: socket, limit: limit, wake: make(chan struct{}, 1)}
	c.ctx, c.abort = context.WithCancelCause(context.Background())
	socket.SetReadLimit(-1) // Read keeps the limit, so that the other end can be told of it
	c.workers.Go(c.write)
	c.workers.Go(func() { c.ping(pulse) })
	return c
}

// Read waits for the next message.
func (c *Conn) Read() ([]byte, error) {
	var message []byte
	_, reader, err := c.socket.Reader(c.ctx)
	if err == nil {
		message, err = io.ReadAll(io.LimitReader(reader, c.limit+1))
	}
	switch {
	case err != nil:
		c.abort(err)
		return nil, context.Cause(c.ctx)
	case int64(len(message)) > c.limit:
		return nil, ErrTooLarge
	}
	return message, nil
}

// Send queues a message, which must not be changed afterwards.
func (c *Conn) Send(message []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.grace != nil {
		return
	}
	if c.backlog += len(message); c.backlog > MaxBacklog {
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
	defer c.socket.CloseNow() //nolint:errcheck // there is nobody left to tell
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
		for _, message := range batch {
			if err := c.socket.Write(c.ctx, websocket.MessageText, message); err != nil {
				// What the other end said before it closed is still to be read.
				<-c.ctx.Done()
				return
			}
			c.mu.Lock()
			c.backlog -= len(message)
			c.mu.Unlock()
		}
		if closing {
			_ = c.socket.Close(websocket.StatusNormalClosure, "") // it ends either way
			return
		}
	}
}

func (c *Conn) ping(pulse Pulse) {
	ticker := time.NewTicker(pulse.Interval)
	defer ticker.Stop()
	for {
		select {
		case <-c.ctx.Done():
			return
		case <-ticker.C:
		}
		overdue := time.AfterFunc(pulse.Timeout, func() { c.abort(ErrSilent) })
		if c.socket.Ping(c.ctx) != nil {
			<-c.ctx.Done()
		}
		overdue.Stop()
	}
}
