package input_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/game/window/internal/input"
)

type scene func(*ui.UI)

func (scene) Update(time.Duration) {}
func (s scene) Draw(u *ui.UI)      { s(u) }

// player is a queue that leads to a scene.
type player struct {
	input.Queue
	*gametest.Driver
}

func play(t *testing.T, system string, draw scene) *player {
	p := &player{input.Queue{System: system}, gametest.New(t, lang.English)}
	p.Open(draw)
	return p
}

func (p *player) run() {
	for more := true; more; more = !p.Empty() {
		for _, next := range p.Take() {
			p.App.Frame(p.Screen, next, time.Millisecond)
		}
	}
}

func typist(t *testing.T, system, text string) (*player, *ui.Field) {
	field := &ui.Field{Text: text}
	p := play(t, system, func(u *ui.UI) { field.Draw(u, art.R(0, 0, 400, 32)) })
	p.ClickAt(pixel.V(390, 10))
	return p, field
}

func TestKeysWithinOneTickKeepTheirOrder(t *testing.T) {
	p, field := typist(t, "linux", "")
	var presses []input.Press
	for _, key := range []ui.Key{"1", "2", ui.KeyBackspace, "3", "4", ui.KeyLeft, ui.KeyLeft, "5"} {
		presses = append(presses, input.Press{Place: key})
	}
	var keys input.Typist
	keys.Tick(&p.Queue, presses, []rune("123"), true)
	keys.Tick(&p.Queue, nil, []rune("45"), true) // this text came a tick after its keys
	p.run()
	if field.Text != "1534" {
		t.Errorf("typed %q", field.Text)
	}
	// A dead key types nothing, and must not hold up the keys after it for good.
	keys.Tick(&p.Queue, []input.Press{{Place: "="}, presses[2], presses[2]}, nil, true)
	keys.Tick(&p.Queue, nil, nil, true)
	p.run()
	if field.Text != "34" {
		t.Errorf("left %q", field.Text)
	}
}

func TestKeysWorkOnAnyLayout(t *testing.T) {
	control, shift := input.Modifiers{Control: true}, input.Modifiers{Shift: true}
	for name, c := range map[string]struct {
		press input.Press
		want  string
	}{
		"Dvorak's S":          {input.Press{Place: ";", Label: "s", Modifiers: control}, "^S"},
		"Dvorak's Z":          {input.Press{Place: "/", Label: "z", Modifiers: control}, "^Z"},
		"Dvorak's semicolon":  {input.Press{Place: "Z", Label: ";", Modifiers: control}, ""},
		"German Z":            {input.Press{Place: "Y", Label: "z", Modifiers: control}, "^Z"},
		"Russian S":           {input.Press{Place: "S", Label: "ы", Modifiers: control}, "^S"},
		"Russian O":           {input.Press{Place: "O", Label: "щ", Text: "щ"}, "o"},
		"Russian bracket":     {input.Press{Place: "[", Label: "х", Text: "х"}, "["},
		"Caps Lock":           {input.Press{Place: "O", Label: "o", Text: "O"}, "o"},
		"AZERTY's 2":          {input.Press{Place: "2", Label: "é", Text: "é"}, "2"},
		"AZERTY's shifted 2":  {input.Press{Place: "2", Label: "é", Text: "2", Modifiers: shift}, "2"},
		"AZERTY's 6 or minus": {input.Press{Place: "6", Label: "-", Text: "-"}, "6"},
		"German AltGr+8":      {input.Press{Place: "8", Label: "8", Text: "["}, "["},
		"Windows' AltGr+8": {
			input.Press{Place: "8", Label: "8", Text: "[", Modifiers: input.Modifiers{Control: true, Alt: true}}, "[",
		},
		"Super+S":       {input.Press{Place: "S", Label: "s", Text: "s", Modifiers: input.Modifiers{Meta: true}}, ""},
		"a held Ctrl+S": {input.Press{Place: "S", Label: "s", Modifiers: control, Repeat: true}, ""},
	} {
		var got strings.Builder
		p := play(t, "linux", func(u *ui.UI) {
			for _, key := range []ui.Key{"S", "Z"} {
				if u.Shortcut(key) {
					fmt.Fprint(&got, "^", key)
				}
			}
			for _, character := range "-[os268" {
				if u.Typed(character) {
					got.WriteRune(character)
				}
			}
		})
		p.Queue.Press(c.press)
		p.run()
		if got.String() != c.want {
			t.Errorf("%s did %q, want %q", name, got.String(), c.want)
		}
	}
}

