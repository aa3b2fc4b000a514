// Package cli holds what the commands of all modes share.
//
// A command is a kong struct whose Run method takes a [*Env]. An error that it returns
// is printed, and gives exit status 1; a [UsageError] gives 2.
package cli

import (
	"context"
	"encoding/json"
	"io"
	"text/tabwriter"

	"github.com/allhands/allhands/game/store"
)

// Env is the world as a command sees it.
type Env struct {
	// Context ends when the player interrupts the command, once [Env.CatchInterrupt] was called.
	Context context.Context
	// CatchInterrupt turns the next interrupt or termination signal into the end of Context.
	CatchInterrupt func()
	// Out takes results, and Err takes logs and progress.
	Out, Err io.Writer
	// Progress is where a progress bar may move the cursor, or nil if nobody watches.
	Progress io.Writer
	Store    store.Store
}

// UsageError is a command line that makes no sense.
type UsageError string

// Error returns the message.
func (e UsageError) Error() string { return string(e) }

// PrintJSON writes value as one line of JSON.
func PrintJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// Table returns a writer that lines up tab-separated columns on Out. Flush it at the end.
func (e *Env) Table() *tabwriter.Writer { return tabwriter.NewWriter(e.Out, 0, 0, 2, ' ', 0) }
