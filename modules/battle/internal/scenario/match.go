// Package scenario is a battle as the player sets it up: the ships, and the doctrine
// and opening orders of each crew. Everything that plays whole battles starts here.
package scenario

import (
	"errors"
	"io/fs"
	"strings"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/ship"
)

// Match is a set-up and how its crews think. It is a plain value, and all that it
// points to is never changed.
type Match struct {
	battle.Setup
	// Doctrines holds each side's doctrine; nil means standard.
	Doctrines [battle.Sides]*doctrine.Doctrine
	// Orders are given to each side before the first phase.
	Orders [battle.Sides]crew.Orders
}

// New returns a match of two hulls by the standard rules and doctrine.
func New(left, right *ship.Hull, seed uint64) Match {
	return Match{Setup: battle.NewSetup(left, right, seed)}
}

// Doctrine returns a side's doctrine, which is never nil.
func (m Match) Doctrine(side battle.Side) *doctrine.Doctrine {
	if m.Doctrines[side] == nil {
		return doctrine.Standard()
	}
	return m.Doctrines[side]
}

// Thinker returns the minds of the two crews.
func (m Match) Thinker() (t battle.Thinker) {
	for side, d := range m.Doctrines {
		if d != nil && !d.Silent() {
			t.Doctrines[side] = d
		}
	}
	return t
}

// Opening returns the opening orders as commands for the first phase.
func (m Match) Opening() (commands []battle.Command) {
	for side := range battle.Sides {
		if m.Orders[side] != (crew.Orders{}) {
			commands = append(commands, battle.Command{Side: side, Orders: &m.Orders[side]})
		}
	}
	return commands
}

// Run returns the match of a later run: its seed is so much higher.
func (m Match) Run(run int) Match {
	m.Seed += uint64(run)
	return m
}

// Pairings returns the match for each of the 16 pairings of the classes, with the
// right ship changing faster.
func (m Match) Pairings() (all []Match) {
	for _, m.Hulls[battle.Left] = range ship.Classes() {
		for _, m.Hulls[battle.Right] = range ship.Classes() {
			all = append(all, m)
		}
	}
	return all
}

// Play plays the whole battle at full speed, and returns its final state.
func (m Match) Play() (*battle.State, error) {
	state, err := battle.New(m.Setup)
	if err != nil {
		return nil, err
	}
	thinker := m.Thinker()
	if opening := m.Opening(); len(opening) > 0 {
		state.Step(thinker.Think(state, opening...))
	}
	thinker.PlayOut(state)
	return state, nil
}

// FindHull returns the class with a name, in any letter case, or else the hull in that file.
func FindHull(name string) (*ship.Hull, error) {
	if hull := ship.Class(name); hull != nil {
		return hull, nil
	}
	var classes []string
	for _, hull := range ship.Classes() {
		classes = append(classes, strings.ToLower(hull.Design.Name))
	}
	text, err := readOrHint(name, "battle.unknown-ship", classes)
	if err != nil {
		return nil, err
	}
	return ship.ParseHull(text)
}

// FindDoctrine returns the built-in doctrine with a name, or else the one in that file.
func FindDoctrine(name string) (*doctrine.Doctrine, error) {
	if d := doctrine.Builtin(name); d != nil {
		return d, nil
	}
	var names []string
	for _, d := range doctrine.Builtins() {
		names = append(names, d.Name)
	}
	text, err := readOrHint(name, "battle.unknown-doctrine", names)
	if err != nil {
		return nil, err
	}
	return doctrine.Load(text)
}

// readOrHint reads a file. If there is none, the name may be a mistyped built-in one.
func readOrHint(name, key string, builtins []string) (*textfile.Text, error) {
	text, err := store.ReadText(name)
	if !errors.Is(err, fs.ErrNotExist) {
		return text, err
	}
	unknown := lang.P(key, "name", name, "choices", strings.Join(builtins, ", "))
	if meant, found := textfile.Suggest(name, builtins); found {
		return nil, lang.P("battle.unknown-with-hint").With("unknown", unknown).With("hint", lang.P("file.did-you-mean", "name", meant))
	}
	return nil, unknown
}
