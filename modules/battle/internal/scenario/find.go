package scenario

import (
	"errors"
	"io/fs"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/ship"
)

// FindHull returns the built-in hull with a name, in any letter case, or else the hull in that file.
func FindHull(name string) (*ship.Hull, error) {
	if hull := ship.Class(name); hull != nil {
		return hull, nil
	}
	text, err := readOrHint(store.Small, name, "battle.unknown-ship", ship.BuiltinNames)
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
	text, err := readOrHint(store.Medium, name, "battle.unknown-doctrine", doctrine.BuiltinNames)
	if err != nil {
		return nil, err
	}
	return doctrine.Load(text)
}

// FindRules returns the built-in rule set with a name, or else the one in that file.
func FindRules(name string) (*ship.Rules, error) {
	if rules := ship.RuleSet(name); rules != nil {
		return rules, nil
	}
	text, err := readOrHint(store.Small, name, "battle.unknown-rules", ship.RuleSetNames)
	if err != nil {
		return nil, err
	}
	return ship.ParseRules(text)
}

// readOrHint reads a file. If there is none, the name may be a mistyped built-in one.
func readOrHint(limit store.Limit, name, key string, builtins []string) (*textfile.Text, error) {
	text, err := limit.ReadText(name)
	if !errors.Is(err, fs.ErrNotExist) {
		return text, err
	}
	return nil, Unknown(name, key, builtins)
}

// Unknown says, in the text with a key, that a name is neither a file nor built in.
func Unknown(name, key string, builtins []string) error {
	unknown := lang.P(key, "name", name, "choices", strings.Join(builtins, ", "))
	if meant, found := textfile.Suggest(name, builtins); found {
		hint := lang.P("file.did-you-mean", "name", meant)
		return lang.P("battle.unknown-with-hint").With("unknown", unknown).With("hint", hint)
	}
	return unknown
}
