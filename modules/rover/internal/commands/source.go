// Package commands holds the commands of the rover and of the rule engine that need no window.
package commands

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
)

// ReadRules reads the built-in set with this name, or else the file. Write ./classic for a file of that name.
func ReadRules(name string) (*textfile.Text, error) {
	if text, found := pilot.BuiltIn(name); found {
		return text, nil
	}
	text, err := readText(store.Medium, name)
	if errors.Is(err, fs.ErrNotExist) && filepath.Ext(name) == "" && filepath.Base(name) == name {
		return nil, lang.P("rover.no-built-in", "names", strings.Join(pilot.BuiltIns(), ", ")).
			With("cause", lang.Of(err))
	}
	return text, err
}

// readText has the collector run early for a large file: left alone, it lets the heap grow to twice what is in use.
func readText(limit store.Limit, name string) (*textfile.Text, error) {
	const large, slack = 512 << 10, 20
	text, err := limit.ReadText(name)
	if err == nil && len(text.Content) > large {
		debug.SetGCPercent(slack)
	}
	return text, err
}

var severityNames = [...]string{rules.Error: "error", rules.Warning: "warning"}

func printFindings(w io.Writer, findings rules.Findings) {
	for _, f := range findings {
		fmt.Fprintf(w, "%s:%d:%d: %s: %s\n", f.File, f.Line, f.Column, severityNames[f.Severity], f.What.Error())
	}
}
