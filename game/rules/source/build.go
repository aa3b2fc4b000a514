package source

import (
	"strconv"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/allhands/allhands/game/rules/value"
)

// builder makes the values of a text that a checker has passed.
type builder struct {
	scanner
	sizes  []int32
	shapes shapes
}

// enter passes over an opening bracket, and returns how many children follow.
func (b *builder) enter() int {
	size := b.sizes[0]
	b.at, b.sizes = b.at+1, b.sizes[1:]
	return int(size)
}

// value reads the next value. If node is not nil, it is filled in.
func (b *builder) value(node *Node) (v value.Value) {
	opener := b.peek()
	start := b.at
	if opener == '[' || opener == '{' {
		v = b.compound(opener == '{', node)
	} else {
		v = scalar(b.literal())
	}
	if node != nil {
		node.Value, node.Span = v, Span{start, b.at}
	}
	return v
}

func (b *builder) compound(isObject bool, node *Node) value.Value {
	items := make([]value.Value, b.enter())
	var keys []string
	if isObject {
		keys = make([]string, len(items))
	}
	if node != nil {
		node.Children = make([]Node, len(items))
	}
	for i := range items {
		var child *Node
		if node != nil {
			child = &node.Children[i]
		}
		if isObject {
			written := b.literal()
			keys[i] = scalar(written).AsText()
			if child != nil {
				child.Key, child.KeySpan = keys[i], Span{b.at - len(written), b.at}
			}
			b.take(':')
		}
		items[i] = b.value(child)
		b.take(',')
	}
	if b.take(']') {
		return value.List(items...)
	}
	b.take('}')
	return b.shapes.of(keys).Object(items...)
}

func scalar(written string) value.Value {
	switch written[0] {
	case 'n':
		return value.Null()
	case 't', 'f':
		return value.Bool(written[0] == 't')
	case '"':
		if !strings.Contains(written, `\`) {
			return value.Text(written[1 : len(written)-1])
		}
		return value.Text(hujson.Literal(written).String())
	}
	n, _ := strconv.ParseFloat(written, 64) // out of range gives infinity, as in JavaScript
	return value.Number(n)
}

// shapes lets objects with the same keys share one shape.
type shapes map[string]*value.Shape

func (s shapes) of(keys []string) *value.Shape {
	signature := make([]byte, 0, 256)
	for _, key := range keys {
		signature = append(append(strconv.AppendInt(signature, int64(len(key)), 10), ':'), key...)
	}
	shape, known := s[string(signature)]
	if !known {
		shape = value.NewShape(keys...)
		s[string(signature)] = shape
	}
	return shape
}
