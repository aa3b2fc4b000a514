package battle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// mostOfAny bounds the numbers of a scenario that have no natural limit, so that none can overflow.
const mostOfAny = 10_000

// Fault is why no battle can start from a scenario.
type Fault struct {
	// Path is a JSON pointer to the part at fault, such as "/ships/2/start".
	Path string
	What lang.Phrase
}

// Error says what is wrong, in English.
func (f *Fault) Error() string { return f.What.Error() }

// Phrase says what is wrong, for translation.
func (f *Fault) Phrase() lang.Phrase { return f.What }

// checker keeps the first fault that it is shown.
type checker struct{ fault *Fault }

func (c *checker) need(holds bool, path, key string, args ...string) {
	if !holds && c.fault == nil {
		c.fault = &Fault{path, lang.P("battle.setup."+key, args...)}
	}
}

func (c *checker) between(n, least, most int, path string) {
	if n < least || n > most {
		key := path[strings.LastIndex(path, "/")+1:]
		c.need(false, path, "number", "key", key, "min", lang.N(least), "max", lang.N(most))
	}
}

func (c *checker) onMap(hex space.Hex, path string) {
	c.need(crew.OnMap(hex), path, "off-map", "max", lang.N(crew.MaxReach))
}

func (c *checker) name(name, path string) {
	c.need(ship.ValidName(name), path, "name", "max", lang.N(ship.MaxNameLength))
}

// Validate returns the first [*Fault] of the scenario, or nil.
func (s *Scenario) Validate() error {
	var c checker
	c.need(s.Rules != nil, "/rules", "no-rules")
	for side := range team.Sides {
		fleet := s.Fleet(side)
		c.need(len(fleet) <= MaxFleet, "/ships", "fleet", "max", lang.N(MaxFleet))
		c.need(slices.ContainsFunc(fleet, func(e Entry) bool { return e.Arrives == 0 }), "/ships", "no-hull")
	}
	for _, e := range s.Ships {
		c.need(e.Hull != nil && enum.Within(e.Team, team.Sides), "/ships", "no-hull")
	}
	c.need(s.Range >= MinRange && s.Range <= MaxRange, "/range", "range", "min", lang.N(MinRange), "max", lang.N(MaxRange))
	c.need(len(s.Bodies) <= MaxBodies, "/bodies", "too-many", "max", lang.N(MaxBodies))
	c.need(len(s.Objectives) <= MaxObjectives, "/objectives", "too-many", "max", lang.N(MaxObjectives))
	if c.fault == nil {
		s.checkParts(&c)
	}
	if c.fault != nil {
		return c.fault
	}
	return nil
}

func (s *Scenario) checkParts(c *checker) {
	if s.Rules != ship.StandardRules() {
		if key, what := s.Rules.Problem(); key != "" {
			c.fault = &Fault{"/rules/" + key, what}
		}
	}
	for i, body := range s.Bodies {
		c.onMap(body.Hex, fmt.Sprint("/bodies/", i))
		c.between(body.Radius, 0, MaxRadius, fmt.Sprint("/bodies/", i, "/radius"))
	}
	for i := range s.Ships {
		s.checkEntry(c, &s.Ships[i], fmt.Sprint("/ships/", i))
	}
	for i, o := range s.Objectives {
		s.checkObjective(c, o, fmt.Sprint("/objectives/", i))
	}
}

func (s *Scenario) checkEntry(c *checker, e *Entry, path string) {
	c.name(e.Name, path+"/name")
	c.onMap(e.Start.Value.Hex, path+"/start")
	c.between(int(e.Start.Value.Heading), 0, space.Headings-1, path+"/start/heading")
	c.between(e.Start.Value.Speed, 0, s.Rules.MaxSpeed, path+"/start/speed")
	c.between(e.Arrives, 0, mostOfAny, path+"/arrives")
	c.between(e.HullDamage, 0, mostOfAny, path+"/hull_damage")
	c.need(len(e.Damage) <= len(e.Hull.Modules), path+"/damage", "too-many", "max", lang.N(len(e.Hull.Modules)))
	for _, markers := range e.Damage {
		c.between(markers, 0, ship.Slagged, path+"/damage")
	}
	if len(e.Crew) > 0 {
		berths := e.Hull.Design.Berths()
		c.need(len(e.Crew) <= berths, path+"/crew", "too-many", "max", lang.N(berths))
	}
	for i, r := range e.Crew {
		path := fmt.Sprint(path, "/crew/", i)
		c.name(r.Name, path+"/name")
		c.need(enum.Within(r.Role, ship.Roles), path+"/role", "no-role")
		if r.Character != nil {
			c.between(r.Character.Skill, crew.LeastSkill, crew.MostSkill, path+"/character/skill")
			for _, skill := range r.Character.Sidelines {
				c.between(skill, 0, crew.MostSkill, path+"/character/sidelines")
			}
		}
	}
}

func (s *Scenario) checkObjective(c *checker, o crew.Objective, path string) {
	c.onMap(o.Place, path+"/place")
	c.between(o.Radius, 0, MaxRadius, path+"/radius")
	least := 0
	if o.Task == crew.Hold || o.Task == crew.Survive {
		least = 1
	}
	c.between(o.Phases, least, mostOfAny, path+"/phases")
	if o.Ship == 0 && o.Task != crew.Disable && o.Task != crew.Capture && o.Task != crew.Escort {
		return
	}
	side, i := team.Left, crew.ShipIndex(o.Ship)
	if o.Task == crew.Destroy || o.Task == crew.Disable || o.Task == crew.Capture {
		side = team.Right
	}
	named := o.Ship > 0 && i < len(s.Ships) && crew.ShipID(i) == o.Ship && s.Ships[i].Team == side
	c.need(named, path+"/ship", "no-ship."+side.String())
}
