package client

import "github.com/coder/websocket"

// direct has nothing to choose: a browser makes the connection itself.
var direct = &websocket.DialOptions{}
