package play

import (
	"slices"
	"strings"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/draw"
	"github.com/allhands/allhands/modules/factory/internal/recording"
)

func (s *Screen) drawConsole(u *ui.UI, r art.Rect) {
	c := layOutConsole(r)
	switch d := &s.draft; {
	case s.playing != nil:
		s.drawPlayback(u, c)
	case !d.open:
		s.drawWaiting(u, c)
	case d.covered:
		s.drawCover(u, c)
	case d.question.Kind == factory.AskProgram:
		s.drawProgramming(u, c)
	case d.question.Kind == factory.AskUnlock:
		s.drawUnlocking(u, c)
	case d.question.Kind == factory.AskPower:
		s.drawPowerQuestion(u, c)
	default:
		s.drawFacingQuestion(u, c)
	}
}

func (s *Screen) drawPlayback(u *ui.UI, c *console) {
	b := s.playing.beat()
	robot := b.After[s.focus]
	if robot.Status != factory.Racing {
		robot = s.playing.round.Start[s.focus]
	}
	c.headRegisters(u, s.name(s.focus), art.Strong.In(s.color(s.focus)))
	if robot.Down {
		c.headRegisters(u, u.T("factory.status.down"), art.Small.In(art.Amber).Righted())
	}
	s.drawRegisters(u, c.registers, cardGap, s.focus, &robot)
	u.Label(c.handHead, u.Say(s.activity()), art.Small.In(art.Ink))
	s.drawOrderOfPlay(u, c)

	// On the left, so that a double click on "Hand in" skips nothing.
	skip := ui.Button{Label: u.T("factory.skip"), Icon: ui.IconSkip, Tip: u.T("factory.skip.tip"), Default: true}
	switch {
	case u.ButtonLeft(&c.buttons, skip):
		s.skip()
	case s.state.Recorded:
		s.drawRoundSlider(u, *c.tools())
	default:
		s.offerEnd(u, c.tools())
	}
}

var machines = []factory.Cause{
	factory.ByExpress, factory.ByBelt, factory.ByPusher, factory.ByGear, factory.ByCrusher,
	factory.ByLaser, factory.ByShot,
}

// activity says what is acting in the present beat.
func (s *Screen) activity() lang.Phrase {
	switch b := s.playing.beat(); {
	case b.Actor != factory.Nobody:
		action := lang.P("factory.action." + s.playing.card(b.Actor).Action().String())
		return lang.P("factory.acts.card", "name", s.name(b.Actor)).With("card", action)
	case b.Opens:
		return lang.P("factory.acts.opening")
	case slices.Contains(machines, b.Machine):
		return lang.P("factory.acts." + string(b.Machine))
	default:
		return lang.P("factory.phase", "n", lang.N(max(b.Phase, 1)))
	}
}

// drawOrderOfPlay lines up the cards of the present phase, the highest priority first.
func (s *Screen) drawOrderOfPlay(u *ui.UI, c *console) {
	b, place := s.playing.beat(), 0
	for _, event := range s.playing.round.Events {
		if event.Kind != factory.Played || event.Phase != b.Phase || place == factory.FullHand {
			continue
		}
		column := c.handSlot(place)
		place++
		u.Save()
		if event.Seat == b.Actor {
			u.Box(column.Inset(-2), 8, s.color(event.Seat).Scaled(0.25), s.color(event.Seat))
		} else if s.playing.hasPlayed(event.Seat) {
			u.Fade(0.4)
		}
		draw.Portrait(u.Canvas, column.CutBottom(min(26, column.H/3)), s.setup.Players[event.Seat].Colour, 0, art.White)
		draw.TurningCard(u.Canvas, column.Pad(0, 1), event.Card, s.color(event.Seat), s.revealed(b.Phase))
		u.Restore()
	}
}

