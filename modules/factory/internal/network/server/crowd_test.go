package server

import (
	"bufio"
	"bytes"
	"context"
	"crypto/tls"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/course"
	"github.com/allhands/allhands/modules/factory/internal/factorytest"
	"github.com/allhands/allhands/modules/factory/internal/network/client"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
	"github.com/allhands/allhands/modules/factory/internal/network/trust"
)

const crowdSize = 200

// BenchmarkCrowd times how long a round takes to reach the last of 8 players and
// 200 watchers, from the last program on. The players are whole clients. The
// watchers stand for other computers, so they decrypt each message but decode none.
// The memory is all that the process has taken from the system, theirs included.
func BenchmarkCrowd(b *testing.B) {
	loaded, err := course.Load("grand-tour")
	if err != nil {
		b.Fatal(err)
	}
	chart, before := autobot.Survey(&loaded), runtime.NumGoroutine()
	var waits []time.Duration
	for len(waits) < b.N {
		waits = append(waits, crowdedRace(b, chart, b.N-len(waits))...)
	}
	slices.Sort(waits)
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(float64(memory.Sys)/1e6, "MB")
	b.ReportMetric(0, "ns/op")
	factorytest.Eventually(b, "the end of every goroutine", func() bool { return runtime.NumGoroutine() <= before })
}

// crowdedRace plays so many rounds, or to the end of the race, and returns their waits.
func crowdedRace(b *testing.B, chart *autobot.Chart, rounds int) (waits []time.Duration) {
	listener, address := listen(b)
	s := Start(listener, lobby(b, "grand-tour", factory.MaxSeats), Options{})
	var watching sync.WaitGroup
	defer watching.Wait()
	defer s.Close()
	arrivals := make(chan time.Time, crowdSize*protocol.MaxCatchUp)
	for range crowdSize {
		sealed := &websocket.DialOptions{Subprotocols: []string{protocol.Sealed}}
		socket, _, err := websocket.Dial(b.Context(), address.URL(), sealed) //nolint:bodyclose // Dial closes it
		if err != nil {
			b.Fatal(err)
		}
		greeted := make(chan struct{})
		watching.Go(func() { watch(socket, greeted, arrivals) })
		<-greeted
	}
	var players []*client.Client
	for range factory.MaxSeats {
		player := client.Join(client.Options{Address: address, Hello: protocol.Hello{Name: "Robot"}})
		defer player.Close()
		players = append(players, player)
	}
	for step, played := 1, 0; len(waits) < rounds; {
		lastAnswer := answerInTurn(b, chart, players, step)
		var view *factory.View
		for _, player := range players {
			for view = player.State().View; view.Step == step; view = player.State().View {
				<-player.Changed()
			}
		}
		reached := time.Now()
		if view.Played > played {
			for range crowdSize {
				if arrival := <-arrivals; arrival.After(reached) {
					reached = arrival
				}
			}
			waits = append(waits, reached.Sub(lastAnswer))
		}
		step, played = view.Step, view.Played
		if view.Over {
			break
		}
	}
	return waits
}

// answerInTurn has the players answer a step, and returns when the last one did.
// They follow one another far more closely than people would.
func answerInTurn(b *testing.B, chart *autobot.Chart, players []*client.Client, step int) (last time.Time) {
	const thought = 10 * time.Millisecond
	for _, player := range players {
		view := await(b, player, "the step", func(s client.State) bool {
			return s.View != nil && s.View.Step >= step
		}).View
		if view.Step == step && view.Asked() {
			answer := chart.Answer(autobot.Best, *view)
			time.Sleep(thought)
			last = time.Now()
			if player.Answer(answer) != nil {
				b.Fatal("an answer was refused")
			}
		}
	}
	return last
}

func watch(socket *websocket.Conn, greeted chan<- struct{}, arrivals chan<- time.Time) {
	defer socket.CloseNow() //nolint:errcheck // only read
	anyone := trust.ClientConfig(func(string) error { return nil })
	stream := tls.Client(websocket.NetConn(context.Background(), socket, websocket.MessageBinary), anyone)
	fmt.Fprintln(stream, `{"type":"hello","version":1,"name":"Watcher","watch":true}`)
	lines := bufio.NewScanner(stream)
	lines.Buffer(nil, protocol.MaxMessageBytes)
	lines.Scan()
	close(greeted)
	for lines.Scan() {
		if bytes.Contains(lines.Bytes(), []byte(`"rounds":[`)) {
			arrivals <- time.Now()
		}
	}
}
