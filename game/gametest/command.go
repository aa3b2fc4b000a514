package gametest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/store"
)

// Run calls a command's Run method with an empty store, and returns its output and its log.
func Run(t testing.TB, command func(*cli.Env) error) (out, log string, err error) {
	var stdout, stderr strings.Builder
	err = command(&cli.Env{
		Context: t.Context(), CatchInterrupt: func() {}, Out: &stdout, Err: &stderr, Store: store.At(t.TempDir()),
	})
	return stdout.String(), stderr.String(), err
}

// RunLine is [Run] for a command line, which must fit Grammar: a kong struct of commands.
func RunLine[Grammar any](t testing.TB, args ...string) (out, log string, err error) {
	t.Helper()
	line, err := kong.Must(new(Grammar), cli.DecimalNumbers()...).Parse(args)
	if err != nil {
		t.Fatal(err)
	}
	return Run(t, func(env *cli.Env) error { return line.Run(env) })
}

// File writes a file that lasts as long as the test, and returns its path.
func File(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
