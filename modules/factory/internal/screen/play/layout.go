package play

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
)

const (
	// The sidebar and the console's column take what the board leaves, within these widths.
	narrowSidebar, wideSidebar = 240, 290
	narrowColumn, wideColumn   = 268, 390
	// Below a wide board, the console is a row.
	rowHeight = 172
	// The advisers stand above the bubble in which they speak.
	figuresHeight, bubbleHeight = 104, 112
	bubbleTail                  = 9
	statusHeight                = 46
)

// Small reports whether the screen is a phone's, on which panels give way to tabs and dialogs.
func Small(u *ui.UI) bool { return u.Bounds().W < 1000 || u.Bounds().H < 600 }

// layout is where the screen's parts lie.
type layout struct {
	bar, stage, console, figures, bubble art.Rect
	// sidebar is empty on a phone, which shows one robot's status in its place.
	sidebar, status art.Rect
	// roomy is set if the bubble covers nothing.
	small, roomy bool
}

// layOut puts the console where it leaves the board the most room.
func layOut(u *ui.UI, b *board.Board, seats int) (l layout) {
	screen := u.Bounds()
	l.bar = screen.CutTop(ui.BarHeight)
	if Small(u) {
		return layOutSmall(l, screen)
	}
	beside, above := screen, screen
	spare := screen.W - screen.H*float64(b.Width())/float64(b.Height()) - 2*ui.Gap
	ample := art.Span(spare, narrowSidebar+narrowColumn, wideSidebar+wideColumn)
	left := beside.CutLeft(math.Round(narrowSidebar+ample*(wideSidebar-narrowSidebar)) + ui.Gap)
	right := beside.CutRight(math.Round(narrowColumn+ample*(wideColumn-narrowColumn)) + ui.Gap)
	side, row := above.CutRight(wideSidebar+ui.Gap), above.CutBottom(rowHeight+ui.Gap)
	squareSize := func(r art.Rect) float64 { return min(r.W/float64(b.Width()), r.H/float64(b.Height())) }
	l.roomy = squareSize(beside) >= squareSize(above)
	if l.roomy {
		l.stage, l.sidebar, l.console = beside, left.Pad(0, ui.Gap), right.Pad(0, ui.Gap)
		l.sidebar.CutLeft(ui.Gap)
		l.console.CutRight(ui.Gap)
		const fullConsole = 490
		l.figures = l.console.CutTop(pixel.Clamp(l.console.H-bubbleHeight-fullConsole, figuresHeight, l.console.W/2))
		l.bubble = l.console.CutTop(bubbleHeight)
		l.console.CutTop(ui.Gap)
		return l
	}
	l.stage, l.sidebar, l.console = above, side.Pad(0, ui.Gap), row.Pad(ui.Gap, 0)
	l.sidebar.CutRight(ui.Gap)
	l.console.CutBottom(ui.Gap)
	const leastLog = 190
	l.figures = l.sidebar.CutTop(pixel.Clamp(l.sidebar.H-leastLog-44*float64(seats), ui.BarHeight, figuresHeight))
	l.bubble = art.R(l.sidebar.X, l.sidebar.Y, l.sidebar.W, bubbleHeight)
	l.sidebar.CutTop(4)
	return l
}

func layOutSmall(l layout, screen art.Rect) layout {
	l.small, l.figures = true, art.R(screen.Right()-2*ui.BarHeight-4, 0, 2*ui.BarHeight, ui.BarHeight)
	if screen.W > screen.H {
		l.console = screen.CutRight(min(max(screen.W*0.42, 300), 400)).Inset(4)
	} else {
		l.console = screen.CutBottom(pixel.Clamp(screen.H-screen.W-statusHeight, 228, 340)).Inset(4)
	}
	l.status = screen.CutTop(statusHeight)
	l.stage = screen
	// Over the cards, so that the path stays in sight.
	l.bubble = art.R(l.console.X, l.console.Y-bubbleTail, l.console.W, bubbleHeight+2*bubbleTail)
	return l
}

const cardGap = 5

// console is the panel with the cards, cut into its parts.
type console struct {
	// Above the registers and the hand lie their headings. A phone has no room for that of the registers.
	registersHead, handHead, registers, hand art.Rect
	// body is all of that, and buttons the row below. A tall console has a spare row for lesser buttons.
	body, buttons, spare art.Rect
	handRows             int
	// wide is set for the row below the board.
	wide bool
}

func layOutConsole(r art.Rect) *console {
	if r.W > 3*r.H {
		return layOutRow(r)
	}
	const tall, head = 282, 24
	c := &console{handRows: 2}
	c.buttons = r.CutBottom(38)
	r.CutBottom(ui.Gap)
	if r.H >= tall {
		c.spare = r.CutBottom(ui.ControlHeight)
		r.CutBottom(ui.Gap)
		c.body = r
		c.registersHead = r.CutTop(head)
	} else {
		c.body = r
	}
	if r.H < head+3*52 {
		c.handRows = 1
	}
	tallestCard := max(84, 1.5*r.Column(0, board.PhaseCount, cardGap).W)
	card := min((r.H-head-float64(c.handRows)*cardGap)/float64(c.handRows+1), tallestCard)
	c.registers = r.CutTop(card)
	c.hand = r.CutBottom(float64(c.handRows)*(card+cardGap) - cardGap)
	c.handHead = r.CutBottom(head + cardGap)
	return c
}

func layOutRow(r art.Rect) *console {
	const slots, between, widest = board.PhaseCount + factory.FullHand, 18, 66
	c := &console{handRows: 1, wide: true}
	pitch := min((r.W-between+2*cardGap)/slots, widest+cardGap)
	r = art.Around(r.Centre(), slots*pitch+between-2*cardGap, r.H)
	c.buttons = r.CutBottom(ui.ControlHeight)
	r.CutBottom(ui.Margin)
	c.body = r
	c.registers = r.CutLeft(board.PhaseCount*pitch - cardGap)
	r.CutLeft(between)
	c.hand = r
	c.registersHead, c.handHead = c.registers.CutTop(18), c.hand.CutTop(18)
	c.registers.CutTop(6)
	c.hand.CutTop(6)
	return c
}

// tools is the row for lesser buttons.
func (c *console) tools() *art.Rect {
	if c.spare.H > 0 {
		return &c.spare
	}
	return &c.buttons
}

func (c *console) register(i int) art.Rect { return c.registers.Column(i, board.PhaseCount, cardGap) }

func (c *console) handSlot(i int) art.Rect {
	columns := (factory.FullHand + c.handRows - 1) / c.handRows
	return c.hand.Row(i/columns, c.handRows, cardGap).Column(i%columns, columns, cardGap)
}

// headRegisters writes the heading of the registers, if there is room for one.
func (c *console) headRegisters(u *ui.UI, text string, style art.Style) {
	if c.registersHead.H > 0 {
		u.Label(c.registersHead, text, style)
	}
}

// main draws the button that the console leads to: at the right, and in a column as wide as is left.
func (c *console) main(u *ui.UI, button ui.Button) bool {
	button.Primary, button.Default = true, true
	if c.wide {
		return u.ButtonRight(&c.buttons, button)
	}
	return u.Button(c.buttons.CutRight(c.buttons.W), button)
}
