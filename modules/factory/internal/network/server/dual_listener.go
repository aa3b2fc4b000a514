package server

import (
	"errors"
	"net"
	"net/netip"
	"sync"
)

// dualListener is a listener that accepts on two sockets, and has the address of the first.
type dualListener struct {
	net.Listener
	arrivals chan arrival
	closed   chan struct{}
	shut     func() error
}

type arrival struct {
	conn net.Conn
	err  error
}

// WithIPv6Loopback lets a listener on 127.0.0.1 be reached as ::1 too, which no
// single socket can do. Where that cannot be had, the listener stays as it is.
func WithIPv6Loopback(first net.Listener) net.Listener {
	port := first.Addr().(*net.TCPAddr).AddrPort().Port()
	second, err := net.Listen("tcp", netip.AddrPortFrom(netip.IPv6Loopback(), port).String())
	if err != nil {
		return first
	}
	t := &dualListener{Listener: first, arrivals: make(chan arrival), closed: make(chan struct{})}
	var accepting sync.WaitGroup
	accepting.Go(func() { t.forward(first) })
	accepting.Go(func() { t.forward(second) })
	t.shut = sync.OnceValue(func() error {
		defer accepting.Wait()
		close(t.closed)
		return errors.Join(first.Close(), second.Close())
	})
	return t
}

func (t *dualListener) forward(from net.Listener) {
	for {
		conn, err := from.Accept()
		select {
		case t.arrivals <- arrival{conn, err}:
		case <-t.closed:
			if err == nil {
				_ = conn.Close() // nothing was written
			}
			return
		}
	}
}

func (t *dualListener) Accept() (net.Conn, error) {
	select {
	case next := <-t.arrivals:
		return next.conn, next.err
	case <-t.closed:
		return nil, net.ErrClosed
	}
}

func (t *dualListener) Close() error { return t.shut() }
