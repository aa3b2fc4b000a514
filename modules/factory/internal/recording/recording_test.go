package recording

import (
	"bytes"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/modules/factory"
)

// kept reads the recording that every release must play. Never write it again.
func kept(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/rules-1" + replay.Extension)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// restore goes on past a broken seal, as "replay verify" does.
func restore(data []byte) (*factory.Match, *replay.Recording, error) {
	recording, err := replay.Decode("race", data)
	if recording == nil {
		return nil, nil, err
	}
	match, err := Restore(recording)
	return match, recording, err
}

func TestTheKeptRecordingStillPlays(t *testing.T) {
	match, recording, err := restore(kept(t))
	if err != nil {
		t.Fatal(err)
	}
	got, want := Summary(match.Setup(), match.View(0)).Error(), recording.Summary.Error()
	if !match.Over() || got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARaceSavedAtAnyMomentComesBackTheSame(t *testing.T) {
	whole, original, err := restore(kept(t))
	if err != nil {
		t.Fatal(err)
	}
	match, _ := factory.NewMatch(whole.Setup(), factory.Seeded(original.Seed))
	for i, command := range whole.Commands() {
		if err := match.Apply(command); err != nil {
			t.Fatal(err)
		}
		if i%7 != 0 {
			continue
		}
		saved, err := Of(match, original.Seed)
		if err != nil {
			t.Fatal(err)
		}
		back, _, err := restore(saved.Encode())
		if err != nil || saved.Finished != match.Over() ||
			!reflect.DeepEqual(back.View(command.Seat), match.View(command.Seat)) {
			t.Fatalf("after command %d: %v", i, err)
		}
	}
}

func TestEditsAreNamed(t *testing.T) {
	for _, tc := range []struct{ old, replacement, want string }{
		{`"seed":`, `"seed":1`, "not in your hand"},
		{`"lives":3`, `"lives":4`, "other rule numbers"},
		{`"rules_version":1`, `"rules_version":2`, "version 2"},
		{`"colour":1`, `"colour":0`, "needs a colour"},
		{`L(1)`, `L(3)`, "tep "},
	} {
		_, _, err := restore(bytes.ReplaceAll(kept(t), []byte(tc.old), []byte(tc.replacement)))
		if err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("with %s: got %v, want %q", tc.replacement, err, tc.want)
		}
	}
}

func FuzzRestore(f *testing.F) {
	f.Add(kept(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		if match, _, err := restore(data); err == nil && match.Setup().Check() != nil {
			t.Fatal("a bad set-up was restored")
		}
	})
}
