package server

import (
	"net"
	"net/netip"
	"sync"
)

const (
	// maxConnections counts every socket, whether or not it has said anything.
	maxConnections = 512
	// maxPerOrigin keeps one other computer from taking them all.
	maxPerOrigin = 32
	// thisComputer is the origin of loopback connections. It has no limit of its
	// own, since a proxy in front of the server speaks for many.
	thisComputer = "loopback"
)

// originOf names the computer behind a remote address. An IPv6 computer has a
// whole /64 to choose from.
func originOf(remote string) string {
	address, err := netip.ParseAddrPort(remote)
	switch ip := address.Addr().Unmap(); {
	case err != nil:
		return remote
	case ip.IsLoopback():
		return thisComputer
	case ip.Is6():
		return netip.PrefixFrom(ip, 64).Masked().String()
	default:
		return ip.String()
	}
}

// gate counts the open connections.
type gate struct {
	mu       sync.Mutex
	total    int
	byOrigin map[string]int
}

// gated is a listener that closes the connections above the limits at once.
type gated struct {
	net.Listener
	*gate
}

func (g gated) Accept() (net.Conn, error) {
	for {
		conn, err := g.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if origin := originOf(conn.RemoteAddr().String()); g.enter(origin) {
			return &countedConn{conn, sync.OnceFunc(func() { g.leave(origin) })}, nil
		}
		_ = conn.Close() // nothing was written
	}
}

func (g *gate) enter(origin string) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.total >= maxConnections || origin != thisComputer && g.byOrigin[origin] >= maxPerOrigin {
		return false
	}
	if g.byOrigin == nil {
		g.byOrigin = map[string]int{}
	}
	g.total++
	g.byOrigin[origin]++
	return true
}

func (g *gate) leave(origin string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.total--
	g.byOrigin[origin]--
	if g.byOrigin[origin] == 0 {
		delete(g.byOrigin, origin)
	}
}

type countedConn struct {
	net.Conn
	closed func()
}

func (c *countedConn) Close() error {
	c.closed()
	return c.Conn.Close()
}
