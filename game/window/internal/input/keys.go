package input

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/allhands/allhands/game/ui"
)

// Modifiers are the keys that change what others mean. Meta is Command, Super or the Windows key.
type Modifiers struct{ Shift, Control, Alt, Meta bool }

// shortcut reports whether letters are commands. Windows reports AltGr, which types brackets on
// many layouts, as Control and Alt.
func (m Modifiers) shortcut(system string) bool {
	return (m.Control || m.Meta && system == "darwin") && !m.Alt
}

// Press is a key going down, or repeating.
type Press struct {
	// Place names the key as on a US keyboard: "Q", "1", "[" or "Enter". It is empty if unknown.
	Place ui.Key
	// Label is what the key types by itself on the player's layout, if that is known.
	Label string
	// Text is what it has typed.
	Text string
	Modifiers
	Repeat bool
}

var punctuation = map[string]ui.Key{
	"Backquote": "`", "Minus": "-", "Equal": "=", "BracketLeft": "[", "BracketRight": "]", "Backslash": `\`,
	"Semicolon": ";", "Quote": "'", "Comma": ",", "Period": ".", "Slash": "/",
}

// Place turns the name that Ebitengine or a browser has for a key into a [Press.Place].
func Place(code string) ui.Key {
	if punctuation[code] != "" {
		return punctuation[code]
	}
	for _, prefix := range []string{"Key", "Digit", "Numpad"} {
		code = strings.TrimPrefix(code, prefix)
	}
	return ui.Key(code)
}

// name finds Z where a German keyboard has it, and S where Dvorak does. The row of digits is digits on
// every layout, and a layout without Latin letters has the US ones, as its keys are marked.
func (p Press) name() ui.Key {
	label, _ := utf8.DecodeRuneInString(strings.ToUpper(p.Label))
	isDigit := p.Place >= "0" && p.Place <= "9"
	switch {
	case len(p.Place) > 1:
		return p.Place
	case label >= 'A' && label <= 'Z':
		return ui.Key(label)
	case isDigit && (p.Text == p.Label || p.Text == string(p.Place) || p.Text == ""):
		return p.Place
	case isDigit: // with Shift or AltGr it has typed something else
		return ""
	case p.Label == "" && p.Place >= "A" && p.Place <= "Z",
		unicode.IsLetter(label) && !unicode.Is(unicode.Latin, label):
		return p.Place
	}
	return ""
}

// repeating are the keys that act again while held. Typed text repeats by itself.
var repeating = []ui.Key{
	ui.KeyBackspace, ui.KeyDelete, ui.KeyLeft, ui.KeyRight, ui.KeyUp, ui.KeyDown,
	ui.KeyPageUp, ui.KeyPageDown, ui.KeyTab, ui.KeyEnter, "Z", "Y", "V",
}

// chord is a key as the game's widgets know it, which is as Linux and Windows have it.
type chord struct {
	key            ui.Key
	shift, control bool
}

// What macOS means by Command and by Option with a key.
var (
	withCommand = map[ui.Key][]chord{
		ui.KeyLeft: {{key: ui.KeyHome}}, ui.KeyUp: {{key: ui.KeyHome, control: true}},
		ui.KeyRight: {{key: ui.KeyEnd}}, ui.KeyDown: {{key: ui.KeyEnd, control: true}},
		ui.KeyBackspace: {{key: ui.KeyHome, shift: true}, {key: ui.KeyBackspace}},
	}
	byWordsWithOption = []ui.Key{ui.KeyLeft, ui.KeyRight, ui.KeyBackspace, ui.KeyDelete}
)

// Press queues a key, and returns its name on the player's layout.
func (q *Queue) Press(p Press) ui.Key {
	mac, key := q.System == "darwin", p.name()
	chords := []chord{{key: key, control: p.shortcut(q.System)}}
	switch {
	case p.Meta && !mac: // those belong to the desktop
		return ""
	case p.Meta && withCommand[key] != nil:
		chords = withCommand[key]
	case mac && p.Alt && slices.Contains(byWordsWithOption, key):
		chords[0].control = true
	case p.Repeat && !slices.Contains(repeating, key),
		len(key) == 1 && p.Text != "" && p.Label != "" && !strings.EqualFold(p.Text, p.Label) && p.Text != string(key):
		chords[0].key = "" // the second is AltGr at work
	}
	for _, c := range chords {
		if c.key == "" && (c.control || p.Text == "") {
			continue
		}
		q.add(func(input *ui.Input) {
			input.Shift, input.Control = p.Shift || c.shift, c.control
			input.Held = append(slices.Clip(input.Held), p.Place) // a quick tap counts for one frame
			if c.key != "" {
				input.Strokes = []ui.Key{c.key}
			}
			if !c.control {
				input.Text = p.Text
			}
		})
	}
	return key
}

// Retype queues the keys that make one text into another, working from its end.
func (q *Queue) Retype(before, after string) {
	old, fresh := []rune(before), []rune(after)
	for len(old) > 0 && len(fresh) > 0 && old[0] == fresh[0] {
		old, fresh = old[1:], fresh[1:]
	}
	for range old {
		q.Press(Press{Place: ui.KeyBackspace})
	}
	for i, line := range strings.Split(string(fresh), "\n") {
		if i > 0 {
			q.Press(Press{Place: ui.KeyEnter})
		}
		q.Press(Press{Text: line})
	}
}

// types reports whether a key is likely to type a character.
func (p Press) types() bool {
	return (len(p.Place) <= 1 || p.Place == ui.KeySpace) && (!p.Control || p.Alt)
}

// Typist joins key presses with the text that they have typed, where a system reports the two apart.
type Typist struct {
	waiting []Press
	// overdue says that the first of them has already waited a tick for its text.
	overdue bool
}

// Tick queues presses in their order, each with the next character of text if it types one. If
// early, presses may be known a tick before their text is.
func (t *Typist) Tick(q *Queue, presses []Press, text []rune, early bool) {
	t.waiting = append(t.waiting, presses...)
	patient := early && !t.overdue
	t.overdue = false
	for len(t.waiting) > 0 {
		press := t.waiting[0]
		if press.types() && len(text) > 0 {
			press.Text, text, patient = string(text[0]), text[1:], early
		} else if press.types() && patient {
			t.overdue = true
			return
		}
		q.Press(press)
		t.waiting = t.waiting[1:]
	}
	if len(text) > 0 {
		q.Press(Press{Text: string(text)})
	}
}
