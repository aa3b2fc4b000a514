package rules

import "github.com/allhands/allhands/game/lang"

// Tally counts what the rules of one Set did over many runs. Give it to
// [Runner.Count]. It serves one goroutine; [Tally.Add] joins those of several.
type Tally struct {
	set    *Set
	schema *Schema
	runs   int
	rules  []ruleTally
}

type ruleTally struct {
	fired, first int
	// Each of these is a rule's number, counted from 1; 0 means none.
	beatenBy, tiedWith int
}

// NewTally returns an empty tally for a set that runs against this schema.
func NewTally(set *Set, schema *Schema) *Tally {
	return &Tally{set: set, schema: schema, rules: make([]ruleTally, len(set.rules))}
}

func (t *Tally) count(fired []*Event) {
	t.runs++
	for i, e := range fired {
		r := &t.rules[e.Rule]
		r.fired++
		if i == 0 {
			r.first++
			continue
		}
		r.beatenBy = t.later(r.beatenBy, fired[0].Rule+1)
		rival := fired[i-1]
		if t.schema.FirstOnly {
			rival = fired[0]
		}
		if t.set.rules[rival.Rule].Priority == t.set.rules[e.Rule].Priority &&
			t.schema.clash(t.set, rival.Rule, e.Rule) {
			r.tiedWith = rival.Rule + 1
		}
	}
}

// later returns of two rules' numbers the one that runs later: the easier one to overtake.
func (t *Tally) later(a, b int) int {
	if a == 0 || b == 0 || t.set.rules[a-1].Priority == t.set.rules[b-1].Priority {
		return max(a, b)
	}
	if t.set.rules[a-1].Priority < t.set.rules[b-1].Priority {
		return a
	}
	return b
}

// Add counts the runs of another tally of the same Set too.
func (t *Tally) Add(other *Tally) {
	t.runs += other.runs
	for i, theirs := range other.rules {
		r := &t.rules[i]
		r.fired, r.first = r.fired+theirs.fired, r.first+theirs.first
		r.beatenBy, r.tiedWith = t.later(r.beatenBy, theirs.beatenBy), max(r.tiedWith, theirs.tiedWith)
	}
}

// Runs returns how many runs were counted.
func (t *Tally) Runs() int { return t.runs }

// Acted returns in how many runs a rule's event acted.
func (t *Tally) Acted(rule int) int {
	if t.schema.FirstOnly {
		return t.rules[rule].first
	}
	return t.rules[rule].fired
}

// Idle warns of each rule that never fired, or that another always came before.
func (t *Tally) Idle() Findings {
	idle := report{set: t.set}
	for i, r := range t.rules {
		where, head := place{rule: i}, t.set.rules[i].Head
		if r.fired == 0 {
			idle.add(Warning, where, head, lang.P("rules.neverFired", "count", lang.N(t.runs)))
		} else if t.Acted(i) == 0 {
			idle.add(Warning, where, head,
				lang.P("rules.alwaysShadowed", "count", lang.N(r.fired), "other", lang.N(r.beatenBy)))
		}
	}
	return idle.findings
}

// Ties warns of rules of one priority that fired in the same run.
func (t *Tally) Ties() Findings {
	ties := report{set: t.set}
	for i, r := range t.rules {
		if r.tiedWith > 0 {
			ties.add(Warning, wholeFile, t.set.rules[i].Head, t.set.tie("rules.tie.fired", r.tiedWith-1, i))
		}
	}
	return ties.findings
}
