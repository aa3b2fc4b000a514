package server

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/coder/websocket"

	"github.com/allhands/allhands/modules/factory/internal/course"
	"github.com/allhands/allhands/modules/factory/internal/factorytest"
	"github.com/allhands/allhands/modules/factory/internal/network/client"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
	"github.com/allhands/allhands/modules/factory/internal/network/room"
	"github.com/allhands/allhands/modules/factory/internal/network/trust"
)

// tapped is a listener that keeps every byte that passes, and whose callers can seem to be elsewhere.
type tapped struct {
	net.Listener
	from net.Addr

	mu    sync.Mutex
	conns []*tappedConn
}

type tappedConn struct {
	net.Conn
	tap      *tapped
	up, down []byte
}

func (t *tapped) Accept() (net.Conn, error) {
	conn, err := t.Listener.Accept()
	if err != nil {
		return nil, err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.conns = append(t.conns, &tappedConn{Conn: conn, tap: t})
	return t.conns[len(t.conns)-1], nil
}

func (c *tappedConn) RemoteAddr() net.Addr { return cmp.Or(c.tap.from, c.Conn.RemoteAddr()) }

func (c *tappedConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.tap.mu.Lock()
	defer c.tap.mu.Unlock()
	c.up = append(c.up, p[:n]...)
	return n, err
}

func (c *tappedConn) Write(p []byte) (int, error) {
	c.tap.mu.Lock()
	c.down = append(c.down, p...)
	c.tap.mu.Unlock()
	return c.Conn.Write(p)
}

// overheard is all that a reader of the traffic gets, who also takes off the mask of a WebSocket's client.
func (t *tapped) overheard() (text []byte) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, conn := range t.conns {
		text = slices.Concat(text, conn.down, conn.up)
		_, frames, _ := bytes.Cut(conn.up, []byte("\r\n\r\n"))
		for len(frames) >= 6 {
			size, head := int(frames[1]&127), 2
			if size == 126 {
				size, head = int(binary.BigEndian.Uint16(frames[2:])), 4
			}
			if len(frames) < head+4+size {
				break
			}
			for i, b := range frames[head+4:][:size] {
				text = append(text, b^frames[head+i%4])
			}
			frames = frames[head+4+size:]
		}
	}
	return text
}

func serveTapped(t *testing.T, from net.Addr, options Options) (*tapped, protocol.Address) {
	listener, address := listen(t)
	loaded, _ := course.Load("first-shift")
	tap := &tapped{Listener: listener, from: from}
	s := Start(tap, room.New(room.Config{Course: loaded, Password: "open sesame", Terms: protocol.Terms{StartsAt: 1}}),
		options)
	t.Cleanup(s.Close)
	return tap, address
}

const plainHello = `{"type":"hello","version":1,"name":"Ada Lovelace","password":"open sesame","token":"a token of some length"}`

func TestTheWireGivesNothingAway(t *testing.T) {
	secrets := []string{"Ada Lovelace", "open sesame", "a token of some length", `"hand"`, `"facing"`}
	tap, address := serveTapped(t, nil, Options{})
	ada := join(t, address, protocol.Hello{Name: secrets[0], Password: secrets[1], Token: secrets[2]})
	answerAnyhow(t, ada)
	answerAnyhow(t, ada)
	await(t, ada, "the round", func(s client.State) bool { return s.View.Played == 1 })
	for _, secret := range secrets {
		if bytes.Contains(tap.overheard(), []byte(secret)) {
			t.Errorf("%s is on the wire", secret)
		}
	}
	// The same tap hears all of it from a plain client.
	raw(t, address, plainHello)
	factorytest.Eventually(t, "every secret", func() bool {
		return !slices.ContainsFunc(secrets, func(s string) bool { return !bytes.Contains(tap.overheard(), []byte(s)) })
	})
}

func TestThePlainProtocolFromElsewhereNeedsTheFlag(t *testing.T) {
	elsewhere := &net.TCPAddr{IP: net.IPv4(192, 0, 2, 7), Port: 1} // only what the listener claims
	for allowed, want := range map[bool]string{false: "--allow-plain", true: `"welcome"`} {
		_, address := serveTapped(t, elsewhere, Options{AllowPlain: allowed})
		if _, reply, _ := raw(t, address, plainHello).Read(t.Context()); !strings.Contains(string(reply), want) {
			t.Errorf("allowed %v: got %s", allowed, reply)
		}
	}
	_, address := serveTapped(t, elsewhere, Options{})
	await(t, join(t, address, protocol.Hello{Name: "Kim", Password: "open sesame"}), "the start", asked)
}

func stopped(s client.State) bool { return s.Err != nil }