func TestEachSystemEditsByItsHabit(t *testing.T) {
	meta, alt, control := input.Modifiers{Meta: true}, input.Modifiers{Alt: true}, input.Modifiers{Control: true}
	for _, c := range []struct {
		system string
		press  input.Press
		want   string
	}{
		{"darwin", input.Press{Place: ui.KeyLeft, Modifiers: meta}, "|one two"},
		{"darwin", input.Press{Place: ui.KeyLeft, Modifiers: alt}, "one |two"},
		{"darwin", input.Press{Place: ui.KeyBackspace, Modifiers: alt}, "one |"},
		{"darwin", input.Press{Place: ui.KeyBackspace, Modifiers: meta}, "|"},
		{"darwin", input.Press{Place: "V", Label: "v", Modifiers: meta}, "one two!|"},
		{"linux", input.Press{Place: "V", Label: "v", Text: "v", Modifiers: meta}, "one two|"},
		{"windows", input.Press{Place: ui.KeyLeft, Modifiers: control}, "one |two"},
	} {
		p, field := typist(t, c.system, "one two")
		p.App.UI().Clipboard.Copy("!")
		p.Queue.Press(c.press)
		p.Queue.Press(input.Press{Text: "|"})
		p.run()
		if field.Text != c.want {
			t.Errorf("%s, %+v: got %q, want %q", c.system, c.press, field.Text, c.want)
		}
	}
}

func TestAPhonesKeyboardCorrectsAWord(t *testing.T) {
	p, field := typist(t, "", "")
	p.Retype("  ", "  Jorg")
	p.Retype("  Jorg", "  Jörg")
	p.run()
	if field.Text != "Jörg" {
		t.Errorf("typed %q", field.Text)
	}
}

func TestFingersTapScrollAndPinch(t *testing.T) {
	var list ui.Scroll
	var tapped []int
	notches := 0.0
	p := play(t, "", func(u *ui.UI) {
		list.List(u, art.R(0, 0, 200, 200), 50, 40, func(i int, row art.Rect) {
			if u.Button(row, ui.Button{Label: lang.N(i)}) {
				tapped = append(tapped, i)
			}
		})
		touch := u.Surface(art.R(200, 0, 400, 400))
		notches += touch.Wheel.Y
		if touch.Clicked {
			t.Error("a pinch clicked")
		}
	})
	p.Touch(1, pixel.V(50, 150))
	p.run()
	p.Slide(1, pixel.V(55, 70))
	p.run()
	p.Lift(1, false)
	p.Touch(2, pixel.V(50, 20))
	p.Slide(2, pixel.V(56, 24)) // no finger is steady
	p.Lift(2, false)
	p.run()
	if list.Offset != 80 || len(tapped) != 1 || tapped[0] != 2 {
		t.Errorf("scrolled by %v, and tapped %v", list.Offset, tapped)
	}

	p.Touch(3, pixel.V(300, 100))
	p.Touch(4, pixel.V(400, 100))
	p.Slide(4, pixel.V(444, 100))
	p.Lift(3, false)
	p.Lift(4, false)
	p.run()
	if math.Abs(notches-2) > 1e-9 {
		t.Errorf("the pinch made %v notches", notches)
	}
}
