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
	{"factory check", store.Small, []string{``, `{"flags":`}},
	{"factory resolve", store.Large, []string{`{"robots":`}},
	{"factory serve --listen 127.0.0.1:0 --state", store.Large, []string{`{"seats":`}},
	{"rover check", store.Medium, []string{``, `[{"conditions":{"any":`}},
	{"rules eval " + root + "/game/rules/testdata/rules-v1.json --facts", store.Large, []string{`{"a":`}},
	{"replay verify", store.Large, []string{``}},
}

// flood opens a text with a list of as many items as make it about size bytes long, and closes it again.
func flood(before, item string, size int) string {
	closers := []rune(strings.NewReplacer("[", "]", "{", "}").Replace(regexp.MustCompile(`[^[{]`).ReplaceAllString(before, "")))
	slices.Reverse(closers)
	return before + "[" + strings.Repeat(item+",", (size-200)/len(item+",")) + item + "]" + string(closers)
}

// runCapped runs the program on a file under a cap of 4 GB, and holds it to the memory that the manual promises.
func runCapped(t *testing.T, line, file string) (said string) {
	t.Helper()
	args := slices.Concat([]string{"-c", `ulimit -d 4000000; exec "$@"`, "sh", os.Args[0]}, strings.Fields(line))
	program := exec.Command("sh", append(args, file)...)
	program.Env = append(os.Environ(), "ALLHANDS_HOME="+t.TempDir(), asProgram+"=1")
	output, _ := program.CombinedOutput()
	entry, _ := store.Stat(file)
	used := int64(figure(t, string(output), "VmHWM:")) << 10
	t.Logf("%s: %d MB for %.1f MB", line, used/1e6, float64(entry.Size)/1e6)
	if used > 100e6+60*entry.Size || !slices.Contains([]int{exitDone, exitFailed}, program.ProcessState.ExitCode()) {
		t.Errorf("%s took %d MB for %d bytes, and said %.200s", line, used/1e6, entry.Size, output)
	}
	return string(output)
}

func TestAFilePastItsLimitIsRefusedUnread(t *testing.T) {
	for _, reader := range readers {
		file := gametest.File(t, "large.json", "")
		err := os.Truncate(file, int64(reader.limit)<<20+1)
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
			sizes, items = append(sizes, 199_000, 1<<20, int(reader.limit)<<20), append(items, "1")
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
