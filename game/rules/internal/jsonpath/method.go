package jsonpath

import (
	"math"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/value"
)

// method is one of JavaScript's that only read. Arguments that are left out are undefined.
type method struct {
	on  value.Kind
	run func(owner, first, second value.Value) value.Value
}

const sequence = value.KindText | value.KindList

var methods = map[string]*method{
	"includes": {sequence, func(in, part, from value.Value) value.Value {
		return value.Bool(indexOf(in, part, from) >= 0)
	}},
	"indexOf": {sequence, func(in, part, from value.Value) value.Value { return value.Int(indexOf(in, part, from)) }},
	"startsWith": {value.KindText, func(text, part, from value.Value) value.Value {
		return value.Bool(strings.HasPrefix(text.AsText()[byteOffset(text, from):], part.AsText()))
	}},
	"endsWith": {value.KindText, func(text, part, end value.Value) value.Value {
		if end.Is(value.KindUndefined) {
			end = value.Number(math.Inf(1))
		}
		return value.Bool(strings.HasSuffix(text.AsText()[:byteOffset(text, end)], part.AsText()))
	}},
	"toLowerCase": ofText(strings.ToLower),
	"toUpperCase": ofText(func(text string) string { return strings.ToUpper(strings.ReplaceAll(text, "ß", "ss")) }),
	"trim":        ofText(strings.TrimSpace),
	"toString":    {^value.Nothing, func(v, _, _ value.Value) value.Value { return value.Text(v.AsText()) }},
	"hasOwnProperty": {^value.Nothing, func(v, name, _ value.Value) value.Value {
		return value.Bool(!memberOf(v, name.AsText()).Is(value.KindUndefined))
	}},
}

func ofText(change func(string) string) *method {
	return &method{value.KindText, func(text, _, _ value.Value) value.Value {
		return value.Text(change(text.AsText()))
	}}
}

// call evaluates a method or a pattern on its operands, of which the first is its owner.
func (s *search) call(e *expression, operands []value.Value) value.Value {
	name, owner := e.constant.AsText(), operands[0]
	if e.pattern != nil {
		s.work -= int(min(int64(owner.Size())*int64(e.pattern.size), math.MaxInt32/2))
	}
	switch {
	case s.stopped():
	case e.pattern != nil && name == "test":
		return value.Bool(e.pattern.MatchString(owner.AsText()))
	case e.pattern != nil && owner.Is(value.KindText):
		return e.pattern.match(owner.AsText())
	case e.pattern == nil && owner.Is(methods[name].on):
		operands = append(operands, value.Value{}, value.Value{})
		return methods[name].run(owner, operands[1], operands[2])
	default:
		s.err = lang.P("rules.path.method", "method", name, "value", owner.Brief())
	}
	return value.Value{}
}

func indexOf(in, part, from value.Value) int {
	if in.Is(value.KindText) {
		text, start := in.AsText(), byteOffset(in, from)
		at := strings.Index(text[start:], part.AsText())
		if at < 0 {
			return -1
		}
		return len(utf16.Encode([]rune(text[:start+at])))
	}
	items, start := in.Items(), whole(from)
	if start < 0 {
		start = max(start+len(items), 0)
	}
	start = min(start, len(items))
	at := slices.IndexFunc(items[start:], func(item value.Value) bool { return item.Same(&part) })
	if at < 0 {
		return -1
	}
	return start + at
}

func whole(v value.Value) int {
	n := v.AsNumber()
	if math.IsNaN(n) {
		return 0
	}
	return int(min(max(n, -1<<30), 1<<30))
}

// byteOffset returns where in a text a position lies that JavaScript counts in UTF-16.
func byteOffset(text, position value.Value) int {
	left := whole(position)
	for offset, letter := range text.AsText() {
		if left <= 0 {
			return offset
		}
		left -= utf16.RuneLen(letter)
	}
	return len(text.AsText())
}
