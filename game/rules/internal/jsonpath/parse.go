// Package jsonpath reads the "path" of a rule. The dialect is that of
// jsonpath-plus, not RFC 9535: most malformed paths just match nothing.
package jsonpath

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/value"
)

// MaxLength is the longest path, in bytes. It also bounds how deep a path or filter can nest.
const MaxLength = 2000

type stepKind uint8

const (
	member stepKind = iota
	root
	wildcard
	descend
	slice
	union
	filter
	computed
)

type step struct {
	kind             stepKind
	name             string // as written
	start, end, jump int    // of a slice
	choices          []step // of a union, or the filter within a filter
	test             *expression
}

// Path is a parsed path. It is immutable.
type Path struct {
	steps []step
	size  int
}

// Size estimates the memory that the path takes, in steps.
func (p *Path) Size() int { return p.size }

// Parse reads a path. Its error, a lang.Phrase, names a feature that is not
// supported. Bad syntax in a filter shows only when the filter is used: see Flaw.
func Parse(text string) (*Path, error) {
	if len(text) > MaxLength {
		return nil, lang.P("rules.path.long", "limit", lang.N(MaxLength))
	}
	segments, err := split(text)
	if err != nil {
		return nil, err
	}
	p := &Path{size: len(text)}
	for i, s := range segments {
		name := s.text
		if name == "" && !s.bracketed && i > 0 {
			// Two separators in a row mean "at any depth". One at the end means nothing.
			if i == len(segments)-1 || p.steps[len(p.steps)-1].kind == descend {
				continue
			}
			name = ".."
		}
		parsed, err := p.parseStep(name)
		if err != nil {
			return nil, err
		}
		p.steps = append(p.steps, parsed)
	}
	return p, nil
}

type segment struct {
	text      string
	bracketed bool
}

var (
	filterBrackets = regexp.MustCompile(`^\[(\??\(.*?\))\]([.[]|$)`)
	quotedBrackets = regexp.MustCompile(`^\[['"]([^'\]]*)['"]\]`)
	plainBrackets  = regexp.MustCompile(`^\[['"]?([^[\]^~]*?)'?\]`)
	separator      = regexp.MustCompile(`^(['"]?\.['"]?|\[['"]?|;)`)
	nestedFilter   = regexp.MustCompile(`^\?\(@\.?([^?]*)\[(\?\([^?]*\))\]\)$`)
	sliceBounds    = regexp.MustCompile(`^(-?\d*):(-?\d*):?(\d*)$`)
)

func split(text string) ([]segment, error) {
	segments := []segment{{}}
	for text != "" {
		used := 1
		switch match, gap := bracketed(text), separator.FindString(text); {
		case match != nil:
			segments, used = append(segments, segment{match[1], true}), len(match[0])
			if len(match) > 2 {
				used -= len(match[2]) // what follows a filter was only looked at
			}
		case gap != "":
			segments, used = append(segments, segment{}), len(gap)
		case text[0] == '^' || text[0] == '~':
			return nil, unsupported(text[:1])
		case text[0] != ']' && text != "'":
			segments[len(segments)-1].text += text[:1]
		}
		text = text[used:]
	}
	return segments, nil
}

func bracketed(text string) []string {
	for _, form := range []*regexp.Regexp{filterBrackets, quotedBrackets, plainBrackets} {
		if match := form.FindStringSubmatch(text); match != nil {
			return match
		}
	}
	return nil
}

func (p *Path) parseStep(name string) (step, error) {
	s := step{name: name}
	var err error
	switch bounds := sliceBounds.FindStringSubmatch(name); {
	case name == "$":
		s.kind = root
	case name == "*":
		s.kind = wildcard
	case name == "..":
		s.kind = descend
	case bounds != nil:
		s.kind, s.start, s.end, s.jump = slice, bound(bounds[1]), bound(bounds[2]), max(bound(bounds[3]), 1)
	case nestedFilter.MatchString(name):
		return p.parseNested(name)
	case strings.HasPrefix(name, "?("):
		s.kind = filter
		s.test, err = p.parseExpression(name)
	case strings.HasPrefix(name, "("):
		s.kind = computed
		s.test, err = p.parseExpression(name)
	case strings.Contains(name, "@") && strings.HasSuffix(name, "()"):
		err = unsupported(name)
	case strings.Contains(name, ","):
		s.kind = union
		for part := range strings.SplitSeq(name, ",") {
			choice, err := p.parseStep(part)
			if err != nil {
				return s, err
			}
			s.choices = append(s.choices, choice)
		}
	}
	return s, err
}

// parseNested reads a filter such as ?(@.crates[?(@.full)]).
func (p *Path) parseNested(name string) (step, error) {
	parts, test := nestedFilter.FindStringSubmatch(name), apply("@")
	if parts[1] != "" {
		test = apply(".", test, &expression{constant: value.Text(parts[1])})
	}
	inner, err := p.parseStep(parts[2])
	return step{kind: filter, name: name, test: test, choices: []step{inner}}, err
}

// bound reads a slice bound. An absent one is 0, and a huge one is capped.
func bound(digits string) int {
	n, _ := strconv.ParseInt(digits, 10, 30)
	return int(n)
}

func unsupported(what string) error { return lang.P("rules.path.unsupported", "what", what) }

// Gathers reports whether the path always gives a list of matches, even for a single one.
func (p *Path) Gathers() bool {
	return slices.ContainsFunc(p.steps, func(s step) bool {
		return s.kind == wildcard || s.kind == slice || s.kind == union || s.kind == filter
	})
}

// CountsFromEnd reports whether a step is a negative index, which matches nothing in a list.
func (p *Path) CountsFromEnd() bool {
	return slices.ContainsFunc(p.steps, func(s step) bool {
		n, err := strconv.Atoi(s.name)
		return s.kind == member && err == nil && n < 0
	})
}

// LacksRoot reports whether the path begins with a dot or a bracket, and so asks for a member without a name.
func (p *Path) LacksRoot() bool { return len(p.steps) > 1 && p.steps[0].name == "" }

// Plain reports whether the path has only names and indexes, and so cannot fail.
func (p *Path) Plain() bool {
	return !slices.ContainsFunc(p.steps, func(s step) bool { return s.kind != member && s.kind != root })
}

// Flaw returns the error that a badly written filter will give once it is used, or nil.
func (p *Path) Flaw() error { return flawIn(p.steps) }

func flawIn(steps []step) (err error) {
	for _, s := range steps {
		if s.test != nil {
			err = cmp.Or(err, s.test.flaw(), flawIn(s.choices))
		}
	}
	return err
}
