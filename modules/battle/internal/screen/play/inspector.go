package play

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/cutaway"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
)

const (
	optionHeight = 21
	mostOptions  = 6
)

func (s *Screen) drawInspector(u *ui.UI, m *stage.Moment, r art.Rect) {
	if r.Empty() || s.selection == nothing {
		return
	}
	inside := u.Panel(r)
	if s.selection.bot != crew.NoBot {
		s.inspectBot(u, m, inside)
	} else {
		s.inspectRoom(u, m, inside)
	}
}

func (s *Screen) inspectBot(u *ui.UI, m *stage.Moment, inside art.Rect) {
	side, index := s.selection.side, s.selection.bot
	bot, broken := &m.After.Crews[side][index], m.Broken(side, index)
	cutaway.Bot{Role: bot.Role, Broken: broken}.Draw(u.Canvas, inside.Min().Add(pixel.V(11, 12)), 26)
	head := inside
	head.CutLeft(30)
	closed := sideHeader(u, &head, bot.Name)
	inside.CutTop(28)
	s.drawBotButtons(u, &inside, broken)

	state := bot.State
	switch {
	case broken:
		state = crew.Broken
	case s.field.Walking(m, side, index):
		state = crew.Walking
	case state == crew.Broken:
		state = crew.Working // until the blow is seen to land
	}
	status := u.Say(bot.Role.Phrase()) + " · " + u.T("state."+state.String())
	u.Flow(&inside, status, art.Strong.Sized(13).In(cutaway.RoleColor(bot.Role)), 6)

	var decision *crew.Decision
	if frame := s.play.Frame(); frame != nil {
		decision = frame.Decision(side, index)
	}
	switch {
	case broken:
		u.Flow(&inside, u.T("inspect.broken"), art.Body, 0)
	case decision == nil:
		u.Flow(&inside, u.T("inspect.undecided"), art.Body, 0)
	default:
		s.explain(u, m, inside, decision)
	}
	if closed {
		s.selection = nothing
	}
}

// explain tells what a bot resolved to do and why, and lists the jobs that it weighed.
func (s *Screen) explain(u *ui.UI, m *stage.Moment, inside art.Rect, decision *crew.Decision) {
	side := s.selection.side
	u.Flow(&inside, u.Say(narration.Job(m.After, side, decision.Job)), art.Strong, 2)
	reason := decision.Reason
	if bot := &m.After.Crews[side][decision.Bot]; bot.State != crew.Broken {
		reason = bot.Reason // which also tells what hindered the job
	}
	why := u.Say(narration.Reason(m.Before, side, reason))
	if reason.Covering {
		why += " " + u.T("inspect.covering")
	}
	u.Flow(&inside, why, art.Body, 4)
	if credit := narration.Credit(reason); credit.Key != "" {
		u.Flow(&inside, u.Say(credit), art.Small.In(art.Amber), 4)
	}
	if len(decision.Options) == 0 || inside.H < 2*optionHeight {
		return
	}
	drawOddsHeading(u, &inside, "inspect.options")
	for _, option := range decision.Options[:min(len(decision.Options), mostOptions, int(inside.H/optionHeight))] {
		row, style := inside.CutTop(optionHeight), art.Small
		tip := u.T("inspect.option.tip", "difficulty", lang.N(option.Difficulty), "delay", lang.N(option.Delay), "score", lang.N(option.Score))
		chance := percent(u, option.Chance)
		if option.Hindrance != crew.NoCause {
			tip = u.T("hindrance."+option.Hindrance.String()) + "\n" + tip
			chance = "(" + chance + ")"
		}
		if option.Chosen {
			style = art.Strong.Sized(13)
			u.Rounded(row.Pad(-5, 0), 4, ui.Raised)
		}
		u.Label(row.CutRight(style.Width(chance)+4), chance, style.Righted())
		u.Label(row, u.Say(narration.Job(m.After, side, option.Job)), style)
		u.Tooltip(art.R(inside.X, row.Y, inside.W, row.H), tip)
	}
}

func drawOddsHeading(u *ui.UI, inside *art.Rect, key string) {
	inside.CutTop(4)
	u.Fill(inside.CutTop(1), art.Edge)
	row := inside.CutTop(optionHeight + 2)
	u.Label(row, u.T(key), art.Small)
	u.Label(row, u.T("inspect.chance"), art.Small.Righted())
}

func (s *Screen) drawBotButtons(u *ui.UI, inside *art.Rect, broken bool) {
	chosen, row := &s.selection, inside.CutBottom(ui.ControlHeight)
	inside.CutBottom(4)
	follow := ui.Button{Label: u.T("inspect.follow"), Tip: u.T("inspect.follow.tip"), Selected: s.view.mode == following, Disabled: s.view.mapIsLarge}
	if u.Button(row.Column(0, 2, ui.Gap), follow) || u.Typed('f') {
		s.view.toggle(following)
	}
	send := ui.Button{Label: u.T("inspect.send"), Tip: u.T("inspect.send.tip"), Selected: chosen.sending, Disabled: broken || s.play.InLastPhase()}
	errand := s.errandOf(chosen.side, chosen.bot)
	if errand.Given {
		send.Label, send.Tip = u.T("inspect.free"), u.T("inspect.free.tip")
	}
	if u.Button(row.Column(1, 2, ui.Gap), send) {
		if chosen.sending = !errand.Given && !chosen.sending; errand.Given {
			s.dispatch(chosen.side, chosen.bot, crew.Choice[crew.Errand]{})
		}
	}
	note := ""
	if chosen.sending {
		note = u.T("inspect.pick-room")
	} else if errand.Given {
		note = u.Say(lang.P("inspect.sent").With("module", narration.Module(s.play.Timeline.State(0), chosen.side, errand.Value.Module)))
	}
	if note != "" {
		u.Label(inside.CutBottom(optionHeight), note, art.Small.In(art.Amber))
	}
}

func percent(u *ui.UI, chance ship.Chance) string {
	return u.Percent(float64(chance) / float64(ship.Certain))
}
