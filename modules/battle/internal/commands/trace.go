package commands

import (
	"bufio"
	"io"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
)

// tracer writes a battle as JSON Lines.
type tracer struct {
	out   *bufio.Writer
	frame *timeline.Frame
}

func writeTrace(w io.Writer, t *timeline.Timeline) error {
	tr := tracer{out: bufio.NewWriter(w)}
	for _, tr.frame = range t.Frames() {
		for _, event := range tr.frame.Events {
			tr.crewEvent(event)
			tr.powerEvent(event)
			tr.combatEvent(event)
		}
		for side := range battle.Sides {
			tr.phaseEnd(side)
		}
	}
	if result := t.Latest().Result; result.Over() {
		line(&tr, endLine{tr.head("end", result.Winner), result.Winner.String(), result.Ending.String(), t.Match.Seed})
	}
	return tr.out.Flush()
}

// line writes one object. The writer keeps the first error for Flush.
func line[L any](tr *tracer, l L) { _ = cli.PrintJSON(tr.out, l) }

func (tr *tracer) head(kind string, side battle.Side) head {
	round, phase := tr.frame.Before.Clock(tr.frame.Before.Played)
	return head{kind, round, phase, side.String()}
}

func (tr *tracer) who(side battle.Side, bot int) who {
	b := &tr.frame.After.Crews[side][bot]
	return who{b.Name, b.Role.String()}
}

func (tr *tracer) module(side battle.Side, id ship.ModuleID) string {
	return tr.frame.After.Ships[side].Hull.Modules[id].String()
}

func (tr *tracer) crewEvent(event battle.Event) {
	side := event.Whose()
	switch e := event.(type) {
	case battle.Checked:
		rerolls := []string{}
		if e.RoleReroll {
			rerolls = append(rerolls, "role")
		}
		if e.ScanReroll {
			rerolls = append(rerolls, "scan")
		}
		line(tr, checkLine{
			tr.head("check", side), tr.who(side, e.Bot), e.Job.Action.String(), tr.module(side, e.Module),
			e.Check.Markers, e.Check.OOC, e.Check.Difficulty, e.Check.Skill, e.Dice, rerolls, e.Success, e.Check.Chance().Percent(),
		})
	case battle.SetOut:
		walk := walkLine{head: tr.head("walk", side), who: tr.who(side, e.Bot), To: tr.module(side, e.To), Reason: e.Reason.Cause.String(), Action: e.Job.Action.String()}
		if e.Reason.Cause == crew.UsedMarkers {
			walk.From = tr.module(side, e.Reason.Module)
		}
		line(tr, walk)
	case battle.BotBroke:
		line(tr, botLine{tr.head("bot-broken", side), tr.who(side, e.Bot)})
	case battle.BotRevived:
		line(tr, botLine{tr.head("bot-revived", side), tr.who(side, e.Bot)})
	case battle.DoctrineFailed:
		line(tr, faultLine{tr.head("doctrine-failed", side), e.Why.Error()})
	}
}

func (tr *tracer) powerEvent(event battle.Event) {
	request := func(kind string, r ship.Request) {
		line(tr, powerLine{tr.head(kind, event.Whose()), tr.who(event.Whose(), r.Bot), r.System.String()})
	}
	switch e := event.(type) {
	case battle.PowerRequested:
		request("power-request", e.Request)
	case battle.PowerWithdrawn:
		request("power-withdraw", e.Request)
	case battle.PowerMoved:
		if e.Granted {
			request("power-grant", e.Request)
		} else {
			line(tr, powerLine{tr.head("power-spare", e.Side), tr.who(e.Side, e.Bot), e.To.String()})
		}
	}
}

func (tr *tracer) combatEvent(event battle.Event) {
	side := event.Whose()
	switch e := event.(type) {
	case battle.Blow:
		blow := blowLine{tr.head("blow", side), e.Source.String(), append([]int{}, e.Kept...), append([]int{}, e.Dropped...), []string{}, e.HullDamage}
		for _, hit := range e.Hits {
			blow.Modules = append(blow.Modules, tr.module(side, hit.Module))
		}
		line(tr, blow)
	case battle.HullChecked:
		line(tr, rollLine{tr.head("hull-check", side), e.Dice, e.Need, !e.Exploded})
	case battle.MissileAttacked:
		line(tr, rollLine{tr.head("missile-strike", side), e.Dice, e.Need, e.Hit})
	}
}

func (tr *tracer) phaseEnd(side battle.Side) {
	after := tr.frame.After
	s := &after.Ships[side]
	end := phaseEndLine{
		head: tr.head("phase-end", side), Helm: s.Power[ship.HelmPower], Guns: s.Power[ship.Guns], Shields: s.Power[ship.Shields],
		Scans: s.Scans, Speed: s.Speed, OOC: s.OOC, HullDamage: s.HullDamage, Range: after.Range(),
	}
	for i, bot := range after.Crews[side] {
		end.Bots = append(end.Bots, botState{tr.who(side, i), bot.State.String(), bot.At.X, bot.At.Y, bot.Job.Action.String(), bot.Reason.Cause.String()})
	}
	line(tr, end)
}
