package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/cli"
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
	Version versionCommand `cmd:"" help:"Print the version."`
}

// run carries out a command line and returns the exit status.
func run(args []string, stdout, stderr io.Writer) int {
	var root grammar
	helped := false
	options := []kong.Option{
		kong.Name("allhands"),
		kong.Description("A game about machines that think for themselves. Without a command it opens the menu."),
		kong.Writers(stdout, stderr),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Exit(func(int) { helped = true }),
	}
	for _, mode := range modes {
		if commander, ok := mode.(game.Commander); ok {
			options = append(options, commander.Commands()...)
		}
	}
	parser := kong.Must(&root, options...)
	command, err := parser.Parse(args)
	if helped {
		return exitDone
	}
	if err != nil {
		fmt.Fprintf(stderr, "allhands: %v\n%s", err, choices(err))
		return exitUsage
	}

	env := &cli.Env{Context: context.Background(), Out: stdout, Err: stderr, Store: store.Home()}
	stop := func() {}
	defer func() { stop() }()
	env.CatchInterrupt = func() { env.Context, stop = signal.NotifyContext(env.Context, os.Interrupt, syscall.SIGTERM) }
	if err = command.Run(env, root.Window.opener(env)); err == nil {
		return exitDone
	}
	fmt.Fprintf(stderr, "allhands: %v\n", err)
	if errors.Is(err, window.ErrNoDisplay) {
		fmt.Fprintf(stderr, "These commands need no display:\n  %s\n", strings.Join(headlessCommands(parser.Model.Node), "\n  "))
	}
	if _, ok := errors.AsType[cli.UsageError](err); ok {
		return exitUsage
	}
	return exitFailed
}
