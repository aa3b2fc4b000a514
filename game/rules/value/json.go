package value

import (
	"fmt"
	"math"
)

// String returns v as JSON, or the word "undefined".
func (v Value) String() string {
	if v.Is(KindUndefined) {
		return "undefined"
	}
	return string(v.appendJSON(nil))
}

// appendJSON appends v as JSON. Like JavaScript, it leaves out undefined
// members, and writes null for any other undefined and for infinities.
func (v Value) appendJSON(out []byte) []byte {
	switch {
	case v.kind == KindText:
		return appendQuoted(out, v.text)
	case v.kind == KindList:
		out = append(out, '[')
		for i, item := range v.node.items {
			if i > 0 {
				out = append(out, ',')
			}
			out = item.appendJSON(out)
		}
		return append(out, ']')
	case v.kind == KindObject:
		return v.appendMembers(out)
	case v.Is(KindUndefined) || math.IsInf(v.number, 0):
		return append(out, "null"...)
	default:
		return append(out, v.AsText()...)
	}
}

func (v Value) appendMembers(out []byte) []byte {
	out = append(out, '{')
	start := len(out)
	for i, item := range v.node.items {
		if item.Is(KindUndefined) {
			continue
		}
		if len(out) > start {
			out = append(out, ',')
		}
		out = append(appendQuoted(out, v.node.shape.keys[i]), ':')
		out = item.appendJSON(out)
	}
	return append(out, '}')
}

func appendQuoted(out []byte, text string) []byte {
	out = append(out, '"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out = append(out, '\\', byte(r))
		case r == '\n':
			out = append(out, `\n`...)
		case r < ' ':
			out = fmt.Appendf(out, `\u%04x`, r)
		default:
			out = append(out, string(r)...)
		}
	}
	return append(out, '"')
}
