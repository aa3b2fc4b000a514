package client

import (
	"context"
	"errors"
	"net"
	"time"

	"github.com/coder/websocket"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
	"github.com/allhands/allhands/modules/factory/internal/network/trust"
	"github.com/allhands/allhands/modules/factory/internal/network/wire"
)

// dialTimeout is the time for connecting, and then again for the welcome.
const dialTimeout = 8 * time.Second

// Stranger is the error for a host whose key is not the one expected. Nothing has been sent to it.
type Stranger struct {
	Address protocol.Address
	// Fingerprint is that of the key that it showed.
	Fingerprint string
}

// Phrase tells a wrong invitation from a host that has changed.
func (s Stranger) Phrase() lang.Phrase {
	if s.Address.Fingerprint != "" {
		return lang.P("net.error.not-invited", "address", s.Address.String())
	}
	return lang.P("net.error.stranger", "address", s.Address.String())
}

func (s Stranger) Error() string { return s.Phrase().Error() }

// dial connects to the host with the expected fingerprint, or to any if that is empty, and returns whom it met.
func dial(ctx context.Context, options Options, expected string) (conn *wire.Conn, met string, err error) {
	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	address, invited, asked := options.Address, options.Address, *direct
	invited.Fingerprint = expected
	asked.Subprotocols = []string{protocol.Sealed}
	socket, response, err := websocket.Dial(ctx, invited.URL(), &asked) //nolint:bodyclose // Dial closes it
	if err != nil {
		return nil, "", breakdown{explain(address, response != nil, err)}
	}
	if socket.Subprotocol() != protocol.Sealed {
		if expected == "" && (address.Local() || address.Secure || options.AllowPlain) {
			return wire.Open(socket, protocol.MaxMessageBytes, options.Pulse), "", nil
		}
		_ = socket.CloseNow() // nothing was said
		return nil, "", lang.P("net.error.plain", "address", address.String())
	}
	conn, err = wire.SealClient(ctx, socket, trust.ClientConfig(func(fingerprint string) error {
		met = fingerprint
		if expected != "" && met != expected {
			return Stranger{address, met}
		}
		return nil
	}), options.Pulse)
	if stranger, ok := errors.AsType[Stranger](err); ok {
		return nil, "", stranger
	}
	if err != nil {
		return nil, "", breakdown{lang.P("net.error.no-welcome", "address", address.String())}
	}
	return conn, met, nil
}

// explain says in a player's words why there is no connection.
func explain(address protocol.Address, answered bool, err error) lang.Phrase {
	key := "net.error.no-game"
	failure, isNetwork := errors.AsType[*net.OpError](err)
	_, isName := errors.AsType[*net.DNSError](err)
	switch {
	case answered:
	case isName:
		return lang.P("net.error.unknown-host", "host", address.Host)
	case errors.Is(err, context.DeadlineExceeded):
		key = "net.error.timeout"
	case isNetwork && failure.Op == "dial":
		key = "net.error.unreachable"
	}
	return lang.P(key, "address", address.String())
}
