package play

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

func (s *Screen) drawProgramming(u *ui.UI, c console) {
	d := &s.draft
	u.Label(c.registersHead, u.T("factory.registers", "name", s.name(d.seat)), art.Strong.In(s.color(d.seat)))
	what, color := s.guidance()
	if d.plan.Death != nil && s.scoutIsOn() {
		u.Sprite(ui.IconWarning, art.Around(c.handHead.CutLeft(22).At(0.4, 0.5), 16, 16), color)
	}
	u.Label(c.handHead, u.Say(what), art.Small.In(color))
	s.drawHand(u, c.hand)
	s.drawOwnRegisters(u, c)
	s.drawProgramButtons(u, c.buttons)

	last := d.robot.Unlocked(d.program)
	if last = slices.DeleteFunc(last, func(card factory.Card) bool { return card == 0 }); len(last) > 0 && u.Pressed(ui.KeyBackspace) {
		s.toggleCard(u, last[len(last)-1])
	}
}

// guidance is the line above the hand: the Scout's verdict, or what to do next.
func (s *Screen) guidance() (lang.Phrase, pixel.RGBA) {
	switch d := &s.draft; {
	case s.scoutIsOn() && len(d.plan.After) > 0:
		return verdict(&d.plan)
	case slices.Contains(d.program[:], 0) && len(d.plan.After) > 0 && !s.state.NoScout:
		return lang.P("factory.hand.try-scout"), art.Quiet
	case slices.Contains(d.program[:], 0):
		return lang.P("factory.hand.hint"), art.Quiet
	}
	return lang.P("factory.hand.done"), art.Quiet
}

func (s *Screen) drawHand(u *ui.UI, r art.Rect) {
	d := &s.draft
	for i := range factory.FullHand {
		box := r.Column(i, factory.FullHand, cardGap)
		if i >= len(d.question.Hand) {
			u.Border(box, 6, 1, art.Edge)
			u.Sprite(draw.IconWreck, art.Around(box.Centre(), 18, 18), art.Orange.Scaled(0.4))
			u.Tooltip(box, u.T("factory.hand.missing"))
			continue
		}
		card := d.question.Hand[i]
		if s.drawHandCard(u, box, card, since(u, d.dealtAt+0.03*float64(i), 0.25)) || u.Typed('1'+rune(i)) {
			s.toggleCard(u, card)
		}
	}
}

// drawHandCard reports whether the card was clicked.
func (s *Screen) drawHandCard(u *ui.UI, box art.Rect, card factory.Card, dealt float64) bool {
	touch, face := touchCard(u, box, card)
	register := slices.Index(s.draft.program[:], card)
	if register < 0 {
		draw.TurningCard(u.Canvas, face, card, s.color(s.draft.seat), dealt)
		return touch.Clicked
	}
	u.Save()
	u.Fade(0.25)
	draw.Card(u.Canvas, face, card)
	u.Restore()
	badge := art.Around(face.At(0.5, 0.52), 22, 22)
	u.Cover(badge)
	u.Box(badge, 11, art.Space, art.Quiet)
	u.Text(badge.Centre(), lang.N(register+1), art.Strong.In(art.Quiet).Centred())
	return touch.Clicked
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

// drawOwnRegisters draws the draft's program. While the draft is open, a click takes a card back.
func (s *Screen) drawOwnRegisters(u *ui.UI, c console) {
	d := &s.draft
	next := slices.Index(d.program[:], 0)
	for i, card := range d.program {
		box, edge := c.registers.Column(i, board.PhaseCount, cardGap), art.Mix(art.Edge, art.Quiet, 0.2)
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
			touch, face := touchCard(u, box, card)
			from := c.hand.Column(slices.Index(d.question.Hand, card), factory.FullHand, cardGap)
			face = art.Around(pixel.Lerp(from.Centre(), face.Centre(), since(u, d.placedAt[i], 0.16)), face.W, face.H)
			if face.X > box.X+1 {
				u.Cover(face)
			}
			draw.Card(u.Canvas, face, card)
			if touch.Clicked {
				s.toggleCard(u, card)
			}
		}
	}
}

func (s *Screen) drawProgramButtons(u *ui.UI, r art.Rect) {
	d := &s.draft
	complete := !slices.Contains(d.program[:], 0)
	button := ui.Button{Label: u.T("factory.hand-in"), Icon: ui.IconCheck, Tip: u.T("factory.hand-in.tip"), Primary: true, Disabled: !complete}
	if d.plan.Death != nil && s.scoutIsOn() {
		button.Color = art.Red
	}
	if u.ButtonRight(&r, button) || complete && confirmed(u) {
		s.handIn()
	}
	if u.ButtonLeft(&r, ui.Button{Icon: ui.IconClose, Tip: u.T("factory.clear"), Disabled: d.program == d.robot.Registers}) {
		s.setProgram(u, d.robot.Registers)
	}
	s.offerReplay(u, &r, ui.Button{})

	scout := ui.Button{Label: u.T("factory.scout"), Icon: draw.IconScout, Tip: u.T("factory.scout.tip"), Selected: s.scoutIsOn()}
	if s.state.NoScout {
		scout.Disabled, scout.Tip = true, u.T("factory.forbidden")
	}
	if u.ButtonLeft(&r, scout) {
		s.scouting = !s.scouting
	}
	s.offerAdvice(u, &r, complete)
	down := ui.Button{Label: u.T("factory.shut-down"), Icon: draw.IconPower, Tip: u.T("factory.shut-down.tip"), Selected: d.answer.Down, Color: art.Amber}
	if u.ButtonLeft(&r, down) {
		d.answer.Down = !d.answer.Down
	}
	if r.W > 130 {
		s.offerEnd(u, &r)
	}
}

// offerAdvice is the Weisenheimer's button.
func (s *Screen) offerAdvice(u *ui.UI, r *art.Rect, complete bool) {
	button := ui.Button{Label: u.T("factory.advice"), Icon: draw.IconAdvice, Tip: u.T("factory.advice.tip"), Disabled: true}
	switch {
	case s.state.Advisor == nil:
		button.Tip = u.T("factory.forbidden")
	case s.state.Advisor.Chart() == nil:
		button.Tip = u.T("factory.advice.studying")
	default:
		button.Disabled = complete
	}
	if view := s.asked(); u.ButtonLeft(r, button) && view != nil {
		s.draft.answer.Advised = true
		s.setProgram(u, s.state.Advisor.Chart().Suggest(*view, s.draft.program))
		s.mixer.Play(booSound)
	}
}
