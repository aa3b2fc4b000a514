package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/replay"
)

// root is the repository, seen from this package.
const root = "../.."

func command(t *testing.T, args ...string) (status int, stdout, stderr string) {
	t.Setenv("ALLHANDS_HOME", t.TempDir())
	var out, errs strings.Builder
	return run(args, &out, &errs), out.String(), errs.String()
}

func TestStatusAndMessages(t *testing.T) {
	for _, c := range []struct {
		line   string
		status int
		want   string
	}{
		{"version", exitDone, "allhands "},
		{"--help", exitDone, "battle odds"},
		{"battle run --left SKIFF --seed 1 --json", exitDone, `"winner":"right"`},
		{"battle run --left galleon", exitFailed, "skiff, scout, frigate, destroyer"},
		{"battle --right frigat", exitFailed, `Did you mean "frigate"?`},
		{"battle run --colour red", exitUsage, "--left --right"},
		{"battle odds --runs 0", exitUsage, "--runs must be from 1"},
		{"batle", exitUsage, "Commands here: "},
		{"--lang fr", exitUsage, `"en","de"`},
		{"--size 800x600", exitUsage, "must be from 1024x640"},
		{"--size big", exitUsage, "write it like 1280x720"},
		{"replay missing.ahrec", exitFailed, "Cannot read missing.ahrec: there is no such file"},
		{"replay verify main.go", exitFailed, "not an All Hands recording"},
	} {
		status, said, stderr := command(t, strings.Fields(c.line)...)
		if c.status != exitDone {
			said = stderr
		}
		if status != c.status || !strings.Contains(said, c.want) {
			t.Errorf("%s: status %d, want %d and %q in:\n%s", c.line, status, c.status, c.want, said)
		}
	}
}

func TestEveryModeRecordsAndVerifies(t *testing.T) {
	for _, line := range []string{
		"battle run --seed 5", "rover run starter --seed 5",
		"factory race --course first-shift --bots 2 --level easy --seed 5",
	} {
		file := filepath.Join(t.TempDir(), "game"+replay.Extension)
		if status, _, stderr := command(t, append(strings.Fields(line), "--record", file)...); status != exitDone {
			t.Fatalf("%s: %s", line, stderr)
		}
		status, stdout, stderr := command(t, "replay", "verify", file)
		if status != exitDone || !strings.Contains(stdout, "play as recorded") {
			t.Errorf("%s: %s%s", line, stdout, stderr)
		}

		data, _ := os.ReadFile(file)
		lines := strings.Split(string(data), "\n")
		lines[3] = strings.Replace(lines[3], `"digest":"`, `"digest":"0`, 1)
		if err := os.WriteFile(file, []byte(strings.Join(lines, "\n")), 0o600); err != nil {
			t.Fatal(err)
		}
		status, _, stderr = command(t, "replay", "verify", file)
		if status != exitFailed || !strings.Contains(stderr, "edited") || !strings.Contains(stderr, "Step 3 of") {
			t.Errorf("%s, edited: status %d, %s", line, status, stderr)
		}
	}
}

// Never delete or remake a kept recording: it stands for those that players have.
func TestKeptRecordingsVerify(t *testing.T) {
	verified := ""
	err := filepath.WalkDir(filepath.Join(root, "modules"), func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, replay.Extension) {
			status, stdout, stderr := command(t, "replay", "verify", path)
			verified += stdout
			if status != exitDone {
				t.Error(stderr)
			}
		}
		return err
	})
	for _, mode := range modes {
		_, records := mode.(game.Replayer)
		if err != nil || records && !strings.Contains(verified, "("+mode.ID()+", seed") {
			t.Errorf("no kept recording of %s (%v)", mode.ID(), err)
		}
	}
}
