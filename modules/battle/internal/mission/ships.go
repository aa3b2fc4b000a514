package mission

import (
	"fmt"
	"slices"
	"strings"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// compass is a heading as a file spells it.
type compass space.Heading

var compassNames = enum.From(compass(0), "east", "south-east", "south-west", "west", "north-west", "north-east")

func (c *compass) UnmarshalText(text []byte) error { return compassNames.Parse(text, c) }

func (r *reader) readShips(f *file, m *Mission) {
	s := &m.match.Scenario
	var entries []shipEntry
	for side, fleet := range [team.Sides][]shipEntry{f.Left, f.Right} {
		path := "/" + team.Side(side).String()
		begins := slices.ContainsFunc(fleet, func(e shipEntry) bool { return e.Arrives == 0 })
		r.need(begins, path, "scenario.no-ship", "key", keyOf(path))
		for i, entry := range atMost(r, fleet, battle.MaxFleet, path) {
			path := fmt.Sprint(path, "/", i)
			taken := slices.ContainsFunc(entries, func(e shipEntry) bool { return sameName(e.Name, entry.Name) })
			r.need(entry.Name == "" || !taken, path+"/name", "scenario.name-taken", "name", entry.Name)
			m.match.Doctrines[len(entries)] = r.doctrine(entry, path)
			if entry.Ally || team.Side(side) != team.Left {
				m.Limits.Deaf = append(m.Limits.Deaf, crew.ShipID(len(entries)))
			}
			entries, s.Ships = append(entries, entry), append(s.Ships, r.ship(s, entry, team.Side(side), path))
		}
	}
	for i := range entries {
		s.Ships[i].Orders = r.orders(s, entries[i].Orders, pathOfShip(s, i)+"/orders")
	}
}

func pathOfShip(s *battle.Scenario, index int) string {
	side := s.Ships[index].Team
	first := slices.IndexFunc(s.Ships, func(e battle.Entry) bool { return e.Team == side })
	return fmt.Sprint("/", side, "/", index-first)
}

func (r *reader) ship(s *battle.Scenario, entry shipEntry, side team.Side, path string) battle.Entry {
	e := battle.Entry{
		Team: side, Hull: r.hull(entry.Hull, path+"/hull"), Name: strings.TrimSpace(entry.Name),
		Arrives: entry.Arrives, HullDamage: entry.HullDamage, Vital: entry.Vital,
	}
	r.need(!strings.ContainsFunc(e.Name, lang.Acts), path+"/name", "scenario.control")
	if entry.At != nil || entry.Heading != "" || entry.Speed != nil {
		heading := [team.Sides]compass{team.Left: compass(space.Ahead), team.Right: compass(space.Astern)}[side]
		if entry.Heading != "" {
			r.word(entry.Heading, &heading, path+"/heading")
		}
		e.Start = crew.Choose(space.Course{
			Hex: r.hex(entry.At, path+"/at"), Heading: space.Heading(heading),
			Speed: given(entry.Speed).Or(s.Rules.StartSpeed),
		})
	}
	if r.problem == nil {
		e.Damage = r.damage(e.Hull, entry.Broken, path+"/broken")
		e.Crew = r.crew(e.Hull, entry, path)
	}
	return e
}

// damage puts a marker on a module of each kind named, always on one that has the fewest.
func (r *reader) damage(hull *ship.Hull, codes []string, path string) (markers []int) {
	if len(codes) > 0 {
		markers = make([]int, len(hull.Modules))
	}
	for i, code := range codes {
		least := -1
		for id, module := range hull.Modules {
			if sameName(module.Kind.Code(), code) && (least < 0 || markers[id] < markers[least]) {
				least = id
			}
		}
		found := least >= 0 && markers[least] < ship.Slagged
		if !r.need(found, fmt.Sprint(path, "/", i), "scenario.no-module", "code", code) {
			return nil
		}
		markers[least]++
	}
	return markers
}

// crew returns nil for the hull's own.
func (r *reader) crew(hull *ship.Hull, entry shipEntry, path string) []battle.Recruit {
	roster, berths, bots := hull.Design.Roster(), hull.Design.Berths(), 0
	if entry.Crew != nil {
		roster = entry.Crew.Roster()
	}
	for role, count := range roster {
		r.between(count, 0, berths, path+"/crew/"+ship.Role(role).String())
		bots += count
	}
	r.need(bots >= 1 && bots <= berths, path+"/crew", "scenario.berths", "max", lang.N(berths))
	r.between(entry.Skill, crew.LeastSkill, crew.MostSkill, path+"/skill")
	switch {
	case r.problem != nil, entry.Crew == nil && entry.Skill == 0:
		return nil
	case entry.Skill == 0:
		return battle.RecruitsFor(roster, nil)
	}
	return battle.RecruitsFor(roster, &crew.Character{Skill: entry.Skill})
}

func (r *reader) orders(s *battle.Scenario, entry ordersEntry, path string) crew.Orders {
	o := crew.Orders{
		Range: given(entry.Range), Flee: given(entry.Flee), Board: given(entry.Board),
		HoldFire: given(entry.HoldFire), MissilesFree: given(entry.Missiles),
	}
	r.between(o.Range.Value, 0, crew.MaxKeepRange, path+"/range")
	if entry.Target != "" {
		o.Target = crew.Choose(r.shipNamed(s, entry.Target, path+"/target"))
	}
	if entry.Course != nil {
		o.Course = crew.Choose(r.hex(entry.Course, path+"/course"))
	}
	if entry.Spare != "" {
		o.SparePower.Given = true
		r.word(entry.Spare, &o.SparePower.Value, path+"/spare_power")
	}
	return o
}

func (r *reader) shipNamed(s *battle.Scenario, name, path string) ecs.ID {
	var names []string
	for i, e := range s.Ships {
		if e.Name == "" {
			continue
		}
		if sameName(e.Name, name) {
			return crew.ShipID(i)
		}
		names = append(names, e.Name)
	}
	hint := lang.P("scenario.name-ships")
	if len(names) > 0 {
		hint = textfile.Hint(name, names)
	}
	r.fail(path, lang.P("scenario.unknown-ship", "name", name).With("hint", hint))
	return 0
}

func sameName(a, b string) bool { return plain(a) == plain(b) }
