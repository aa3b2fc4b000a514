package ui

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
)

// The measures that screens share, in layout units.
const (
	// ControlHeight suits a button, a field or a row in a list.
	ControlHeight = 32
	// Gap lies between controls, and Margin between panels and inside them.
	Gap    = 8
	Margin = 12
	// BarHeight is that of the bar across the top of a screen.
	BarHeight = 48
)

// The surfaces that lie on a panel.
var (
	Raised = art.RGB(0x1a263d)
	Sunken = art.RGB(0x0b1220)
	Accent = art.Cyan
)

// Box draws a rounded rectangle with an edge.
func (u *UI) Box(r art.Rect, radius float64, fill, edge pixel.RGBA) {
	u.Rounded(r.Inset(0.4), radius, fill)
	u.Border(r, radius, 1, edge)
}

// Panel draws a panel that keeps the pointer from what lies below, and returns its inside.
func (u *UI) Panel(r art.Rect) art.Rect {
	u.Surface(r)
	u.Cover(r)
	u.Box(r, 10, art.Panel, art.Edge)
	return r.Inset(Margin)
}

// Glass draws a slim panel over a picture, which shows through it a little.
func (u *UI) Glass(r art.Rect) {
	u.Surface(r)
	u.Cover(r)
	u.Box(r, 8, art.RGB(0x0a101c).Scaled(0.86), art.White.Scaled(0.12))
}

// Strip draws a bar across the screen, and returns its inside, as high as a control.
func (u *UI) Strip(r art.Rect) art.Rect {
	u.Surface(r)
	u.Cover(r)
	u.Fill(r, art.Mix(art.Panel, art.Space, 0.35))
	line := art.R(r.X, r.Y, r.W, 1)
	if r.Y == 0 {
		line.Y = r.Bottom() - 1
	}
	u.Fill(line, art.Edge)
	return r.Pad(Margin, (r.H-ControlHeight)/2)
}

// TopBar cuts the bar off the top of screen, and draws it with a button that leads back and
// a title, which may be empty. It returns the room left in the bar.
func (u *UI) TopBar(screen *art.Rect, back, title string) (rest art.Rect, goBack bool) {
	rest = u.Strip(screen.CutTop(BarHeight))
	button := Button{Label: back, Icon: IconBack, Flat: true}
	goBack = u.Button(rest.CutLeft(button.Width()), button)
	rest.CutLeft(Margin)
	if title != "" {
		rest.CutLeft(u.Label(rest, title, art.Heading) + 2*Margin)
	}
	return rest, goBack
}

// Dialog draws a titled panel of the given size over a dimmed screen, and lets draw fill it.
// It reports whether the player closed it, with its cross or with Escape.
func (u *UI) Dialog(title string, width, height float64, draw func(inside art.Rect)) (closed bool) {
	u.Modal(func() {
		screen := u.Bounds()
		u.Cover(screen)
		u.Fill(screen, art.Space.Scaled(0.72))
		box := art.Around(screen.Centre(), min(width, screen.W-2*Margin), min(height, screen.H-2*Margin))
		inside := u.Panel(box).Inset(Gap)
		head := inside.CutTop(ControlHeight)
		inside.CutTop(Margin)
		cross := head.CutRight(ControlHeight)
		u.Label(head, title, art.Heading)
		draw(inside)
		closed = u.Button(cross, Button{Icon: IconClose, Tip: u.T("ui.close"), Flat: true}) || u.Pressed(KeyEscape)
	})
	return closed
}

// DialogChrome is how much higher a Dialog is than its inside.
const DialogChrome = 2*(Margin+Gap) + ControlHeight + Margin

// Ask shows a question in a Dialog, with a button for each answer; the first is the
// primary one, which Enter gives. It returns the index of the answer, or -1, and whether the dialog is done.
func (u *UI) Ask(title, question string, answers ...string) (answer int, done bool) {
	const width = 520
	answer = -1
	textWidth := min(width, u.Bounds().W-2*Margin) - 2*(Margin+Gap)
	height := DialogChrome + art.Body.Height(question, textWidth) + 2*Margin + ControlHeight
	closed := u.Dialog(title, width, height, func(inside art.Rect) {
		u.Paragraph(inside, question, art.Body)
		row := inside.CutBottom(ControlHeight)
		for i, label := range answers {
			if u.Button(row.Column(i, len(answers), Gap), Button{Label: label, Primary: i == 0, Default: i == 0}) {
				answer = i
			}
		}
	})
	return answer, closed || answer >= 0
}
