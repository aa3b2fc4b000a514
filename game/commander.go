//go:build !js

package game

import "github.com/alecthomas/kong"

// Commander is a Mode that adds to the command line. A page has none, so "//go:build !js" on
// the file with this method keeps the commands out of the download.
type Commander interface {
	// Commands returns a [kong.DynamicCommand] for each command. Their Run methods may take
	// a *cli.Env, and a [Window] if they open one.
	Commands() []kong.Option
}
