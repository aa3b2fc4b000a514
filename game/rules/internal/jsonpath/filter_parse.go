package jsonpath

import (
	"regexp"
	"slices"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/internal/numeral"
	"github.com/allhands/allhands/game/rules/value"
)

// expression is the test of a filter, or a part of it.
type expression struct {
	// operator is as written: "" for a constant, "." for a member, "[" for a list and "(" for a call.
	operator string
	operands []*expression
	// constant is also the name of a call.
	constant value.Value
	pattern  *pattern
	err      error // what evaluating it gives
}

func (e *expression) flaw() error {
	for _, operand := range e.operands {
		err := operand.flaw()
		if err != nil {
			return err
		}
	}
	return e.err
}

var (
	token = regexp.MustCompile(`^(?s:'(\\.|[^'\\])*'|"(\\.|[^"\\])*"|(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?|` +
		`@(parentProperty|parent|property|root|path)|[\pL_$][\pL\d_$]*|[=!]==?|<<|>>>?|[<>]=?|&&|\|\||\*\*|\?\?|.)`)
	patternLiteral = regexp.MustCompile(`^((?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\[])+)/([a-z]*)`)
	// In the dialect, @ is only seen before a dot, a bracket, a space or a closing parenthesis.
	crampedAt = regexp.MustCompile(`^([^.\s)[]|$)`)
	word      = regexp.MustCompile(`^[\pL_$]`)
	unescape  = strings.NewReplacer(`\\`, `\`, `\n`, "\n", `\t`, "\t", `\r`, "\r", `\`, "")

	// levels lists the binary operators, loosest first.
	levels = [][]string{
		{"||"}, {"&&"}, {"==", "!=", "===", "!=="}, {"<", "<=", ">", ">="}, {"+", "-"}, {"*", "/", "%"},
	}
	beyond    = []string{"&", "|", "^", "~", "<<", ">>", ">>>", "**", "??", "=", "("}
	variables = []string{"@", "@parentProperty", "@parent", "@property", "@root"}
	constants = map[string]value.Value{
		"true": value.Bool(true), "false": value.Bool(false), "null": value.Null(), "undefined": {},
	}
)

type filterParser struct {
	rest               string
	malformed, cramped bool
	unsupported        string
	// size is what its patterns add to [Path.Size].
	size int
}

// parseExpression reads the "(...)" that ends a step. Bad syntax gives an expression that fails when evaluated.
func (path *Path) parseExpression(written string) (*expression, error) {
	_, text, _ := strings.Cut(written, "(")
	text, closed := strings.CutSuffix(text, ")")
	p := filterParser{rest: text, malformed: !closed}
	test := &expression{}
	if p.peek() != "" {
		test = p.conditional()
	}
	path.size += p.size
	switch {
	case p.unsupported != "":
		return nil, unsupported(p.unsupported)
	case p.cramped:
		return &expression{err: lang.P("rules.path.cramped", "filter", written)}, nil
	case p.malformed || p.peek() != "":
		return &expression{err: lang.P("rules.path.syntax", "filter", written)}, nil
	}
	return test, nil
}

func (p *filterParser) peek() string {
	p.rest = strings.TrimLeft(p.rest, " \t\n\r")
	return token.FindString(p.rest)
}

// accept takes the next token if it is one of these.
func (p *filterParser) accept(tokens ...string) string {
	begins := func(t string) bool { return strings.HasPrefix(strings.TrimLeft(p.rest, " \t\n\r"), t) }
	if !slices.ContainsFunc(tokens, begins) || !slices.Contains(tokens, p.peek()) {
		return ""
	}
	return p.next()
}

func (p *filterParser) next() string {
	t := p.peek()
	if t == "" {
		p.malformed = true
		return "null"
	}
	p.rest = p.rest[len(t):]
	return t
}

func (p *filterParser) closedBy(closer string) *expression {
	inner := p.conditional()
	p.malformed = p.accept(closer) == "" || p.malformed
	return inner
}

func (p *filterParser) listUpTo(closer string) (items []*expression) {
	for !p.malformed && p.accept(closer) == "" {
		items = append(items, p.conditional())
		p.malformed = p.accept(",") == "" && p.peek() != closer || p.malformed
	}
	return items
}

func apply(operator string, operands ...*expression) *expression {
	return &expression{operator: operator, operands: operands}
}

func (p *filterParser) conditional() *expression {
	test := p.binary(0)
	if p.accept("?") == "" {
		return test
	}
	return apply("?", test, p.closedBy(":"), p.conditional())
}

func (p *filterParser) binary(level int) *expression {
	if level == len(levels) {
		return p.unary()
	}
	left := p.binary(level + 1)
	for operator := p.accept(levels[level]...); operator != ""; operator = p.accept(levels[level]...) {
		left = apply(operator, left, p.binary(level+1))
	}
	return left
}

func (p *filterParser) unary() *expression {
	operator := p.accept("!", "-", "+", "typeof")
	if operator != "" {
		return apply(operator, p.unary())
	}
	e := p.operand()
	for opener := p.accept(".", "["); opener != ""; opener = p.accept(".", "[") {
		if opener == "[" {
			e = apply(".", e, p.closedBy("]"))
		} else {
			e = p.afterDot(e)
		}
	}
	operator = p.accept(beyond...)
	if operator == "=" { // nearly always a slip for ==
		p.malformed = true
	} else if operator != "" && !p.malformed {
		p.unsupported = strings.Replace(operator, "(", "(…)", 1)
	}
	return e
}

func (p *filterParser) afterDot(owner *expression) *expression {
	name := p.next()
	p.malformed = p.malformed || !word.MatchString(name)
	if p.accept("(") == "" {
		return apply(".", owner, &expression{constant: value.Text(name)})
	}
	call := &expression{
		operator: "(", operands: append([]*expression{owner}, p.listUpTo(")")...), constant: value.Text(name),
	}
	takesPattern := len(call.operands) == 2 && (name == "match" || name == "test")
	switch {
	case takesPattern && name == "test" && owner.pattern != nil:
		call.pattern, call.operands = owner.pattern, call.operands[1:]
	case takesPattern && name == "match" && call.operands[1].pattern != nil:
		call.pattern, call.operands = call.operands[1].pattern, call.operands[:1]
	case takesPattern && name == "match" && call.operands[1].operator == "":
		call.pattern, call.operands = p.compile(call.operands[1].constant.AsText(), ""), call.operands[:1]
	case methods[name] == nil:
		p.unsupported = name + "(…)"
	}
	return call
}

func (p *filterParser) operand() *expression {
	t := p.next()
	constant, isConstant := constants[t]
	switch {
	case isConstant:
		return &expression{constant: constant}
	case slices.Contains(variables, t):
		p.cramped = p.cramped || t == "@" && crampedAt.MatchString(p.rest)
		return apply(t)
	case t == "@path" || t == "~":
		p.unsupported = t
	case t == "(":
		return p.closedBy(")")
	case t == "[":
		return apply(t, p.listUpTo("]")...)
	case t == "/" && patternLiteral.MatchString(p.rest):
		parts := patternLiteral.FindStringSubmatch(p.rest)
		p.rest = p.rest[len(parts[0]):]
		return &expression{pattern: p.compile(parts[1], parts[2]), err: unsupported("/" + parts[0])}
	case len(t) > 1 && (t[0] == '\'' || t[0] == '"'):
		return &expression{constant: value.Text(unescape.Replace(t[1 : len(t)-1]))}
	case word.MatchString(t):
		return &expression{err: lang.P("rules.path.word", "word", t)}
	case numeral.Begins(t):
		return &expression{constant: value.Number(numeral.Parse(t))}
	}
	p.malformed = true
	return &expression{}
}
