package replay

import "fmt"

// Digest sums up the outcome of a step. Feed it what the rules promise, such as
// positions and damage, and no internal state: it must come out the same in every
// later release. The zero value is ready to use.
type Digest struct {
	sum uint64
}

// Ints adds whole numbers.
func (d *Digest) Ints(values ...int) {
	for _, value := range values {
		d.sum = (d.sum ^ uint64(value) + 0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9
		d.sum ^= d.sum >> 29
	}
}

// Bool adds a truth value.
func (d *Digest) Bool(value bool) {
	if value {
		d.Ints(1)
	} else {
		d.Ints(0)
	}
}

// Text adds a name.
func (d *Digest) Text(text string) {
	d.Ints(len(text))
	for i := range len(text) {
		d.Ints(int(text[i]))
	}
}

// String returns the eight hexadecimal digits that a file stores.
func (d Digest) String() string { return fmt.Sprintf("%08x", uint32(d.sum>>32)) }
