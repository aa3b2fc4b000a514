// Package textedit is a text under edit: its caret and selection, its undo
// history and its wrapped rows. Offsets count bytes, and always lie between characters.
package textedit

import (
	"strings"
	"unicode/utf8"

	"github.com/allhands/allhands/game/undo"
)

// Buffer is a text with a selection. The zero value is empty.
type Buffer struct {
	text string
	// The selection lies between caret and anchor.
	caret, anchor int
	history       undo.History[edit]
}

type edit struct {
	at             int
	removed, added string
	caret, anchor  int // before it
}

// New returns a buffer with no history.
func New(text string) Buffer { return Buffer{text: text} }

// Text returns the whole text.
func (b *Buffer) Text() string { return b.text }

// Caret returns where the next character will go.
func (b *Buffer) Caret() int { return b.caret }

// Selection returns the selected stretch, which is empty at the caret if there is none.
func (b *Buffer) Selection() (start, end int) { return min(b.caret, b.anchor), max(b.caret, b.anchor) }

// Selected returns the selected text.
func (b *Buffer) Selected() string {
	start, end := b.Selection()
	return b.text[start:end]
}

// MoveTo puts the caret at an offset, and drags the selection along if selecting.
func (b *Buffer) MoveTo(offset int, selecting bool) {
	offset = min(max(offset, 0), len(b.text))
	for offset > 0 && offset < len(b.text) && !utf8.RuneStart(b.text[offset]) {
		offset--
	}
	b.history.Close()
	b.caret = offset
	if !selecting {
		b.anchor = offset
	}
}

// Select selects from anchor to caret.
func (b *Buffer) Select(anchor, caret int) {
	b.MoveTo(anchor, false)
	b.MoveTo(caret, true)
}

// Insert puts text in place of the selection, as one step to undo.
func (b *Buffer) Insert(text string) {
	start, end := b.Selection()
	b.Replace(start, end, text)
}

// Replace puts text in place of a stretch, as one step to undo, and the caret after it.
func (b *Buffer) Replace(start, end int, text string) {
	b.history.Close()
	b.change(start, end, text)
	b.history.Close()
}

// Type enters one character in place of the selection. A whole word is one step to undo.
func (b *Buffer) Type(character rune) {
	start, end := b.Selection()
	b.change(start, end, string(character))
}

// change joins the last edit if it continues it, so that undo takes back a word, not a letter.
func (b *Buffer) change(start, end int, text string) {
	if start == end && text == "" {
		return
	}
	// The copies keep the history from holding on to every earlier version of the whole text.
	e := edit{start, strings.Clone(b.text[start:end]), strings.Clone(text), b.caret, b.anchor}
	last := b.history.Open()
	switch {
	case last != nil && start == end && last.added != "" && start == last.at+len(last.added) && text != " ":
		last.added += text
	case last != nil && text == "" && last.added == "" && end == last.at:
		last.at, last.removed = start, e.removed+last.removed
	case last != nil && text == "" && last.added == "" && start == last.at:
		last.removed += e.removed
	default:
		b.history.Record(e)
	}
	b.splice(start, end, text)
}

func (b *Buffer) splice(start, end int, text string) {
	b.text = b.text[:start] + text + b.text[end:]
	b.caret, b.anchor = start+len(text), start+len(text)
}

// Become changes the text to another, as one step to undo. The caret stays by its words.
func (b *Buffer) Become(text string) {
	c, caret := Diff(b.text, text), b.caret
	b.Replace(c.Start, c.OldEnd, text[c.Start:c.NewEnd])
	caret, _ = c.Map(caret)
	b.MoveTo(caret, false)
}

// CanUndo reports whether there is an edit to take back.
func (b *Buffer) CanUndo() bool { return b.history.CanUndo() }

// CanRedo reports whether there is an undone edit to make again.
func (b *Buffer) CanRedo() bool { return b.history.CanRedo() }

// Undo takes back the last edit, if any.
func (b *Buffer) Undo() { b.history.Undo(b.revert) }

// Redo makes the last undone edit again, if any.
func (b *Buffer) Redo() { b.history.Redo(b.revert) }

func (b *Buffer) revert(e edit) edit {
	end := e.at + len(e.added)
	b.splice(e.at, end, e.removed)
	b.caret, b.anchor = e.caret, e.anchor
	return edit{e.at, e.added, e.removed, end, end}
}
