package draw

import (
	"math"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/camera"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory/board"
)

// zoomSteps are the entries of the zoom menu, in per cent.
var zoomSteps = []int{25, 40, 50, 60, 75, 100, 125, 150, 200}

// Viewer shows a board with free pan and zoom, scroll bars, a zoom menu, and a
// right-click that centres. The zero value starts with the whole board in view.
type Viewer struct {
	camera.Camera
	// Margin is more room to leave around the board, in the world's units.
	Margin     float64
	everything art.Rect
	zoomMenu   ui.Menu
	// steered is set once the view has left the frame around the whole board.
	steered bool
}

// Begin moves the camera, and makes the canvas draw the world in r until its
// Restore. The touch is that of a [ui.UI.Surface] over r; clear its Drag or
// RightClicked while a tool has that button.
func (v *Viewer) Begin(u *ui.UI, r art.Rect, touch ui.Touch, b *board.Board) {
	everything := Bounds(b).Inset(-rimWidth - 6 - v.Margin)
	resized := v.Viewport != r || v.everything != everything
	v.Viewport, v.everything, v.MinZoom, v.MaxZoom = r, everything, 0.08, 3
	if resized && !v.steered {
		v.Frame(everything)
	}
	if touch.RightClicked {
		v.Look(v.ToWorld(u.Pointer()), v.Zoom)
	}
	v.steered = v.Steer(u, touch, everything) || v.steered
	v.Camera.Begin(u.Canvas)
}

// ShowAll keeps the whole board in view, until the player steers again.
func (v *Viewer) ShowAll() {
	v.GlideToFrame(v.everything)
	v.steered = false
}

// Look glides to a point of the world.
func (v *Viewer) Look(at pixel.Vec, zoom float64) {
	v.GlideTo(at, zoom)
	v.steered = true
}

// Pointed is the square under the pointer, which may be off the board.
func (v *Viewer) Pointed(u *ui.UI) board.Pos { return PosAt(v.ToWorld(u.Pointer())) }

// Tooltip shows text while the pointer rests on a square.
func (v *Viewer) Tooltip(u *ui.UI, pos board.Pos, text string) {
	u.Tooltip(art.Around(v.ToScreen(Centre(pos)), Size*v.Zoom, Size*v.Zoom).Intersect(v.Viewport), text)
}

// ScrollBars draws a bar along each side where part of the board is out of sight. Call it
// after the world's Restore.
func (v *Viewer) ScrollBars(u *ui.UI) {
	seen, r := v.Seen(), v.Viewport
	all := v.everything.Union(seen)
	right, bottom := r.CutRight(ui.ScrollBarWidth), r.CutBottom(ui.ScrollBarWidth)
	scroll := func(bar art.Rect, start, length, first, total float64) float64 {
		offset := start - first
		if total <= length+1 {
			return 0
		}
		u.Fill(bar, art.Space.Scaled(0.85))
		if u.ScrollBar(bar, &offset, length, total) {
			v.steered = true
			return (start - first - offset) * v.Zoom
		}
		return 0
	}
	pan := pixel.V(scroll(bottom, seen.X, seen.W, all.X, all.W), scroll(right, seen.Y, seen.H, all.Y, all.H))
	if pan != (pixel.Vec{}) {
		v.Pan(pan)
	}
}

// ZoomMenuWidth suits [Viewer.ZoomMenu].
const ZoomMenuWidth = 124

// ZoomMenu draws the zoom menu in r.
func (v *Viewer) ZoomMenu(u *ui.UI, r art.Rect) {
	percent := func(n int) string { return u.T("ui.percent", "n", lang.N(n)) }
	items := make([]string, 0, len(zoomSteps)+1)
	for _, step := range zoomSteps {
		items = append(items, percent(step))
	}
	present := int(math.Round(v.Zoom * 100))
	button := ui.Button{Label: u.T("factory.zoom", "percent", percent(present))}
	item, picked := v.zoomMenu.Draw(u, r, button, slices.Index(zoomSteps, present),
		append(items, u.T("factory.zoom.all"))...)
	switch {
	case picked && item < len(zoomSteps):
		v.Look(v.Centre, float64(zoomSteps[item])/100)
	case picked:
		v.ShowAll()
	}
}
