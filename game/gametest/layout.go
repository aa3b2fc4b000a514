package gametest

import "github.com/allhands/allhands/game/art"

// smallestText is the least size that is easy to read.
const smallestText = 13

// CheckLayout fails the test for each text on the screen that is shortened, too small, off
// the screen or on top of another, and for each text that has no translation.
// It passes over text in a world, which the player can zoom.
func (d *Driver) CheckLayout(screen string) {
	d.t.Helper()
	u := d.App.UI()
	for _, text := range u.Shortened() {
		d.t.Errorf("%s (%s): %q does not fit", screen, u.Code(), text)
	}
	if missing := u.Missing(); len(missing) > 0 {
		d.t.Errorf("%s (%s): no text, or a missing argument, for %q", screen, u.Code(), missing)
	}
	var earlier []art.Caption
	for _, caption := range u.Captions() {
		if caption.Covered || caption.InWorld || caption.Size == 0 {
			continue
		}
		if caption.Size < smallestText {
			d.t.Errorf("%s (%s): %q has size %v", screen, u.Code(), caption.Text, caption.Size)
		}
		if caption.Seen.W < caption.Box.W-1 && (caption.Seen.X < 1 || caption.Seen.Right() > u.Bounds().W-1) {
			d.t.Errorf("%s (%s): %q runs off the screen", screen, u.Code(), caption.Text)
		}
		for _, other := range earlier {
			if !caption.Seen.Intersect(other.Seen).Inset(0.75).Empty() {
				d.t.Errorf("%s (%s): %q overlaps %q", screen, u.Code(), caption.Text, other.Text)
			}
		}
		earlier = append(earlier, caption)
	}
}