func TestAnotherKeyIsToldNothing(t *testing.T) {
	s, address := serve(t, lobby(t, "first-shift", 1), Options{})
	other := trust.NewKey().Fingerprint()
	invited := address
	invited.Fingerprint = other
	for _, options := range []client.Options{{Address: invited}, {Address: address, Known: other}} {
		options.Hello.Name = "Ada"
		c := client.Join(options)
		stranger, refused := errors.AsType[client.Stranger](await(t, c, "the refusal", stopped).Err)
		if !refused || stranger.Fingerprint != s.Fingerprint() {
			t.Errorf("got %v", c.State().Err)
		}
	}
	invited.Fingerprint = s.Fingerprint()
	link, err := protocol.ParseAddress(invited.Link())
	if err != nil {
		t.Fatal(err)
	}
	c := client.Join(client.Options{Address: link, Known: other, Hello: protocol.Hello{Name: "Ada"}})
	defer c.Close()
	if state := await(t, c, "the only seat", asked); state.Fingerprint != s.Fingerprint() {
		t.Errorf("met %q", state.Fingerprint)
	}
}

func TestAnInvitedClientNeverFallsBackToPlain(t *testing.T) {
	heard := make(chan []byte, 1)
	old := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if socket, err := websocket.Accept(w, r, nil); err == nil {
			_, message, _ := socket.Read(r.Context())
			heard <- message
		}
	}))
	defer old.Close()
	address, _ := protocol.ParseAddress(old.URL + "/#race=" + trust.NewKey().Fingerprint())
	err := await(t, join(t, address, protocol.Hello{Name: "Ada"}), "the refusal", stopped).Err
	if message := <-heard; message != nil || !strings.Contains(err.Error(), "cannot encrypt") {
		t.Errorf("sent %q, and says %v", message, err)
	}
}

func TestAnotherSitesPageGetsInWithTheInvitation(t *testing.T) {
	s, address := serve(t, lobby(t, "first-shift", 2), Options{})
	foreign := &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {"https://elsewhere.example"}}}
	for fingerprint, want := range map[string]bool{s.Fingerprint(): true, trust.NewKey().Fingerprint(): false} {
		address.Fingerprint = fingerprint
		socket, _, err := websocket.Dial(t.Context(), address.URL(), foreign) //nolint:bodyclose // Dial closes it
		if (err == nil) != want {
			t.Errorf("with %s: %v", fingerprint, err)
		} else if want {
			_ = socket.CloseNow()
		}
	}
}

func TestStalledDownloadsHoldUpNoRace(t *testing.T) {
	var begun atomic.Int32
	endless := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		begun.Add(1)
		for chunk, err := make([]byte, 1<<16), error(nil); err == nil; {
			_, err = w.Write(chunk)
		}
	})
	_, address := serve(t, lobby(t, "first-shift", 1), Options{Page: endless})
	get := func() int {
		response, err := http.Get("http://" + address.HostPort())
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = response.Body.Close() })
		return response.StatusCode
	}
	for range maxDownloads {
		get()
	}
	if status := get(); status != http.StatusServiceUnavailable || begun.Load() != maxDownloads {
		t.Errorf("after %d downloads, one more gets %d", begun.Load(), status)
	}
	ada := join(t, address, protocol.Hello{Name: "Ada"})
	answerAnyhow(t, ada)
	answerAnyhow(t, ada)
	await(t, ada, "the round", func(s client.State) bool { return s.View.Played == 1 })
}

func TestListeningAnewKeepsThePortAndThoseWhoAreIn(t *testing.T) {
	s, address := serve(t, lobby(t, "first-shift", 2), Options{})
	ada := client.Join(client.Options{Address: address, Hello: protocol.Hello{Name: "Ada"}})
	defer ada.Close()
	await(t, ada, "the lobby", func(s client.State) bool { return s.Roster != nil })
	if err := s.SetOpen(false); err != nil {
		t.Fatal(err)
	}
	join(t, address, protocol.Hello{Name: "Kim"})
	await(t, ada, "the start", asked)
}

func TestNoInvitationLeadsToTheGuestsOwnComputer(t *testing.T) {
	s, _ := serve(t, lobby(t, "first-shift", 2), Options{})
	own := slices.Concat(s.Invitations("127.0.0.1", 1), s.Invitations("localhost", 1), s.Invitations("::1", 1))
	if own != nil {
		t.Errorf("offers %v", own)
	}
	if got := s.Invitations("192.0.2.7", 1)[0].Link(); got != "http://192.0.2.7:1/#race="+s.Fingerprint() {
		t.Errorf("got %s", got)
	}
}
