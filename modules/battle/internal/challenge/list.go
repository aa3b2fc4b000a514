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
	raid := against("frigate", "boarder", "standard")
	raid.SetHull(team.Right, raider())
	hasty := against("destroyer", "frigate", "standard")
	hasty.SetHull(team.Left, crewed(ship.Class("destroyer").Design, 1, 2, 1, 4))
	hasty.SetOrders(team.Left, crew.Orders{FireAt: crew.Choose(1)})
	giant := against("frigate", "destroyer", "veteran")
	giant.Ships[1].HullDamage = 85
	escape := []crew.OrderKind{crew.RangeOrder, crew.MissilesOrder, crew.FleeOrder}

	return []*Challenge{
		{ID: "spare-power", Goal: 56, Orders: []crew.OrderKind{crew.SparePowerOrder}, start: raid},
		{ID: "full-charge", Goal: 71, Orders: []crew.OrderKind{crew.FireAtOrder}, start: hasty},
		{ID: "live-to-tell", Goal: 75, Survive: true, Orders: escape, start: ambush},
		{ID: "right-crew", Goal: 70, Crew: true, start: against("frigate", "boarder", "standard")},
		{ID: "one-engine", Goal: 70, Crew: true, Shipyard: true, start: limping},
		{ID: "disarm", Goal: 57, Schema: onlyEvent("aim"), start: against("lancer", "frigate", "standard")},
		{ID: "outfox", Goal: 65, Schema: doctrine.Schema(), start: against("frigate", "archer", "sniper")},
		{ID: "giant-killer", Goal: 60, Crew: true, Schema: doctrine.Schema(), start: giant},
	}
})

func against(own, enemy, enemyDoctrine string) scenario.Match {
	m := scenario.New(ship.Class(own), ship.Class(enemy), firstSeed)
	m.SetDoctrine(team.Right, doctrine.Builtin(enemyDoctrine))
	return m
}

func crewed(d ship.Design, command, engineering, science, security int) *ship.Hull {
	d.Crew = [ship.Roles]int{command, engineering, science, security}
	return d.Sketch()
}

// raider is a Boarder with more fighters, and no Ion Cannon to bring Shields down for them.
func raider() *ship.Hull {
	boarder := ship.Class("boarder")
	d, ion := boarder.Design, boarder.Modules[boarder.OfKind(ship.IonCannon)[0]].Cell
	d.Name, d.Grid[ion.Row][ion.Col] = "Raider", ship.Cannon
	return crewed(d, 1, 2, 1, 8)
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
