package main

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/store"
)

var recorders = []string{
	"battle run --seed 5", "rover run starter --seed 5", "factory race --course first-shift --bots 1 --seed 5",
	"factory serve --listen 127.0.0.1:0 --once",
}

func TestRecordReplacesOnlyARecording(t *testing.T) {
	const rules = `[{"conditions": {"all": []}, "event": {"type": "scan"}}]`
	mine, old := gametest.File(t, "mine.json", rules), gametest.File(t, "old.ahrec", "")
	for range 2 {
		status, _, said := command(t, "rover", "run", "starter", "--record", old)
		if status != exitDone {
			t.Fatal(said)
		}
	}
	err := os.Chmod(old, 0o400)
	if err != nil {
		t.Fatal(err)
	}
	before := store.StampAt(mine) + store.StampAt(old)
	for _, line := range recorders {
		for target, cause := range map[string]string{
			mine: "is not a recording", old: "read-only",
			t.TempDir(): "it is a folder", mine + "/x": "folder does not exist",
		} {
			status, out, said := command(t, append(strings.Fields(line), "--record", target)...)
			began := out != "" || strings.Contains(said, "listening")
			if status != exitFailed || began || !strings.Contains(said, cause) {
				t.Errorf("%s --record %s: status %d, and said %s%s", line, target, status, out, said)
			}
		}
	}
	if store.StampAt(mine)+store.StampAt(old) != before {
		t.Error("a file was changed")
	}
	both := filepath.Join(t.TempDir(), "race")
	status, _, said := command(t, append(strings.Fields(recorders[3]), "--state", both, "--record", both)...)
	if status != exitFailed || !strings.Contains(said, "another purpose") {
		t.Errorf("one file for state and recording: status %d, and said %s", status, said)
	}
}

type failingWriter struct{ err error }

func (w failingWriter) Write([]byte) (int, error) { return 0, w.err }

func TestOutputThatCannotBeWrittenFailsButLosesNoRecording(t *testing.T) {
	for failure, want := range map[error]string{syscall.EPIPE: "", syscall.ENOSPC: "the disk is full"} {
		file := filepath.Join(t.TempDir(), "q")
		var said strings.Builder
		status := run([]string{"rover", "run", "starter", "--log", "--record", file}, failingWriter{failure}, &said)
		if status != exitFailed || !store.Exists(file) || !strings.Contains(said.String(), want) {
			t.Errorf("%v: status %d, and said %q", failure, status, &said)
		}
	}
}

// From a Windows shortcut, the program's own output leads nowhere.
func TestOnlyACommandWithoutAWindowGetsAConsole(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for line, want := range map[string]string{
		"factory serve --listen 127.0.0.1:0": "127.0.0.1", "ship check missing.json": "missing.json",
		"replay missing.ahrec": "",
	} {
		console, err := os.Create(filepath.Join(t.TempDir(), "console"))
		if err != nil {
			t.Fatal(err)
		}
		var nowhere strings.Builder
		env := &cli.Env{Context: stopped, Out: &nowhere, Err: &nowhere, Store: store.At(t.TempDir())}
		dispatch(strings.Fields(line), env, func() *os.File { return console })
		err = console.Close()
		shown := read(t, console.Name())
		if err != nil || !strings.Contains(shown, want) || (want == "") != (nowhere.Len() > 0) {
			t.Errorf("%s showed %q, and lost %q (%v)", line, shown, &nowhere, err)
		}
	}
}

func TestOutsideTextOnlyShowsInATerminal(t *testing.T) {
	const evil = "\x1b]0;x\a\u009b2J\u202e\r\nFORGED"
	quoted, _ := json.Marshal("a" + evil)
	const floor = `"flags": [[1,1],[2,1]], "board": "__\n_B_B_\n__\n.\n"`
	course := gametest.File(t, "c.json", `{"name": `+string(quoted)+`, `+floor+`}`)
	keyed := gametest.File(t, "k.json", `{`+string(quoted)+`: 1}`)
	recording := filepath.Join(t.TempDir(), "r.ahrec")
	for _, args := range [][]string{
		{"factory", "race", "--course", course, "--bots", "1", "--record", recording}, {"replay", "verify", recording},
		{"factory", "check", course}, {"ship", "check", keyed}, {"ship", "check", evil + ".json"},
		{"rover", "check", evil + ".json"}, {"--" + evil}, {"factory", "check", evil},
	} {
		_, out, log := command(t, args...)
		said := out + log
		if strings.ContainsAny(said, "\x1b\a\u009b\u202e\r") || strings.Contains(said, "\nFORGED") {
			t.Errorf("%q said %q", args, said)
		}
	}
	long := gametest.File(t, "long.json", `{"name": "`+strings.Repeat("a", 5000)+`", "board": "x"}`)
	status, _, said := command(t, "factory", "serve", "--listen", "127.0.0.1:0", "--course", long)
	if status != exitFailed || !strings.Contains(said, "characters at most") {
		t.Errorf("a long name: status %d, and said %.200s", status, said)
	}
}

func TestNumberFlagsAreDecimal(t *testing.T) {
	for written, want := range map[string]string{"010": "10", "089": "89", "0": "0", "0x10": "16"} {
		_, out, said := command(t, "rover", "run", "starter", "--json", "--runs", "02", "--seed", written)
		if !strings.Contains(out, `"seed":`+want+",") || !strings.Contains(out, `"runs":2,`) {
			t.Errorf("--seed %s: %s%s", written, out, said)
		}
	}
	for written, want := range map[string]string{"1.5": "not a whole number", "99999999999999999999": "too large"} {
		status, _, said := command(t, "rover", "run", "starter", "--seed", written)
		if status != exitUsage || !strings.Contains(said, want) {
			t.Errorf("--seed %s: status %d, and said %s", written, status, said)
		}
	}
}
