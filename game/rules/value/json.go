package value

import (
	"fmt"
	"math"
	"strings"
)

// String returns v as JSON, or the word "undefined".
func (v Value) String() string {
	if v.Is(KindUndefined) {
		return "undefined"
	}
	return string(v.appendJSON(nil, math.MaxInt))
}

// appendJSON appends v as JSON. Like JavaScript, it leaves out undefined
// members, and writes null for any other undefined and for infinities. It may stop once out is longer than enough.
func (v Value) appendJSON(out []byte, enough int) []byte {
	switch {
	case v.kind == KindText:
		return appendQuoted(out, v.text[:min(len(v.text), enough)])
	case v.kind == KindList:
		out = append(out, '[')
		for i, item := range v.node.items {
			if len(out) > enough {
				break
			}
			if i > 0 {
				out = append(out, ',')
			}
			out = item.appendJSON(out, enough)
		}
		return append(out, ']')
	case v.kind == KindObject:
		return v.appendMembers(out, enough)
	case v.Is(KindUndefined) || math.IsInf(v.number, 0) || math.IsNaN(v.number):
		return append(out, "null"...)
	default:
		return append(out, v.AsText()...)
	}
}

func (v Value) appendMembers(out []byte, enough int) []byte {
	out = append(out, '{')
	start := len(out)
	for i, item := range v.node.items {
		if len(out) > enough {
			break
		}
		if item.Is(KindUndefined) {
			continue
		}
		if len(out) > start {
			out = append(out, ',')
		}
		out = append(appendQuoted(out, v.node.shape.keys[i]), ':')
		out = item.appendJSON(out, enough)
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

// Brief is [Value.String] cut to a length that suits a message. It reads no more of v than it shows.
func (v Value) Brief() string {
	const longest = 60
	if v.Is(KindUndefined) {
		return v.String()
	}
	text := v.appendJSON(nil, longest)
	if len(text) <= longest {
		return string(text)
	}
	return strings.ToValidUTF8(string(text[:longest]), "") + "…"
}
