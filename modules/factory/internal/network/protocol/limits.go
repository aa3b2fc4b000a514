package protocol

import "time"

// Version rises when a client of the last version could no longer play.
const Version = 1

// The limits on what is sent.
const (
	// MaxRequestBytes is the longest message that a server reads.
	MaxRequestBytes = 4 << 10
	// MaxMessageBytes is the longest message that a client reads.
	MaxMessageBytes = 4 << 20
	// MaxChatLength is the most characters in a line of chat.
	MaxChatLength = 200
	// MinTokenLength and MaxSecretLength bound a token, in bytes. A password has
	// only the upper bound.
	MinTokenLength  = 16
	MaxSecretLength = 128
	// MaxWatchers is the most watchers of one race. Seats are counted apart, so
	// that watchers can never keep a player out.
	MaxWatchers = 256
	// MaxCatchUp is the most rounds that are sent again to a client that missed them.
	MaxCatchUp = 20
	// MaxTimeLimit is the longest time limit, in seconds.
	MaxTimeLimit = 24 * 60 * 60
)

// DefaultTimeLimit is the seconds that a player has for an answer, unless the
// host says otherwise.
const DefaultTimeLimit = 200

// Sealed is the WebSocket subprotocol under which the messages travel inside TLS.
const Sealed = "allhands.tls"

// Each side pings the other every PingInterval, and gives the connection up if
// the pong takes longer than PongTimeout.
const (
	PingInterval = 5 * time.Second
	PongTimeout  = 15 * time.Second
)
