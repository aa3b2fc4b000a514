package narration

import (
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// Fate says in a sentence what has put a ship out of the battle.
func Fate(s *ship.Ship) lang.Phrase {
	return lang.P("ending."+s.Fate.String(), "ship", s.Name, "damage", lang.N(s.HullDamage))
}

// Ending says in a sentence why a battle that is over ended.
func Ending(s *battle.State) lang.Phrase {
	switch r := s.Result; {
	case r.Ending == battle.RoundLimit:
		return lang.P("ending.round-limit", "rounds", lang.N(s.Rules.RoundLimit))
	case r.Winner == team.Nobody:
		return lang.P("ending.both")
	case r.Ending == battle.ObjectiveMet:
		return lang.P("ending.objective-met")
	}
	for i, o := range s.Objectives {
		if o.Failed && s.Result.Ending == battle.ObjectiveFailed {
			return lang.P("ending.objective-failed").With("objective", Objective(s, i))
		}
	}
	beaten := loser(s)
	if fleet := s.Fleet(beaten); len(fleet) == 1 && fleet[0].Fate.Out() {
		return Fate(fleet[0])
	}
	return lang.P("ending.fleet").With("side", Side(s, beaten))
}

func loser(s *battle.State) team.Side {
	if s.Result.Winner == team.Right {
		return team.Left
	}
	return team.Right
}

// Verdict says who won a battle that is over.
func Verdict(s *battle.State) lang.Phrase {
	if s.Result.Winner == team.Nobody {
		return lang.P("result.draw")
	}
	return lang.P("result.wins").With("ship", Side(s, s.Result.Winner))
}

// Summary says in a line how a battle stands, or how it ended.
func Summary(s *battle.State) lang.Phrase {
	round, _ := s.Clock(max(0, s.Played-1))
	first, key := team.Left, "battle.record.open"
	switch {
	case s.Result.Winner != team.Nobody:
		first, key = s.Result.Winner, "battle.record."+s.Result.Ending.String()
	case s.Result.Over():
		key = "battle.record.draw"
	}
	second := loser(s)
	return lang.P(key, "round", lang.N(round)).With("first", Side(s, first)).With("second", Side(s, second)).
		With("firstClass", Classes(s, first)).With("secondClass", Classes(s, second))
}
