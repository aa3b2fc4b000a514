package cards

import (
	"math"
	"strings"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/ui"
)

const (
	chipHeight, rowPitch = 23, 27
	chipPadding, chipGap = 6, 3
	// leadWidth is the room for "When", "and" or "then"; outcomeWidth for a live value; menuWidth for a row's menu.
	leadWidth, outcomeWidth, menuWidth = 46, 88, 22
)

// The inks of a sentence's parts.
var (
	leadInk      = art.Quiet
	factInk      = art.Mix(art.Cyan, art.Ink, 0.25)
	operatorInk  = art.Mix(art.Quiet, art.Ink, 0.6)
	valueInk     = art.RGB(0xffb58a)
	parameterInk = art.RGB(0xb9c8e6)
	eventInk     = art.Yellow
	nameInk      = art.Mix(art.Violet, art.Ink, 0.3)
	groupInk     = art.Pink
)

// chip is a part of a sentence. Its box is measured from the top left of its card's body.
type chip struct {
	box   art.Rect
	text  string
	style art.Style
	icon  *art.Sprite
	tip   string
	// bare shows no box until it is touched.
	bare bool
	// menu is nil if the chip only shows something, or has an action.
	menu   func() menu
	action func()
}

// line is the rows of one condition, without those of its children.
type line struct {
	box     art.Rect
	span    rules.Span
	isGroup bool
	menu    func() menu
}

// layout is the body of a card. It is written from left to right and wraps like a paragraph.
type layout struct {
	chips []chip
	lines []line
	// bars hold the children of a group together.
	bars []art.Rect

	left, right float64
	at          pixel.Vec
}

func (l *layout) height() float64 { return l.at.Y + rowPitch }

func (l *layout) newRow() { l.at = pixel.V(l.left, l.at.Y+rowPitch) }

func (l *layout) wrap() {
	l.newRow()
	l.at.X += ui.Margin
}

// together keeps what write adds on one row, if the next has room for it.
func (l *layout) together(write func()) {
	count, start := len(l.chips), l.at
	write()
	if l.at.Y > start.Y && l.chips[count].box.Y == start.Y {
		l.chips, l.at = l.chips[:count], start
		l.wrap()
		write()
	}
}

func (l *layout) add(c chip) {
	width := math.Ceil(c.style.Width(c.text)) + 2*chipPadding
	if c.icon != nil {
		width += 12 + min(c.style.Width(c.text), 4)
	}
	if l.at.X+width > l.right && l.at.X > l.left+ui.Margin {
		l.wrap()
	}
	c.box = art.R(l.at.X, l.at.Y, min(width, l.right-l.at.X), chipHeight)
	l.chips, l.at.X = append(l.chips, c), l.at.X+width+chipGap
}

// lead puts a word into the margin before the present row.
func (l *layout) lead(c chip) {
	c.bare, c.style = true, c.style.Centred()
	c.box = art.R(l.left-leadWidth, l.at.Y, leadWidth-chipGap, chipHeight)
	l.chips = append(l.chips, c)
}

// verbatim shows text that no sentence can say, as it is written.
func (l *layout) verbatim(text, tip string, action func()) {
	const longest = 400
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	first := true
	for row := range art.Code.Lines(strings.Join(strings.Fields(text), " "), l.right-l.at.X-2*chipPadding-1) {
		if !first {
			l.newRow()
		}
		first = false
		l.add(chip{text: row, style: art.Code.In(operatorInk), tip: tip, action: action})
	}
}
