package window

import (
	"slices"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
)

// turn is the game's work for one picture: a frame for each thing that the player did. It runs on a
// goroutine of its own, so that input is still read while it is slow, and it never calls Ebitengine,
// so that the game can be saved while Ebitengine hangs.
type turn struct {
	inputs  []ui.Input
	surface surface
	elapsed time.Duration
	done    chan struct{}

	frame *art.Frame
	// uploads are those of all its frames.
	uploads                       []art.Upload
	changed, fullscreen, quitting bool
	cursor                        ui.Cursor
	work                          time.Duration
}

// surface is the window's inside in pixels, and how many of them the device counts as one.
type surface struct{ width, height, deviceScale float64 }

func (s surface) screenFor(scene game.Scene) game.Screen {
	_, isCompact := scene.(game.Compact)
	scale := density(s.width, s.height, s.deviceScale, isCompact)
	return game.Screen{Width: int(s.width), Height: int(s.height), Density: scale}
}

func (w *window) play(t *turn) {
	defer close(t.done)
	w.appLock.Lock()
	defer w.appLock.Unlock()
	start, app := time.Now(), w.app
	for range len(w.chores) {
		(<-w.chores)()
	}
	for _, input := range t.inputs {
		screen := t.surface.screenFor(app.Scene())
		input.Pointer = input.Pointer.Scaled(1 / screen.Density)
		frame, changed := app.Frame(screen, input, t.elapsed/time.Duration(len(t.inputs)))
		t.frame, t.uploads, t.changed = frame, append(t.uploads, frame.Uploads...), t.changed || changed
	}
	if t.changed {
		app.UI().NoteFrameTime(t.elapsed)
	}
	w.devices.show(app)
	t.fullscreen, t.quitting, t.cursor = app.Settings().Fullscreen, app.Quitting(), app.UI().Cursor
	t.work = time.Since(start)
}

func (t *turn) struck(key ui.Key) bool {
	return slices.ContainsFunc(t.inputs, func(input ui.Input) bool { return slices.Contains(input.Strokes, key) })
}

// later has the game do something at the start of its next turn. It may be called from any goroutine.
func (w *window) later(chore func()) {
	select {
	case w.chores <- chore:
	default: // the game has stalled, and the player is repeating themselves
	}
}
