package ui

// Clipboard holds text between a copy and a paste.
type Clipboard interface {
	Copy(text string)
	Paste() string
}

// MemoryClipboard is a clipboard inside the game.
type MemoryClipboard struct{ text string }

// Copy keeps text.
func (c *MemoryClipboard) Copy(text string) { c.text = text }

// Paste returns what was last copied.
func (c *MemoryClipboard) Paste() string { return c.text }
