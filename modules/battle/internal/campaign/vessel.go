package campaign

import (
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// MaxEscorts is how many ships can fly with the player's.
const MaxEscorts = 2

// Vessel is a ship between battles: the player's own, an escort or a prize.
type Vessel struct {
	Name       string     `json:"name"`
	Hull       *ship.Hull `json:"hull"`
	HullDamage int        `json:"hull_damage,omitzero"`
	// Slagged lists the ruined modules. Those that were only broken, the crew mend on the way.
	Slagged []ship.ModuleID `json:"slagged,omitempty"`
	// Lost is the number of an escort's bots that are gone, by role.
	Lost [ship.Roles]int `json:"lost,omitzero"`
}

// State returns the vessel as a battle would begin with it.
func (s *Vessel) State() *ship.Ship {
	state := ship.New(s.Hull, ship.StandardRules(), space.Course{})
	state.HullDamage = s.HullDamage
	for _, id := range s.Slagged {
		state.Modules[id].Damage = ship.Slagged
	}
	return &state
}

// HullLeft returns what is left of the Hull bar, in percent.
func (s *Vessel) HullLeft() int { return s.State().HullLeft() }

// Hurt reports whether there is anything to repair.
func (s *Vessel) Hurt() bool { return s.HullDamage > 0 || len(s.Slagged) > 0 }

// Roster returns an escort's bots, by role.
func (s *Vessel) Roster() [ship.Roles]int {
	roster := s.Hull.Design.Roster()
	for role, lost := range s.Lost {
		roster[role] = max(0, roster[role]-lost)
	}
	return roster
}

// patch changes the hull by a percentage of its bar. Outside a battle, nothing takes the last tenth.
func (s *Vessel) patch(percent int) {
	limit := s.State().HullLimit()
	most := max(s.HullDamage, limit*9/10)
	s.HullDamage = min(max(min(s.HullDamage, limit)-limit*percent/100, 0), most)
}

// entry returns the vessel for a scenario, without a crew.
func (s *Vessel) entry() battle.Entry {
	e := battle.Entry{Team: team.Left, Hull: s.Hull, Name: s.Name, HullDamage: s.HullDamage}
	if len(s.Slagged) > 0 {
		e.Damage = make([]int, len(s.Hull.Modules))
	}
	for _, id := range s.Slagged {
		e.Damage[id] = ship.Slagged
	}
	return e
}

// vesselOf returns a ship as a battle has left it.
func vesselOf(e *battle.Entry) Vessel {
	s := Vessel{Name: e.Name, Hull: e.Hull, HullDamage: e.HullDamage}
	for id, markers := range e.Damage {
		if markers == ship.Slagged {
			s.Slagged = append(s.Slagged, ship.ModuleID(id))
		}
	}
	return s
}

// mendPrice is what a dock takes for the slagged modules.
func (s *Vessel) mendPrice() (price int) {
	for _, id := range s.Slagged {
		price += s.Hull.Modules[id].Kind.Price() * setting().Prices.Mend / 100
	}
	return price
}

func hullPrice(points int) int { return (points*setting().Prices.Hull + 9) / 10 }

// repairPrice is what a dock takes for making it as good as new.
func (s *Vessel) repairPrice() int {
	price := hullPrice(s.HullDamage) + s.mendPrice()
	for role, lost := range s.Lost {
		price += lost * ship.Role(role).Price()
	}
	return price
}

// Resale returns what an escort or a prize fetches: a wreck half as much as a whole ship.
func (s *Vessel) Resale() int {
	return s.Hull.Price * setting().Prices.Prize * (100 + s.HullLeft()) / (100 * 200)
}
