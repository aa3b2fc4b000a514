package server

import (
	"bytes"
	"context"
	"io"
	"net"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/course"
	"github.com/allhands/allhands/modules/factory/internal/factorytest"
	"github.com/allhands/allhands/modules/factory/internal/network/client"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
	"github.com/allhands/allhands/modules/factory/internal/network/room"
	"github.com/allhands/allhands/modules/factory/internal/network/wire"
)

// quick finds a dead connection soon, but leaves a busy machine time for its pong.
var quick = wire.Pulse{Interval: 20 * time.Millisecond, Timeout: 500 * time.Millisecond}

func lobby(t testing.TB, name string, players int) *room.Room {
	loaded, err := course.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return room.New(room.Config{Course: loaded, Seed: 1, Terms: protocol.Terms{StartsAt: players}})
}

func listen(t testing.TB) (net.Listener, protocol.Address) {
	listener, address, err := Listen(Reach(false, 0))
	if err != nil {
		t.Fatal(err)
	}
	return listener, address
}

func serve(t testing.TB, first *room.Room, options Options) (*Server, protocol.Address) {
	listener, address := listen(t)
	s := Start(listener, first, options)
	t.Cleanup(s.Close)
	return s, address
}

func join(t testing.TB, address protocol.Address, hello protocol.Hello) *client.Client {
	c := client.Join(client.Options{Address: address, Hello: hello, Patience: time.Minute, Pulse: quick})
	t.Cleanup(c.Close)
	return c
}

func await(t testing.TB, c *client.Client, what string, holds func(client.State) bool) (state client.State) {
	t.Helper()
	factorytest.Eventually(t, what, func() bool { state = c.State(); return holds(state) })
	return state
}

func asked(state client.State) bool { return state.Online && state.View != nil && state.View.Asked() }

// answerAnyhow gives the first legal answer to the seat's next question.
func answerAnyhow(t testing.TB, c *client.Client) {
	t.Helper()
	question := await(t, c, "a question", asked).View.Question
	if err := c.Answer(factory.Answer{Step: question.Step, Cards: question.Hand[:question.Count]}); err != nil {
		t.Fatal(err)
	}
}

// raw opens a socket that does only what the test does with it.
func raw(t testing.TB, address protocol.Address, messages ...string) *websocket.Conn {
	socket, _, err := websocket.Dial(context.Background(), address.URL(), nil) //nolint:bodyclose // Dial closes it
	for _, message := range messages {
		if err == nil {
			err = socket.Write(context.Background(), websocket.MessageText, []byte(message))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	socket.SetReadLimit(protocol.MaxMessageBytes)
	t.Cleanup(func() { _ = socket.CloseNow() })
	return socket
}

func TestBadFirstMessagesAreAnsweredBeforeTheDoorCloses(t *testing.T) {
	_, address := serve(t, lobby(t, "first-shift", 2), Options{})
	for message, want := range map[string]string{
		`{"type":"hello","version":99}`: "version", `{"type":"start"}`: "hello-first",
		"\x00": "malformed", strings.Repeat("x", 100_000): "too-large",
	} {
		socket := raw(t, address, message)
		_, reply, _ := socket.Read(t.Context())
		if got, err := protocol.DecodeMessage(reply); err != nil || got.Code != want || !got.Final {
			t.Errorf("%.30q: got %s, want %s", message, reply, want)
		}
		if _, _, err := socket.Read(t.Context()); websocket.CloseStatus(err) != websocket.StatusNormalClosure {
			t.Errorf("%.30q: the connection ended with %v", message, err)
		}
	}
}

func TestABrowserIsToldWhatThisIsButNoPageGetsIn(t *testing.T) {
	_, address := serve(t, lobby(t, "first-shift", 2), Options{})
	response, err := http.Get("http://" + address.HostPort())
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close() //nolint:errcheck // only read
	if page, _ := io.ReadAll(response.Body); !bytes.Contains(page, []byte("Join a race")) {
		t.Errorf("the page reads %s", page)
	}
	foreign := &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {"https://elsewhere.example"}}}
	_, _, err = websocket.Dial(t.Context(), address.URL(), foreign) //nolint:bodyclose // Dial closes it
	if err == nil {
		t.Error("another site's page got in")
	}
}

