package server

import (
	"errors"
	"net"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/oserror"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

const loopback = "127.0.0.1"

// Reach is where to listen so that only this computer may connect or, if open,
// anyone who can reach it.
func Reach(open bool, port uint16) protocol.Address {
	if open {
		return protocol.Address{Port: port}
	}
	return protocol.Address{Host: loopback, Port: port}
}

// Listen opens a port. It returns the address at which this computer finds it.
func Listen(address protocol.Address) (net.Listener, protocol.Address, error) {
	listener, err := net.Listen("tcp", address.HostPort())
	if oserror.PortTaken.Is(err) {
		return nil, address, lang.P("net.error.port-taken", "address", address.HostPort())
	}
	if err != nil {
		if inner, ok := errors.AsType[*net.OpError](err); ok {
			err = inner.Err
		}
		return nil, address, lang.P("net.error.listen", "address", address.HostPort(), "cause", err.Error())
	}
	bound := listener.Addr().(*net.TCPAddr).AddrPort()
	local := protocol.Address{Host: loopback, Port: bound.Port()}
	if ip := bound.Addr().Unmap(); !ip.IsUnspecified() {
		local.Host = ip.String()
	}
	return listener, local, nil
}

// ListenAt opens a port as [Reach] says, for both versions of IP.
func ListenAt(open bool, port uint16) (net.Listener, protocol.Address, error) {
	listener, address, err := Listen(Reach(open, port))
	if err == nil && !open {
		listener = WithIPv6Loopback(listener)
	}
	return listener, address, err
}

// SetOpen changes who may connect, on the same port. Those who are in stay in. After
// an error only this computer may. Call it from the goroutine that calls Close.
func (s *Server) SetOpen(open bool) error {
	port := s.listener.Addr().(*net.TCPAddr).AddrPort().Port()
	_ = s.listener.Close() // it has to free the port first
	listener, _, err := ListenAt(open, port)
	if err == nil {
		s.accept(listener)
	} else if open {
		return errors.Join(err, s.SetOpen(false))
	}
	return err
}
