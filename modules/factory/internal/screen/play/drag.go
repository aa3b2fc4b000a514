package play

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

// handleCard lets a card be clicked or picked up, and returns where to draw it.
func (s *Screen) handleCard(u *ui.UI, box art.Rect, card factory.Card) (face art.Rect, clicked bool) {
	// A finger wobbles, so a card comes loose only once it has left its place.
	touch, face := touchCard(u, box, card)
	if touch.Dragging && touch.Held && s.draft.carried == 0 && !box.Has(u.Pointer()) {
		s.draft.carried = card
	}
	return face, touch.Clicked && s.draft.carried == 0
}

// carry draws the card that is being dragged and where it would land, and drops it there.
func (s *Screen) carry(u *ui.UI, c *console) {
	d := &s.draft
	if d.carried == 0 {
		return
	}
	card, pointer := d.carried, u.Pointer()
	program, mark := d.dropped(c, pointer)
	if u.Input().Left.Down {
		u.Cursor = ui.CursorMove
		face := art.Around(pointer, c.register(0).W*1.08, c.register(0).H*1.08)
		u.Border(mark, 6, 3, art.Ink)
		u.Cover(face)
		draw.Card(u.Canvas, face, card)
		return
	}
	d.carried, s.cardSeenAt[card] = 0, pointer
	if register := slices.Index(program[:], card); register >= 0 {
		s.mixer.Play(placeSounds[register])
	} else {
		s.mixer.Play(takeSound)
	}
	s.setProgram(u, program)
	for i := range d.hand {
		if c.handSlot(i).Has(pointer) {
			others := slices.DeleteFunc(d.hand, func(other factory.Card) bool { return other == card })
			d.hand = slices.Insert(others, i, card)
		}
	}
}

// dropped is the program if the carried card were let go at a point, and what to light up for that.
// On a register it swaps with the card there, between two it pushes in, and elsewhere it leaves the program.
func (d *draft) dropped(c *console, at pixel.Vec) (program factory.Program, mark art.Rect) {
	const seam = 9
	program = d.program
	from := slices.Index(program[:], d.carried)
	for i := range program {
		box := c.register(i)
		gap := art.R(box.X-cardGap/2-seam, box.Y, 2*seam, box.H)
		switch {
		case !box.Inset(-cardGap).Has(at) && !gap.Has(at):
		case gap.Has(at) && program[i] != 0 && !d.robot.Locked[i]:
			return d.pushedIn(i), gap.Pad(seam-3, -3)
		case at.X > box.Right()+cardGap/2-seam && i+1 < len(program) && program[i+1] != 0 && !d.robot.Locked[i+1]:
		case d.robot.Locked[i]:
			return program, art.Rect{}
		default:
			if from >= 0 {
				program[from] = program[i]
			}
			program[i] = d.carried
			return program, box.Inset(-3)
		}
	}
	if from >= 0 {
		program[from] = 0
	}
	return program, art.Rect{}
}

// pushedIn puts the carried card before a register. The cards between make way as far as
// its old place or a free register, and if there is neither, the last returns to the hand.
func (d *draft) pushedIn(register int) factory.Program {
	cards := d.robot.Unlocked(d.program)
	at, from := slices.Index(cards, d.program[register]), slices.Index(cards, d.carried)
	cards = slices.Insert(cards, at, d.carried)
	switch free := slices.Index(cards[at:], 0); {
	case from >= at:
		cards = slices.Delete(cards, from+1, from+2)
	case from >= 0:
		cards = slices.Delete(cards, from, from+1)
	case free >= 0:
		cards = slices.Delete(cards, at+free, at+free+1)
	}
	return d.robot.Filled(cards)
}
