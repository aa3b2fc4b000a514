package jsonpath

import (
	"regexp"
	"regexp/syntax"
	"strings"

	"github.com/allhands/allhands/game/rules/value"
)

// pattern is a regular expression. Go's engine runs it, so its time grows in step with the text.
type pattern struct {
	*regexp.Regexp
	global bool
	size   int
}

// patternOverhead is what any pattern adds to [Path.Size], and maxPatternSize what all of one filter may.
const patternOverhead, maxPatternSize = 20, 20_000

func (p *filterParser) compile(source, flags string) *pattern {
	goFlags := strings.NewReplacer("g", "", "u", "").Replace(flags)
	written := "(?" + goFlags + ":" + source + ")"
	tree, err := syntax.Parse(written, syntax.Perl)
	if err != nil || strings.Trim(goFlags, "ims") != "" || p.size > maxPatternSize {
		p.unsupported = "/" + source + "/" + flags
		return nil
	}
	program, _ := syntax.Compile(tree.Simplify()) // it never fails
	size := len(program.Inst)
	for _, instruction := range program.Inst {
		size += len(instruction.Rune) / 16
	}
	p.size += patternOverhead + size
	compiled, err := regexp.Compile(written)
	if err != nil || p.size > maxPatternSize {
		p.unsupported = "/" + source + "/" + flags
		return nil
	}
	return &pattern{compiled, strings.Contains(flags, "g"), size}
}

// match gives what JavaScript's does: null, the match with its groups, or with the flag g all matches.
func (p *pattern) match(text string) value.Value {
	found := p.FindStringSubmatch(text)
	if p.global {
		found = p.FindAllString(text, -1)
	}
	if found == nil {
		return value.Null()
	}
	items := make([]value.Value, len(found))
	for i, part := range found {
		items[i] = value.Text(part)
	}
	return value.List(items...)
}
