package narration

import (
	"strings"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// System names a system in full.
func System(system ship.System) lang.Phrase { return lang.P("system." + system.String()) }

// Class names a hull: a built-in one in the player's language, whoever mans it, and any other as its maker did.
func Class(hull *ship.Hull) lang.Phrase {
	name := hull.Design.Name
	if class := ship.Class(name); class != nil && class.Design.Name == name && class.Design.Grid == hull.Design.Grid {
		return lang.P("class." + strings.ToLower(name))
	}
	return lang.Plain(name)
}

// Classes names the hulls of a side.
func Classes(s *battle.State, side team.Side) lang.Phrase {
	var hulls []*ship.Hull
	counts := map[string]int{}
	for _, each := range s.Fleet(side) {
		if counts[each.Hull.Design.Name]++; counts[each.Hull.Design.Name] == 1 {
			hulls = append(hulls, each.Hull)
		}
	}
	classes := make([]lang.Phrase, len(hulls))
	for i, hull := range hulls {
		classes[i] = Class(hull)
		if count := counts[hull.Design.Name]; count > 1 {
			classes[i] = lang.P("fleet.several", "n", lang.N(count)).With("class", classes[i])
		}
	}
	return joined("fleet.list", classes)
}

// Side names a side: by its ship, or as the fleet of its first.
func Side(s *battle.State, side team.Side) lang.Phrase {
	fleet := s.Fleet(side)
	if len(fleet) == 1 {
		return lang.Plain(fleet[0].Name)
	}
	return lang.P("fleet.of", "ship", fleet[0].Name)
}

// Name returns the name of a ship or a bot, or "".
func Name(s *battle.State, id ecs.ID) string {
	if named := s.Ship(id); named != nil {
		return named.Name
	}
	if named := s.Bot(id); named != nil {
		return named.Name
	}
	return ""
}

// Module names a module of a ship.
func Module(s *battle.State, on ecs.ID, id ship.ModuleID) lang.Phrase {
	if hull := s.Ship(on).Hull; hull.Has(id) {
		return hull.Modules[id].Phrase()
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

// Job names a job on a ship's deck and, unless it is at the Helm, its place.
func Job(s *battle.State, on ecs.ID, job crew.Job) lang.Phrase {
	if job.Action.Station() == ship.Helm {
		return Action(job)
	}
	return lang.P("job").With("action", Action(job)).With("module", Module(s, on, s.Ship(on).Hull.ModuleAt(job.At)))
}

// Condition describes a module's damage, as in "broken and on fire".
func Condition(c ship.Condition) lang.Phrase {
	damage := lang.P("condition." + lang.N(min(max(c.Damage, 0), ship.Slagged)))
	switch {
	case c.Breached && c.Damage == 0:
		return lang.P("condition.only-breached")
	case c.Breached:
		return lang.P("condition.breached").With("damage", damage)
	case c.Burning:
		return lang.P("condition.burning").With("damage", damage)
	}
	return damage
}

// When names the phase with an index, as in "Round 2, phase 4".
func When(s *battle.State, frame int) lang.Phrase {
	round, phase := s.Clock(frame)
	return lang.P("battle.when", "round", lang.N(round), "phase", lang.N(phase))
}
