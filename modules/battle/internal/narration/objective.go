package narration

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
)

// Objective says what the objective with an index asks for, after the number of its beacon if it has one.
func Objective(s *battle.State, index int) lang.Phrase {
	asked := task(s, s.Objectives[index])
	if number := BeaconNumber(s, index); number > 0 {
		return lang.P("objective.numbered", "n", lang.N(number)).With("task", asked)
	}
	return asked
}

func task(s *battle.State, o crew.Objective) lang.Phrase {
	key := "objective." + o.Task.String()
	switch {
	case o.Task == crew.Escort && o.HasPlace():
		key += ".place"
	case o.Ship == 0 && (o.Task == crew.Destroy || o.Task == crew.Reach):
		key += ".any"
	}
	asked := lang.P(key, "ship", Name(s, o.Ship), "count", lang.N(o.Phases))
	if o.Phases > 0 && o.Task != crew.Hold && o.Task != crew.Survive {
		return lang.P("objective.in-time", "count", lang.N(o.Phases)).With("task", asked)
	}
	return asked
}

// BeaconNumber counts from 1 to the place of the objective with an index. It is 0 if that has none, or the only one.
func BeaconNumber(s *battle.State, index int) (number int) {
	places := 0
	for i := range s.Objectives {
		if s.Objectives[i].HasPlace() {
			places++
			if i == index {
				number = places
			}
		}
	}
	if places < 2 {
		return 0
	}
	return number
}
