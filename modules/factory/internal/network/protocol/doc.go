// Package protocol is what a race's server and its clients say to each other:
// one JSON object in each WebSocket message. docs/protocol.md describes it for
// authors of other clients.
//
// A client sends a [Request] and the server a [Message]. Neither side trusts the
// other: read with [DecodeRequest] and [DecodeMessage], and pass a view through
// [Update.Check] before using any number in it.
package protocol
