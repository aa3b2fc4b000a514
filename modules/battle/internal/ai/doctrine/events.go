package doctrine

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/crew/ai"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/ship"
)

// event is something that a rule can ask for, and what it does to the advice.
type event struct {
	name string
	// subject is shared by the events that give the same order, so that only the first of them counts.
	// It is empty for those that add up.
	subject string
	apply   func(w *world, args *rules.Args)
	params  []rules.Param
}

func newEvent(name, subject string, apply func(*world, *rules.Args), params ...rules.Param) event {
	return event{name, subject, apply, params}
}

var events = []event{
	newEvent("keep-range", "range", keepRange, rules.Param{Name: "hexes", Type: rules.Between(0, crew.MaxKeepRange)}),
	newEvent("spare-power", "power", sparePower, systems.param("system")),
	newEvent("fire-at", "guns", fireAt, rules.Param{Name: "guns", Type: rules.Between(1, ship.MaxSize)}),
	newEvent("free-missiles", "missiles", func(w *world, _ *rules.Args) { order(&w.advice.Orders.MissilesFree, true) }),
	newEvent("hold-missiles", "missiles", func(w *world, _ *rules.Args) { order(&w.advice.Orders.MissilesFree, false) }),
	newEvent("aim", "aim", aim, kinds.param("module")),
	newEvent("fight", "stance", func(w *world, _ *rules.Args) { order(&w.advice.Orders.Flee, false) }),
	newEvent("flee", "stance", func(w *world, _ *rules.Args) { order(&w.advice.Orders.Flee, true) }),
	newEvent("board", "boarding", func(w *world, _ *rules.Args) { order(&w.advice.Orders.Board, true) }),
	newEvent("stay-aboard", "boarding", func(w *world, _ *rules.Args) { order(&w.advice.Orders.Board, false) }),
	newEvent("hold-fire", "fire", func(w *world, _ *rules.Args) { order(&w.advice.Orders.HoldFire, true) }),
	newEvent("station", "errand", station, kinds.param("module")),
	newEvent("repair", "errand", repair, kinds.param("module")),
	newEvent("raise", "", raise, jobs.param("job"), percent(ai.MaxRaise)),
	newEvent("lower", "", lower, jobs.param("job"), percent(100)),
}

func keepRange(w *world, args *rules.Args)  { order(&w.advice.Orders.Range, args.Int(0)) }
func sparePower(w *world, args *rules.Args) { order(&w.advice.Orders.SparePower, systems.read(args)) }
func fireAt(w *world, args *rules.Args)     { order(&w.advice.Orders.FireAt, args.Int(0)) }
func station(w *world, args *rules.Args)    { send(w, kinds.read(args), true) }
func repair(w *world, args *rules.Args)     { send(w, kinds.read(args), false) }
func raise(w *world, args *rules.Args)      { w.advice.Worth[jobs.read(args)] += args.Int(1) }
func lower(w *world, args *rules.Args)      { w.advice.Worth[jobs.read(args)] -= args.Int(1) }

func percent(most int) rules.Param {
	return rules.Param{Name: "percent", Type: rules.Between(0, most), Default: value.Int(50)}
}

func eventTypes() []rules.EventType {
	types := make([]rules.EventType, len(events))
	for i, e := range events {
		types[i] = rules.EventType{Name: e.name, Params: e.params, Help: lang.P("doctrine.event." + e.name)}
		types[i].Sentence = lang.P("doctrine.does." + e.name)
	}
	return types
}

func clash(first, second string) bool {
	subjectOf := func(name string) string {
		if i := slices.IndexFunc(events, func(e event) bool { return e.name == name }); i >= 0 {
			return events[i].subject
		}
		return ""
	}
	return subjectOf(first) != "" && subjectOf(first) == subjectOf(second)
}

// order gives an order, unless a rule of higher priority has given that one.
func order[T comparable](choice *crew.Choice[T], value T) {
	if !choice.Given {
		*choice = crew.Choose(value)
	}
}

// aim picks the working module of a kind that a shot meets soonest, if there is one.
func aim(w *world, args *rules.Args) {
	kind := kinds.read(args)
	side, _ := w.Enemy.Hex.Towards(w.Own.Hex)
	if w.Range() == 0 {
		side = w.Enemy.Heading // chance will pick the face, so any will do
	}
	target, shallowest := ship.NoModule, ship.MaxModules
	for _, line := range w.Enemy.Hull.Lines(w.Enemy.FaceOn(side)) {
		depth := slices.IndexFunc(line, func(id ship.ModuleID) bool {
			return w.Enemy.Hull.Modules[id].Kind == kind && w.Enemy.Modules[id].Working()
		})
		if depth >= 0 && depth < shallowest {
			target, shallowest = line[depth], depth
		}
	}
	if target != ship.NoModule {
		order(&w.advice.Orders.Aim, target)
	}
}

// send gives the bot an errand to the nearest module of a kind: one in which it
// can stay and work, or else one that needs mending.
func send(w *world, kind ship.Kind, stay bool) {
	if w.bot.Away() {
		return
	}
	hull := w.Own.Hull
	target, nearest := ship.NoModule, ship.Unreachable
	for _, id := range hull.OfKind(kind) {
		whole := w.Own.Modules[id].Whole()
		// Measuring from the bot's goal keeps it from changing its mind on the way.
		distance := hull.Distance(w.bot.Job.At, hull.Modules[id].Floor[0])
		if hull.ModuleAt(w.bot.Job.At) == id {
			distance = 0
		}
		if (stay || !whole) && distance < nearest {
			target, nearest = id, distance
		}
	}
	if target != ship.NoModule {
		order(&w.advice.Errand, crew.Errand{Module: target, Stay: stay})
	}
}
