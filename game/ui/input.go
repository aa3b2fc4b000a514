package ui

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/faiface/pixel"
)

// Key names a key. Letters and digits are themselves in upper case, such as "S" and "1".
type Key string

// The keys that are no letters or digits.
const (
	KeyEnter     Key = "Enter"
	KeyEscape    Key = "Escape"
	KeyTab       Key = "Tab"
	KeySpace     Key = "Space"
	KeyBackspace Key = "Backspace"
	KeyDelete    Key = "Delete"
	KeyLeft      Key = "ArrowLeft"
	KeyRight     Key = "ArrowRight"
	KeyUp        Key = "ArrowUp"
	KeyDown      Key = "ArrowDown"
	KeyHome      Key = "Home"
	KeyEnd       Key = "End"
	KeyPageUp    Key = "PageUp"
	KeyPageDown  Key = "PageDown"
)

// MouseButton is one button's state. A quick click is Pressed and Released in one frame.
type MouseButton struct{ Down, Pressed, Released bool }

// Input is all that the player did since the last frame.
type Input struct {
	// Pointer is in layout units.
	Pointer             pixel.Vec
	Left, Middle, Right MouseButton
	// Finger says that the pointer is one, and not a mouse. It is then Left, and a pinch is the Wheel.
	Finger bool
	// Wheel counts notches; Y is positive away from the player.
	Wheel pixel.Vec
	// Strokes are the keys that went down or repeated, named by the keyboard's layout.
	Strokes []Key
	// Held are the keys that are down, named by their place on a US keyboard.
	Held []Key
	// Control is also set by the Command key.
	Shift, Control bool
	// Text is what was typed.
	Text string
	// Dropped are the paths of files dropped on the window.
	Dropped []string
}

// Input returns what is left of this frame's input. Below a dialog nothing is.
func (u *UI) Input() Input {
	if !u.awake() {
		return Input{Pointer: u.input.Pointer, Finger: u.input.Finger}
	}
	return u.input
}

// Pointer returns where the mouse points, in layout units.
func (u *UI) Pointer() pixel.Vec { return u.input.Pointer }

// Pressed reports whether key was struck without Control, and uses it up.
// While text is being typed, only the function keys, "F1" to "F12", get through.
func (u *UI) Pressed(key Key) bool {
	isFunctionKey := len(key) > 1 && key[0] == 'F'
	return (isFunctionKey || !u.Typing()) && !u.input.Control && u.Take(key)
}

// Shortcut reports whether key was struck with Control, and uses it up. While text is being
// typed, the editing shortcuts belong to the text.
func (u *UI) Shortcut(key Key) bool {
	edits := len(key) > 1 && key != KeyEnter || slices.Contains([]Key{"A", "C", "V", "X", "Y", "Z"}, key)
	return u.input.Control && (!edits || !u.Typing()) && u.Take(key)
}

// Take uses up one stroke of key, whatever else is held. It is for widgets that take text.
func (u *UI) Take(key Key) bool {
	i := slices.Index(u.input.Strokes, key)
	if i < 0 || !u.awake() {
		return false
	}
	u.input.Strokes = slices.Delete(u.input.Strokes, i, i+1)
	return true
}

// Typed reports whether a character was typed outside any text field, and uses it up. Letter case does not
// count, and where a layout has no such character without Shift, the key that is marked with it will do.
func (u *UI) Typed(character rune) bool {
	if u.Typing() || !u.awake() || u.input.Control {
		return false
	}
	isDigit := character >= '0' && character <= '9'
	if isDigit {
		u.digitsAsked |= 1 << (character - '0')
	}
	for _, key := range u.input.Strokes {
		if len(key) == 1 && rune(key[0]) == unicode.ToUpper(character) {
			u.input.Text = ""
			return u.Take(key)
		}
		// On AZERTY one key is both 6 and minus, and a screen that uses the digit keeps it.
		if len(key) == 1 && key >= "0" && key <= "9" && !isDigit && u.digitsInUse&(1<<(key[0]-'0')) != 0 {
			return false
		}
	}
	i := strings.IndexFunc(u.input.Text, func(typed rune) bool { return unicode.ToLower(typed) == character })
	if i < 0 {
		return false
	}
	_, size := utf8.DecodeRuneInString(u.input.Text[i:])
	u.input.Text = u.input.Text[:i] + u.input.Text[i+size:]
	return true
}

// Holding reports whether key is down, unless a text field, dialog or shortcut has it.
func (u *UI) Holding(key Key) bool {
	return u.awake() && !u.Typing() && !u.input.Control && slices.Contains(u.input.Held, key)
}
