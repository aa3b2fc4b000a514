package ship

import (
	"cmp"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"sync"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
)

const ruleFileVersion = 1

// RuleSetNames lists the rule sets that come with the game, the default first.
var RuleSetNames = []string{"standard", "classic"}

var ruleSets = sync.OnceValue(func() map[string]*Rules {
	sets := map[string]*Rules{}
	for _, name := range RuleSetNames {
		sets[name] = mustLoad("rulesets/"+name+".json", func(text *textfile.Text) (*Rules, error) {
			return parseRulesOver(Rules{}, text)
		})
	}
	return sets
})

// StandardRules returns the rules that battles are played by unless asked otherwise. They must not be changed.
func StandardRules() *Rules { return RuleSet(RuleSetNames[0]) }

// RuleSet returns the built-in rules with a name, in any letter case, or nil. They must not be changed.
func RuleSet(name string) *Rules { return ruleSets()[strings.ToLower(name)] }

// ParseRules reads a rule-set file. Numbers that it lacks are those of its "base", or else absent.
// An error is a *textfile.Problem.
func ParseRules(text *textfile.Text) (*Rules, error) {
	var file struct {
		Base string `json:"base"`
	}
	if err := cmp.Or(text.CheckVersion(ruleFileVersion), textfile.Peek(text, &file)); err != nil {
		return nil, err
	}
	if file.Base == "" {
		return parseRulesOver(Rules{}, text)
	}
	base := RuleSet(file.Base)
	if base == nil {
		unknown := lang.P("enum.unknown", "word", file.Base).With("hint", textfile.Hint(file.Base, RuleSetNames))
		return nil, text.AtPath("/base", unknown)
	}
	return parseRulesOver(*base, text)
}

func parseRulesOver(base Rules, text *textfile.Text) (*Rules, error) {
	file := struct {
		Version int    `json:"version"`
		Base    string `json:"base"`
		Rules
	}{Rules: base}
	file.Name = nameOfFile(text)
	if err := textfile.Unmarshal(text, &file); err != nil {
		return nil, err
	}
	if key, problem := file.Problem(); key != "" {
		return nil, text.AtPath("/"+key, problem)
	}
	return &file.Rules, nil
}

// Problem returns the key of the first number that is out of range, or "". Within their ranges, no numbers
// overflow or keep a battle from ending.
func (r *Rules) Problem() (key string, what lang.Phrase) {
	if !ValidName(r.Name) {
		return "name", lang.P("hull.bad-name", "max", lang.N(MaxNameLength))
	}
	for field, value := range reflect.ValueOf(*r).Fields() {
		key = field.Tag.Get("json")
		least, _ := strconv.Atoi(field.Tag.Get("least"))
		most, _ := strconv.Atoi(cmp.Or(field.Tag.Get("most"), "100"))
		if key == "start_speed" {
			most = min(most, max(r.MaxSpeed, 0))
		}
		outside := func(v reflect.Value) bool { return v.CanInt() && (v.Int() < int64(least) || v.Int() > int64(most)) }
		what = lang.P("ruleset.range", "key", key, "min", lang.N(least), "max", lang.N(most))
		if outside(value) {
			return key, what
		}
		for i := 0; value.Kind() == reflect.Array && i < value.Len(); i++ {
			if outside(value.Index(i)) {
				return fmt.Sprint(key, "/", i), what
			}
		}
	}
	return "", lang.Phrase{}
}
