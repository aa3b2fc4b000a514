package recording

import (
	"bufio"
	"bytes"
	"compress/flate"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/invariant"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func throughFile(t *timeline.Timeline) *replay.Recording {
	return must(replay.Decode("test", must(Of(t)).Encode()))
}

func TestRecordingsRestoreEveryState(t *testing.T) {
	for seed := range uint64(8) {
		played := must(invariant.Scenario(seed, nil, crew.Choice[space.Region]{}))
		recording := throughFile(played)
		restored, err := Restore(recording)
		if err != nil || Verify(recording) != nil || !recording.Finished {
			t.Fatalf("scenario %d: %v", seed, err)
		}
		for _, n := range []int{1, played.Len() / 2, played.Len()} {
			if restored.State(n).Hash() != played.State(n).Hash() {
				t.Fatalf("scenario %d differs after %d phases", seed, n)
			}
		}
		for n, frame := range played.Frames() {
			if got := restored.Frames()[n]; fmt.Sprint(got.Events) != fmt.Sprint(frame.Events) {
				t.Fatalf("scenario %d, phase %d: %v, want %v", seed, n, got.Events, frame.Events)
			}
		}
	}
}

func TestAnUnfinishedBattlePlaysOn(t *testing.T) {
	m := scenario.New(ship.Class("scout"), ship.Class("frigate"), 4)
	m.Rules = new(*m.Rules)
	m.Doctrines[0], m.Rules.SteadyBy = doctrine.Builtin("veteran"), 3
	played := must(timeline.New(m))
	played.Finish()
	saved := throughFile(played.Branch(9))
	restored := must(Restore(saved))
	restored.Finish()
	if saved.Finished || restored.Latest().Hash() != played.Latest().Hash() {
		t.Error("it has another future")
	}
	if !must(Of(restored)).Continues(saved) {
		t.Error("its recording would not replace the save")
	}
}

// The kept recordings are never made again: they must play in every release.
func TestKeptRecordings(t *testing.T) {
	for file, want := range map[string]string{
		"frigates-v1": "left destroyed", "wild-v1": "right destroyed", "fleets-v2": "right destroyed",
	} {
		recording := must(replay.Decode(file, must(os.ReadFile("testdata/"+file+replay.Extension))))
		if err := Verify(recording); err != nil {
			t.Errorf("%s: %v", file, err)
		} else if got := must(Restore(recording)).Latest().Result; got.Winner.String()+" "+got.Ending.String() != want {
			t.Errorf("%s ends with %+v, want %s", file, got, want)
		}
	}
}

// forged returns a version 1 recording of two Skiffs whose set-up and first step are given as JSON.
func forged(setupJSON, step []byte) (*replay.Recording, error) {
	recording, err := replay.New(Mode, 1, 1, json.RawMessage(setupJSON))
	if err != nil {
		return nil, err
	}
	return recording, replay.Append(recording, json.RawMessage(step), replay.Digest{})
}

func skiffSetup() []byte {
	skiff, rules := ship.Class("skiff"), rulesOverClassic{*ship.RuleSet("classic")}
	return must(json.Marshal(duel{Hulls: [2]*ship.Hull{skiff, skiff}, Range: 2, Rules: rules}))
}

func TestForgedRecordingsGetAMessage(t *testing.T) {
	for _, c := range []struct{ old, new, step, want string }{
		{"", "", `[]`, "Step 1 of 1 is the first that differs"},
		{"", "", `[{"do": "dance"}]`, `"dance" is not known`},
		{"", "", `[{"do": "pump", "at": [99, 99]}]`, "do not allow"},
		{"", "", `[{"side": 5, "orders": {}}]`, "do not allow"},
		{`"range":2`, `"range":0`, `[]`, "starting range"},
		{`"phases_per_round":6`, `"phases_per_round":0`, `[]`, "phases_per_round"},
		{"HE", "CA", `[]`, "set-up is damaged"},
	} {
		recording := must(forged(bytes.Replace(skiffSetup(), []byte(c.old), []byte(c.new), 1), []byte(c.step)))
		if _, err := Restore(recording); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

// FuzzRestore forges what lies behind the file's checksum. Whatever is accepted
// must also play on to an end.
func FuzzRestore(f *testing.F) {
	f.Add(skiffSetup(), []byte(`[{"bot":1,"do":"pump","at":[3,12],"points":2,"spare":1,"need":[1,2],"why":"serve-queue"},
		{"orders":{"aim":2,"range":4}}]`))
	f.Add(skiffSetup(), []byte(`[{"side":1,"bot":3,"do":"cannon","at":[2,8],"aim":3},
		{"bot":2,"send":{"module":3,"stay":true}},{"do":"revive","at":[6,2],"target":3}]`))
	f.Fuzz(func(_ *testing.T, setupJSON, step []byte) {
		recording, err := forged(setupJSON, step)
		if err != nil {
			return
		}
		if restored, err := Restore(recording); err == nil {
			restored.Finish()
		}
	})
}

// FuzzFrames changes a piece of a stored frame. Whatever is accepted must be fit to tell and to play on from.
func FuzzFrames(f *testing.F) {
	played := must(timeline.New(scenario.New(ship.Class("boarder"), ship.Class("scout"), 1)))
	played.Finish()
	f.Add(uint8(9), `"module":`, `"module":9`)
	f.Add(uint8(12), `"bot":`, `"bot":1`)
	f.Add(uint8(20), `"target":`, `"target":-`)
	f.Fuzz(func(t *testing.T, phase uint8, old, replacement string) {
		frame := played.Frames()[int(phase)%played.Len()]
		stored, _ := io.ReadAll(flate.NewReader(bytes.NewReader(must(newPacker().pack(frame))))) // the stream has no end
		changed := strings.Replace(string(stored), old, replacement, 1)
		read, err := unpacker{bufio.NewScanner(strings.NewReader(changed))}.unpack(frame.Before, nil)
		if err != nil {
			return
		}
		for _, event := range read.Events {
			narration.Tell(read.After, event)
		}
		final := read.After.Clone()
		if new(battle.Thinker).PlayOut(final); !final.Result.Over() {
			t.Error("the battle has no end")
		}
	})
}

func TestWatchingRunsNoRules(t *testing.T) {
	played := must(timeline.New(scenario.New(ship.Class("frigate"), ship.Class("frigate"), 1)))
	played.Finish()
	recording := throughFile(played)
	recording.Seed++ // every roll would now fall differently
	restored, err := Restore(recording)
	if err != nil || restored.Latest().Hash() != played.Latest().Hash() || Verify(recording) == nil {
		t.Errorf("it should show as it was, and fail to verify (%v)", err)
	}
	if size := len(recording.Encode()); size > 200_000 {
		t.Errorf("a duel of %d phases takes %d bytes", played.Len(), size)
	}
}

// Each frame takes memory however little it says, so the round limit must bound their number.
func TestNoFrameComesAfterTheRoundLimit(t *testing.T) {
	m := scenario.New(ship.Class("skiff"), ship.Class("skiff"), 1)
	m.Rules = new(*m.Rules)
	m.Rules.RoundLimit = 1
	played := must(timeline.New(m))
	played.Finish()
	played.Latest().Result = played.State(0).Result
	if _, err := Restore(throughFile(played)); err == nil || !strings.Contains(err.Error(), "Step 6") {
		t.Errorf("got %v", err)
	}
}
