package cards

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/editor/internal/outline"
	"github.com/allhands/allhands/game/ui"
)

// drag is a card on its way to another place in the order.
type drag struct {
	active bool
	from   int
	// slots are the boxes of the rules' cards in this frame.
	slots []art.Rect
}

func (v *View) move(from, to int) {
	v.edit(func(f *outline.File) { v.revealRule(f.Move(from, to)) })
}

func (v *View) drawDrag(u *ui.UI, view art.Rect) {
	d, pointer := &v.drag, u.Pointer()
	if !d.active {
		return
	}
	gap := 0
	for gap < len(d.slots) && d.slots[gap].Centre().Y < pointer.Y {
		gap++
	}
	to := gap
	if gap > d.from {
		to--
	}
	cancelled := u.Pressed(ui.KeyEscape)
	if cancelled || !u.Input().Left.Down {
		d.active = false
		if !cancelled && to != d.from {
			v.move(d.from, to)
		}
		return
	}
	const scrollEdge, scrollSpeed = 36, 14
	beyond := pointer.Y - pixel.Clamp(pointer.Y, view.Y+scrollEdge, view.Bottom()-scrollEdge)
	v.scroll.Offset += beyond * scrollSpeed * u.Elapsed
	u.Cursor = ui.CursorMove

	y := d.slots[len(d.slots)-1].Bottom() + cardGap/2
	if gap < len(d.slots) {
		y = d.slots[gap].Y - cardGap/2
	}
	u.Rounded(art.R(view.X, pixel.Clamp(y, view.Y, view.Bottom())-2, v.width, 4), 2, ui.Accent)
	ghost := art.R(view.X+24, pointer.Y-headHeight/2, v.width/2, headHeight).Within(view)
	u.Cover(ghost)
	u.Rounded(ghost.Move(pixel.V(2, 4)), cardRadius, art.Black.Scaled(0.5))
	u.Box(ghost, cardRadius, ui.Raised, ui.Accent)
	u.Label(ghost.Pad(ui.Margin, 0), v.titleOf(&v.cards[d.from]), art.Strong)
}
