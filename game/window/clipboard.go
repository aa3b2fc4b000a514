//go:build !js

package window

import (
	"github.com/atotto/clipboard"

	"github.com/allhands/allhands/game/ui"
)

// systemClipboard falls back to one inside the game where the system has none: on
// Linux it needs xclip, xsel or wl-clipboard.
type systemClipboard struct{ fallback ui.MemoryClipboard }

func (c *systemClipboard) Copy(text string) {
	c.fallback.Copy(text)
	_ = clipboard.WriteAll(text)
}

func (c *systemClipboard) Paste() string {
	if text, err := clipboard.ReadAll(); err == nil {
		return text
	}
	return c.fallback.Paste()
}
