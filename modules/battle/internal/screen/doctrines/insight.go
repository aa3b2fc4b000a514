package doctrines

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/bots"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship/team"
)

const crewHeight = 2*ui.Margin + 34 + 4 + 22 + 38

// insight is what the rules did for each of the player's bots in the phase on show.
type insight struct {
	// bot is the one that the debugger follows.
	bot          int
	before       *battle.State
	explanations []*rules.Explanation
	// failure is why the doctrine failed in this battle, if it has.
	failure *rules.Finding
}

func (i *insight) of(bot int) *rules.Explanation {
	if bot >= len(i.explanations) {
		return nil
	}
	return i.explanations[bot]
}

// crew returns the bots of the player's first ship.
func (s *screen) crew(state *battle.State) []crew.Bot { return state.Crew(state.Flagship(team.Left)) }

// inspect explains each phase as it begins, and pauses at a breakpoint.
func (s *screen) inspect() {
	before, i := s.play.Moment().Before, &s.insight
	if before == i.before {
		return
	}
	// Only a phase that follows the last is new; any other comes of an edit.
	isNew := i.before != nil && i.before.Scenario == before.Scenario
	if !isNew {
		i.failure = nil
	}
	i.before, i.explanations = before, nil
	if own := before.Flagship(team.Left); !before.Bridge(own).DoctrineFailed && before.Ship(own).Present() {
		i.explanations = s.match.Doctrine(team.Left).Explain(before, own)
	}
	for bot, e := range i.explanations {
		if e != nil && e.Failure != nil {
			i.failure, i.bot, s.play.Clock.Paused = e.Failure, bot, true
			return
		}
	}
	if !isNew {
		return
	}
	if bot := slices.IndexFunc(i.explanations, s.breaks); bot >= 0 {
		s.play.Clock.Paused = true
		if !s.breaks(i.of(i.bot)) {
			i.bot = bot
		}
	}
}

func (s *screen) breaks(e *rules.Explanation) bool {
	return e != nil && slices.ContainsFunc(e.Acting, func(event *rules.Event) bool {
		return s.bench.Breakpoint(event.Rule)
	})
}

// drawCrew draws the choice of bot, and what the chosen one makes of its orders.
func (s *screen) drawCrew(u *ui.UI, r art.Rect) {
	m := s.play.Moment()
	members, row := s.crew(m.After), r.CutTop(34)
	width := min(row.W/float64(len(members)), 44)
	for i := range members {
		box := row.CutLeft(width)
		box.CutRight(3)
		tip := members[i].Name + " · " + u.Say(members[i].Role.Phrase())
		if u.Tile(box, ui.Button{Selected: i == s.insight.bot, Tip: tip}).Clicked {
			s.insight.bot = i
		}
		u.Name(box, tip)
		mood := bots.Calm
		if !m.Pose(members[i].ID).State.Able() {
			mood = bots.Dead
		}
		bots.Portrait(u.Canvas, box.Centre(), min(22, box.W-6), members[i].Role, mood)
	}
	r.CutTop(4)

	bot, head := &members[s.insight.bot], r.CutTop(22)
	head.CutLeft(u.Label(head, bot.Name, art.Strong.In(palette.Role(bot.Role))) + ui.Gap)
	switch e := s.insight.of(s.insight.bot); {
	case m.After.Bridge(bot.Home).DoctrineFailed:
		u.Paragraph(r, u.T("warroom.failed"), art.Small.In(art.Red))
	case !m.Pose(bot.ID).State.Able():
		u.Paragraph(r, u.T("warroom.broken"), art.Small)
	default:
		if e != nil {
			u.Label(head.CutRight(150), u.T("warroom.fired", "count", lang.N(len(e.Acting))), art.Small.Righted())
		}
		job, reason := bot.Job, bot.Reason
		if !bot.State.Able() { // but not yet seen to be
			if d := m.Decision(bot.ID); d != nil {
				job, reason = d.Job, d.Reason
			}
		}
		u.Label(head, u.Say(narration.Job(m.After, bot.Ship, job)), art.Body)
		why := u.Say(narration.Reason(m.After, bot.Ship, reason))
		u.Paragraph(r, why+" "+u.Say(narration.Credit(reason)), art.Small)
	}
}
