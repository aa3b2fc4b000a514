package textedit

import (
	"strings"
	"unicode/utf8"
)

// Change is the one stretch in which two texts differ.
type Change struct{ Start, OldEnd, NewEnd int }

// Diff returns the shortest Change from one text to another.
func Diff(old, now string) Change {
	if old == now {
		return Change{len(old), len(old), len(old)}
	}
	var c Change
	for c.Start < min(len(old), len(now)) && old[c.Start] == now[c.Start] {
		c.Start++
	}
	for c.Start > 0 && c.Start < len(old) && !utf8.RuneStart(old[c.Start]) {
		c.Start--
	}
	c.OldEnd, c.NewEnd = len(old), len(now)
	for min(c.OldEnd, c.NewEnd) > c.Start && old[c.OldEnd-1] == now[c.NewEnd-1] {
		c.OldEnd, c.NewEnd = c.OldEnd-1, c.NewEnd-1
	}
	for c.OldEnd < len(old) && !utf8.RuneStart(old[c.OldEnd]) {
		c.OldEnd, c.NewEnd = c.OldEnd+1, c.NewEnd+1
	}
	return c.wholeLines(old, now)
}

// wholeLines moves an insertion or removal to the start of its line, if that is the same
// change. A new line often begins like the next, which must not be taken for it.
func (c Change) wholeLines(old, now string) Change {
	back := c.Start - (strings.LastIndexByte(old[:c.Start], '\n') + 1)
	if min(c.OldEnd, c.NewEnd) == c.Start && old[c.OldEnd-back:c.OldEnd] == now[c.NewEnd-back:c.NewEnd] {
		return Change{c.Start - back, c.OldEnd - back, c.NewEnd - back}
	}
	return c
}

// Map returns where an offset of the old text is in the new one. For one
// inside the change it returns the nearest place there, and false.
func (c Change) Map(offset int) (int, bool) {
	switch {
	case offset >= c.OldEnd:
		return offset + c.NewEnd - c.OldEnd, true
	case offset <= c.Start:
		return offset, true
	}
	return min(offset, c.NewEnd), false
}

// Merge joins two edits of one text. It reports false unless a line break lies between them.
func Merge(base, mine, theirs string) (string, bool) {
	if mine == base || mine == theirs {
		return theirs, true
	}
	first, second := Diff(base, mine), Diff(base, theirs)
	if first.Start > second.Start {
		first, second, mine, theirs = second, first, theirs, mine
	}
	if first.OldEnd >= second.Start || !strings.Contains(base[first.OldEnd:second.Start], "\n") {
		return "", false
	}
	return mine[:first.NewEnd] + theirs[first.OldEnd:], true
}
