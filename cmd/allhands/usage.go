//go:build !js

package main

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/allhands/allhands/game"
)

// choices lists what could have been written where a command line went wrong.
func choices(err error) string {
	failure, ok := errors.AsType[*kong.ParseError](err)
	if !ok || failure.Context == nil {
		return ""
	}
	node := failure.Context.Selected()
	if node == nil {
		node = failure.Context.Model.Node
	}
	var flags, commands []string
	for _, group := range slices.Backward(node.AllFlags(true)) {
		for _, flag := range group {
			flags = append(flags, "--"+flag.Name)
		}
	}
	if node.Parent != nil && node.Parent.DefaultCmd == node {
		node = node.Parent
	}
	for _, child := range node.Children {
		if !child.Hidden {
			commands = append(commands, child.Name)
		}
	}
	text := fmt.Sprintf("Flags here: %s\n", strings.Join(flags, " "))
	if len(commands) > 0 {
		text = fmt.Sprintf("Commands here: %s\n%s", strings.Join(commands, ", "), text)
	}
	return text + fmt.Sprintf("More with: %s --help\n", node.FullPath())
}

// headlessCommands lists the commands that open no window.
func headlessCommands(root *kong.Node) (paths []string) {
	for _, leaf := range root.Leaves(true) {
		if headless(leaf) {
			paths = append(paths, leaf.FullPath())
		}
	}
	return paths
}

// headless reports whether a command has a Run method, and that asks for no window.
func headless(command *kong.Node) bool {
	run := command.Target.Addr().MethodByName("Run")
	return run.IsValid() && !slices.Contains(slices.Collect(run.Type().Ins()), reflect.TypeFor[game.Window]())
}
