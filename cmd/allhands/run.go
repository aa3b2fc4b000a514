//go:build !js

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"

	"github.com/alecthomas/kong"
	"golang.org/x/term"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/oserror"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/window"
)

// The exit statuses.
const (
	exitDone = iota
	exitFailed
	exitUsage
)

// grammar is the part of the command line that belongs to no mode.
type grammar struct {
	Window windowFlags `embed:"" group:"Window flags"`

	Menu    menuCommand    `cmd:"" default:"1" hidden:"" help:"Open the menu."`
	Replay  replayCommand  `cmd:"" help:"Play or verify a recording of any mode."`
	Web     webCommand     `cmd:"" help:"Serve the browser game."`
	Version versionCommand `cmd:"" help:"Print the version."`
}

func main() {
	cli.OutliveReader()
	os.Exit(run(os.Args[1:], os.Stdout, os.Stderr))
}

// run carries out a command line and returns the exit status.
func run(args []string, stdout, stderr io.Writer) int {
	out := cli.NewTerminal(stdout)
	env := &cli.Env{Context: context.Background(), Out: out, Err: cli.NewTerminal(stderr), Store: store.Home()}
	file, isFile := stderr.(*os.File)
	if isFile && term.IsTerminal(int(file.Fd())) {
		env.Progress = file
	}
	status := dispatch(args, env, window.ShowConsole)
	if out.Err() == nil {
		return status
	}
	if !oserror.BrokenPipe.Is(out.Err()) { // a reader such as head has merely seen enough
		fmt.Fprintf(env.Err, "allhands: %v\n", &store.FileError{Path: "the output", Writing: true, Err: out.Err()})
	}
	return max(status, exitFailed)
}

// dispatch is run without its terminal. Only a command that opens no window calls showConsole.
func dispatch(args []string, env *cli.Env, showConsole func() *os.File) int {
	var root grammar
	helped := false
	options := []kong.Option{
		kong.Name("allhands"),
		kong.Description("A game about machines that think for themselves. Without a command it opens the menu."),
		kong.Writers(env.Out, env.Err),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Exit(func(int) { helped = true }),
	}
	for _, mode := range modes {
		commander, ok := mode.(game.Commander)
		if ok {
			options = append(options, commander.Commands()...)
		}
	}
	parser := kong.Must(&root, append(options, cli.DecimalNumbers()...)...)
	command, err := parser.Parse(args)
	if helped {
		return exitDone
	}
	if err != nil {
		fmt.Fprintf(env.Err, "allhands: %s\n%s", lang.Line(err.Error()), choices(err))
		return exitUsage
	}

	if command.Selected() != nil && headless(command.Selected()) {
		console := showConsole()
		if console != nil {
			env.Out, env.Err = cli.NewTerminal(console), cli.NewTerminal(console)
		}
	}
	stop := func() {}
	defer func() { stop() }()
	env.CatchInterrupt = func() { env.Context, stop = signal.NotifyContext(env.Context, cli.EndSignals()...) }
	err = command.Run(env, root.Window.opener(env))
	if err == nil {
		return exitDone
	}
	fmt.Fprintf(env.Err, "allhands: %v\n", err)
	if errors.Is(err, window.ErrNoDisplay) {
		commands := strings.Join(headlessCommands(parser.Model.Node), "\n  ")
		fmt.Fprintf(env.Err, "These commands need no display:\n  %s\n", commands)
	}
	_, misused := errors.AsType[cli.UsageError](err)
	if misused {
		return exitUsage
	}
	return exitFailed
}
