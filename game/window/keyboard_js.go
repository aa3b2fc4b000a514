package window

import (
	"fmt"
	"slices"
	"strings"
	"syscall/js"
	"unicode/utf8"

	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/game/window/internal/input"
)

// padding gives a phone's Backspace something to erase, without which it is not reported.
var padding = strings.Repeat(" ", 64)

// keyboard hears a page's keys, and is its clipboard. What is not typed key by key, as with accents, input
// methods and a phone's keyboard, goes into an unseen text area, whose changes it passes on.
type keyboard struct {
	queue *input.Queue
	held  []ui.Key
	area  js.Value
	// known is what the area held when it last changed.
	known string

	text string
	// pasting and copying say that the next such event is the game's.
	pasting, copying bool
}

func newKeyboard(queue *input.Queue) *keyboard {
	k := &keyboard{queue: queue, area: document.Call("getElementById", "typing")}
	listen(page, "keydown", k.hearKeyDown)
	listen(page, "keyup", k.hearKeyUp)
	listen(page, "blur", func(event js.Value) {
		if event.Get("target").Equal(page) {
			k.held = nil
			queue.Hold(nil, input.Modifiers{})
		}
	})
	listen(k.area, "input", k.hearArea)
	listen(page, "paste", func(event js.Value) {
		if k.pasting {
			k.text, k.pasting = event.Get("clipboardData").Call("getData", "text/plain").String(), false
			event.Call("preventDefault")
		}
	})
	listen(page, "copy", func(event js.Value) {
		if k.copying {
			event.Get("clipboardData").Call("setData", "text/plain", k.text)
			event.Call("preventDefault")
		}
	})
	return k
}

// Copy uses the old command, since a page on a home network may not use navigator.clipboard.
func (k *keyboard) Copy(text string) {
	k.text, k.copying = text, true
	document.Call("execCommand", "copy")
	k.copying = false
}

// Paste returns what the browser has handed over with the keys that ask for it.
func (k *keyboard) Paste() string { return k.text }

func modifiersOf(event js.Value) input.Modifiers {
	is := func(name string) bool { return event.Get(name).Truthy() }
	return input.Modifiers{Shift: is("shiftKey"), Control: is("ctrlKey"), Alt: is("altKey"), Meta: is("metaKey")}
}

func (k *keyboard) hearKeyDown(event js.Value) {
	event.Call("stopPropagation") // Ebitengine would keep the browser from pasting and reloading
	key := event.Get("key").String()
	if event.Get("isComposing").Truthy() || slices.Contains([]string{"Dead", "Process", "Unidentified"}, key) {
		return
	}
	press := input.Press{Place: ui.Key(key), Modifiers: modifiersOf(event), Repeat: event.Get("repeat").Truthy()}
	if utf8.RuneCountInString(key) == 1 {
		press.Place, press.Label, press.Text = input.Place(event.Get("code").String()), key, key
		if press.Shift || press.Alt || event.Call("getModifierState", "AltGraph").Bool() {
			press.Label = shiftedLabel(key)
		}
	}
	if !press.Repeat {
		k.held = append(slices.Clip(k.held), press.Place)
	}
	k.queue.Hold(k.held, press.Modifiers)
	command := (press.Control || press.Meta) && !press.Alt
	if key == "F5" || command && belongsToBrowser(key) {
		return
	}
	k.pasting = k.queue.Press(press) == "V" && command
	if !k.pasting {
		event.Call("preventDefault")
	}
}

// shiftedLabel stands in for what a key types by itself, which a browser does not tell. A letter is its own.
func shiftedLabel(typed string) string {
	if strings.ToLower(typed) != strings.ToUpper(typed) {
		return typed
	}
	return "?"
}

// belongsToBrowser reports whether Control with a key reloads, zooms or leads to the address bar or another tab.
func belongsToBrowser(key string) bool {
	return len(key) == 1 && strings.ContainsAny(key, "rRlL+-=0123456789")
}

func (k *keyboard) hearKeyUp(event js.Value) {
	key, place := ui.Key(event.Get("key").String()), input.Place(event.Get("code").String())
	// macOS reports no release of a key that was struck with Command.
	k.held = slices.DeleteFunc(slices.Clone(k.held), func(held ui.Key) bool {
		return held == key || held == place || key == "Meta"
	})
	k.queue.Hold(k.held, modifiersOf(event))
}

func (k *keyboard) hearArea(event js.Value) {
	now := k.area.Get("value").String()
	k.queue.Retype(k.known, now)
	k.known = now
	if !event.Get("isComposing").Truthy() && len(now) < len(padding)/2 {
		k.refill()
	}
}

func (k *keyboard) refill() {
	k.known = padding
	k.area.Set("value", padding)
}

// raise shows a phone's keyboard, and has the browser keep the place that is top pixels down in sight.
func (k *keyboard) raise(top float64) {
	k.area.Get("style").Set("top", fmt.Sprintf("%.0fpx", top))
	k.refill()
	k.area.Call("focus")
}

// follow gives the area the focus for as long as one of the game's fields has it.
func (k *keyboard) follow(typing bool) {
	focused := document.Get("activeElement").Equal(k.area)
	if typing && !focused && !k.queue.Now().Left.Down {
		k.refill()
		k.area.Call("focus")
	} else if focused && !typing {
		k.area.Call("blur")
	}
}