func TestSilentAndDeafClientsHoldNobodyUp(t *testing.T) {
	_, address := serve(t, lobby(t, "first-shift", 2), Options{Pulse: quick})
	raw(t, address)
	raw(t, address, `{"type":"hello","version":1,"name":"Deaf","watch":true}`)
	ada, kim := join(t, address, protocol.Hello{Name: "Ada"}), join(t, address, protocol.Hello{Name: "Kim"})
	for range 2 {
		answerAnyhow(t, ada)
		answerAnyhow(t, kim)
	}
	await(t, ada, "the round", func(s client.State) bool { return s.View.Played == 1 })
	await(t, ada, "the deaf watcher's end", func(s client.State) bool { return s.Roster.Watchers == 0 })
}

func TestAReaderThatFallsTooFarBehindIsDropped(t *testing.T) {
	s, address := serve(t, lobby(t, "first-shift", 2), Options{})
	raw(t, address, `{"type":"hello","version":1,"name":"Deaf","watch":true}`)
	open := func() (conns []*wire.Conn) {
		s.act(func(time.Time) {
			for conn := range s.conns {
				conns = append(conns, conn)
			}
		})
		return conns
	}
	factorytest.Eventually(t, "the connection", func() bool { return len(open()) == 1 })
	conn, megabyte := open()[0], make([]byte, 1<<20)
	for range 64 {
		conn.Send(megabyte)
	}
	factorytest.Eventually(t, "its end", func() bool { return len(open()) == 0 })
}

// relay stands between clients and a server. After freeze, the connections that
// are open carry nothing more, and neither end is told.
func relay(t *testing.T, server protocol.Address) (address protocol.Address, freeze func()) {
	listener, address := listen(t)
	var mu sync.Mutex
	var open []net.Conn
	each := func(do func(net.Conn)) {
		mu.Lock()
		defer mu.Unlock()
		for _, conn := range open {
			do(conn)
		}
	}
	t.Cleanup(func() { _ = listener.Close(); each(func(c net.Conn) { _ = c.Close() }) })
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			if far, err := net.Dial("tcp", server.HostPort()); err == nil {
				mu.Lock()
				open = append(open, near, far)
				mu.Unlock()
				go io.Copy(near, far) //nolint:errcheck // ends with the test
				go io.Copy(far, near) //nolint:errcheck // likewise
			}
		}
	}()
	return address, func() { each(func(c net.Conn) { _ = c.SetDeadline(time.Unix(1, 0)) }) }
}

func TestAnAnswerLostOnAHalfOpenLineIsSentAgain(t *testing.T) {
	_, address := serve(t, lobby(t, "first-shift", 1), Options{})
	relayed, freeze := relay(t, address)
	ada := join(t, relayed, protocol.Hello{Name: "Ada"})
	answerAnyhow(t, ada)
	hand := await(t, ada, "the hand", asked).View.Question.Hand
	freeze()
	answerAnyhow(t, ada)
	state := await(t, ada, "the round", func(s client.State) bool { return s.View.Played == 1 })
	if played := state.Rounds[0].Start[0].Registers; played != factory.Program(hand[:5]) {
		t.Errorf("played %v of %v", played, hand)
	}
}

func TestTheLastRaceStaysForThoseWhoMissedItsEnd(t *testing.T) {
	loaded, _ := course.Load("first-shift")
	first := room.New(room.Config{Course: loaded, HostKey: "key", Terms: protocol.Terms{StartsAt: 1}})
	_, address := serve(t, first, Options{Over: func(*room.Room) *room.Room { return lobby(t, "crossfire", 2) }})
	ada := join(t, address, protocol.Hello{Name: "Ada", HostKey: "key"})
	welcome := await(t, ada, "the start", asked).Welcome
	ada.Send(protocol.Request{Type: protocol.End})
	ended := func(s client.State) bool { return s.Result != nil }
	await(t, ada, "the result", ended)
	await(t, join(t, address, protocol.Hello{Token: welcome.Token, Race: welcome.Race}), "the result again", ended)
	await(t, join(t, address, protocol.Hello{Name: "Kim"}), "the next lobby", func(s client.State) bool {
		return s.Setup.Course.Name == "crossfire"
	})
}

func TestCloseSaysSoAndLeavesNothingRunning(t *testing.T) {
	before := runtime.NumGoroutine()
	s, address := serve(t, lobby(t, "first-shift", 1), Options{})
	ada := join(t, address, protocol.Hello{Name: "Ada"})
	await(t, ada, "the start", asked)
	s.Close()
	err := await(t, ada, "the end", func(s client.State) bool { return s.Err != nil }).Err
	if err.Error() != "The host has closed the game." {
		t.Errorf("got %v", err)
	}
	factorytest.Eventually(t, "the end of every goroutine", func() bool { return runtime.NumGoroutine() <= before })
}
