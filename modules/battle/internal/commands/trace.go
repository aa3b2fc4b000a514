package commands

import (
	"bufio"
	"io"
	"iter"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
)

// tracer writes a battle as JSON Lines.
type tracer struct {
	out   *bufio.Writer
	frame *battle.Frame
}

func writeTrace(w io.Writer, frames iter.Seq[*battle.Frame]) error {
	tr := tracer{out: bufio.NewWriter(w)}
	for tr.frame = range frames {
		for _, event := range tr.frame.Events {
			tr.crewEvent(event)
			tr.powerEvent(event)
			tr.combatEvent(event)
		}
		for i := range tr.frame.After.Ships {
			tr.phaseEnd(&tr.frame.After.Ships[i])
		}
	}
	final, head := tr.frame.After, tr.head("end", 0)
	head.Side = final.Result.Winner.String()
	line(&tr, endLine{head, head.Side, final.Result.Ending.String(), final.Seed})
	return tr.out.Flush()
}

// line writes one object. The writer keeps the first error for Flush.
func line[L any](tr *tracer, l L) { _ = cli.PrintJSON(tr.out, l) }

func (tr *tracer) head(kind string, id ecs.ID) head {
	before := tr.frame.Before
	round, phase := before.Clock(before.Played)
	return head{kind, round, phase, before.SideOf(battle.On{Ship: id}).String(), id}
}

// headOf is head for a line about a bot, whose side is its own even on an enemy's deck.
func (tr *tracer) headOf(kind string, on, bot ecs.ID) head {
	h := tr.head(kind, on)
	h.Side = tr.frame.After.Bot(bot).Team.String()
	return h
}

func (tr *tracer) who(id ecs.ID) who {
	if bot := tr.frame.After.Bot(id); bot != nil {
		return who{bot.Name, bot.Role.String()}
	}
	return who{"captain", ship.NoRole.String()}
}

func (tr *tracer) module(on ecs.ID, id ship.ModuleID) string {
	return tr.frame.After.Ship(on).Hull.Modules[id].String()
}

func (tr *tracer) crewEvent(event battle.Event) {
	on := event.Where()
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
			head: tr.headOf("check", on, e.Bot), who: tr.who(e.Bot),
			Action: e.Job.Action.String(), Module: tr.module(on, e.Module),
			Markers: e.Check.Markers, OOC: e.Check.OOC, Difficulty: e.Check.Difficulty, Skill: e.Check.Skill,
			Dice: e.Dice, Rerolls: rerolls, Success: e.Success, Percent: e.Check.Chance().Percent(),
		})
	case battle.SetOut:
		walk := walkLine{
			head: tr.headOf("walk", on, e.Bot), who: tr.who(e.Bot), To: tr.module(on, e.To),
			Reason: e.Reason.Cause.String(), Action: e.Job.Action.String(),
		}
		if e.Reason.Cause == crew.UsedMarkers {
			walk.From = tr.module(on, e.Reason.Module)
		}
		line(tr, walk)
	case battle.BotBroke:
		line(tr, botLine{tr.headOf("bot-broken", on, e.Bot), tr.who(e.Bot)})
	case battle.BotRevived:
		line(tr, botLine{tr.headOf("bot-revived", on, e.Bot), tr.who(e.Bot)})
	case battle.BotLost:
		line(tr, botLine{tr.headOf("bot-lost", on, e.Bot), tr.who(e.Bot)})
	case battle.Teleported:
		line(tr, teleportLine{tr.head("teleport", on), tr.who(e.Bot), e.From.Ship, e.To.Ship})
	case battle.Retired:
		line(tr, fateLine{tr.head("ship-out", on), e.Fate.String()})
	case battle.DoctrineFailed:
		line(tr, faultLine{tr.head("doctrine-failed", on), e.Why.Error()})
	}
}

func (tr *tracer) powerEvent(event battle.Event) {
	request := func(kind string, r ship.Request) {
		line(tr, powerLine{tr.head(kind, event.Where()), tr.who(r.Bot), r.System.String()})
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
			line(tr, powerLine{tr.head("power-spare", e.Ship), tr.who(e.Bot), e.To.String()})
		}
	}
}

func (tr *tracer) combatEvent(event battle.Event) {
	on := event.Where()
	switch e := event.(type) {
	case battle.Blow:
		blow := blowLine{
			head: tr.head("blow", on), Source: e.Source.String(), Kept: append([]int{}, e.Kept...),
			Dropped: append([]int{}, e.Dropped...), Modules: []string{}, HullDamage: e.HullDamage,
		}
		if len(e.Line) > 0 {
			blow.Face = e.Face.String()
		}
		for _, hit := range e.Hits {
			blow.Modules = append(blow.Modules, tr.module(on, hit.Module))
		}
		line(tr, blow)
	case battle.HullChecked:
		line(tr, rollLine{tr.head("hull-check", on), e.Dice, e.Need, !e.Exploded})
	case battle.MissileAttacked:
		line(tr, rollLine{tr.head("missile-strike", on), e.Dice, e.Need, e.Hit})
	}
}

// phaseEnd writes a line for a ship that is still in the battle. The last phase has one for each that began it.
func (tr *tracer) phaseEnd(s *ship.Ship) {
	after := tr.frame.After
	if !s.Present() && (!after.Result.Over() || !tr.frame.Before.Ship(s.ID).Present()) {
		return
	}
	end := phaseEndLine{
		head: tr.head("phase-end", s.ID),
		Helm: s.Power[ship.HelmPower], Guns: s.Power[ship.Guns], Shields: s.Power[ship.Shields],
		Scans: s.Scans, Speed: s.Speed, OOC: s.OOC, HullDamage: s.HullDamage,
		Range: s.Hex.Distance(after.Ship(s.Target).Hex), Target: s.Target, Q: s.Hex.Q, R: s.Hex.R, Heading: int(s.Heading),
		Bots: []botState{},
	}
	for _, bot := range after.Aboard(s.ID, nil) {
		end.Bots = append(end.Bots, botState{
			tr.who(bot.ID), bot.Team.String(), bot.State.String(), bot.At.X, bot.At.Y,
			bot.Job.Action.String(), bot.Reason.Cause.String(),
		})
	}
	line(tr, end)
}
