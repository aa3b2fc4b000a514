package value

import (
	"cmp"
	"slices"

	"github.com/allhands/allhands/game/rules/internal/numeral"
)

// node is the content of a list or an object. Its address is its identity.
type node struct {
	items []Value
	shape *Shape // nil in a list
	size  int
}

// maxSize keeps sums of sizes clear of overflow where int has 32 bits.
const maxSize = 1 << 26

func newNode(items []Value, shape *Shape) *node {
	n := &node{items: items, shape: shape, size: 1}
	for _, item := range items {
		n.size = min(n.size+item.Size(), maxSize)
	}
	return n
}

// List returns a new list. It keeps items, which must not change afterwards.
func List(items ...Value) Value { return Value{kind: KindList, node: newNode(items, nil)} }

// Shape is the keys of an object. Objects with the same keys can share one,
// so that a reader looks a key up once for all of them.
type Shape struct {
	keys  []string
	index map[string]int
	place []int // where in keys each of the keys given to NewShape went
}

// NewShape returns the shape of an object whose keys were written in this
// order. As in JavaScript, keys that are indexes come first, ascending, and a
// repeated key keeps its first place and its last value.
func NewShape(written ...string) *Shape {
	s := &Shape{keys: make([]string, 0, len(written)), place: make([]int, len(written))}
	if len(written) > fewKeys {
		s.index = make(map[string]int, len(written))
	}
	byRank := func(a, b string) int { return cmp.Compare(keyRank(a), keyRank(b)) }
	ordered := written
	if !slices.IsSortedFunc(written, byRank) {
		ordered = slices.SortedStableFunc(slices.Values(written), byRank)
	}
	for _, key := range ordered {
		_, repeated := s.Find(key)
		if !repeated && s.index != nil {
			s.index[key] = len(s.keys)
		}
		if !repeated {
			s.keys = append(s.keys, key)
		}
	}
	for i, key := range written {
		s.place[i], _ = s.Find(key)
	}
	return s
}

// fewKeys is how many keys are searched one by one, which spares a small object its map.
const fewKeys = 8

func keyRank(key string) int64 {
	if index, ok := numeral.Index(key); ok {
		return index
	}
	return 1 << 32
}

// Object returns a new object of this shape, with one value for each key given
// to NewShape, in that order.
func (s *Shape) Object(values ...Value) Value {
	items := make([]Value, len(s.keys))
	for i, v := range values {
		items[s.place[i]] = v
	}
	return Value{kind: KindObject, node: newNode(items, s)}
}

// Find returns where the member called key is among an object's Items.
func (s *Shape) Find(key string) (int, bool) {
	if s.index == nil {
		i := slices.Index(s.keys, key)
		return i, i >= 0
	}
	i, ok := s.index[key]
	return i, ok
}

// Shape returns the shape of an object, and nil for any other value.
func (v Value) Shape() *Shape {
	if v.node == nil {
		return nil
	}
	return v.node.shape
}

// Keys returns the keys of an object, in the order of its Items. Do not change them.
func (v Value) Keys() []string {
	if shape := v.Shape(); shape != nil {
		return shape.keys
	}
	return nil
}

// Items returns the elements of a list or the members of an object. Do not change them.
func (v Value) Items() []Value {
	if v.node == nil {
		return nil
	}
	return v.node.items
}

// Get returns an object's member, or undefined if there is none.
func (v Value) Get(key string) Value {
	if shape := v.Shape(); shape != nil {
		if i, ok := shape.Find(key); ok {
			return v.node.items[i]
		}
	}
	return Value{}
}

// WithItems returns a new list or object like v that holds items in place of
// its Items. It keeps items.
func (v Value) WithItems(items []Value) Value {
	return Value{kind: v.kind, node: newNode(items, v.Shape())}
}
