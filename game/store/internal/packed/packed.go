// Package packed writes bytes as text with 15 bits to a character. A browser counts its storage in
// UTF-16 units, so this holds two and a half times as much as base64 would.
package packed

import (
	"io"
	"strings"
)

const (
	bitsPerCharacter = 15
	// first puts all 32,768 characters above the control codes and below the surrogates.
	first = 0x100
)

// Writer packs what is written to it. The zero value is ready.
type Writer struct {
	text    strings.Builder
	pending uint32
	bits    int
}

// Write never fails.
func (w *Writer) Write(data []byte) (int, error) {
	for _, b := range data {
		w.pending |= uint32(b) << w.bits
		w.bits += 8
		if w.bits >= bitsPerCharacter {
			w.emit()
		}
	}
	return len(data), nil
}

func (w *Writer) emit() {
	w.text.WriteRune(first + rune(w.pending&(1<<bitsPerCharacter-1)))
	w.pending >>= bitsPerCharacter
	w.bits -= bitsPerCharacter
}

// Finish returns the text. Its padding may read back as one more zero byte, so the data must tell its own end.
func (w *Writer) Finish() string {
	if w.bits > 0 {
		w.emit()
	}
	return w.text.String()
}

type reader struct {
	text    *strings.Reader
	pending uint32
	bits    int
}

// NewReader unpacks a text.
func NewReader(text string) io.Reader { return &reader{text: strings.NewReader(text)} }

func (r *reader) Read(data []byte) (int, error) {
	for i := range data {
		if r.bits < 8 {
			character, _, err := r.text.ReadRune()
			if err != nil {
				return i, err
			}
			r.pending |= uint32(character-first) << r.bits
			r.bits += bitsPerCharacter
		}
		data[i] = byte(r.pending)
		r.pending >>= 8
		r.bits -= 8
	}
	return len(data), nil
}
