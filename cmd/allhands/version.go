//go:build !js

package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/allhands/allhands/game/cli"
)

// version is set by the linker when archives are built.
var version string

type versionCommand struct{}

func (versionCommand) Run(env *cli.Env) error {
	name := version
	if build, ok := debug.ReadBuildInfo(); ok && name == "" {
		name = build.Main.Version
	}
	_, err := fmt.Fprintf(env.Out, "allhands %s %s %s/%s\n", name, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
