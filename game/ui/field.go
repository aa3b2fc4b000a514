package ui

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
)

// Field is a line of text that the player can edit. The zero value is an empty field.
type Field struct {
	Text string
	// Hint shows while the field is empty.
	Hint string
	// Limit is the most characters that it takes, or 0 for any number.
	Limit int
	// Digits refuses other characters. Secret shows stars. Invalid draws the edge red.
	Digits, Secret, Invalid bool

	handle        Handle
	caret, anchor int // byte offsets; the selection lies between them
	shift         float64
	touchedAt     float64
	focused       bool
}

// Focus gives the field the keyboard, with all of its text selected.
func (f *Field) Focus(u *UI) {
	u.Focus(&f.handle)
	f.anchor, f.caret = 0, len(f.Text)
}

// Draw draws the field, and reports whether its text changed and whether Enter was struck.
func (f *Field) Draw(u *UI, r art.Rect) (changed, entered bool) {
	before, inside := f.Text, r.Pad(10, 0)
	f.caret, f.anchor = f.boundary(f.caret), f.boundary(f.anchor)
	touch := u.textInput(&f.handle, r, 0)
	switch {
	case touch.Held && touch.Presses > 1, touch.Focused && !f.focused && !touch.Held:
		f.anchor, f.caret = 0, len(f.Text)
	case touch.Held:
		f.moveTo(f.offsetAt(u.Pointer().X-inside.X+f.shift), !touch.Pressed || u.input.Shift)
	}
	if f.focused = touch.Focused; f.focused {
		if touch.Held || len(u.input.Strokes) > 0 {
			f.touchedAt = u.Now
		}
		f.edit(u)
		entered = u.Take(KeyEnter)
	}

	edge := art.Mix(art.Edge, art.Quiet, 0.15)
	switch {
	case f.Invalid:
		edge = art.Red
	case touch.Focused:
		edge = Accent
	case touch.Hovered:
		edge = art.Quiet
	}
	u.Box(r, controlRadius, Sunken, edge)
	f.drawText(u, inside)
	return f.Text != before, entered
}

func (f *Field) drawText(u *UI, inside art.Rect) {
	caret := f.widthTo(f.caret)
	f.shift = pixel.Clamp(pixel.Clamp(f.shift, caret-inside.W, caret), 0, max(f.widthTo(len(f.Text))-inside.W, 0))
	left := inside.At(0, 0.5).Sub(pixel.V(f.shift, 0))
	if f.Text == "" {
		u.Label(inside, f.Hint, art.Body.In(art.Mix(art.Quiet, Sunken, 0.25)))
	}
	u.Save()
	defer u.Restore()
	u.Clip(inside.Pad(-2, 0))
	if anchor := f.widthTo(f.anchor); f.focused {
		u.Fill(art.R(left.X+min(caret, anchor), left.Y-9, math.Abs(caret-anchor), 18), Accent.Scaled(0.35))
	}
	u.Text(left, f.shown(f.Text), art.Body)
	if f.focused && math.Mod(u.Now-f.touchedAt, 1.1) < 0.65 {
		u.Fill(art.R(left.X+caret, left.Y-9, 1.5, 18), art.Ink)
	}
}

func (f *Field) edit(u *UI) {
	in := u.Input()
	f.insert(in.Text)
	for _, key := range slices.Clone(in.Strokes) {
		if in.Control && f.shortcut(u.Clipboard, key) || f.stroke(key, in.Shift) {
			u.Take(key)
		}
	}
}

func (f *Field) shortcut(clipboard Clipboard, key Key) (known bool) {
	switch key {
	case "A":
		f.anchor, f.caret = 0, len(f.Text)
	case "C", "X":
		if f.caret != f.anchor && !f.Secret {
			clipboard.Copy(f.Text[min(f.caret, f.anchor):max(f.caret, f.anchor)])
		}
		if key == "X" {
			f.replace("")
		}
	case "V":
		f.insert(strings.TrimSpace(clipboard.Paste()))
	default:
		return false
	}
	return true
}

func (f *Field) stroke(key Key, selecting bool) (known bool) {
	_, back := utf8.DecodeLastRuneInString(f.Text[:f.caret])
	_, ahead := utf8.DecodeRuneInString(f.Text[f.caret:])
	switch key {
	case KeyLeft:
		f.moveTo(f.caret-back, selecting)
	case KeyRight:
		f.moveTo(f.caret+ahead, selecting)
	case KeyHome:
		f.moveTo(0, selecting)
	case KeyEnd:
		f.moveTo(len(f.Text), selecting)
	case KeyBackspace, KeyDelete:
		if f.caret == f.anchor && key == KeyBackspace {
			f.caret -= back
		} else if f.caret == f.anchor {
			f.caret += ahead
		}
		f.replace("")
	default:
		return false
	}
	return true
}

func (f *Field) moveTo(offset int, selecting bool) {
	if f.caret = offset; !selecting {
		f.anchor = offset
	}
}

func (f *Field) insert(text string) {
	for _, character := range text {
		if !unicode.IsGraphic(character) || f.Digits && (character < '0' || character > '9') {
			continue
		}
		if f.replace(""); f.Limit > 0 && utf8.RuneCountInString(f.Text) >= f.Limit {
			return
		}
		f.replace(string(character))
	}
}

// replace puts text in place of the selection.
func (f *Field) replace(text string) {
	start, end := min(f.caret, f.anchor), max(f.caret, f.anchor)
	f.Text = f.Text[:start] + text + f.Text[end:]
	f.moveTo(start+len(text), false)
}

// boundary mends an offset after the program has changed Text.
func (f *Field) boundary(offset int) int {
	if offset >= len(f.Text) || !utf8.RuneStart(f.Text[offset]) {
		return len(f.Text)
	}
	return offset
}

func (f *Field) shown(text string) string {
	if f.Secret {
		return strings.Repeat("•", utf8.RuneCountInString(text))
	}
	return text
}

func (f *Field) widthTo(offset int) float64 { return art.Body.Width(f.shown(f.Text[:offset])) }

func (f *Field) offsetAt(x float64) int {
	for offset, character := range f.Text {
		width := art.Body.Width(f.shown(string(character)))
		if x < width/2 {
			return offset
		}
		x -= width
	}
	return len(f.Text)
}
