// Package buffer is a text under edit: its caret and selection, its undo
// history and its wrapped rows. Offsets count bytes, and always lie between characters.
package buffer

import (
	"strings"
	"unicode/utf8"
)

// Buffer is a text with a selection. The zero value is empty.
type Buffer struct {
	text string
	// The selection lies between caret and anchor.
	caret, anchor int
	done, undone  []edit
	// joinable says that the last edit may grow, since the caret has not been moved.
	joinable bool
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
	if b.caret, b.joinable = offset, false; !selecting {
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
	b.joinable = false
	b.change(start, end, text)
	b.joinable = false
}

// change joins the last edit if it continues it, so that undo takes back a word, not a letter.
func (b *Buffer) change(start, end int, text string) {
	if start == end && text == "" {
		return
	}
	// The copies keep the history from holding on to every earlier version of the whole text.
	e := edit{start, strings.Clone(b.text[start:end]), strings.Clone(text), b.caret, b.anchor}
	var last *edit
	if b.joinable {
		last = &b.done[len(b.done)-1]
	}
	switch {
	case last != nil && start == end && last.added != "" && start == last.at+len(last.added) && text != " ":
		last.added += text
	case last != nil && text == "" && last.added == "" && end == last.at:
		last.at, last.removed = start, e.removed+last.removed
	case last != nil && text == "" && last.added == "" && start == last.at:
		last.removed += e.removed
	default:
		b.done = append(b.done, e)
	}
	b.splice(start, end, text)
	b.undone, b.joinable = nil, true
}

func (b *Buffer) splice(start, end int, text string) {
	b.text = b.text[:start] + text + b.text[end:]
	b.MoveTo(start+len(text), false)
}

// Become changes the text to another, as one step to undo. The caret stays by its words.
func (b *Buffer) Become(text string) {
	c, caret := Diff(b.text, text), b.caret
	b.Replace(c.Start, c.OldEnd, text[c.Start:c.NewEnd])
	caret, _ = c.Map(caret)
	b.MoveTo(caret, false)
}

// CanUndo reports whether there is an edit to take back.
func (b *Buffer) CanUndo() bool { return len(b.done) > 0 }

// CanRedo reports whether there is an undone edit to make again.
func (b *Buffer) CanRedo() bool { return len(b.undone) > 0 }

// Undo takes back the last edit, if any.
func (b *Buffer) Undo() {
	if e, ok := transfer(&b.done, &b.undone); ok {
		b.splice(e.at, e.at+len(e.added), e.removed)
		b.Select(e.anchor, e.caret)
	}
}

// Redo makes the last undone edit again, if any.
func (b *Buffer) Redo() {
	if e, ok := transfer(&b.undone, &b.done); ok {
		b.splice(e.at, e.at+len(e.removed), e.added)
	}
}

func transfer(from, to *[]edit) (edit, bool) {
	if len(*from) == 0 {
		return edit{}, false
	}
	e := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, e)
	return e, true
}
