// Package textfile reads files as people really save them, and says where they are wrong.
//
// [Decode] evens out encodings and line ends. [Text.Tree] and [Unmarshal] read JSON with
// comments and trailing commas. Every mistake is a [Problem] with a line and a column.
package textfile

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/allhands/allhands/game/lang"
)

// Text is a file's content as UTF-8 with LF line ends.
type Text struct {
	Name       string
	Content    string
	lineStarts []int
}

// New wraps content that is already clean, such as an editor's.
func New(name, content string) *Text {
	starts := make([]int, 1, strings.Count(content, "\n")+1)
	for i := range len(content) {
		if content[i] == '\n' {
			starts = append(starts, i+1)
		}
	}
	return &Text{Name: name, Content: content, lineStarts: starts}
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Decode reads UTF-8, UTF-16 or Windows-1252, with or without a byte order mark and
// with any kind of line end. It refuses data that is not text.
func Decode(name string, data []byte) (*Text, error) {
	if from := encodingOf(data); from != nil {
		// These decoders replace what they cannot read, so they do not fail.
		data, _ = from.NewDecoder().Bytes(data)
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return nil, &Problem{File: name, What: lang.P("file.not-text")}
	}
	content := strings.TrimLeft(string(data), "\ufeff")
	content = strings.TrimSuffix(content, "\x1a") // the end-of-file mark of old Windows tools
	return New(name, lineEnds.Replace(content)), nil
}

// encodingOf returns nil for UTF-8.
func encodingOf(data []byte) encoding.Encoding {
	wide := len(data) >= 2
	switch {
	case wide && (data[0] == 0xff && data[1] == 0xfe || data[0] != 0 && data[1] == 0):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case wide && (data[0] == 0xfe && data[1] == 0xff || data[0] == 0 && data[1] != 0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252
	}
	return nil
}

// Position returns the line and column of a byte offset. Both count from 1, and
// columns count characters.
func (t *Text) Position(offset int) (line, column int) {
	offset = min(max(offset, 0), len(t.Content))
	line, _ = slices.BinarySearch(t.lineStarts, offset+1)
	return line, utf8.RuneCountInString(t.Content[t.lineStarts[line-1]:offset]) + 1
}

// At returns a problem located at a byte offset.
func (t *Text) At(offset int, what lang.Phrase) *Problem {
	line, column := t.Position(offset)
	return &Problem{File: t.Name, Line: line, Column: column, Offset: offset, What: what}
}
