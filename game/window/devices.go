package window

import (
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/faiface/pixel"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/allhands/allhands/game/ui"
)

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 35 * time.Millisecond
)

// repeatingKeys repeat while held. Typed text repeats by itself.
var repeatingKeys = []ui.Key{
	ui.KeyBackspace, ui.KeyDelete, ui.KeyLeft, ui.KeyRight, ui.KeyUp, ui.KeyDown,
	ui.KeyPageUp, ui.KeyPageDown, ui.KeyTab, ui.KeyEnter, "Z", "Y", "V",
}

// devices reads the mouse and the keyboard.
type devices struct {
	keys       []ebiten.Key
	lastKey    ebiten.Key
	nextRepeat time.Time
}

func (d *devices) read(now time.Time, density float64) ui.Input {
	input := ui.Input{
		Pointer: pixel.V(ebiten.CursorPositionF()).Scaled(1 / density),
		Wheel:   pixel.V(ebiten.Wheel()),
		Left:    mouseButton(ebiten.MouseButtonLeft),
		Middle:  mouseButton(ebiten.MouseButtonMiddle),
		Right:   mouseButton(ebiten.MouseButtonRight),
		Shift:   ebiten.IsKeyPressed(ebiten.KeyShift),
		// Windows reports AltGr, which types brackets on many layouts, as Control and Alt.
		Control: (ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)) && !ebiten.IsKeyPressed(ebiten.KeyAlt),
		Text:    string(ebiten.AppendInputChars(nil)),
		Dropped: droppedFiles(),
	}
	d.keys = inpututil.AppendJustPressedKeys(d.keys[:0])
	for _, key := range d.keys {
		input.Strokes = append(input.Strokes, nameByLayout(key))
		input.Held = append(input.Held, nameByPlace(key)) // a quick tap counts for one frame
		if slices.Contains(repeatingKeys, nameByLayout(key)) {
			d.lastKey, d.nextRepeat = key, now.Add(repeatDelay)
		}
	}
	if !d.nextRepeat.IsZero() && now.After(d.nextRepeat) {
		d.nextRepeat = time.Time{}
		if ebiten.IsKeyPressed(d.lastKey) {
			input.Strokes, d.nextRepeat = append(input.Strokes, nameByLayout(d.lastKey)), now.Add(repeatInterval)
		}
	}
	d.keys = inpututil.AppendPressedKeys(d.keys[:0])
	for _, key := range d.keys {
		input.Held = append(input.Held, nameByPlace(key))
	}
	return input
}

func mouseButton(button ebiten.MouseButton) ui.MouseButton {
	return ui.MouseButton{
		Down:     ebiten.IsMouseButtonPressed(button),
		Pressed:  inpututil.IsMouseButtonJustPressed(button),
		Released: inpututil.IsMouseButtonJustReleased(button),
	}
}

func nameByPlace(key ebiten.Key) ui.Key {
	return ui.Key(strings.TrimPrefix(strings.TrimPrefix(key.String(), "Digit"), "Numpad"))
}

// nameByLayout finds Z where a German keyboard has it.
func nameByLayout(key ebiten.Key) ui.Key {
	if key >= ebiten.KeyA && key <= ebiten.KeyZ {
		if name := strings.ToUpper(ebiten.KeyName(key)); len(name) == 1 {
			return ui.Key(name)
		}
	}
	return nameByPlace(key)
}

func droppedFiles() (paths []string) {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return nil
	}
	entries, _ := fs.ReadDir(dropped, ".") // what cannot be listed was not dropped
	for _, entry := range entries {
		if file, ok := entry.(ebiten.AbsPather); ok {
			paths = append(paths, file.AbsPath())
		}
	}
	return paths
}
