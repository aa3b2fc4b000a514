package doctrine

import (
	"fmt"
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/ship"
)

// words is the values of an enumeration as rules spell them.
type words[E named] struct {
	first E
	names []string
	// keys is how the text keys begin that say them.
	keys string
}

type named interface {
	enum.Number
	fmt.Stringer
}

// wordsFor names the values from first up to, but not including, end.
func wordsFor[E named](first, end E, keys string) words[E] {
	w := words[E]{first: first, keys: keys}
	for value := first; value < end; value++ {
		w.names = append(w.names, value.String())
	}
	return w
}

func (w words[E]) oneOf() rules.Type { return rules.OneOf(w.names...).Worded(w.keys) }

func (w words[E]) param(name string) rules.Param { return rules.Param{Name: name, Type: w.oneOf()} }

// read returns the value of the first param, which the runner has checked.
func (w words[E]) read(args *rules.Args) E { return w.first + E(slices.Index(w.names, args.Text(0))) }

var (
	kinds   = wordsFor(ship.Helm, ship.Kinds, "ship.kind.")
	roles   = wordsFor(ship.Command, ship.Roles, "ship.role.")
	systems = wordsFor(ship.HelmPower, ship.Systems, "system.")
	states  = wordsFor(crew.Idle, crew.Broken, "doctrine.state.")
	actions = wordsFor(crew.StandBy, crew.Actions, "action.")
	jobs    = wordsFor(crew.StandBy+1, crew.Actions, "action.")
)
