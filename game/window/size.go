package window

import (
	"image"
	"math"
)

// The smallest window that every screen fits, in layout units.
const (
	MinWidth  = 1024
	MinHeight = 640
)

// fit returns the size at which the window opens, and the least that it may have. All sizes are in
// device-independent pixels, of which a dense monitor has few: 960×540 for 1920×1080 at 200%.
func fit(wanted, monitor image.Point, deviceScale float64) (size, least image.Point) {
	// On a dense monitor the frame and the task bar are large too.
	roomW, roomH := 0.95*float64(monitor.X), 0.85*float64(monitor.Y)
	shrink := min(1, roomW/float64(wanted.X), roomH/float64(wanted.Y))
	if monitor.X == 0 || deviceScale <= 1 && wanted.X <= monitor.X && wanted.Y <= monitor.Y {
		shrink = 1
	}
	size = image.Pt(int(shrink*float64(wanted.X)), int(shrink*float64(wanted.Y)))
	sharp := image.Pt(int(math.Ceil(MinWidth/max(deviceScale, 1))), int(math.Ceil(MinHeight/max(deviceScale, 1))))
	return size, image.Pt(min(sharp.X, size.X), min(sharp.Y, size.Y))
}

// density grows with the window in quarter steps, so that a large screen shows a little more and everything
// larger. It always leaves room for the smallest layout, which for a [game.Compact] scene is a phone's.
func density(width, height, deviceScale float64, compact bool) float64 {
	roomy := math.Floor(4*min(width/1440, height/810)) / 4
	fitting := min(width/MinWidth, height/MinHeight)
	if compact {
		fitting = max(min(width/360, height/640), min(width/640, height/340))
	}
	return min(max(roomy, deviceScale), fitting)
}
