package battle

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
)

// Outcome is what a battle leaves behind.
type Outcome struct {
	Result
	Phases int
	// Ships is indexed like the scenario's.
	Ships []Aftermath
}

// Aftermath is one ship as it ended.
type Aftermath struct {
	Fate ship.Fate
	// Entry would bring the ship to another battle as it is: named, damaged, and with the bots that it has left.
	Entry Entry
	// Lost lists the others: past mending, left behind on another ship, or gone with this one.
	Lost []Recruit
}

// Outcome sums up a battle that is over.
func (s *State) Outcome() Outcome {
	o := Outcome{Result: s.Result, Phases: s.Played}
	for i := range s.Ships {
		o.Ships = append(o.Ships, s.aftermath(&s.Ships[i]))
	}
	return o
}

func (s *State) aftermath(own *ship.Ship) Aftermath {
	a := Aftermath{Fate: own.Fate}
	a.Entry = Entry{Team: own.Team, Hull: own.Hull, Name: own.Name, HullDamage: own.HullDamage}
	for id := range own.Hull.Modules {
		a.Entry.Damage = append(a.Entry.Damage, own.Modules[id].Damage)
	}
	for _, bot := range s.Crew(own.ID) {
		recruit := Recruit{bot.Name, bot.Role, bot.Character}
		stranded := bot.Away() && s.Result.Winner != own.Team
		if bot.State == crew.Lost || stranded || !own.Fate.Survived() {
			a.Lost = append(a.Lost, recruit)
		} else {
			a.Entry.Crew = append(a.Entry.Crew, recruit)
		}
	}
	return a
}
