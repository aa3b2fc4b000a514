package lobby

import (
	"flag"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/network/client"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
	"github.com/allhands/allhands/modules/factory/internal/screen/play"
)

var lies = flag.Uint64("lies", 30, "how many lies TestNoLieThatIsBelievedBreaksTheScreen tells")

// believed is a table with whatever a session has let through.
type believed struct{ session *client.Session }

func (b believed) Setup() factory.Setup             { return b.session.State().Setup }
func (b believed) Answer(int, factory.Answer) error { return nil }

func (b believed) State(int) play.State {
	state := b.session.State()
	return play.State{Public: *state.View, Seats: []factory.View{*state.View}, Rounds: state.Rounds}
}

// Each lie changes a number or a word in the update that brings a round.
func TestNoLieThatIsBelievedBreaksTheScreen(t *testing.T) {
	data, err := os.ReadFile("../../network/protocol/testdata/v1-server.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	lines, round := strings.Split(string(data), "\n"), 0
	for !strings.Contains(lines[round], `"rounds":[`) {
		round++
	}
	d, shown := gametest.New(t, lang.English), 0
	for seed := range *lies {
		session := client.NewSession(protocol.Hello{Name: "Ada"})
		for _, line := range lines[:round] {
			_, _ = session.Receive(time.Time{}, []byte(line)) // the sample is tested elsewhere
		}
		d.App.Home()
		d.Open(play.New(d.App, believed{session}))
		if _, err := session.Receive(time.Time{}, []byte(lie(seed, lines[round]))); err != nil {
			continue
		}
		t.Log("showing lie", seed)
		shown++
		for range 24 { // a whole round, at the highest speed
			d.App.Frame(d.Screen, ui.Input{Text: "]"}, time.Second)
		}
	}
	if shown == 0 {
		t.Error("no lie got as far as the screen")
	}
}

var value = regexp.MustCompile(`-?\d+|true|false|:"[a-z-]+"`)

func lie(seed uint64, message string) string {
	dice := rand.New(rand.NewPCG(seed, 0))
	pick := func(choices string) string {
		list := strings.Fields(choices)
		return list[dice.IntN(len(list))]
	}
	places := value.FindAllStringIndex(message, -1)
	at := places[dice.IntN(len(places))]
	instead := pick("-1 0 1 2 3 5 6 9 10 13 84 2000000000")
	switch message[at[0]] {
	case 't', 'f':
		instead = pick("true false")
	case ':':
		instead = `:"` + pick("n w played blocked destroyed archived became-real hit push pusher shot laser clock gear wrecked out unlock power nothing") + `"`
	}
	return message[:at[0]] + instead + message[at[1]:]
}
