package server

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
	"github.com/allhands/allhands/modules/factory/internal/network/room"
	"github.com/allhands/allhands/modules/factory/internal/network/wire"
)

const (
	// helloTimeout is the time for the HTTP request, and then again for the hello.
	helloTimeout = 5 * time.Second
	// handshakeTimeout allows for a phone that does its arithmetic in a browser.
	handshakeTimeout = 8 * time.Second
	maxHeaderBytes   = 8 << 10
)

// serve runs one connection from its HTTP request to its end.
func (s *Server) serve(w http.ResponseWriter, request *http.Request) {
	if request.Header.Get("Upgrade") == "" {
		s.servePage(w, request)
		return
	}
	conn, err := s.open(w, request)
	if err != nil {
		s.options.Log.Debug("no connection", "origin", request.RemoteAddr, "reason", err)
		return
	}
	admitted := false
	s.act(func(time.Time) {
		s.conns[conn], admitted = true, true
		s.running.Add(1)
	})
	if !admitted {
		conn.Wait()
		return
	}
	defer s.running.Done()
	err = s.listen(conn, originOf(request.RemoteAddr))
	if errors.Is(err, wire.ErrSlow) || errors.Is(err, wire.ErrSilent) || errors.Is(err, wire.ErrTooLarge) {
		s.options.Log.Warn("connection dropped", "origin", request.RemoteAddr, "reason", err)
	}
	conn.Wait()
	s.act(func(time.Time) { delete(s.conns, conn) })
}

// open upgrades a request to a sealed connection, or to a plain one where that is allowed.
func (s *Server) open(w http.ResponseWriter, request *http.Request) (*wire.Conn, error) {
	socket, err := websocket.Accept(w, request, &websocket.AcceptOptions{
		Subprotocols: []string{protocol.Sealed},
		// The page of another site is refused, unless it was given the invitation.
		InsecureSkipVerify: request.URL.Query().Get("invited") == s.Fingerprint(),
	})
	if err != nil {
		return nil, err
	}
	if socket.Subprotocol() == protocol.Sealed {
		ctx, cancel := context.WithTimeout(context.Background(), handshakeTimeout)
		defer cancel()
		return wire.SealServer(ctx, socket, s.tls, s.options.Pulse)
	}
	conn := wire.Open(socket, protocol.MaxRequestBytes, s.options.Pulse)
	if originOf(request.RemoteAddr) == thisComputer || s.options.AllowPlain {
		return conn, nil
	}
	refusal := lang.P("net.refused.plain")
	s.options.Log.Info("turned away", "origin", request.RemoteAddr, "reason", refusal)
	room.TurnAway(conn, refusal, true)
	conn.Wait()
	return nil, refusal
}

// listen hands a connection's messages to its room, and returns why they ended.
func (s *Server) listen(conn *wire.Conn, origin string) error {
	overdue := time.AfterFunc(helloTimeout, func() { room.TurnAway(conn, lang.P("net.refused.hello-first"), false) })
	message, err := read(conn)
	overdue.Stop()
	if err != nil {
		return err
	}
	var joined *room.Room
	s.act(func(now time.Time) {
		joined = s.roomFor(message)
		joined.Join(now, conn, origin, message)
	})
	for {
		message, err = read(conn)
		if err != nil {
			s.act(func(now time.Time) { joined.Leave(now, conn) })
			return err
		}
		s.act(func(now time.Time) { joined.Receive(now, conn, message) })
	}
}

func read(conn *wire.Conn) ([]byte, error) {
	message, err := conn.Read()
	if errors.Is(err, wire.ErrTooLarge) {
		room.TurnAway(conn, lang.P("net.refused.too-large", "max", lang.N(protocol.MaxRequestBytes)), true)
	}
	return message, err
}

// roomFor is the room that a hello is meant for. That room refuses what is no hello.
func (s *Server) roomFor(hello []byte) *room.Room {
	request, err := protocol.DecodeRequest(hello)
	if err == nil && request.Hello != nil && s.previous != nil && request.Race == s.previous.Race() {
		return s.previous
	}
	return s.current
}
