package commands

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/alecthomas/kong"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/factorytest"
	"github.com/allhands/allhands/modules/factory/internal/network/client"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

// childVariable makes the test binary run a command instead of the tests.
const childVariable = "ALLHANDS_TEST_CHILD"

func TestMain(m *testing.M) {
	if os.Getenv(childVariable) == "" {
		os.Exit(m.Run())
	}
	var commands struct {
		Serve Serve `cmd:""`
		Bot   Bot   `cmd:""`
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	parsed := kong.Parse(&commands)
	parsed.FatalIfErrorf(parsed.Run(&cli.Env{Context: ctx, CatchInterrupt: func() {}, Out: os.Stdout, Err: os.Stderr}))
}

// process is a command in a process of its own, which ends with the test.
type process struct {
	*exec.Cmd
	out     bytes.Buffer
	logPath string
}

func spawn(t *testing.T, args ...string) *process {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	p := &process{Cmd: exec.CommandContext(ctx, os.Args[0], args...), logPath: filepath.Join(t.TempDir(), "log")}
	log, err := os.Create(p.logPath)
	if err == nil {
		p.Env, p.Stdout, p.Stderr = append(os.Environ(), childVariable+"=1"), &p.out, log
		err = errors.Join(p.Start(), log.Close())
	}
	t.Cleanup(func() { cancel(); _ = p.Wait() })
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func (p *process) log() string {
	log, _ := os.ReadFile(p.logPath)
	return string(log)
}

func (p *process) address(t *testing.T) protocol.Address {
	var found []string
	factorytest.Eventually(t, "the server to listen", func() bool {
		found = regexp.MustCompile(`msg=listening address=(\S+)\n`).FindStringSubmatch(p.log())
		return found != nil
	})
	address, _ := protocol.ParseAddress(found[1])
	return address
}

func (p *process) succeeds(t *testing.T) {
	t.Helper()
	if err := p.Wait(); err != nil {
		t.Fatalf("%v: %v\n%s", p.Args[1:], err, p.log())
	}
}

func TestAServerAndEightBotsFinishARace(t *testing.T) {
	dir := t.TempDir()
	server := spawn(t, "serve", "--listen=127.0.0.1:0", "--players=8", "--seed=5", "--once", "--json",
		"--password=sesame", "--record", filepath.Join(dir, "server"))
	address := server.address(t).String()
	var bots []*process
	var names []string
	for i := range factory.MaxSeats {
		names = append(names, fmt.Sprint("Bot", i))
		level := []string{"easy", "medium", "hard", "best"}[i%4]
		bots = append(bots, spawn(t, "bot", address, "--name", names[i], "--level", level, "--password=sesame",
			"--record", filepath.Join(dir, names[i])))
	}
	server.succeeds(t)
	kept, _ := os.ReadFile(filepath.Join(dir, "server"))
	for i, bot := range bots {
		bot.succeeds(t)
		if got, err := os.ReadFile(filepath.Join(dir, names[i])); err != nil || !bytes.Equal(got, kept) {
			t.Errorf("%s has another recording than the server: %v", names[i], err)
		}
	}
	var report serveReport
	err := json.Unmarshal(server.out.Bytes(), &report)
	if err != nil || report.Rounds < 2 || !slices.Equal(slices.Sorted(slices.Values(report.Ranking)), names) {
		t.Errorf("got %s, %v", &server.out, err)
	}
	if report.SeedText != strconv.FormatUint(report.Seed, 10) {
		t.Errorf("the seed as text is %q", report.SeedText)
	}
	if !strings.Contains(server.log(), strings.Join(report.Ranking, ", ")) {
		t.Errorf("the log does not set the names apart:\n%s", server.log())
	}
}

func TestAKilledServerResumesAndASignalStopsIt(t *testing.T) {
	state := filepath.Join(t.TempDir(), "race.json")
	first := spawn(t, "serve", "--listen=127.0.0.1:0", "--players=1", "--state", state)
	address := first.address(t)
	ada := client.Join(client.Options{Address: address, Hello: protocol.Hello{Name: "Ada"}, Patience: time.Minute})
	defer ada.Close()
	question := func() *factory.Question {
		factorytest.Eventually(t,
			"a question", func() bool { s := ada.State(); return s.Online && s.View != nil && s.View.Asked() })
		return ada.State().View.Question
	}
	answer := func() {
		if q := question(); ada.Answer(factory.Answer{Step: q.Step, Cards: q.Hand[:q.Count]}) != nil {
			t.Fatal("refused")
		}
	}
	answer()
	answer()
	before := question()
	_ = first.Process.Kill()
	_ = first.Wait()
	factorytest.Eventually(t, "the break", func() bool { return !ada.State().Online })

	second := spawn(t, "serve", "--listen", address.String(), "--course=crossfire", "--state", state)
	if after := question(); after.Step != before.Step || !slices.Equal(after.Hand, before.Hand) {
		t.Errorf("before the kill %+v, after it %+v", before, after)
	}
	answer()
	question()
	if runtime.GOOS == "windows" {
		return // which has neither modes nor a way to send the signal
	}
	if info, err := os.Stat(state); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("others can read the hands: %v, %v", info, err)
	}
	_ = second.Process.Signal(os.Interrupt)
	second.succeeds(t)
	factorytest.Eventually(t, "the reason",
		func() bool { r := ada.State().Refusal; return r != nil && r.Code == "paused" })
}

func TestAStateFileThatCannotBeResumedIsLeftAlone(t *testing.T) {
	for content, want := range map[string]string{
		`{"version": 1, "race": `: "race.json:1:", `{"version": 2}`: "version 2", `{}`: "no saved race",
	} {
		path := filepath.Join(t.TempDir(), "race.json")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		server := spawn(t, "serve", "--listen=127.0.0.1:0", "--state", path)
		if server.Wait() == nil || !strings.Contains(server.log(), want) {
			t.Errorf("%s: got %s", content, server.log())
		}
		if kept, _ := os.ReadFile(path); string(kept) != content {
			t.Errorf("%s became %s", content, kept)
		}
	}
}

func TestARecordingThatCannotBeSavedIsNamedBeforeTheRace(t *testing.T) {
	path := filepath.Join(t.TempDir(), "missing", "race.ahrec")
	address := spawn(t, "serve", "--listen=127.0.0.1:0", "--record", os.DevNull).address(t).String()
	for _, args := range [][]string{{"serve", "--listen=127.0.0.1:0"}, {"bot", address}} {
		if p := spawn(t, append(args, "--record", path)...); p.Wait() == nil || !strings.Contains(p.log(), path) {
			t.Errorf("%s: got %s", args[0], p.log())
		}
	}
}

func TestServeRefusesWrongUsage(t *testing.T) {
	for _, serve := range []Serve{
		{Listen: "here or there", Players: 2}, {Listen: "localhost", Players: 9},
		{Listen: "localhost", Players: 2, Bots: 2}, {Listen: "localhost", Players: 2, Timeout: -1},
	} {
		if _, err := serve.check(); !errors.As(err, new(cli.UsageError)) {
			t.Errorf("%+v: got %v", serve, err)
		}
	}
}
