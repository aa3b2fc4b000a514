package client

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory/internal/factorytest"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

// fate joins a server on this computer, and returns why the client gave up.
func fate(t *testing.T, handler http.HandlerFunc) lang.Phrase {
	server := httptest.NewServer(handler)
	defer server.Close()
	address, err := protocol.ParseAddress(server.URL)
	if err != nil {
		t.Fatal(err)
	}
	c := Join(Options{Address: address, Hello: protocol.Hello{Name: "Ada"}, Patience: 150 * time.Millisecond})
	defer c.Close()
	factorytest.Eventually(t, "the client to give up", func() bool { return c.State().Err != nil })
	return lang.Of(c.State().Err)
}

// saying is a server that sends some messages and then dies without a word.
func saying(messages ...string) http.HandlerFunc {
	var dead atomic.Bool
	return func(w http.ResponseWriter, r *http.Request) {
		if dead.Swap(true) {
			panic(http.ErrAbortHandler)
		}
		socket, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		defer socket.CloseNow() //nolint:errcheck // that is the point
		_, _, _ = socket.Read(r.Context())
		for _, message := range messages {
			_ = socket.Write(r.Context(), websocket.MessageText, []byte(message))
		}
	}
}

func TestTheClientSaysWhatBecameOfTheServer(t *testing.T) {
	race := conversation(t)
	for _, test := range []struct {
		want   string
		server http.HandlerFunc
	}{
		{"net.error.no-game", http.NotFound},
		{"net.error.no-welcome", saying()},
		{"net.error.nonsense", saying("<html>")},
		{"net.error.nonsense", saying(race[0], strings.Repeat(" ", protocol.MaxMessageBytes+1))},
		{"net.refused.version", saying(`{"type":"welcome","version":2}`)},
		{"net.error.vanished", saying(race[:len(race)/2]...)},
		{"net.refused.stopped", saying(race...)},
	} {
		if got := fate(t, test.server); got.Key != test.want {
			t.Errorf("got %q, want %s", got, test.want)
		}
	}
}

func TestTheClientFollowsNoRedirect(t *testing.T) {
	got := fate(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/" {
			t.Error("it followed")
		}
		http.Redirect(w, r, "/elsewhere", http.StatusFound)
	})
	if got.Key != "net.error.no-game" {
		t.Errorf("got %v", got)
	}
}
