package server

import (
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
	helloTimeout   = 5 * time.Second
	maxHeaderBytes = 8 << 10
)

// serve runs one connection from its HTTP request to its end.
func (s *Server) serve(w http.ResponseWriter, request *http.Request) {
	if request.Header.Get("Upgrade") == "" {
		http.Error(w, lang.P("net.browser").Error(), http.StatusUpgradeRequired)
		return
	}
	// Accept refuses the pages of other sites, which a browser would let in.
	socket, err := websocket.Accept(w, request, nil)
	if err != nil {
		s.options.Log.Debug("no WebSocket", "origin", request.RemoteAddr, "reason", err)
		return
	}
	conn, admitted := wire.Open(socket, protocol.MaxRequestBytes, s.options.Pulse), false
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

// listen hands a connection's messages to its room, and returns why they ended.
func (s *Server) listen(conn *wire.Conn, origin string) error {
	impatience := time.AfterFunc(helloTimeout, func() { room.TurnAway(conn, lang.P("net.refused.hello-first"), false) })
	message, err := read(conn)
	if impatience.Stop(); err != nil {
		return err
	}
	var joined *room.Room
	s.act(func(now time.Time) {
		joined = s.roomFor(message)
		joined.Join(now, conn, origin, message)
	})
	for {
		if message, err = read(conn); err != nil {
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
