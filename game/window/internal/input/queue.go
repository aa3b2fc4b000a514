// Package input turns what keyboards, mice and fingers report into the inputs of frames. It touches
// no device, so the habits of every system can be tested on any.
package input

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/ui"
)

// Queue holds what the player has done, as one input for each thing, so that no order is lost.
// Positions are in pixels.
type Queue struct {
	// System is the one whose keyboard habits hold, named as by runtime.GOOS.
	System string

	// lasting is what outlasts a frame: the pointer, and what is held down.
	lasting ui.Input
	waiting []ui.Input
	fingers fingers
}

// Button is a button of the mouse.
type Button int

// The buttons, numbered as browsers do.
const (
	Left Button = iota
	Middle
	Right
)

func (b Button) of(input *ui.Input) *ui.MouseButton {
	return [...]*ui.MouseButton{&input.Left, &input.Middle, &input.Right}[b]
}

// add queues an input that begins as the lasting state.
func (q *Queue) add(change func(*ui.Input)) {
	input := q.lasting
	change(&input)
	q.waiting = append(q.waiting, input)
}

// Point moves the mouse.
func (q *Queue) Point(at pixel.Vec) { q.lasting.Pointer, q.lasting.Finger = at, false }

// SetButton presses or releases a button, unless it is so already.
func (q *Queue) SetButton(button Button, down bool) {
	if button.of(&q.lasting).Down == down {
		return
	}
	button.of(&q.lasting).Down = down
	q.add(func(input *ui.Input) { *button.of(input) = ui.MouseButton{Down: down, Pressed: down, Released: !down} })
}

// Turn turns the wheel by some notches.
func (q *Queue) Turn(notches pixel.Vec) {
	last := len(q.waiting) - 1
	switch {
	case notches == pixel.ZV:
	case last >= 0 && q.waiting[last].Wheel != pixel.ZV:
		q.waiting[last].Wheel = q.waiting[last].Wheel.Add(notches)
	default:
		q.add(func(input *ui.Input) { input.Wheel = notches })
	}
}

// Drop drops files on the window.
func (q *Queue) Drop(paths []string) {
	if len(paths) > 0 {
		q.add(func(input *ui.Input) { input.Dropped = paths })
	}
}

// Hold says which keys are down, by their places.
func (q *Queue) Hold(keys []ui.Key, modifiers Modifiers) {
	q.lasting.Held, q.lasting.Shift, q.lasting.Control = keys, modifiers.Shift, modifiers.shortcut(q.System)
}

// Now returns the input of a frame in which nothing new happens.
func (q *Queue) Now() ui.Input { return q.lasting }

// Empty reports whether everything has been taken.
func (q *Queue) Empty() bool { return len(q.waiting) == 0 }

// Take returns the inputs for the next frames: at least one, and no more than can be run without a stall.
func (q *Queue) Take() (inputs []ui.Input) {
	const most, framesToOpen = 12, 2
	if q.Empty() {
		return []ui.Input{q.lasting}
	}
	for len(inputs) < most && !q.Empty() {
		input := q.waiting[0]
		inputs, q.waiting = append(inputs, input), q.waiting[1:]
		if mayOpenSomething(input) && !q.Empty() { // which takes input only once it has been drawn
			idle := ui.Input{Pointer: input.Pointer, Finger: input.Finger}
			inputs = append(inputs, slices.Repeat([]ui.Input{idle}, framesToOpen)...)
		}
	}
	return inputs
}

func mayOpenSomething(input ui.Input) bool {
	opens := func(key ui.Key) bool { return input.Control || key == ui.KeyEnter || key == ui.KeyEscape }
	return !input.Left.Down && (input.Left.Released || slices.ContainsFunc(input.Strokes, opens))
}
