package room

import (
	"bytes"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/course"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

const hostKey = "the key of the host"

var starter = sync.OnceValues(func() (board.Course, *autobot.Chart) {
	loaded, err := course.Load("first-shift")
	if err != nil {
		panic(err)
	}
	return loaded, autobot.Survey(&loaded)
})

// stage is a room with a clock that stands still until a test moves it.
type stage struct {
	*testing.T
	*Room
	clock time.Time
	host  *guest
}

// guest is a client that keeps all that it is sent.
type guest struct {
	stage  *stage
	heard  [][]byte
	closed bool
}

func (g *guest) Send(message []byte) { g.heard = append(g.heard, message) }
func (g *guest) Close()              { g.closed = true }

func open(t *testing.T, config Config) *stage {
	var chart *autobot.Chart
	secrets := 0
	config.Course, chart = starter()
	config.HostKey, config.Chart = hostKey, func() *autobot.Chart { return chart }
	config.Secret = func() string { secrets++; return fmt.Sprintf("secret number %04d", secrets) }
	s := &stage{T: t, Room: New(config), clock: time.Unix(1e9, 0)}
	s.host = s.greet(protocol.Hello{Name: "Host", Watch: true, HostKey: hostKey, Stays: true})
	return s
}

func (s *stage) greet(hello protocol.Hello) *guest {
	g := &guest{stage: s}
	hello.Version = protocol.Version
	s.Join(s.clock, g, "there", protocol.Request{Type: protocol.Greet, Hello: &hello}.Encode())
	return g
}

func (s *stage) wait(d time.Duration) {
	s.clock = s.clock.Add(d)
	s.Tick(s.clock)
}

// deal seats the players, and plays up to their first hands.
func (s *stage) deal(names ...string) (players []*guest) {
	for _, name := range names {
		players = append(players, s.greet(protocol.Hello{Name: name}))
	}
	s.host.ask(protocol.Request{Type: protocol.Start})
	for _, player := range players {
		player.play()
	}
	return players
}

// ask sends a request, and returns the code of its refusal, if any.
func (g *guest) ask(request protocol.Request) string {
	before := len(g.heard)
	g.stage.Receive(g.stage.clock, g, request.Encode())
	if refusal := (&guest{stage: g.stage, heard: g.heard[before:]}).last(protocol.Refused).Refusal; refusal != nil {
		return refusal.Code
	}
	return ""
}

func (g *guest) answer(answer factory.Answer) string {
	return g.ask(protocol.Request{Type: protocol.Answer, Answer: &answer})
}

// play answers the open question as an AutoBot would.
func (g *guest) play() {
	_, chart := starter()
	if code := g.answer(chart.Answer(autobot.Best, g.view())); code != "" {
		g.stage.Fatalf("refused: %s", code)
	}
}

func (g *guest) last(kind protocol.MessageType) protocol.Message {
	for i := len(g.heard) - 1; i >= 0; i-- {
		message, err := protocol.DecodeMessage(g.heard[i])
		if err != nil {
			g.stage.Fatal(err)
		}
		if message.Type == kind {
			return message
		}
	}
	return protocol.Message{}
}

func (g *guest) view() factory.View      { return g.last(protocol.Updated).View }
func (g *guest) roster() protocol.Roster { return *g.last(protocol.Seated).Roster }
func (g *guest) token() string           { return g.last(protocol.Welcomed).Token }
func (g *guest) bytes() []byte           { return bytes.Join(g.heard, []byte("\n")) }

// fate is the code with which the guest was sent away, if it was.
func (g *guest) fate() string {
	if refusal := g.last(protocol.Refused).Refusal; refusal != nil && refusal.Final && g.closed {
		return refusal.Code
	}
	return ""
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
