package rules

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/allhands/allhands/game/rules/value"
)

// Span is a stretch of a rule file's text, in bytes, without End itself.
type Span struct{ Start, End int }

// Contains reports whether the byte at offset lies in the span.
func (s Span) Contains(offset int) bool { return s.Start <= offset && offset < s.End }

// node is a value as it stands in the file.
type node struct {
	value.Value
	span Span
	// key and keySpan are set in a member of an object.
	key     string
	keySpan Span
	// children are the elements or members, in the order written.
	children []node
}

// member returns the member called key, or nil. If there are several, the last one counts.
func (n *node) member(key string) *node {
	if !n.Is(value.KindObject) {
		return nil
	}
	for i := range slices.Backward(n.children) {
		if n.children[i].key == key {
			return &n.children[i]
		}
	}
	return nil
}

// opening is the span to blame for what a value lacks: its first character.
func (n *node) opening() Span {
	if n.Is(value.KindObject | value.KindList) {
		return Span{n.span.Start, n.span.Start + 1}
	}
	return n.span
}

// shapes lets objects with the same keys share one shape.
type shapes map[string]*value.Shape

func (s shapes) convert(written *hujson.Value) node {
	n := node{span: Span{written.StartOffset, written.EndOffset}}
	switch w := written.Value.(type) {
	case hujson.Literal:
		n.Value = literal(w)
	case *hujson.Array:
		n.children = make([]node, len(w.Elements))
		for i := range w.Elements {
			n.children[i] = s.convert(&w.Elements[i])
		}
		n.Value = value.List(valuesOf(n.children)...)
	case *hujson.Object:
		n.children = make([]node, len(w.Members))
		for i := range w.Members {
			key := s.convert(&w.Members[i].Name)
			n.children[i] = s.convert(&w.Members[i].Value)
			n.children[i].key, n.children[i].keySpan = key.AsText(), key.span
		}
		n.Value = s.of(n.children).Object(valuesOf(n.children)...)
	}
	return n
}

func (s shapes) of(members []node) *value.Shape {
	var signature strings.Builder
	for i := range members {
		signature.WriteString(strconv.Itoa(len(members[i].key)) + ":" + members[i].key)
	}
	shape, known := s[signature.String()]
	if !known {
		shape = value.NewShape(namesOf(members, func(n node) string { return n.key })...)
		s[signature.String()] = shape
	}
	return shape
}

func valuesOf(nodes []node) []value.Value {
	values := make([]value.Value, len(nodes))
	for i := range nodes {
		values[i] = nodes[i].Value
	}
	return values
}

func literal(written hujson.Literal) value.Value {
	switch written.Kind() {
	case 'n':
		return value.Null()
	case 't', 'f':
		return value.Bool(written.Bool())
	case '"':
		if bytes.IndexByte(written, '\\') < 0 {
			return value.Text(string(written[1 : len(written)-1]))
		}
		return value.Text(written.String())
	default:
		n, _ := strconv.ParseFloat(string(written), 64) // out of range gives infinity, as in JavaScript
		return value.Number(n)
	}
}
