package game

import (
	"slices"
	"strconv"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
)

// ControlsWidth returns the width that suits [Clock.Controls].
func (c *Clock) ControlsWidth() float64 { return float64(len(c.speeds)+2)*42 - 4 }

// Controls draws Pause, Step and the speeds in r, and answers Space, ".", "[" and "]".
func (c *Clock) Controls(u *ui.UI, r art.Rect) {
	slot := func(i int) art.Rect { return r.Column(i, len(c.speeds)+2, 4) }
	pause := ui.Button{Icon: ui.IconPause, Tip: u.T("clock.pause")}
	if c.Paused {
		pause = ui.Button{Icon: ui.IconPlay, Tip: u.T("clock.play"), Selected: true, Color: art.Amber}
	}
	if u.Button(slot(0), pause) || !u.Navigating() && u.Pressed(ui.KeySpace) {
		c.Paused = !c.Paused
	}
	if u.Button(slot(1), ui.Button{Icon: ui.IconStep, Tip: u.T("clock.step")}) || u.Typed('.') {
		c.Step()
	}
	chosen := slices.Index(c.speeds, c.Speed)
	if u.Typed('[') {
		chosen = max(chosen-1, 0)
	}
	if u.Typed(']') {
		chosen = min(chosen+1, len(c.speeds)-1)
	}
	for i, speed := range c.speeds {
		button := speedButton(u, speed)
		button.Selected = i == chosen
		if u.Button(slot(i+2), button) || i == chosen {
			c.Speed, chosen = speed, i
		}
	}
}

func speedButton(u *ui.UI, speed float64) ui.Button {
	button := ui.Button{Tip: u.T("clock.speed")}
	switch speed {
	case Instant:
		button = ui.Button{Icon: ui.IconSkip, Tip: u.T("clock.instant")}
	case 0.25:
		button.Label = "¼×"
	case 0.5:
		button.Label = "½×"
	default:
		button.Label = strconv.Itoa(int(speed)) + "×"
	}
	return button
}
