package input

import (
	"math"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/camera"
)

// nowhere is where the pointer is while no finger is down, so that nothing stays hovered.
var nowhere = pixel.V(-1e4, -1e4)

type finger struct {
	id int
	at pixel.Vec
}

// fingers are those on the screen. One is the left button, and two are the wheel.
type fingers []finger

func (f fingers) index(id int) int {
	return slices.IndexFunc(f, func(f finger) bool { return f.id == id })
}

func (f fingers) spread() float64 { return max(f[0].at.To(f[1].at).Len(), 1) }

// Touch puts a finger on the screen.
func (q *Queue) Touch(id int, at pixel.Vec) {
	q.fingers, q.lasting.Finger = append(q.fingers, finger{id, at}), true
	if len(q.fingers) == 1 {
		q.lasting.Pointer = at
		q.SetButton(Left, true)
	} else {
		q.lasting.Left.Down = false // without a release, which would click
	}
}

// Slide moves a finger.
func (q *Queue) Slide(id int, to pixel.Vec) {
	i := q.fingers.index(id)
	switch {
	case i < 0:
	case len(q.fingers) == 1:
		q.fingers[i].at, q.lasting.Pointer = to, to
	default:
		before := q.fingers.spread()
		q.fingers[i].at = to
		q.lasting.Pointer = pixel.Lerp(q.fingers[0].at, q.fingers[1].at, 0.5)
		// So many notches keep what is pinched under the fingers.
		q.Turn(pixel.V(0, math.Log(q.fingers.spread()/before)/math.Log(camera.ZoomPerNotch)))
	}
}

// Lift takes a finger off the screen. If the system has cancelled the touch, it clicks nothing.
func (q *Queue) Lift(id int, cancelled bool) {
	i := q.fingers.index(id)
	if i < 0 {
		return
	}
	q.fingers = slices.Delete(q.fingers, i, i+1)
	if cancelled {
		q.lasting.Left.Down = false
	}
	q.SetButton(Left, false)
	if len(q.fingers) == 0 {
		q.lasting.Pointer = nowhere
	}
}
