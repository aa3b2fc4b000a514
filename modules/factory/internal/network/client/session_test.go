package client

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/ai/scout"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

// conversation is all that a server told the first player of a short race.
func conversation(t testing.TB) []string {
	data, err := os.ReadFile("../protocol/testdata/v1-server.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(data)), "\n")
}

func hear(messages []string) (*Session, error) {
	s := NewSession(protocol.Hello{Name: "Ada"})
	for _, message := range messages {
		if _, err := s.Receive(time.Unix(1e9, 0), []byte(message)); err != nil {
			return s, err
		}
	}
	return s, nil
}

func TestASessionFollowsARace(t *testing.T) {
	s, err := hear(append(conversation(t), `{"type":"news-of-a-later-server"}`))
	if err != nil {
		t.Fatal(err)
	}
	state := s.State()
	if _, err := state.Recording(); err != nil || len(state.Rounds) != 1 || len(state.Chat) != 1 || !state.View.Over {
		t.Errorf("got %+v, %v", state, err)
	}
	state.View.Robots[0].Damage++
	if _, err := state.Recording(); err == nil {
		t.Error("the recording of another race was taken")
	}
}

func TestNonsenseEndsTheSession(t *testing.T) {
	race := strings.Join(conversation(t), "\n")
	for _, lie := range [][2]string{
		{`"type":"welcome"`, `"type":"chat"`}, {`"flags":[`, `"flags":[[99,99],`},
		{`"time_limit":60`, `"time_limit":-1`},
		{`"name":"Kim"`, `"name":"Kim\u001b"`}, {`"colour":1`, `"colour":0`}, {`"started":true`, `"started":false`},
		{`"view":{"seat":0`, `"view":{"seat":1`}, {`"ranking":[0,1]`, `"ranking":[0,0]`},
		{`"waiting":[true,true]`, `"waiting":[]`},
		{`"played":1`, `"played":2`}, {`"status":"racing"`, `"status":"flying"`}, {`"next_flag":2`, `"next_flag":9`},
		{`"damage":0`, `"damage":-1`}, {`"pos":[`, `"pos":[4`}, {`"hand":[`, `"hand":[85,`}, {`"count":5`, `"count":9`},
		{`"kind":"moved","seat":0`, `"kind":"moved","seat":2`}, {`"kind":"moved"`, `"kind":"locked"`},
		{`"phase":5`, `"phase":6`},
		{`"by":-1`, `"by":8`}, {`"over":true`, `"over":false`},
	} {
		_, err := hear(strings.Split(strings.Replace(race, lie[0], lie[1], 1), "\n"))
		if err == nil || lang.Of(err).Key != "net.error.nonsense" {
			t.Errorf("%s for %s: got %v", lie[1], lie[0], err)
		}
	}
}

// FuzzSession puts any message in place of one of a race. What the session then
// believes must be safe to look ahead from and to think about.
func FuzzSession(f *testing.F) {
	race := conversation(f)
	var before []*Session
	for i, message := range race {
		f.Add(uint8(i), message)
		s, _ := hear(race[:i])
		before = append(before, s)
	}
	chart := autobot.Survey(&before[1].state.Welcome.Course)
	f.Fuzz(func(t *testing.T, at uint8, message string) {
		s := *before[int(at)%len(before)]
		_, err := s.Receive(time.Unix(1e9, 0), []byte(message))
		state := s.State()
		if err != nil && protocol.PlainText(err.Error(), 1000) != err.Error() {
			t.Fatalf("an error that is no plain text: %q", err)
		}
		if state.View == nil {
			return
		}
		for _, round := range state.Rounds {
			for seat, robot := range round.Start {
				scout.Trace(&state.Setup.Course, robot)
				scout.Spoiler(&state.Setup.Course, round, seat)
			}
		}
		if state.View.Asked() {
			if _, err := s.Answer(chart.Answer(autobot.Best, *state.View)); err != nil {
				t.Fatalf("a question that cannot be answered: %v", err)
			}
		}
		if state.Result != nil {
			_, _ = state.Recording() // it may fail, but not panic
		}
	})
}