// drawRoundSlider lets the viewer of a recording go to any round.
func (s *Screen) drawRoundSlider(u *ui.UI, r art.Rect) {
	present, last := s.shown+1, s.state.Public.Played
	if s.playing != nil {
		present = s.playing.round.Number
	}
	wanted := min(present, last)
	if u.ButtonLeft(&r, ui.Button{Icon: ui.IconStepBack, Tip: u.T("factory.previous-round"), Disabled: last == 0}) {
		s.seek(max(present-1, 1))
	}
	u.Label(r.CutRight(min(130, r.W)), u.T("factory.round-of", "n", lang.N(wanted), "all", lang.N(last)),
		art.Small.Centred())
	if last > 1 && r.W > 40 && u.Slider(r, &wanted, 1, last) {
		s.seek(wanted)
	}
}

// offerEnd lets the host cut the race for places short.
func (s *Screen) offerEnd(u *ui.UI, buttons *art.Rect) {
	won := slices.ContainsFunc(s.robots(), func(r factory.Robot) bool { return r.Status == factory.Finished })
	if won && buttons.W > 130 && s.state.End != nil && !s.state.Public.Over &&
		u.ButtonRight(buttons, ui.Button{Label: u.T("factory.end"), Tip: u.T("factory.end.tip")}) {
		s.state.End()
	}
}

func (s *Screen) offerReplay(u *ui.UI, c *console) {
	_, known := s.round(s.shown)
	if u.ButtonLeft(c.tools(), ui.Button{Icon: ui.IconRestart, Tip: u.T("factory.replay"), Disabled: !known}) {
		s.clock.Paused = false
		s.play(s.shown)
	}
}

func (s *Screen) drawWaiting(u *ui.UI, c *console) {
	var awaited []string
	for seat, waiting := range s.state.Public.Waiting {
		if waiting {
			awaited = append(awaited, s.name(seat))
		}
	}
	text, place := u.T("factory.waiting", "names", strings.Join(awaited, ", ")), c.body
	switch {
	case s.state.Public.Over || s.state.Recorded:
		text = u.Say(recording.Summary(s.setup, s.state.Public))
	case len(awaited) == 0 && !s.state.Severed:
		text = ""
		s.drawFailedProgram(u, c)
	case s.state.Severed:
		text = u.T("factory.severed")
	case s.showsProgram():
		u.Label(c.handHead, u.T("factory.handed-in"), art.Strong.In(art.Green))
		s.drawRegistersAsDrafted(u, c)
		place = c.hand
	}
	style := art.Body.Sized(16).Centred()
	place.CutTop((place.H - style.Height(text, place.W)) / 2)
	u.Paragraph(place, text, style)

	if s.state.Public.Over && u.ButtonRight(&c.buttons, ui.Button{Label: u.T("factory.ranking"), Primary: true}) {
		s.rankingSeen = false
	}
	if s.state.Recorded {
		s.drawRoundSlider(u, *c.tools())
	} else {
		s.offerReplay(u, c)
	}
	s.offerTakeBack(u, &c.buttons)
	s.offerEnd(u, c.tools())
}

// drawFailedProgram leaves a pupil's cards on the table until the next try.
func (s *Screen) drawFailedProgram(u *ui.UI, c *console) {
	_, coached := s.table.(Coach)
	round, known := s.round(s.shown)
	if coached && known {
		c.headRegisters(u, u.T("factory.registers", "name", s.name(s.focus)), art.Strong.In(s.color(s.focus)))
		s.drawRegisters(u, c.registers, cardGap, s.focus, &round.Start[s.focus])
	}
}

// offerTakeBack is for the last person at this screen who has handed a program in.
func (s *Screen) offerTakeBack(u *ui.UI, buttons *art.Rect) {
	for _, view := range slices.Backward(s.state.Seats) {
		if s.state.TakeBack == nil || view.Answer == nil || view.Question.Kind != factory.AskProgram {
			continue
		}
		button := ui.Button{Label: u.T("factory.take-back"), Icon: ui.IconUndo}
		button.Tip = u.T("factory.take-back.tip", "name", s.name(view.Seat))
		// On the left, so that a double click on "Hand in" takes nothing back.
		if u.ButtonLeft(buttons, button) {
			s.takeBack(view)
		}
		return
	}
}
