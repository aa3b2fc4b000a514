//go:build !js

package client

import (
	"net/http"

	"github.com/coder/websocket"
)

// direct goes to the address that the player gave and nowhere else: through no
// proxy, and after no redirect.
var direct = &websocket.DialOptions{HTTPClient: &http.Client{
	Transport:     &http.Transport{DisableKeepAlives: true},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}}
