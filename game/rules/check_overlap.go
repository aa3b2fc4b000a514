package rules

import (
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/value"
)

// comparedRules is how many of the rules before it a rule is compared with, at each
// end of the order. More would make the check's time grow with the square of the file.
const comparedRules = 12

// overlaps finds rules that can never fire, that an earlier rule always beats, or that can tie with one.
func (c *checker) overlaps() {
	for position, i := range c.set.order {
		if c.count[Warning] >= maxFindings || c.searched > checkBudget {
			return
		}
		r := &c.set.rules[i]
		if c.newSearch(goal{r.root, true}).solve() == failed {
			c.add(Warning, place{rule: i}, r.Head, lang.P("rules.neverFires"))
		} else if earlier := c.set.order[:position]; !c.shadowed(i, earlier) {
			c.tied(i, earlier)
		}
	}
}

func (c *checker) shadowed(rule int, earlier []int) bool {
	r := &c.set.rules[rule]
	for position := 0; c.schema.FirstOnly && position < len(earlier); position++ {
		if position == comparedRules {
			position = max(position, len(earlier)-comparedRules)
		}
		other := earlier[position]
		if c.newSearch(goal{c.set.rules[other].root, false}, goal{r.root, true}).solve() == failed {
			shadow := lang.P("rules.shadowed", "other", lang.N(other+1))
			if c.set.rules[other].Priority == r.Priority {
				shadow = then(c.set.tie("rules.tie.possible", other, rule), shadow)
			}
			c.add(Warning, place{rule: rule}, r.Head, shadow)
			return true
		}
	}
	return false
}

func (c *checker) tied(rule int, earlier []int) {
	r := &c.set.rules[rule]
	for back := 1; back <= min(comparedRules, len(earlier)); back++ {
		other := earlier[len(earlier)-back]
		if c.set.rules[other].Priority != r.Priority {
			return
		}
		// What cannot be decided is reported: the rules may well both fire.
		if c.schema.clash(c.set, other, rule) &&
			c.newSearch(goal{r.root, true}, goal{c.set.rules[other].root, true}).solve() != failed {
			c.add(Warning, wholeFile, r.Head, c.set.tie("rules.tie.possible", other, rule))
			return
		}
	}
}

func (s *Set) tie(key string, first, second int) lang.Phrase {
	priority := value.Number(s.rules[first].Priority).AsText()
	return lang.P(key, "first", lang.N(first+1), "second", lang.N(second+1), "priority", priority)
}
