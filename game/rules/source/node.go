// Package source reads JSON with comments into the rule language's values, and tells where each stands.
//
// It does not go through textfile's tree, which takes over a hundred bytes for each value:
// rule and fact files may be large.
package source

import (
	"slices"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/textfile"
)

// MaxValues is how many values [Parse] takes.
const MaxValues = 1_000_000

// Span is a stretch of a text, in bytes, without End itself.
type Span struct{ Start, End int }

// Contains reports whether the byte at offset lies in the span.
func (s Span) Contains(offset int) bool { return s.Start <= offset && offset < s.End }

// Node is a value as it stands in the text.
type Node struct {
	value.Value
	Span Span
	// Key and KeySpan are set in a member of an object.
	Key     string
	KeySpan Span
	// Children are the elements or members, in the order written.
	Children []Node
}

// Member returns the member called key, or nil. If there are several, the last one counts. A nil Node has none.
func (n *Node) Member(key string) *Node {
	if n == nil || !n.Is(value.KindObject) {
		return nil
	}
	for i := range slices.Backward(n.Children) {
		if n.Children[i].Key == key {
			return &n.Children[i]
		}
	}
	return nil
}

// Opening is the span to blame for what a value lacks: its first character.
func (n *Node) Opening() Span {
	if n.Is(value.Compound) {
		return Span{n.Span.Start, n.Span.Start + 1}
	}
	return n.Span
}

// Parse reads a text that holds one value. An error is a [*textfile.Problem].
func Parse(text *textfile.Text) (*Node, error) {
	check := checker{scanner: scanner{text: text.Content}, limit: MaxValues}
	whole := check.value()
	switch {
	case check.values > MaxValues:
		return nil, text.At(check.at, lang.P("rules.limit.values", "limit", lang.N(MaxValues)))
	case !whole || check.peek() != 0 || check.at < len(text.Content):
		return nil, check.problem(text, 0)
	}
	build := builder{scanner: scanner{text: text.Content}, sizes: check.sizes, shapes: shapes{}}
	root := &Node{}
	build.value(root)
	return root, nil
}

// Each reads values that follow each other, as in JSON Lines, and calls found with each and its offset.
// A list stands for its elements. It stops at the first error, which is found's or a [*textfile.Problem].
func Each(text *textfile.Text, found func(v value.Value, offset int) error) error {
	check := checker{scanner: scanner{text: text.Content}, limit: len(text.Content) + 1}
	build := builder{scanner: check.scanner, shapes: shapes{}}
	for {
		check.sizes = check.sizes[:0]
		if !check.value() {
			return check.problem(text, build.at)
		}
		build.sizes = check.sizes
		count, isList := 1, build.peek() == '['
		if isList {
			count = build.enter()
		}
		for range count {
			build.peek()
			offset := build.at
			err := found(build.value(nil), offset)
			if err != nil {
				return err
			}
			build.take(',')
		}
		build.at = check.at
		if check.peek() == 0 && check.at == len(text.Content) {
			return nil
		}
	}
}
