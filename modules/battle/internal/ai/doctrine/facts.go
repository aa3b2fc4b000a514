package doctrine

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/crew/ai"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
)

// world is what one run of the rules reads, and the advice that it builds.
type world struct {
	*crew.Situation
	bot    *crew.Bot
	advice ai.Advice
}

type fact = rules.Computed[*world]

func facts() []fact {
	return slices.Concat(battleFacts(), ownShip.facts(), ownFacts(), botFacts(), enemyShip.facts())
}

func newFact(name string, t rules.Type, read func(*world, *rules.Args) value.Value, params ...rules.Param) fact {
	f := rules.Fact{Name: name, Type: t, Params: params, Help: lang.P("doctrine.fact." + name)}
	f.Sentence = lang.P("doctrine.says." + name)
	if t.Kinds == value.KindBool {
		f.Denial = lang.P("doctrine.says." + name + ".not")
	}
	return fact{Fact: f, Read: read}
}

func number(name string, t rules.Type, read func(*world) int) fact {
	return newFact(name, t, func(w *world, _ *rules.Args) value.Value { return value.Int(read(w)) })
}

func word(name string, t rules.Type, read func(*world) string) fact {
	return newFact(name, t, func(w *world, _ *rules.Args) value.Value { return value.Text(read(w)) })
}

func flag(name string, read func(*world) bool) fact {
	return newFact(name, rules.Boolean(), func(w *world, _ *rules.Args) value.Value { return value.Bool(read(w)) })
}

// ships counts those in the battle on the bot's own side, or on the other.
func (w *world) ships(own bool) (n int) {
	for i := range w.Ships {
		if s := &w.Ships[i]; s.Present() && (s.Team == w.Own.Team) == own {
			n++
		}
	}
	return n
}

func battleFacts() []fact {
	standard := ship.StandardRules()
	return []fact{
		number("round", rules.Between(1, standard.RoundLimit), func(w *world) int {
			round, _ := w.Clock(w.Played)
			return round
		}),
		number("phase", rules.Between(1, standard.PhasesPerRound), func(w *world) int {
			_, phase := w.Clock(w.Played)
			return phase
		}),
		number("range", rules.Number(), (*world).Range),
		flag("lineBlocked", func(w *world) bool { return w.Terrain.Blocks(w.Own.Hex, w.Enemy.Hex) }),
		number("friends", rules.Between(0, battle.MaxFleet-1), func(w *world) int { return w.ships(true) - 1 }),
		number("enemies", rules.Between(0, battle.MaxFleet), func(w *world) int { return w.ships(false) }),
	}
}

// ownFacts are those that only a ship's own crew know.
func ownFacts() []fact {
	return []fact{
		number("scans", rules.Between(0, ship.MaxSize), func(w *world) int { return w.Own.Scans }),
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
		word("place", kinds.oneOf(), func(w *world) string { return w.deck().Hull.Modules[w.here()].Kind.String() }),
		number("markersHere", rules.Number(), func(w *world) int { return w.deck().Modules[w.here()].UsedMarkers }),
		flag("away", func(w *world) bool { return w.bot.Away() }),
	}
}

// deck returns the ship that the bot stands on.
func (w *world) deck() *ship.Ship {
	if w.bot.Away() {
		return w.Ship(w.bot.Ship)
	}
	return w.Own
}

func (w *world) here() ship.ModuleID { return w.deck().Hull.ModuleAt(w.bot.At) }

func rank(w *world) int {
	n := 0
	bots := w.Crew(w.bot.Home)
	for i := range bots {
		if other := &bots[i]; other.Role == w.bot.Role && other.State.Able() && other.ID <= w.bot.ID {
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
	for i := range w.Missiles {
		if missile := &w.Missiles[i]; missile.Target == w.Own.ID {
			nearest.add(w.Own.Hex.Distance(missile.Hex))
		}
	}
	return nearest.value()
}

func shotChance(w *world, _ *rules.Args) value.Value {
	var best ship.Chance
	gunner := crew.Bot{Role: ship.Security, Team: w.Own.Team}
	for _, action := range [...]crew.Action{crew.FireCannon, crew.FireLance} {
		for _, id := range w.Own.Hull.OfKind(action.Station()) {
			shot := crew.Job{Action: action, At: w.Own.Hull.Modules[id].Terminals[0]}
			if hindrance := w.Hindrance(&gunner, &shot); hindrance == crew.NoCause || hindrance == crew.AwaitPower {
				best = max(best, w.Check(&gunner, &shot).Chance())
			}
		}
	}
	return value.Int(best.Percent())
}
