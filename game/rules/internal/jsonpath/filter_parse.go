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
	operator    string // as written; "" for a constant
	left, right *expression
	constant    value.Value
	err         error // what evaluating it gives
}

func (e *expression) flaw() error {
	if e == nil {
		return nil
	}
	for _, err := range []error{e.err, e.left.flaw(), e.right.flaw()} {
		if err != nil {
			return err
		}
	}
	return nil
}

var (
	token = regexp.MustCompile(`'(\\.|[^'\\])*'|"(\\.|[^"\\])*"|(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?|` +
		`@(parentProperty|parent|property|root|path)|[\pL_$][\pL\d_$]*|[=!]==?|[<>]=?|&&|\|\||\S`)
	// In the dialect, @ is only seen before a dot, a bracket, a space or a closing parenthesis.
	crampedAt = regexp.MustCompile(`^@([^.\s)[]|$)`)
	word      = regexp.MustCompile(`^[\pL_$]`)
	unescape  = strings.NewReplacer(`\\`, `\`, `\'`, `'`, `\"`, `"`, `\n`, "\n", `\t`, "\t", `\r`, "\r")

	// levels lists the binary operators, loosest first.
	levels    = [][]string{{"||"}, {"&&"}, {"==", "!=", "===", "!=="}, {"<", "<=", ">", ">="}}
	beyond    = []string{"+", "-", "*", "/", "%", "&", "|", "^", "~", "?", "("}
	constants = map[string]value.Value{"true": value.Bool(true), "false": value.Bool(false), "null": value.Null()}
)

type filterParser struct {
	tokens      []string
	malformed   bool
	unsupported string
}

// parseFilter reads "?(...)". Bad syntax gives an expression that fails when evaluated.
func parseFilter(written string) (*expression, error) {
	text, closed := strings.CutSuffix(written[len("?("):], ")")
	p := filterParser{malformed: !closed}
	cramped := false
	for _, at := range token.FindAllStringIndex(text, -1) {
		t := text[at[0]:at[1]]
		if len(t) > 1 && t[0] == '@' {
			return nil, unsupported(t)
		}
		cramped = cramped || crampedAt.MatchString(text[at[0]:])
		p.tokens = append(p.tokens, t)
	}
	test := &expression{}
	if len(p.tokens) > 0 {
		test = p.binary(0)
	}
	switch {
	case p.unsupported != "":
		return nil, unsupported(p.unsupported)
	case cramped:
		return &expression{err: lang.P("rules.path.cramped", "filter", written)}, nil
	case p.malformed || len(p.tokens) > 0:
		return &expression{err: lang.P("rules.path.syntax", "filter", written)}, nil
	}
	return test, nil
}

// accept takes the next token if it is one of these.
func (p *filterParser) accept(tokens ...string) string {
	if len(p.tokens) == 0 || !slices.Contains(tokens, p.tokens[0]) {
		return ""
	}
	return p.next()
}

func (p *filterParser) next() string {
	if len(p.tokens) == 0 {
		p.malformed = true
		return "null"
	}
	t := p.tokens[0]
	p.tokens = p.tokens[1:]
	return t
}

func (p *filterParser) closedBy(closer string) *expression {
	inner := p.binary(0)
	if p.accept(closer) == "" {
		p.malformed = true
	}
	return inner
}

func (p *filterParser) binary(level int) *expression {
	if level == len(levels) {
		return p.unary()
	}
	left := p.binary(level + 1)
	for operator := p.accept(levels[level]...); operator != ""; operator = p.accept(levels[level]...) {
		left = &expression{operator: operator, left: left, right: p.binary(level + 1)}
	}
	return left
}

func (p *filterParser) unary() *expression {
	if operator := p.accept("!", "-", "+"); operator != "" {
		return &expression{operator: operator, left: p.unary()}
	}
	e := p.operand()
	for opener := p.accept(".", "["); opener != ""; opener = p.accept(".", "[") {
		e = &expression{operator: ".", left: e}
		if opener == "[" {
			e.right = p.closedBy("]")
			continue
		}
		name := p.next()
		p.malformed = p.malformed || !word.MatchString(name)
		e.right = &expression{constant: value.Text(name)}
	}
	if operator := p.accept(beyond...); operator != "" && !p.malformed {
		p.unsupported = strings.Replace(operator, "(", "(…)", 1)
	}
	return e
}

func (p *filterParser) operand() *expression {
	t := p.next()
	if constant, ok := constants[t]; ok {
		return &expression{constant: constant}
	}
	switch {
	case t == "@":
		return &expression{operator: t}
	case t == "(":
		return p.closedBy(")")
	case t == "/":
		p.unsupported = "/…/"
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
