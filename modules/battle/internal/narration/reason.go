// Package narration tells of a battle: why a bot acts, what it remarks, and the lines of the log.
// All of it follows from the reasons and events that the rules recorded.
package narration

import (
	"slices"
	"strings"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
)

// System names a system in full.
func System(system ship.System) lang.Phrase { return lang.P("system." + system.String()) }

// Class names a hull: a built-in class in the player's language, whoever mans it, and any
// other as its maker did.
func Class(hull *ship.Hull) lang.Phrase {
	name := hull.Design.Name
	if class := ship.Class(name); class != nil && class.Design.Name == name && class.Design.Grid == hull.Design.Grid {
		return lang.P("class." + strings.ToLower(name))
	}
	return lang.Plain(name)
}

// Module names a module of a side's ship.
func Module(s *battle.State, side battle.Side, id ship.ModuleID) lang.Phrase {
	if modules := s.Ships[side].Hull.Modules; id >= 0 && int(id) < len(modules) {
		return modules[id].Phrase()
	}
	return ship.Empty.Phrase()
}

// Action names what a job does, in a word or two.
func Action(job crew.Job) lang.Phrase {
	switch {
	case job.Action == crew.Pump && job.Points > 1:
		return lang.P("action.pump-more", "points", lang.N(job.Points))
	case job.Action == crew.Turn && job.Turns < 0:
		return lang.P("action.turn-port")
	case job.Action == crew.Turn && job.Turns > 0:
		return lang.P("action.turn-starboard")
	}
	return lang.P("action." + job.Action.String())
}

// Job names a job and, unless it is at the Helm, its place.
func Job(s *battle.State, side battle.Side, job crew.Job) lang.Phrase {
	if job.Action.Station() == ship.Helm {
		return Action(job)
	}
	return lang.P("job").With("action", Action(job)).With("module", Module(s, side, s.Ships[side].Hull.ModuleAt(job.At)))
}

// Reason says in a sentence why a bot has its job.
func Reason(s *battle.State, side battle.Side, reason crew.Reason) lang.Phrase {
	key := "reason." + reason.Cause.String()
	if reason.Count == 0 && slices.Contains([]crew.Cause{crew.ServeQueue, crew.ModuleDamaged, crew.StockScans, crew.MissileNear}, reason.Cause) {
		key += ".zero"
	}
	return fill(key, s, side, reason)
}

// fill gives a text all that it could want of a reason.
func fill(key string, s *battle.State, side battle.Side, reason crew.Reason) lang.Phrase {
	name := ""
	if bots := s.Crews[side]; reason.Cause == crew.BotBroken && reason.Count >= 0 && reason.Count < len(bots) {
		name = bots[reason.Count].Name
	}
	return lang.P(key, "count", lang.N(reason.Count), "bot", name).
		With("module", Module(s, side, reason.Module)).With("system", System(reason.System))
}

// Credit says whose order shaped a job. It is the zero Phrase if the bot judged for itself.
func Credit(reason crew.Reason) lang.Phrase {
	order := lang.P("order." + reason.Order.String())
	switch reason.Authority {
	case crew.ByPlayer:
		return lang.P("credit.player").With("order", order)
	case crew.ByDoctrine:
		return lang.P("credit.doctrine").With("order", order)
	}
	return lang.Phrase{}
}

// Ending says in a sentence why a battle that is over ended.
func Ending(s *battle.State) lang.Phrase {
	if s.Result.Winner == battle.Nobody {
		if s.Result.Ending == battle.RoundLimit {
			return lang.P("ending.round-limit", "rounds", lang.N(s.Setup.Rules.RoundLimit))
		}
		return lang.P("ending.both")
	}
	loser := &s.Ships[s.Result.Winner.Other()]
	return lang.P("ending."+s.Result.Ending.String(), "ship", loser.Name, "damage", lang.N(loser.HullDamage))
}

// Verdict says who won a battle that is over.
func Verdict(s *battle.State) lang.Phrase {
	if s.Result.Winner == battle.Nobody {
		return lang.P("result.draw")
	}
	return lang.P("result.wins", "ship", s.Ships[s.Result.Winner].Name)
}

// When names the phase with an index, as in "Round 2, phase 4".
func When(s *battle.State, frame int) lang.Phrase {
	round, phase := s.Clock(frame)
	return lang.P("battle.when", "round", lang.N(round), "phase", lang.N(phase))
}
