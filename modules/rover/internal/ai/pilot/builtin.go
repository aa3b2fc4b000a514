package pilot

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/allhands/allhands/assets"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/textfile"
)

// BuiltIns names the rule sets that come with the game, simplest first.
func BuiltIns() []string { return []string{"starter", "classic", "explorer"} }

// BuiltIn returns the rule set with this name, in any letter case.
func BuiltIn(name string) (*textfile.Text, bool) {
	name = strings.ToLower(name)
	if !slices.Contains(BuiltIns(), name) {
		return nil, false
	}
	return Asset(name), true
}

// Asset returns a file of assets/rules, which must exist.
func Asset(name string) *textfile.Text {
	data, err := assets.Files.ReadFile("rules/" + name + ".json")
	if err != nil {
		panic(err)
	}
	return textfile.New(name, string(data))
}

// Review loads rules and finds their mistakes. The set is nil if they do not load.
func Review(text *textfile.Text) (*rules.Set, rules.Findings) {
	set, findings := rules.Review(text, Schema())
	if len(findings.Errors()) == 0 {
		findings = append(findings, Advise(set)...)
	}
	return set, findings
}

// BuiltInScores returns the samples that a built-in set collects with each seed from 1 to 200.
// They are kept, since playing them would make each trial wait; a test plays a sample of them again.
func BuiltInScores(name string) []int {
	var all map[string][]int
	err := json.Unmarshal([]byte(Asset("built-in-scores").Content), &all)
	if err != nil {
		panic(err) // it is built in
	}
	return all[name]
}
