package play

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/crew/ai"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/modules/battle/internal/draw/bots"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/draw/world"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
)

const (
	optionHeight        = 21
	mostOptions         = 6
	inspectorHeight     = 520
	shortestInspector   = 420
	roomInspectorHeight = 330
)

func (s *Screen) drawInspector(u *ui.UI, m *stage.Moment, r art.Rect) {
	if r.Empty() || s.selection == nothing {
		return
	}
	if s.selection.bot != 0 {
		s.inspectBot(u, m, u.Panel(r))
	} else {
		s.inspectRoom(u, m, u.Panel(r.CutTop(roomInspectorHeight)))
	}
}

func drawPortrait(u *ui.UI, at pixel.Vec, size float64, pose *stage.Pose) {
	mood := pose.Mood
	if !pose.State.Able() {
		mood = bots.Dead
	}
	bots.Portrait(u.Canvas, at, size, pose.Role, mood)
}

func (s *Screen) inspectBot(u *ui.UI, m *stage.Moment, inside art.Rect) {
	pose := m.Pose(s.selection.bot)
	bot := pose.Bot
	drawPortrait(u, inside.Min().Add(pixel.V(19, 22)), 36, &pose)
	head := inside.CutTop(50)
	head.CutLeft(48)
	closed := sideHeader(u, &head, bot.Name)
	trade := u.Say(bot.Role.Phrase()) + " · " + m.Ship(bot.Home).Name
	u.Label(head.Move(pixel.V(0, -ui.Gap)), trade, art.Strong.Sized(13).In(palette.Role(bot.Role)))
	s.drawBotButtons(u, &inside, &pose)
	drawMachine(u, inside.CutTop(machineHeight), pose.State, stateBefore(m, &pose), palette.Role(bot.Role))
	inside.CutTop(ui.Gap)

	switch decision := m.Decision(bot.ID); {
	case !pose.State.Able():
		u.Flow(&inside, u.T("inspect."+pose.State.String()), art.Body, 0)
	case decision == nil:
		u.Flow(&inside, u.T("inspect.undecided"), art.Body, 0)
	default:
		s.explain(u, m, inside, decision)
	}
	if closed {
		s.selection = nothing
	}
}

// weighed holds the jobs that one bot weighed in one phase, which take a while to work out.
type weighed struct {
	frame   *battle.Frame
	bot     ecs.ID
	options []ai.Option
}

func (s *Screen) optionsOf(frame *battle.Frame, bot ecs.ID) []ai.Option {
	if s.weighed.frame != frame || s.weighed.bot != bot {
		s.weighed = weighed{frame, bot, s.play.Timeline.Options(frame.Before.Played, bot)}
	}
	return s.weighed.options
}

// explain tells what a bot resolved to do and why, and lists the jobs that it weighed.
func (s *Screen) explain(u *ui.UI, m *stage.Moment, inside art.Rect, decision *crew.Decision) {
	aboard := m.Before.Bot(decision.Bot).Ship
	u.Flow(&inside, u.Say(narration.Job(m.After, aboard, decision.Job)), art.Strong, 2)
	reason := decision.Reason
	if bot := m.After.Bot(decision.Bot); bot.State.Able() && bot.Ship == aboard {
		reason = bot.Reason // which also tells what hindered the job
	}
	why := u.Say(narration.Reason(m.Before, aboard, reason))
	if reason.Covering {
		why += " " + u.T("inspect.covering")
	}
	u.Flow(&inside, why, art.Body, 4)
	if credit := narration.Credit(reason); credit.Key != "" {
		u.Flow(&inside, u.Say(credit), art.Small.In(art.Amber), 4)
	}
	if trait := narration.Trait(m.After.Bot(decision.Bot), reason); trait.Key != "" {
		u.Flow(&inside, u.Say(trait), art.Small.In(art.Violet), 4)
	}
	options := s.optionsOf(m.Frame, decision.Bot)
	if len(options) == 0 || inside.H < 2*optionHeight {
		return
	}
	drawOddsHeading(u, &inside, "inspect.options")
	options = options[:min(len(options), mostOptions, int(inside.H/optionHeight))]
	for _, option := range options {
		row, style := inside.CutTop(optionHeight), art.Small
		tip := u.T("inspect.option.tip",
			"difficulty", lang.N(option.Difficulty), "delay", lang.N(option.Delay), "score", lang.N(option.Score))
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
		u.Label(row, u.Say(narration.Job(m.After, aboard, option.Job)), style)
		u.Tooltip(art.R(inside.X, row.Y, inside.W, row.H), tip)
	}
	hindered := func(o ai.Option) bool { return o.Hindrance != crew.NoCause }
	if inside.H >= optionHeight && slices.ContainsFunc(options, hindered) {
		u.Label(inside.CutTop(optionHeight), u.T("inspect.hindered"), art.Small.Righted())
	}
}

func drawOddsHeading(u *ui.UI, inside *art.Rect, key string) {
	inside.CutTop(4)
	u.Fill(inside.CutTop(1), art.Edge)
	row := inside.CutTop(optionHeight + 2)
	u.Label(row, u.T(key), art.Small)
	u.Label(row, u.T("inspect.chance"), art.Small.Righted())
}

func (s *Screen) drawBotButtons(u *ui.UI, inside *art.Rect, pose *stage.Pose) {
	chosen, row := &s.selection, inside.CutBottom(ui.ControlHeight)
	inside.CutBottom(4)
	following := s.view.Mode == world.Following && s.view.Followed == chosen.bot
	follow := ui.Button{Label: u.T("inspect.follow"), Tip: u.T("inspect.follow.tip"), Selected: following}
	if u.Button(row.Column(0, 2, ui.Gap), follow) || u.Typed('f') {
		s.view.Toggle(world.Following)
	}
	send := ui.Button{Label: u.T("inspect.send"), Tip: u.T("inspect.send.tip"), Selected: chosen.sending}
	send.Disabled = !pose.State.Able() || !s.chair().May(pose.Bot.Home, captain.Send)
	errand := s.chair().Errand(chosen.bot)
	if errand.Given {
		send.Label, send.Tip = u.T("inspect.free"), u.T("inspect.free.tip")
	}
	if u.Button(row.Column(1, 2, ui.Gap), send) {
		chosen.sending = !errand.Given && !chosen.sending
		if errand.Given {
			s.release(chosen.bot)
		}
	}
	note := ""
	if chosen.sending || s.commanding && !send.Disabled && !errand.Given {
		note = u.T("inspect.pick-room")
	} else if errand.Given {
		room := s.standing().Ship(pose.Bot.Home).Hull.Modules[errand.Value.Module]
		note = u.Say(lang.P("inspect.sent").With("module", room.Phrase()))
	}
	if note != "" {
		u.Label(inside.CutBottom(optionHeight), note, art.Small.In(art.Amber))
	}
}

func percent(u *ui.UI, chance ship.Chance) string {
	return u.Percent(float64(chance) / float64(ship.Certain))
}
