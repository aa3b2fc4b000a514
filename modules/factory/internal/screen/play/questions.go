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

// drawQuestion draws who is asked, and what. The texts are key and key+".why".
func (s *Screen) drawQuestion(u *ui.UI, r art.Rect, key string, args ...string) {
	args = append(args, "name", s.name(s.draft.seat))
	draw.Portrait(u.Canvas, r.CutLeft(64), s.setup.Players[s.draft.seat].Colour, 0, art.White)
	r.CutLeft(ui.Margin)
	title, why := u.T(key, args...), u.T(key+".why", args...)
	r.CutTop((r.H - art.Heading.Height(title, r.W) - art.Small.Height(why, r.W)) / 2)
	u.Flow(&r, title, art.Heading, 2)
	u.Paragraph(r, why, art.Small)
}

// drawCover hides a hand while the screen changes hands.
func (s *Screen) drawCover(u *ui.UI, c console) {
	backs := c.body.CutRight(190).Pad(0, ui.Margin)
	for i := range board.PhaseCount {
		draw.CardBack(u.Canvas, art.R(backs.X+float64(i)*32, backs.Y, 56, backs.H), s.color(s.draft.seat))
	}
	s.drawQuestion(u, c.body.Pad(ui.Gap, 0), "factory.ask.cover")
	s.offerReplay(u, &c.buttons, ui.Button{Label: u.T("factory.replay")})
	// In the middle, so that a second click on the last player's "Hand in" shows nothing.
	button := ui.Button{Label: u.T("factory.uncover"), Primary: true}
	if u.Button(art.Around(c.buttons.At(0.3, 0.5), button.Width(), ui.ControlHeight), button) {
		s.draft.covered, s.draft.dealtAt = false, u.Now
	}
}

func (s *Screen) drawFacingQuestion(u *ui.UI, c console) {
	const key = 48
	d := &s.draft
	compass := c.body.CutRight(3*key + 2*cardGap)
	for _, dir := range board.Dirs() {
		cell := [...]pixel.Vec{board.North: {X: 1}, board.East: {X: 2, Y: 1}, board.South: {X: 1, Y: 1}, board.West: {Y: 1}}[dir]
		box, name := compass.Column(int(cell.X), 3, cardGap).Row(int(cell.Y), 2, cardGap), u.Say(lang.P("factory.face").With("dir", draw.DirName(dir)))
		if u.Tile(box, ui.Button{Tip: name, Selected: d.answer.Facing == dir, Color: s.color(d.seat)}).Clicked {
			d.turnedFrom, d.turnedAt, d.answer.Facing = d.turnedTo(u), u.Now, dir
		}
		u.Name(box, name)
		u.SpriteTurned(draw.IconArrow, art.Around(box.Centre(), 22, 22), draw.Angle(dir), art.Ink)
	}
	c.body.CutRight(ui.Margin)
	s.drawQuestion(u, c.body, "factory.ask."+string(d.question.Kind), "count", lang.N(d.robot.Lives))
	if u.Button(c.buttons.CutRight(compass.W), ui.Button{Label: u.T("factory.confirm"), Icon: ui.IconCheck, Primary: true}) || confirmed(u) {
		s.handIn()
	}
	if d.question.Kind == factory.AskReentry {
		s.offerReplay(u, &c.buttons, ui.Button{})
		u.Toggle(c.buttons.CutLeft(360), u.T("factory.reenter-down"), &d.answer.Down)
	}
}

func (s *Screen) drawPowerQuestion(u *ui.UI, c console) {
	d := &s.draft
	s.drawQuestion(u, c.body, "factory.ask.power", "n", lang.N(d.robot.Damage))
	up := u.ButtonRight(&c.buttons, ui.Button{Label: u.T("factory.power-up"), Icon: draw.IconPower, Primary: true}) || confirmed(u)
	if d.answer.Down = u.ButtonRight(&c.buttons, ui.Button{Label: u.T("factory.stay-down")}); up || d.answer.Down {
		s.handIn()
	}
	s.offerReplay(u, &c.buttons, ui.Button{})
}

func (s *Screen) drawUnlocking(u *ui.UI, c console) {
	d := &s.draft
	u.Label(c.registersHead, u.T("factory.registers", "name", s.name(d.seat)), art.Strong.In(s.color(d.seat)))
	for i, card := range d.robot.Registers {
		box := c.registers.Column(i, board.PhaseCount, cardGap)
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
	if u.ButtonRight(&c.buttons, ui.Button{Label: u.T("factory.unlock"), Primary: true, Disabled: !complete}) || complete && confirmed(u) {
		s.handIn()
	}
	s.offerReplay(u, &c.buttons, ui.Button{})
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
