package ui_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
)

type scene func(*ui.UI)

func (scene) Update(time.Duration) {}
func (s scene) Draw(u *ui.UI)      { s(u) }

func show(t *testing.T, draw scene) *gametest.Driver {
	d := gametest.New(t, lang.English)
	d.Open(draw)
	return d
}

// grid draws buttons two abreast, and notes which are clicked.
func grid(u *ui.UI, clicked *[]string, labels ...string) {
	for i, label := range labels {
		if u.Button(art.R(float64(i%2)*110, float64(i/2)*40, 100, 32), ui.Button{Label: label, Disabled: label == "off", Tip: "about " + label}) {
			*clicked = append(*clicked, label)
		}
	}
}

func expect(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAClickNeedsPressAndReleaseOnAnEnabledButton(t *testing.T) {
	var clicked []string
	d := show(t, func(u *ui.UI) { grid(u, &clicked, "a", "b", "off") })
	d.Drag(d.Find("a"), d.Find("b"))
	d.Click("off")
	d.Click("a")
	d.MoveTo(d.Find("b"))
	d.Send(ui.Input{Left: ui.MouseButton{Pressed: true, Released: true}})
	expect(t, clicked, "a", "b")
	d.Click("off")
	if d.Wait(time.Second); !d.Sees("about off") {
		t.Errorf("no tooltip among %q", d.Texts())
	}
}

func TestANewScreenShowsNoTooltipUntilThePointerMoves(t *testing.T) {
	var clicked []string
	buttons := scene(func(u *ui.UI) { grid(u, &clicked, "a", "b") })
	d := show(t, buttons)
	d.Click("a")
	d.Open(buttons)
	if d.Wait(time.Second); d.Sees("about a") {
		t.Error("the pointer that the last screen left behind raised a tooltip")
	}
	d.MoveTo(d.Find("b"))
	if d.Wait(time.Second); !d.Sees("about b") {
		t.Errorf("no tooltip among %q", d.Texts())
	}
}

func TestAClickPutsTheTooltipAway(t *testing.T) {
	var clicked []string
	d := show(t, func(u *ui.UI) { grid(u, &clicked, "a") })
	d.Click("a")
	if d.Wait(time.Second); d.Sees("about a") {
		t.Error("the tooltip stayed after the click")
	}
}

func TestEnterPressesTheDefaultButtonUnlessAnotherHasTheKeyboard(t *testing.T) {
	var clicked []string
	d := show(t, func(u *ui.UI) {
		if u.Button(art.R(0, 200, 100, 32), ui.Button{Label: "go", Default: true}) {
			clicked = append(clicked, "go")
		}
		grid(u, &clicked, "a")
	})
	d.Press(ui.KeyEnter, ui.KeyTab, ui.KeyTab, ui.KeyEnter)
	expect(t, clicked, "go", "a")
}

func TestTheKeyboardReachesEveryEnabledButton(t *testing.T) {
	var clicked []string
	d := show(t, func(u *ui.UI) { grid(u, &clicked, "a", "b", "off", "d") })
	d.Press(ui.KeyDown, ui.KeyEnter, ui.KeyRight, ui.KeyDown, ui.KeySpace, ui.KeyTab, ui.KeyTab, ui.KeyEnter)
	expect(t, clicked, "a", "d", "b")
}

func TestADialogTakesAllInput(t *testing.T) {
	var clicked []string
	open := true
	d := show(t, func(u *ui.UI) {
		if grid(u, &clicked, "below"); u.Pressed("X") {
			clicked = append(clicked, "key")
		}
		if open {
			_, done := u.Ask("Title", "Question?", "Yes")
			open = !done
		}
	})
	d.ClickAt(pixel.V(20, 10))
	d.Press("X", ui.KeyTab, ui.KeyEnter, "X")
	expect(t, clicked, "key")
}

func TestAFieldEdits(t *testing.T) {
	field, keys := ui.Field{Limit: 8, Hint: "name"}, 0
	d := show(t, func(u *ui.UI) {
		if u.Pressed(ui.KeyHome) || u.Typed('ö') {
			keys++
		}
		field.Draw(u, art.R(0, 0, 200, 32))
	})
	d.Click("name")
	d.Type("Möwe\x07")
	d.Press(ui.KeyHome, ui.KeyRight, ui.KeyDelete, ui.KeyEnd, ui.KeyBackspace)
	d.Send(ui.Input{Strokes: []ui.Key{ui.KeyLeft}, Shift: true})
	d.Shortcut("X")
	d.Type("ä")
	d.Shortcut("V")
	d.Type("123456789")
	if field.Text != "Mäw12345" || keys != 0 {
		t.Errorf("the field holds %q, and %d keys went past it", field.Text, keys)
	}
	if d.Press(ui.KeyEscape, ui.KeyHome); keys != 1 {
		t.Error("Escape did not free the keyboard")
	}
}

func TestAListScrollsByWheelAndFocus(t *testing.T) {
	var scroll ui.Scroll
	d := show(t, func(u *ui.UI) {
		scroll.List(u, art.R(0, 0, 200, 100), 1000, 25, func(i int, r art.Rect) { u.Button(r, ui.Button{Label: lang.N(i)}) })
	})
	d.Press(slices.Repeat([]ui.Key{ui.KeyDown}, 7)...)
	expect(t, d.Texts(), "3", "4", "5", "6")
	d.Wheel(pixel.V(50, 50), -1e6)
	expect(t, d.Texts(), "996", "997", "998", "999")
}

func TestMenuSliderAndToggle(t *testing.T) {
	var menu ui.Menu
	chosen, value, on := 0, 0, false
	d := show(t, func(u *ui.UI) {
		menu.Select(u, art.R(0, 0, 200, 32), &chosen, "red", "green")
		u.Toggle(art.R(0, 60, 200, 32), "lights", &on) // under the open menu
		u.Slider(art.R(0, 200, 116, 32), &value, 0, 10)
	})
	d.Click("red")
	d.Click("green")
	d.Drag(pixel.V(8, 210), pixel.V(78, 400))
	if chosen != 1 || value != 7 || on {
		t.Errorf("chosen %d, value %d, on %v", chosen, value, on)
	}
	if d.Click("lights"); !on {
		t.Error("the toggle stayed off")
	}
}

func TestTheFilePickerWarnsBeforeReplacingAndKeepsToItsRoot(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "old.json"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	var picker ui.FilePicker
	var picked []string
	picker.Save(filepath.Join(folder, "new.json"))
	d := show(t, func(u *ui.UI) {
		u.FileRoot = folder
		if path, ok := picker.Draw(u); ok {
			picked = append(picked, path)
		}
	})
	d.Type("../outside")
	d.Press(ui.KeyEnter)
	d.Shortcut("A")
	d.Type("old")
	d.Press(ui.KeyEnter)
	expect(t, picked)
	d.CheckLayout("file picker")
	d.Click("Replace")
	expect(t, picked, filepath.Join(folder, "old.json"))
}
