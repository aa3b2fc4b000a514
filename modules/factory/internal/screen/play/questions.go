package play

import (
	"slices"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

// drawQuestion draws who is asked, and what. The texts are key and key+".why".
func (s *Screen) drawQuestion(u *ui.UI, r art.Rect, key string, args ...string) {
	args = append(args, "name", s.name(s.draft.seat))
	if r.W > 400 {
		draw.Portrait(u.Canvas, r.CutLeft(64), s.setup.Players[s.draft.seat].Colour, 0, art.White)
		r.CutLeft(ui.Margin)
	}
	title, why := u.T(key, args...), u.T(key+".why", args...)
	style := art.Heading
	if style.Height(title, r.W)+art.Small.Height(why, r.W) > r.H {
		style = art.Strong
	}
	if style.Height(title, r.W)+art.Small.Height(why, r.W) > r.H {
		why = ""
	}
	r.CutTop(max(r.H-style.Height(title, r.W)-art.Small.Height(why, r.W), 0) / 2)
	u.Flow(&r, title, style, 2)
	u.Paragraph(r, why, art.Small)
}

// drawCover hides a hand while the screen changes hands.
func (s *Screen) drawCover(u *ui.UI, c *console) {
	for i := range board.PhaseCount {
		draw.CardBack(u.Canvas, c.register(i), s.color(s.draft.seat))
	}
	s.drawQuestion(u, c.hand.Union(c.handHead), "factory.ask.cover")
	s.offerReplay(u, c)
	s.offerTakeBack(u, c.tools())
	// Away from "Hand in", so that a second click on the last player's shows nothing.
	button, box := ui.Button{Label: u.T("factory.uncover"), Primary: true}, c.registers
	if c.wide {
		box = c.buttons
	}
	box = art.Around(box.Centre(), button.Width(), ui.ControlHeight)
	u.Cover(box)
	if u.Button(box, button) {
		s.draft.covered, s.draft.dealtAt = false, u.Now
	}
}

func (s *Screen) drawFacingQuestion(u *ui.UI, c *console) {
	d, choices := &s.draft, c.body
	if c.wide {
		choices = c.body.CutRight(290)
		c.body.CutRight(ui.Margin)
	} else {
		choices = c.body.CutBottom(min(c.body.H*0.55, 130))
	}
	if d.question.Kind == factory.AskReentry {
		u.Toggle(choices.CutBottom(ui.ControlHeight), u.T("factory.reenter-down"), &d.answer.Down)
		choices.CutBottom(4)
		s.offerReplay(u, c)
	}
	choices = art.Around(choices.Centre(), choices.W, min(choices.H, 64))
	for i, dir := range [...]board.Dir{board.West, board.North, board.South, board.East} {
		box, name := choices.Column(i, 4, cardGap), u.Say(lang.P("factory.face").With("dir", draw.DirName(dir)))
		if u.Tile(box, ui.Button{Tip: name, Selected: d.answer.Facing == dir, Color: s.color(d.seat)}).Clicked {
			d.turnedFrom, d.turnedAt, d.answer.Facing = d.turnedTo(u), u.Now, dir
		}
		u.Name(box, name)
		u.SpriteTurned(draw.IconArrow, art.Around(box.Centre(), 24, 24), draw.Angle(dir), art.Ink)
	}
	s.drawQuestion(u, c.body, "factory.ask."+string(d.question.Kind), "count", lang.N(d.robot.Lives))
	if c.main(u, ui.Button{Label: u.T("factory.confirm"), Icon: ui.IconCheck}) {
		s.handIn()
	}
}

func (s *Screen) drawPowerQuestion(u *ui.UI, c *console) {
	d := &s.draft
	s.drawQuestion(u, c.body, "factory.ask.power", "n", lang.N(d.robot.Damage))
	if c.wide || c.spare.H > 0 {
		s.offerReplay(u, c)
	}
	d.answer.Down = u.ButtonLeft(c.tools(), ui.Button{Label: u.T("factory.stay-down")})
	if c.main(u, ui.Button{Label: u.T("factory.power-up")}) || d.answer.Down {
		s.handIn()
	}
}

func (s *Screen) drawUnlocking(u *ui.UI, c *console) {
	d := &s.draft
	c.headRegisters(u, u.T("factory.registers", "name", s.name(d.seat)), art.Strong.In(s.color(d.seat)))
	for i, card := range d.robot.Registers {
		box := c.register(i)
		u.Box(box, 6, ui.Sunken, art.Edge)
		if !d.robot.Locked[i] {
			continue
		}
		touch, face := touchCard(u, box, card)
		draw.Card(u.Canvas, face, card)
		chosen := slices.Index(d.answer.Unlock, i+1)
		if chosen < 0 {
			draw.Lock(u.Canvas, face)
		} else {
			u.Rounded(face, 6, art.Space.Scaled(0.55))
			u.Border(face, 6, 2, art.Green)
			u.Sprite(ui.IconCheck, art.Around(face.Centre(), 28, 28), art.Green)
		}
		if touch.Clicked {
			s.mixer.Play(takeSound)
			d.toggleUnlock(i + 1)
		}
	}
	s.drawQuestion(u, c.hand.Union(c.handHead), "factory.ask.unlock", "count", lang.N(d.question.Count))
	complete := len(d.answer.Unlock) == d.question.Count
	s.offerReplay(u, c)
	if c.main(u, ui.Button{Label: u.T("factory.unlock"), Disabled: !complete}) {
		s.handIn()
	}
}

// toggleUnlock chooses a register or lets it go. One too many replaces the oldest choice.
func (d *draft) toggleUnlock(register int) {
	chosen := slices.Clone(d.answer.Unlock)
	if i := slices.Index(chosen, register); i >= 0 {
		d.answer.Unlock = slices.Delete(chosen, i, i+1)
		return
	}
	chosen = append(chosen, register)
	d.answer.Unlock = chosen[max(0, len(chosen)-d.question.Count):]
}
