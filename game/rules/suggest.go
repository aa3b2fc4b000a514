package rules

import (
	"slices"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/textfile"
)

// speller suggests names. It stops after so many comparisons, so that a file
// full of unknown names is still read quickly.
type speller struct {
	names  []string
	budget int
}

func newSpeller(names []string) *speller { return &speller{names, 100_000} }

func (s *speller) suggest(problem lang.Phrase, word string) lang.Phrase {
	const longestName = 80
	s.budget -= len(s.names)
	if s.budget < 0 || len(word) > longestName {
		return problem
	}
	if name, found := textfile.Suggest(word, s.names); found && name != word {
		return didYouMean(problem, name)
	}
	return problem
}

func (s *speller) knows(name string) bool {
	s.budget -= len(s.names)
	return s.budget >= 0 && slices.Contains(s.names, name)
}

func didYouMean(problem lang.Phrase, name string) lang.Phrase {
	return then(problem, lang.P("file.did-you-mean", "name", name))
}

// suggest adds to a problem the choice that given was probably meant to be: "n" for "north".
func (t Type) suggest(problem lang.Phrase, given value.Value) lang.Phrase {
	word := strings.ToLower(given.AsText())
	begins := func(choice string) bool { return strings.HasPrefix(word, strings.ToLower(choice)) }
	if i := slices.IndexFunc(t.Choices, begins); i >= 0 && given.Is(value.KindText) {
		return didYouMean(problem, t.Choices[i])
	}
	if len(word) < 2 { // any one letter is close to any other
		return problem
	}
	return newSpeller(t.Choices).suggest(problem, word)
}

func unknownFact(name value.Value, facts *speller) lang.Phrase {
	problem := lang.P("rules.unknown.fact", "name", name.Brief())
	fact, path, _ := strings.Cut(name.AsText(), ".")
	if path != "" && facts.knows(fact) {
		return then(problem, lang.P("rules.usePath", "fact", briefText(fact), "path", briefText("$."+path)))
	}
	return facts.suggest(problem, name.AsText())
}

func (c *condition) unknownTarget(conditions *speller) lang.Phrase {
	return conditions.suggest(lang.P("rules.unknown.condition", "name", c.name.Brief()), c.name.AsText())
}

// otherSpellings maps what people write in other languages to our operators.
var otherSpellings = map[string]comparison{
	"=": equal, "==": equal, "===": equal, "eq": equal, "is": equal,
	"!=": notEqual, "!==": notEqual, "<>": notEqual, "≠": notEqual, "ne": notEqual, "neq": notEqual,
	"<": lessThan, "lt": lessThan, "less": lessThan, ">": greaterThan, "gt": greaterThan, "greater": greaterThan,
	"<=": lessThanInclusive, "=<": lessThanInclusive, "≤": lessThanInclusive, "le": lessThanInclusive,
	"lte": lessThanInclusive, "lessthanorequal": lessThanInclusive, "lessorequal": lessThanInclusive,
	">=": greaterThanInclusive, "=>": greaterThanInclusive, "≥": greaterThanInclusive, "ge": greaterThanInclusive,
	"gte": greaterThanInclusive, "greaterthanorequal": greaterThanInclusive, "greaterorequal": greaterThanInclusive,
	"includes": contains, "has": contains, "notcontains": doesNotContain, "nin": notIn, "oneof": in,
}

func unknownOperator(written string) lang.Phrase {
	problem := lang.P("rules.unknown.operator", "name", briefText(written))
	parts := strings.Split(written, ":")
	for i, part := range parts {
		part = strings.TrimSpace(part)
		choices, last := Decorators(), i == len(parts)-1
		if last {
			choices = Operators()
		}
		known, isOtherSpelling := otherSpellings[strings.ToLower(part)]
		meant, found := textfile.Suggest(part, choices)
		switch {
		case isOtherSpelling && last:
			parts[i] = choices[known]
		case found:
			parts[i] = meant
		default:
			return then(problem, textfile.Hint(part, choices))
		}
	}
	return then(problem, lang.P("rules.use", "name", strings.Join(parts, ":")))
}

// needsList words the error of a comparison that got no list, at its operator or so many decorators before it.
// Brackets mend only a value that is written out: around a fact, they would keep it from being filled in.
func (s *Set) needsList(c *condition, inner int, got lang.Phrase) (Span, lang.Phrase) {
	outer := c.operator.decorators[:len(c.operator.decorators)-inner]
	side, other := &c.right, &c.left
	for _, d := range outer {
		if d == swap {
			side, other = other, side
		}
	}
	problem := lang.P("rules.needsList", "operator", c.operator.name).With("value", got)
	if side.query >= 0 {
		problem.Key = "rules.gaveNoList"
		problem.Args = append(problem.Args, "fact", s.queries[side.query].fact.Brief())
	} else if side.constant.Is(value.KindList) {
		problem.Key = "rules.needsLists"
	}
	return side.span, problem
}
