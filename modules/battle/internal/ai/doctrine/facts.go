package doctrine

import (
	"slices"
	"strings"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/ship"
)

// world is what one run of the rules reads, and the advice that it builds.
type world struct {
	*crew.Situation
	bot    *crew.Bot
	advice crew.Advice
}

type fact = rules.Computed[*world]

const maxSize = ship.MaxModules / ship.ModulesPerSize

func facts() []fact {
	return slices.Concat(battleFacts(), vesselFacts(false), ownFacts(), botFacts(), vesselFacts(true))
}

func newFact(name string, t rules.Type, read func(*world, *rules.Args) value.Value, params ...rules.Param) fact {
	return fact{Fact: rules.Fact{Name: name, Type: t, Params: params, Help: lang.P("doctrine.fact." + name)}, Read: read}
}

func number(name string, t rules.Type, read func(*world) int) fact {
	return newFact(name, t, func(w *world, _ *rules.Args) value.Value { return value.Int(read(w)) })
}

func word(name string, t rules.Type, read func(*world) string) fact {
	return newFact(name, t, func(w *world, _ *rules.Args) value.Value { return value.Text(read(w)) })
}

func battleFacts() []fact {
	standard := ship.StandardRules()
	return []fact{
		number("round", rules.Between(1, standard.RoundLimit), func(w *world) int { return w.Played/w.Own.Rules.PhasesPerRound + 1 }),
		number("phase", rules.Between(1, standard.PhasesPerRound), func(w *world) int { return w.Played%w.Own.Rules.PhasesPerRound + 1 }),
		number("range", rules.Number(), (*world).Range),
	}
}

// vessel is a ship as the facts about either side see it.
type vessel struct {
	*ship.Ship
	crew  crew.Crew
	other *ship.Ship
}

// vesselFacts are those that can be seen of any ship: "guns", and "enemyGuns".
func vesselFacts(enemy bool) []fact {
	var all []fact
	add := func(name string, t rules.Type, read func(vessel, *rules.Args) int, params ...rules.Param) {
		f := newFact(name, t, func(w *world, args *rules.Args) value.Value {
			if enemy {
				return value.Int(read(vessel{w.Enemy, w.EnemyCrew, w.Own}, args))
			}
			return value.Int(read(vessel{w.Own, w.Crew, w.Enemy}, args))
		}, params...)
		if enemy {
			f.Name = "enemy" + strings.ToUpper(name[:1]) + name[1:]
			f.Help = lang.P("doctrine.fact.of-enemy").With("fact", f.Help)
		}
		all = append(all, f)
	}
	standard, power, modules := ship.StandardRules(), rules.Between(0, maxSize), rules.Between(0, ship.MaxOfAKind)
	add("size", rules.Between(ship.MinModules/ship.ModulesPerSize, maxSize), func(v vessel, _ *rules.Args) int { return v.Hull.Size })
	add("hull", rules.Between(0, 100), func(v vessel, _ *rules.Args) int { return v.HullLeft() })
	add("risk", rules.Between(0, 100), func(v vessel, _ *rules.Args) int { return v.Risk().Percent() })
	add("speed", rules.Between(0, standard.MaxSpeed), func(v vessel, _ *rules.Args) int { return v.Speed })
	add("ooc", rules.Between(0, standard.MaxOOC), func(v vessel, _ *rules.Args) int { return v.OOC })
	for system := range ship.Systems {
		add(system.String(), power, func(v vessel, _ *rules.Args) int { return v.Power[system] })
	}
	add("jump", rules.Between(0, maxSize+standard.JumpsOverSize), func(v vessel, _ *rules.Args) int { return v.Jump })
	add("bots", rules.Between(0, crew.MaxBots), func(v vessel, _ *rules.Args) int { return v.crew.Unbroken() })
	add("cannonsBearing", modules, func(v vessel, _ *rules.Args) int { return v.Bearing(v.other.Hex) })
	add("fires", rules.Between(0, ship.MaxModules), func(v vessel, _ *rules.Args) int { return v.Fires() })
	add("working", modules, func(v vessel, args *rules.Args) int { return v.Working(kinds.read(args)) }, kinds.param("module"))
	add("damaged", modules, func(v vessel, args *rules.Args) int {
		kind := kinds.read(args)
		return len(v.Hull.OfKind(kind)) - v.Working(kind)
	}, kinds.param("module"))
	return all
}

// ownFacts are those that only a ship's own crew know.
func ownFacts() []fact {
	return []fact{
		number("scans", rules.Between(0, maxSize), func(w *world) int { return w.Own.Scans }),
		newFact("waiting", rules.Number().OrNull(), waiting, systems.param("system")),
		newFact("markers", rules.Number().OrNull(), fewestMarkers, kinds.param("module")),
		newFact("missileDistance", rules.Number().OrNull(), nearestMissile),
		newFact("shotChance", rules.Between(0, 100), shotChance),
	}
}

func botFacts() []fact {
	return []fact{
		word("role", roles.oneOf(), func(w *world) string { return w.bot.Role.String() }),
		number("rank", rules.Between(1, crew.MaxBots), rank),
		word("state", states.oneOf(), func(w *world) string { return w.bot.State.String() }),
		word("job", actions.oneOf(), func(w *world) string { return w.bot.Job.Action.String() }),
		word("place", kinds.oneOf(), func(w *world) string { return w.Own.Hull.Modules[w.here()].Kind.String() }),
		number("markersHere", rules.Number(), func(w *world) int { return w.Own.Modules[w.here()].UsedMarkers }),
	}
}

func (w *world) here() ship.ModuleID { return w.Own.Hull.ModuleAt(w.bot.At) }

func rank(w *world) int {
	n := 0
	for i := range w.Crew {
		if other := &w.Crew[i]; other.Role == w.bot.Role && other.State != crew.Broken && other.ID <= w.bot.ID {
			n++
		}
	}
	return n
}

func waiting(w *world, args *rules.Args) value.Value {
	system := systems.read(args)
	for _, request := range w.Own.Queue.Requests() {
		if request.System == system {
			return value.Int(w.Played - request.Since)
		}
	}
	return value.Null()
}

// least is the smallest of some numbers, or null if there are none.
type least struct{ crew.Choice[int] }

func (l *least) add(n int) { l.Choice = crew.Choose(min(n, l.Or(n))) }

func (l *least) value() value.Value {
	if !l.Given {
		return value.Null()
	}
	return value.Int(l.Value)
}

func fewestMarkers(w *world, args *rules.Args) value.Value {
	var fewest least
	for _, id := range w.Own.Hull.OfKind(kinds.read(args)) {
		if module := w.Own.Modules[id]; module.Working() {
			fewest.add(module.UsedMarkers)
		}
	}
	return fewest.value()
}

func nearestMissile(w *world, _ *rules.Args) value.Value {
	var nearest least
	for i := range w.Incoming {
		nearest.add(w.Own.Hex.Distance(w.Incoming[i].Hex))
	}
	return nearest.value()
}

func shotChance(w *world, _ *rules.Args) value.Value {
	var best ship.Chance
	for _, id := range w.Own.Hull.OfKind(ship.Cannon) {
		if w.Own.Modules[id].Working() && w.Own.Bears(id, w.Enemy.Hex) {
			shot := crew.Job{Action: crew.FireCannon, At: w.Own.Hull.Modules[id].Terminals[0]}
			best = max(best, w.Check(ship.Security, &shot).Chance())
		}
	}
	return value.Int(best.Percent())
}
