package cli

import (
	"io"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/allhands/allhands/game/lang"
)

// Terminal is the door through which all that a command prints leaves the program. Apart from line
// ends and tabs, it escapes whatever a terminal would obey, in a form that keeps JSON's meaning.
// It also remembers a failed write, which most commands do not look at.
type Terminal struct {
	mutex sync.Mutex
	to    io.Writer
	begun []byte // the first bytes of a character
	err   error
}

// NewTerminal returns a door that leads to w.
func NewTerminal(w io.Writer) *Terminal { return &Terminal{to: w} }

// Write never fails, so that a command whose reader has gone still saves its work. See [Terminal.Err].
func (t *Terminal) Write(data []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	var shown strings.Builder
	shown.Grow(len(data))
	rest := append(t.begun, data...) //nolint:gocritic // begun is replaced below
	for utf8.FullRune(rest) {
		character, size := utf8.DecodeRune(rest)
		rest = rest[size:]
		if (character < ' ' || character > '~') && character != '\n' && character != '\t' && lang.Acts(character) {
			shown.WriteString(lang.Escaped(character))
		} else {
			shown.WriteRune(character)
		}
	}
	t.begun = append(t.begun[:0], rest...)
	if t.err == nil {
		_, t.err = io.WriteString(t.to, shown.String())
	}
	return len(data), nil
}

// Err returns the first write that failed.
func (t *Terminal) Err() error {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.err
}
