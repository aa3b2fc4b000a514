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
	name   string
	params []rules.Param
	apply  func(w *world, args *rules.Args)
}

var events = []event{
	{
		"keep-range",
		[]rules.Param{{Name: "hexes", Type: rules.Between(0, crew.MaxKeepRange)}},
		func(w *world, args *rules.Args) {
			order(&w.advice.Orders.Range, args.Int(0))
		},
	},
	{"spare-power", []rules.Param{systems.param("system")}, func(w *world, args *rules.Args) {
		order(&w.advice.Orders.SparePower, systems.read(args))
	}},
	{"fire-at", []rules.Param{{Name: "guns", Type: rules.Between(1, ship.MaxSize)}}, func(w *world, args *rules.Args) {
		order(&w.advice.Orders.FireAt, args.Int(0))
	}},
	{"free-missiles", nil, func(w *world, _ *rules.Args) { order(&w.advice.Orders.MissilesFree, true) }},
	{"hold-missiles", nil, func(w *world, _ *rules.Args) { order(&w.advice.Orders.MissilesFree, false) }},
	{"aim", []rules.Param{kinds.param("module")}, aim},
	{"fight", nil, func(w *world, _ *rules.Args) { order(&w.advice.Orders.Flee, false) }},
	{"flee", nil, func(w *world, _ *rules.Args) { order(&w.advice.Orders.Flee, true) }},
	{"board", nil, func(w *world, _ *rules.Args) { order(&w.advice.Orders.Board, true) }},
	{"stay-aboard", nil, func(w *world, _ *rules.Args) { order(&w.advice.Orders.Board, false) }},
	{"hold-fire", nil, func(w *world, _ *rules.Args) { order(&w.advice.Orders.HoldFire, true) }},
	{
		"station",
		[]rules.Param{kinds.param("module")},
		func(w *world, args *rules.Args) { send(w, kinds.read(args), true) },
	},
	{
		"repair",
		[]rules.Param{kinds.param("module")},
		func(w *world, args *rules.Args) { send(w, kinds.read(args), false) },
	},
	{"raise", []rules.Param{jobs.param("job"), percent(ai.MaxRaise)}, func(w *world, args *rules.Args) {
		w.advice.Worth[jobs.read(args)] += args.Int(1)
	}},
	{"lower", []rules.Param{jobs.param("job"), percent(100)}, func(w *world, args *rules.Args) {
		w.advice.Worth[jobs.read(args)] -= args.Int(1)
	}},
}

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

// clash reports whether two events give the same order, so that only the first counts.
func clash(first, second string) bool {
	subject := func(event string) string {
		switch event {
		case "hold-missiles":
			return "free-missiles"
		case "flee":
			return "fight"
		case "stay-aboard":
			return "board"
		case "repair":
			return "station"
		}
		return event
	}
	return subject(first) == subject(second) && first != "raise" && first != "lower"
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
