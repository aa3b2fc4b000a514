package battle

import (
	"fmt"
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// formation is a wedge: where each ship of the left side starts. The right side's is its mirror through the middle.
var formation = [MaxFleet]space.Hex{{}, {Q: -3, R: 3}, {R: -3}, {Q: -6, R: 6}, {R: -6}, {Q: -4}}

// New returns a battle that is ready for its first phase. An error is a [*Fault].
func New(scenario Scenario) (*State, error) {
	if err := scenario.Validate(); err != nil {
		return nil, err
	}
	s := &State{Scenario: &scenario, Seed: scenario.Seed, Result: Result{Winner: team.Nobody}}
	s.Rules, s.Objectives = scenario.Rules, slices.Clone(scenario.Objectives)
	s.Ships = slices.Grow(s.Ships, len(scenario.Ships))
	var starts []space.Hex
	for i := range scenario.Ships {
		s.addShip(&scenario.Ships[i])
		starts = append(starts, s.Ships[i].Hex)
	}
	s.Terrain = append(scenario.Region.Make(s.Seed, scenario.Range, starts), scenario.Bodies...)
	for i := range s.Ships {
		own, orders := &s.Ships[i], &s.Bridges[i].Orders
		own.Hidden, own.Target = s.Terrain.Hides(own.Hex), s.NearestEnemy(own).ID
		if !orders.Legal(&s.World, own) {
			return nil, &Fault{fmt.Sprint("/ships/", i, "/orders"), lang.P("battle.setup.orders")}
		}
		own.Target = orders.Target.Or(own.Target)
	}
	s.drawNames()
	return s, nil
}

func (s *State) addShip(e *Entry) {
	id := crew.ShipID(len(s.Ships))
	own := ship.New(e.Hull, s.Rules, e.Start.Or(s.placeInFormation(id, e.Team)))
	own.ID, own.Name, own.Team, own.HullDamage = id, e.Name, e.Team, e.HullDamage
	if e.Arrives > 0 {
		own.Fate = ship.Awaited
	}
	for module, markers := range e.Damage {
		own.Modules[module].Damage = markers
	}
	s.Ships.Add(own)
	s.Bridges.Add(crew.Bridge{Entity: own.Entity, Orders: e.Orders})

	recruits := e.Recruits()
	bots := make([]crew.Bot, len(recruits))
	deck := make(crew.Deck, 0, len(recruits))
	for i, r := range recruits {
		bots[i] = crew.Bot{
			Entity: ecs.Entity{ID: id + 1 + ecs.ID(i)}, Name: r.Name, Role: r.Role, Character: r.Character,
			Team: e.Team, Home: id, Place: crew.Place{Ship: id},
			Need: crew.NeedOf(r.Role, s.Rules), Reason: crew.Reason{Cause: crew.NothingToDo},
		}
		deck.Berth(e.Hull, &bots[i])
	}
	s.Bots = append(s.Bots, bots...)
}

// placeInFormation heads a side's next ship within 60° of the enemy.
func (s *State) placeInFormation(id ecs.ID, side team.Side) space.Course {
	course := space.Course{Hex: formation[len(s.Fleet(side))], Speed: s.Rules.StartSpeed}
	if side == team.Right {
		course.Hex, course.Heading = space.Hex{Q: s.Scenario.Range}.Minus(course.Hex), space.Astern
	}
	rolls := dice.New(s.Seed, 0, int(id), int(forHeading))
	course.Heading = course.Heading.Turned(rolls.IntN(3) - 1)
	return course
}
