//go:build !race

package main

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/store"
)

var floodToTheLimit = flag.Bool("limits.full", false, "flood each format up to its limit")

// readers are the commands that read each format, with the text that comes before each of its lists.
var readers = []struct {
	command string
	limit   store.Limit
	lists   []string
}{
	{"ship check", store.Small, []string{``, `{"deck":`}},
	{"battle run --rules", store.Small, []string{`{"short_below":`}},
	{"battle run --left-doctrine", store.Medium, []string{``, `[{"conditions":{"all":`}},
	{"battle run --scenario", store.Small, []string{`{"title":"x","left":`, `{"title":"x","left":[{"doctrine":`}},
	{"factory check", store.Small, []string{``, `{"flags":`}},
	{"factory resolve", store.Large, []string{`{"robots":`}},
	{"factory serve --listen 127.0.0.1:0 --state", store.Large, []string{`{"seats":`}},
	{"rover check", store.Medium, []string{``, `[{"conditions":{"any":`}},
	{"rules eval " + root + "/game/rules/testdata/rules-v1.json --facts", store.Large, []string{`{"a":`}},
	{"replay verify", store.Large, []string{``}},
}

// flood opens a text with a list of as many items as make it about size bytes long, and closes it again.
func flood(before, item string, size int) string {
	brackets := regexp.MustCompile(`[^[{]`).ReplaceAllString(before, "")
	closers := []rune(strings.NewReplacer("[", "]", "{", "}").Replace(brackets))
	slices.Reverse(closers)
	return before + "[" + strings.Repeat(item+",", (size-200)/len(item+",")) + item + "]" + string(closers)
}

// runCapped runs the program on a file under a cap of 4 GB, and holds it to the memory that the manual promises.
func runCapped(t *testing.T, line, file string) (said string) {
	t.Helper()
	entry, _ := store.Stat(file)
	return runCappedAt(t, t.TempDir(), entry.Size, append(strings.Fields(line), file)...)
}

// runCappedAt is runCapped with a save folder, on an input of some size.
func runCappedAt(t *testing.T, home string, size int64, args ...string) (said string) {
	t.Helper()
	line := strings.Join(args, " ")
	program := exec.Command("sh", append([]string{"-c", `ulimit -d 4000000; exec "$@"`, "sh", os.Args[0]}, args...)...)
	program.Env = append(os.Environ(), "ALLHANDS_HOME="+home, asProgram+"=1", "DISPLAY=", "WAYLAND_DISPLAY=")
	output, _ := program.CombinedOutput()
	used := int64(figure(t, string(output), "VmHWM:")) << 10
	t.Logf("%s: %d MB for %.1f MB", line, used/1e6, float64(size)/1e6)
	if used > 100e6+60*size || !slices.Contains([]int{exitDone, exitFailed}, program.ProcessState.ExitCode()) {
		t.Errorf("%s took %d MB for %d bytes, and said %.200s", line, used/1e6, size, output)
	}
	return string(output)
}

func TestAFilePastItsLimitIsRefusedUnread(t *testing.T) {
	for _, reader := range readers {
		file := gametest.File(t, "large.json", "")
		err := os.Truncate(file, int64(reader.limit)+1)
		if err != nil {
			t.Fatal(err)
		}
		status, _, said := command(t, append(strings.Fields(reader.command), file)...)
		if status != exitFailed || !strings.Contains(said, "MiB") {
			t.Errorf("%s: status %d, and said %s", reader.command, status, said)
		}
	}
}

func TestAFloodBelowTheLimitTakesBoundedMemory(t *testing.T) {
	for _, reader := range readers {
		sizes, items := []int{149_000}, []string{"{}"} // just below the most values
		if *floodToTheLimit {
			sizes, items = append(sizes, 199_000, 1<<20, int(reader.limit)), append(items, "1")
		}
		for _, before := range reader.lists {
			for _, size := range sizes {
				for _, item := range items {
					said := runCapped(t, reader.command, gametest.File(t, "flood.json", flood(before, item, size)))
					if strings.Contains(said, "MiB") {
						t.Errorf("%s refuses %d bytes: %s", reader.command, size, said)
					}
				}
			}
		}
	}
}

func TestAFileThatAScenarioNamesHasALimitToo(t *testing.T) {
	file := gametest.File(t, "s.json", `{"title": "x", "left": [{"hull": "large.json"}], "right": [{"hull": "skiff"}]}`)
	err := os.WriteFile(filepath.Join(filepath.Dir(file), "large.json"), make([]byte, store.Small+1), 0o600)
	_, _, said := command(t, "battle", "check", file)
	if err != nil || !strings.Contains(said, "1 MiB") {
		t.Errorf("said %s (%v)", said, err)
	}
}

// Without a display, "campaign play" reads the voyage and then gives up.
func TestAFloodedVoyageTakesBoundedMemory(t *testing.T) {
	voyage, items, long := read(t, filepath.Join(root, keptVoyage)), strings.Repeat("{},", 45_000), 1<<20
	if *floodToTheLimit {
		long = int(store.Large) - 2*len(voyage)
	}
	for after, added := range map[string]string{
		`"crew": [`: items, `"log": [`: items, `"map": [`: strings.Repeat("{},", long/3),
		`"battle": "`: strings.Repeat(`x\n`, long/3), `\"ships\":[`: strings.Repeat("{},", 19_000),
	} {
		home, forged := store.At(t.TempDir()), strings.Replace(voyage, after, after+added, 1)
		err := home.Write("voyage/voyage.json", []byte(forged))
		runCappedAt(t, home.Path(""), int64(len(forged)), "campaign", "play")
		if err != nil || !store.Exists(home.Path("voyage/voyage.json.damaged")) {
			t.Errorf("a flood after %s was not set aside (%v)", after, err)
		}
	}
}

func TestAFloodedRecordingTakesBoundedMemory(t *testing.T) {
	file := filepath.Join(t.TempDir(), "duel.ahrec")
	command(t, "battle", "run", "--left", "skiff", "--seed", "1", "--record", file)
	duel := read(t, file)
	for _, count := range []int{replay.MostValues/2 - 2000, 300_000} {
		items := strings.Repeat("{},", count)
		var packed bytes.Buffer
		packer, _ := flate.NewWriter(&packed, flate.BestSpeed)
		_, _ = packer.Write([]byte(`{"after":{"ships":[` + items + "{}]}}\n"))
		_ = packer.Flush()
		for _, forged := range []string{
			strings.Replace(duel, `"ships":[`, `"ships":[`+items, 1),
			strings.ReplaceAll(duel, `"bots":[`, `"bots":[`+items),
			strings.Replace(duel, `"do":[]`, `"do":[`+items+`{}]`, 1),
			strings.Replace(duel, regexp.MustCompile(`"frame":"[^"]+`).FindString(duel),
				`"frame":"`+base64.StdEncoding.EncodeToString(packed.Bytes()), 1),
		} {
			if forged == duel {
				t.Fatal("the recording has another layout than this test knows")
			}
			runCapped(t, "replay verify", gametest.File(t, "forged.ahrec", forged))
		}
	}
}
