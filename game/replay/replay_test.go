package replay_test

import (
	"strings"
	"testing"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
)

// counter is a tiny game: each command adds to a total.
type counter struct{ total int }

func (c *counter) play(add int) (outcome replay.Digest, err error) {
	c.total += add
	outcome.Ints(c.total)
	return outcome, nil
}

func recorded(t testing.TB) string {
	game := counter{total: 10}
	recording, err := replay.New("counter", 1, 7, game.total)
	for add := 1; add <= 3 && err == nil; add++ {
		outcome, _ := game.play(add)
		err = replay.Append(recording, add, outcome)
	}
	if err != nil {
		t.Fatal(err)
	}
	recording.Summary, recording.Finished = lang.Plain("<sixteen>"), true
	return string(recording.Encode())
}

// verify returns what is wrong with a file, as a player would be told.
func verify(file string) (messages string) {
	recording, err := replay.Decode("f", []byte(file))
	if err != nil {
		messages = err.Error()
	}
	if recording == nil {
		return messages
	}
	var game counter
	game.total, err = replay.Setup[int](recording, 1)
	if err == nil {
		err = replay.Play(recording, game.play)
	}
	if err != nil {
		messages += err.Error()
	}
	return messages
}

func TestARecordingPlaysHoweverItWasCopied(t *testing.T) {
	file := recorded(t)
	mailed := "\ufeff" + strings.ReplaceAll(file, "\n", " \r\n\r\n")
	for _, copied := range []string{file, mailed, strings.TrimSpace(file)} {
		if messages := verify(copied); messages != "" {
			t.Errorf("%q: %s", copied, messages)
		}
	}
	if recording, _ := replay.Decode("f", []byte(file)); string(recording.Encode()) != file {
		t.Errorf("saved again, it became:\n%s", recording.Encode())
	}
}

func TestChangedFilesGetAClearMessage(t *testing.T) {
	for _, c := range []struct{ old, changed, want string }{
		{`"do":2`, `"do":5`, "checksum does not match.Step 2 of 3 is the first that differs"},
		{`"do":2`, `"do":"two"`, "Step 2 of the recording cannot be played"},
		{`"do":2,`, `"do":2`, "f:3:1: This line of the recording was edited"},
		{`"seed":7`, `"seed":8`, "edited after it was saved"},
		{`"version":1`, `"version":3`, "has version 3, from a newer All Hands"},
		{`"rules_version":1`, `"rules_version":4`, "rules version 4"},
		{`"setup":10`, `"setup":[]`, "set-up is damaged"},
		{"allhands-recording", "something-else", "not an All Hands recording"},
	} {
		if got := verify(strings.Replace(recorded(t), c.old, c.changed, 1)); !strings.Contains(got, c.want) {
			t.Errorf("with %s: got %q, want %q", c.changed, got, c.want)
		}
	}
}

func TestEveryTruncationIsNoticed(t *testing.T) {
	file := strings.TrimSpace(recorded(t))
	for end := len(`{"format":"allhands-recording"`); end < len(file); end++ {
		if got := verify(file[:end]); !strings.Contains(got, "truncated") {
			t.Errorf("cut after %q: got %q", file[max(end-20, 0):end], got)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(recorded(f)))
	f.Fuzz(func(t *testing.T, data []byte) {
		recording, _ := replay.Decode("f", data)
		if recording == nil {
			return
		}
		if again, err := replay.Decode("f", recording.Encode()); err != nil || again.Len() != recording.Len() {
			t.Errorf("what was read cannot be saved and read again: %v", err)
		}
	})
}
