//go:build !js

package window

import (
	"errors"
	"time"

	"github.com/atotto/clipboard"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
)

// clipboardPatience is how long the program that owns the clipboard may take to answer.
const clipboardPatience = 500 * time.Millisecond

// systemClipboard falls back to one inside the game where the system has none: on
// Linux it needs xclip, xsel or wl-clipboard.
type systemClipboard struct {
	read     func() (string, error)
	write    func(string) error
	report   func(error) bool
	fallback ui.MemoryClipboard
}

func newSystemClipboard(report func(error) bool) *systemClipboard {
	return &systemClipboard{read: clipboard.ReadAll, write: clipboard.WriteAll, report: report}
}

func (c *systemClipboard) Copy(text string) {
	c.fallback.Copy(text)
	_, _ = patiently(func() (string, error) { return "", c.write(text) })
}

func (c *systemClipboard) Paste() string {
	text, err := patiently(c.read)
	switch {
	case errors.Is(err, errNoAnswer):
		c.report(lang.P("window.clipboard-hangs"))
	case err != nil:
		return c.fallback.Paste()
	}
	return text
}

var errNoAnswer = errors.New("no answer")

func patiently(ask func() (string, error)) (string, error) {
	type answer struct {
		text string
		err  error
	}
	answered := make(chan answer, 1)
	go func() {
		text, err := ask()
		answered <- answer{text, err}
	}()
	select {
	case a := <-answered:
		return a.text, a.err
	case <-time.After(clipboardPatience):
		return "", errNoAnswer
	}
}
