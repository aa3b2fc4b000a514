// Package value holds the values that rules work on: those of JSON, plus
// undefined. They convert and compare as in JavaScript, because that is what
// rule files mean.
//
// Values are immutable, so goroutines may share them. Building a scalar never
// allocates; lists and objects are best built once and reused.
package value

// Kind is the type of a value. Kinds are bits, so that one Kind can also stand
// for a set of them, such as KindText|KindNull.
type Kind uint8

// The kinds of value.
const (
	KindUndefined Kind = 1 << iota
	KindNull
	KindBool
	KindNumber
	KindText
	KindList
	KindObject
)

// Sets of kinds that JavaScript treats alike.
const (
	Nothing  = KindNull | KindUndefined
	Compound = KindList | KindObject
	// Textual values are compared and added as texts.
	Textual = KindText | Compound
)

// Value is one value. The zero Value is undefined, which is not the same as null.
type Value struct {
	kind   Kind // 0 stands for undefined
	number float64
	text   string
	node   *node
}

// Null returns JSON's null.
func Null() Value { return Value{kind: KindNull} }

// Bool returns true or false.
func Bool(b bool) Value {
	if b {
		return Value{kind: KindBool, number: 1}
	}
	return Value{kind: KindBool}
}

// Number returns the number n.
func Number(n float64) Value { return Value{kind: KindNumber, number: n} }

// Int returns the number n.
func Int(n int) Value { return Number(float64(n)) }

// Text returns the text s.
func Text(s string) Value { return Value{kind: KindText, text: s} }

// Kind returns the type of v.
func (v Value) Kind() Kind { return max(v.kind, KindUndefined) }

// Is reports whether v is of one of the kinds.
func (v Value) Is(kinds Kind) bool { return v.Kind()&kinds != 0 }

// Truthy reports whether v is anything but undefined, null, false, 0 and "".
func (v Value) Truthy() bool {
	return v.number > 0 || v.number < 0 || v.text != "" || v.node != nil
}

// Float returns the number in v and whether v is one. It converts nothing.
func (v *Value) Float() (float64, bool) { return v.number, v.kind == KindNumber }

// Same reports whether v and w are strictly equal: nothing is converted, and a
// list or object equals only itself, not one that looks like it.
func (v *Value) Same(w *Value) bool {
	if v.kind == KindText {
		return w.kind == KindText && v.text == w.text
	}
	return v.kind == w.kind && v.number == w.number && v.node == w.node
}

// Size estimates the work of reading all of v: one for each value in it and
// for each eight bytes of text. It takes constant time.
func (v Value) Size() int {
	if v.node != nil {
		return v.node.size
	}
	return 1 + len(v.text)/8
}
