package challenge

import (
	"slices"
	"sync"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// All returns the challenges, easiest first. The list is shared, and must not be changed.
func All() []*Challenge { return all() }

var all = sync.OnceValue(func() []*Challenge {
	ambush := against("scout", "frigate", "standard")
	ambush.Range = 8
	limping := against("scout", "scout", "standard")
	limping.SetHull(team.Left, withOneEngine(ship.Class("scout").Design))

	return []*Challenge{
		{ID: "spare-power", Goal: 68, Orders: []crew.OrderKind{crew.SparePowerOrder}, start: against("frigate", "frigate", "standard")},
		{ID: "full-charge", Goal: 65, Orders: []crew.OrderKind{crew.FireAtOrder}, start: against("destroyer", "destroyer", "standard")},
		{ID: "live-to-tell", Goal: 75, Survive: true, Orders: []crew.OrderKind{crew.RangeOrder, crew.MissilesOrder, crew.FleeOrder}, start: ambush},
		{ID: "right-crew", Goal: 70, Crew: true, start: against("frigate", "destroyer", "standard")},
		{ID: "one-engine", Goal: 70, Crew: true, Shipyard: true, start: limping},
		{ID: "disarm", Goal: 60, Schema: onlyEvent("aim"), start: against("frigate", "frigate", "standard")},
		{ID: "outfox", Goal: 62, Schema: doctrine.Schema(), start: against("frigate", "frigate", "sniper")},
		{ID: "giant-killer", Goal: 65, Crew: true, Schema: doctrine.Schema(), start: against("frigate", "destroyer", "veteran")},
	}
})

func against(own, enemy, enemyDoctrine string) scenario.Match {
	m := scenario.New(ship.Class(own), ship.Class(enemy), firstSeed)
	m.SetDoctrine(team.Right, doctrine.Builtin(enemyDoctrine))
	return m
}

// withOneEngine takes the last module, an Engine, off a design that has two.
func withOneEngine(d ship.Design) *ship.Hull {
	cells := d.Cells()
	last := cells[len(cells)-1]
	d.Name, d.Grid[last.Row][last.Col] = "Limper", ship.Empty
	return d.Sketch()
}

func onlyEvent(name string) *rules.Schema {
	schema := *doctrine.Schema()
	schema.Events = slices.DeleteFunc(slices.Clone(schema.Events), func(e rules.EventType) bool { return e.Name != name })
	return &schema
}
