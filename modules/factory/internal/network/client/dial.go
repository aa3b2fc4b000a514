package client

import (
	"context"
	"errors"
	"net"
	"time"

	"github.com/coder/websocket"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

// dialTimeout is the time for connecting, and then again for the welcome.
const dialTimeout = 8 * time.Second

func dial(ctx context.Context, address protocol.Address) (*websocket.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	socket, response, err := websocket.Dial(ctx, address.URL(), direct) //nolint:bodyclose // Dial closes it
	if err != nil {
		return nil, breakdown{explain(address, response != nil, err)}
	}
	return socket, nil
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
