package doctrine

import (
	"strings"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// whose is one of the two ships that facts tell of.
type whose string

const (
	ownShip   whose = "own"
	enemyShip whose = "enemy"
)

// vessel is a ship as the facts about either side see it.
type vessel struct {
	*ship.Ship
	world *crew.World
	other *ship.Ship
}

func (of whose) vessel(w *world) vessel {
	if of == enemyShip {
		return vessel{w.Enemy, w.World, w.Own}
	}
	return vessel{w.Own, w.World, w.Enemy}
}

// facts returns those that can be seen of any ship: "guns", and "enemyGuns".
func (of whose) facts() []fact {
	standard, fastest := ship.StandardRules(), max(ship.StandardRules().MaxSpeed, ship.RuleSet("classic").MaxSpeed)
	upTo := func(most int) rules.Type { return rules.Between(0, most) }
	all := []fact{
		of.number("size", rules.Between(ship.MinModules/ship.ModulesPerSize, ship.MaxSize), vessel.size),
		of.number("hull", upTo(100), vessel.HullLeft),
		of.number("risk", upTo(100), func(v vessel) int { return v.Risk().Percent() }),
		of.number("speed", upTo(fastest), func(v vessel) int { return v.Speed }),
		of.number("ooc", upTo(standard.MaxOOC), func(v vessel) int { return v.OOC }),
		of.number("helm", upTo(ship.MaxSize), func(v vessel) int { return v.Power[ship.HelmPower] }),
		of.number("guns", upTo(ship.MaxSize), func(v vessel) int { return v.Power[ship.Guns] }),
		of.number("shields", upTo(ship.MaxSize), func(v vessel) int { return v.Power[ship.Shields] }),
		of.number("jump", upTo(ship.MaxSize+standard.JumpsOverSize), func(v vessel) int { return v.Jump }),
		of.number("bots", upTo(crew.MaxBots), func(v vessel) int { return v.world.Able(v.ID) }),
		of.number("cannonsBearing", upTo(ship.MaxOfAKind), func(v vessel) int { return v.Bearing(ship.Cannon, v.other.Hex) }),
		of.number("lancesBearing", upTo(ship.MaxOfAKind), func(v vessel) int { return v.Bearing(ship.Lance, v.other.Hex) }),
		of.number("angle", upTo(int(space.Astern)), vessel.angle),
		flag("nebula", func(w *world) bool { return of.vessel(w).Hidden }),
		of.number("fires", upTo(ship.MaxModules), vessel.fires),
		of.number("breaches", upTo(ship.MaxModules), vessel.breaches),
		of.number("intruders", upTo(crew.MaxBoarders), vessel.intruders),
		of.number("rounds", rules.Number(), func(v vessel) int { return v.Rounds(ship.PointDefence) }),
		of.number("missiles", rules.Number(), func(v vessel) int { return v.Rounds(ship.MissileBay) }),
		of.modules("working", vessel.Working),
		of.modules("damaged", func(v vessel, kind ship.Kind) int { return len(v.Hull.OfKind(kind)) - v.Working(kind) }),
	}
	for i := range all {
		f, owner := &all[i], lang.P("doctrine.whose."+string(of))
		f.Sentence, f.Denial = f.Sentence.With("whose", owner), f.Denial.With("whose", owner)
		if of == enemyShip {
			f.Name = "enemy" + strings.ToUpper(f.Name[:1]) + f.Name[1:]
			f.Help = lang.P("doctrine.fact.of-enemy").With("fact", f.Help)
		}
	}
	return all
}

func (of whose) number(name string, t rules.Type, read func(vessel) int) fact {
	return newFact(name, t, func(w *world, _ *rules.Args) value.Value { return value.Int(read(of.vessel(w))) })
}

// modules returns a fact that counts some modules of the kind that a rule names.
func (of whose) modules(name string, count func(vessel, ship.Kind) int) fact {
	read := func(w *world, args *rules.Args) value.Value { return value.Int(count(of.vessel(w), kinds.read(args))) }
	return newFact(name, rules.Between(0, ship.MaxOfAKind), read, kinds.param("module"))
}

func (v vessel) size() int { return v.Hull.Size }

func (v vessel) fires() int {
	fires, _ := v.Crises()
	return fires
}

func (v vessel) breaches() int {
	_, breaches := v.Crises()
	return breaches
}

func (v vessel) intruders() int {
	_, boarders := v.world.Aboard(v.ID, make(crew.Deck, 0, crew.MaxAboard)).Able()
	return boarders
}

// angle returns the number of turns between the ship's bow and the other ship.
func (v vessel) angle() int {
	shows := v.Shows(v.other.Hex)
	for turns := range space.Astern {
		if shows.Has(turns) || shows.Has(space.Ahead.Turned(-int(turns))) {
			return int(turns)
		}
	}
	return int(space.Astern)
}
