package ui

import "github.com/allhands/allhands/game/textedit"

// MoveCaret answers the keys that move within a line or select all, and reports whether key is one of them.
func MoveCaret(b *textedit.Buffer, key Key, shift, control bool) bool {
	start, end := b.Selection()
	collapses := start < end && !shift
	switch {
	case key == KeyLeft && collapses:
		b.MoveTo(start, false)
	case key == KeyRight && collapses:
		b.MoveTo(end, false)
	case key == KeyLeft:
		b.MoveTo(b.Before(control), shift)
	case key == KeyRight:
		b.MoveTo(b.After(control), shift)
	case key == KeyHome && control:
		b.MoveTo(0, shift)
	case key == KeyEnd && control:
		b.MoveTo(len(b.Text()), shift)
	case key == KeyHome:
		b.MoveTo(b.Home(), shift)
	case key == KeyEnd:
		b.MoveTo(b.LineEnd(b.Caret()), shift)
	case key == "A" && control:
		b.Select(0, len(b.Text()))
	default:
		return false
	}
	return true
}

// EditText answers the keys that erase, undo and redo, and reports whether key is one of them.
func EditText(b *textedit.Buffer, key Key, shift, control bool) bool {
	switch {
	case key == KeyBackspace:
		b.Erase(b.Before(control))
	case key == KeyDelete:
		b.Erase(b.After(control))
	case control && (key == "Y" || key == "Z" && shift):
		b.Redo()
	case control && key == "Z":
		b.Undo()
	default:
		return false
	}
	return true
}
