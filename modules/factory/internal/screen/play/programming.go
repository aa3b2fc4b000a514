package play

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

func (s *Screen) drawProgramming(u *ui.UI, c *console) {
	d := &s.draft
	c.headRegisters(u, u.T("factory.registers", "name", s.name(d.seat)), art.Strong.In(s.color(d.seat)))
	s.drawGuidance(u, c)
	s.drawHand(u, c)
	s.drawRegistersAsDrafted(u, c)
	s.drawProgramButtons(u, c)
	s.carry(u, c)
	placed := slices.DeleteFunc(d.robot.Unlocked(d.program), func(card factory.Card) bool { return card == 0 })
	if len(placed) > 0 && u.Pressed(ui.KeyBackspace) {
		s.toggleCard(u, placed[len(placed)-1])
	}
}

// drawGuidance is the line above the hand: the Scout's verdict, unless it has a bubble, or what to do next.
func (s *Screen) drawGuidance(u *ui.UI, c *console) {
	d, what, color := &s.draft, lang.P("factory.hand.done"), art.Quiet
	switch {
	case s.scoutIsOn() && len(d.plan.After) > 0 && !s.scoutHasBubble:
		what, color = verdict(&d.plan)
	case slices.Contains(d.program[:], 0):
		what = lang.P("factory.hand.hint")
	}
	u.Label(c.handHead, u.Say(what), art.Small.In(color))
}

func (s *Screen) drawHand(u *ui.UI, c *console) {
	d := &s.draft
	for i := range factory.FullHand {
		box := c.handSlot(i)
		if i >= len(d.hand) {
			u.Border(box, 6, 1, art.Edge)
			u.Sprite(draw.IconWreck, art.Around(box.Centre(), 18, 18), art.Orange.Scaled(0.4))
			u.Tooltip(box, u.T("factory.hand.missing"))
			continue
		}
		card := d.hand[i]
		face, clicked := s.handleCard(u, box, card)
		if register := slices.Index(d.program[:], card); register >= 0 || d.carried == card {
			drawGoneCard(u, face, card, register)
		} else {
			s.cardSeenAt[card] = face.Centre()
			draw.TurningCard(u.Canvas, face, card, s.color(d.seat), since(u, d.dealtAt+0.03*float64(i), 0.25))
		}
		if clicked || u.Typed('1'+rune(i)) {
			s.toggleCard(u, card)
		}
	}
}

// drawGoneCard keeps the place of a card that is being carried, or lies in the register of an index.
func drawGoneCard(u *ui.UI, face art.Rect, card factory.Card, register int) {
	u.Save()
	u.Fade(0.25)
	draw.Card(u.Canvas, face, card)
	u.Restore()
	if register >= 0 {
		badge := art.Around(face.At(0.5, 0.6), 22, 22)
		u.Cover(badge)
		u.Box(badge, 11, art.Space, art.Quiet)
		u.Text(badge.Centre(), lang.N(register+1), art.Strong.In(art.Quiet).Centred())
	}
}

// touchCard makes a card a control, and returns where to draw it: lifted under the pointer.
func touchCard(u *ui.UI, box art.Rect, card factory.Card) (ui.Touch, art.Rect) {
	touch, name := u.Control(box), u.Say(draw.CardName(card))
	u.Tooltip(box, name)
	u.Name(box, name)
	if touch.Hovered && !touch.Held {
		box.Y -= 3
		u.Border(box.Inset(-2), 8, 2, art.Ink.Scaled(0.7))
	}
	if touch.Focused {
		u.FocusRing(box, 6)
	}
	return touch, box
}

// drawRegistersAsDrafted draws the draft's program. While the draft is open, a click takes a card back.
func (s *Screen) drawRegistersAsDrafted(u *ui.UI, c *console) {
	d := &s.draft
	next := slices.Index(d.program[:], 0)
	for i, card := range d.program {
		box, edge := c.register(i), art.Mix(art.Edge, art.Quiet, 0.2)
		if i == next {
			edge = s.color(d.seat)
		}
		u.Box(box, 6, ui.Sunken, edge)
		switch {
		case card == 0:
			u.Text(box.Centre(), lang.N(i+1), art.Title.In(edge).Centred())
		case d.robot.Locked[i]:
			draw.Card(u.Canvas, box, card)
			draw.Lock(u.Canvas, box)
			u.Tooltip(box, u.Say(lang.P("factory.locked.tip").With("card", draw.CardName(card))))
		case !d.open:
			draw.Card(u.Canvas, box, card)
		default:
			s.drawPlacedCard(u, box, i)
		}
	}
}

func (s *Screen) drawPlacedCard(u *ui.UI, box art.Rect, register int) {
	d := &s.draft
	card := d.program[register]
	face, clicked := s.handleCard(u, box, card)
	if d.carried == card {
		return
	}
	if flown := since(u, d.placedAt[register], 0.16); flown < 1 && d.placedFrom[register] != (pixel.Vec{}) {
		face = art.Around(pixel.Lerp(d.placedFrom[register], face.Centre(), flown), face.W, face.H)
		u.Cover(face)
	}
	s.cardSeenAt[card] = face.Centre()
	draw.Card(u.Canvas, face, card)
	if clicked {
		s.toggleCard(u, card)
	}
}

func (s *Screen) drawProgramButtons(u *ui.UI, c *console) {
	d := &s.draft
	empty := ui.Button{Icon: ui.IconClose, Tip: u.T("factory.clear"), Disabled: d.program == d.robot.Registers}
	if u.ButtonLeft(c.tools(), empty) {
		s.setProgram(u, d.robot.Registers)
	}
	s.offerReplay(u, c)
	down := ui.Button{Label: u.T("factory.shut-down"), Icon: draw.IconPower, Tip: u.T("factory.shut-down.tip")}
	down.Selected, down.Color = d.answer.Down, art.Amber
	if !c.wide && c.spare.H == 0 {
		down.Label, down.Tip = "", down.Label
	}
	_, down.Disabled = s.table.(Coach)
	if u.ButtonLeft(c.tools(), down) {
		d.answer.Down = !d.answer.Down
		s.setProgram(u, d.program)
		if d.answer.Down && down.Label == "" {
			s.app.Notify(lang.P("factory.shut-down.tip"))
		}
	}
	handIn := ui.Button{Label: u.T("factory.hand-in"), Icon: ui.IconCheck, Tip: u.T("factory.hand-in.tip")}
	handIn.Disabled = slices.Contains(d.program[:], 0) || s.state.Paused
	if d.plan.Death != nil && s.scoutIsOn() {
		handIn.Color = art.Red
	}
	if c.main(u, handIn) {
		s.handIn()
	}
	s.offerEnd(u, c.tools())
}
