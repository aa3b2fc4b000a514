// Package server puts a [room.Room] on the network. It brings the sockets and the
// clock, and keeps each connection within its limits; the room decides all else.
package server

import (
	"context"
	"crypto/tls"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory/internal/network/room"
	"github.com/allhands/allhands/modules/factory/internal/network/trust"
	"github.com/allhands/allhands/modules/factory/internal/network/wire"
)

// tickInterval is how long a deadline can pass unnoticed.
const tickInterval = 50 * time.Millisecond

// Options adjusts a server. The zero value serves one room, in silence.
type Options struct {
	Log *slog.Logger
	// Over is called once when a race has ended. It may return the room for the
	// next race. The old one stays open, for its chat and its result, until that
	// race has ended too.
	Over func(ended *room.Room) (next *room.Room)
	// Resumable tells clients to keep trying when the server stops in mid-race.
	Resumable bool
	// Key is what guests know the server by. Without one it makes its own.
	Key trust.Key
	// AllowPlain takes the plain protocol from other computers too.
	AllowPlain bool
	// Page serves the browser game. Without it, a browser is told so.
	Page  http.Handler
	Pulse wire.Pulse
}

// Server is a listening server.
type Server struct {
	options Options
	tls     *tls.Config
	// listener changes with [Server.SetOpen].
	listener net.Listener
	http     *http.Server
	gate     gate
	// downloads holds a token for each file of the page that is being sent.
	downloads chan struct{}
	stop      context.CancelFunc
	running   sync.WaitGroup

	// mu guards the rooms and what follows them. Nothing waits for a client while holding it.
	mu                sync.Mutex
	current, previous *room.Room
	ended             *room.Room
	conns             map[*wire.Conn]bool
	closed            bool
}

// Start serves a room on a listener until Close, and takes both over.
func Start(listener net.Listener, first *room.Room, options Options) *Server {
	if options.Log == nil {
		options.Log = slog.New(slog.DiscardHandler)
	}
	ctx, stop := context.WithCancel(context.Background())
	if options.Key == nil {
		options.Key = trust.NewKey()
	}
	s := &Server{
		options: options, tls: options.Key.ServerConfig(), stop: stop, current: first,
		conns: map[*wire.Conn]bool{}, downloads: make(chan struct{}, maxDownloads),
	}
	s.http = &http.Server{
		Handler:           http.HandlerFunc(s.serve),
		ReadHeaderTimeout: helloTimeout,
		ReadTimeout:       helloTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
		ErrorLog:          slog.NewLogLogger(options.Log.Handler(), slog.LevelWarn),
	}
	s.http.SetKeepAlivesEnabled(false)
	s.accept(listener)
	s.running.Go(func() { s.keepTime(ctx) })
	return s
}

func (s *Server) accept(listener net.Listener) {
	s.listener = listener
	s.running.Go(func() { _ = s.http.Serve(gated{listener, &s.gate}) }) // ends with the listener
}

// Fingerprint is that of the server's key, for an invitation.
func (s *Server) Fingerprint() string { return s.options.Key.Fingerprint() }

// Direct lets the host's own window at the room.
func (s *Server) Direct(do func(*room.Room) error) (err error) {
	s.act(func(now time.Time) {
		s.current.Tick(now)
		err = do(s.current)
	})
	return err
}

// Settled reports whether the race is over, and every player has its result.
func (s *Server) Settled() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.current.Settled()
}

// Close tells every client why it ends, and returns when nothing is left running.
func (s *Server) Close() {
	s.mu.Lock()
	s.closed = true
	if s.previous != nil {
		s.previous.Close(lang.P("net.refused.stopped"), true)
	}
	if s.options.Resumable && !s.current.Over() {
		s.current.Close(lang.P("net.refused.paused"), false)
	} else {
		s.current.Close(lang.P("net.refused.stopped"), true)
	}
	for conn := range s.conns {
		conn.Close()
	}
	s.mu.Unlock()
	s.stop()
	_ = s.http.Close()     // its only error is the listener's
	_ = s.listener.Close() // in case Serve has not begun
	s.running.Wait()
}

func (s *Server) keepTime(ctx context.Context) {
	ticker := time.NewTicker(tickInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			s.act(func(now time.Time) {
				if s.previous != nil {
					s.previous.Tick(now)
				}
				s.current.Tick(now)
			})
		}
	}
}

// act lets one goroutine at a time at the rooms, unless the server has closed.
func (s *Server) act(action func(now time.Time)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return
	}
	action(time.Now())
	if !s.current.Over() || s.ended == s.current || s.options.Over == nil {
		return
	}
	s.ended = s.current
	if next := s.options.Over(s.current); next != nil {
		if s.previous != nil {
			s.previous.Close(lang.P("net.refused.other-race"), true)
		}
		s.current, s.previous = next, s.current
	}
}
