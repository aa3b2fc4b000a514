// Package textfile reads files as people really save them, and says where they are wrong.
//
// [Decode] evens out encodings and line ends. [Text.Tree] and [Unmarshal] read JSON with
// comments and trailing commas. Every mistake is a [Problem] with a line and a column.
package textfile

import (
	"bytes"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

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

// Decode reads UTF-8, or UTF-16 by its byte order mark, with any kind of line end. It refuses other bytes,
// since one old code page cannot be told from another.
func Decode(name string, data []byte) (*Text, error) { return decodeAs(name, data, transform.Nop) }

// DecodeLatin1 is [Decode] for a format that is Latin-1 unless a byte order mark says otherwise.
func DecodeLatin1(name string, data []byte) (*Text, error) {
	return decodeAs(name, data, charmap.ISO8859_1.NewDecoder())
}

func decodeAs(name string, data []byte, unmarked transform.Transformer) (*Text, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(unmarked), data)
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return nil, &Problem{File: name, What: lang.P("file.not-text")}
	}
	content := strings.TrimLeft(string(data), "\ufeff")
	content = strings.TrimSuffix(content, "\x1a") // the end-of-file mark of old Windows tools
	text := New(name, lineEnds.Replace(content))
	if !utf8.ValidString(text.Content) {
		_, valid, _ := transform.String(encoding.UTF8Validator, text.Content)
		return nil, text.At(valid, lang.P("file.not-utf8"))
	}
	return text, nil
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

// Stem returns the file's name without its folder or its extension.
func (t *Text) Stem() string {
	base := path.Base(strings.ReplaceAll(t.Name, `\`, "/"))
	return strings.TrimSuffix(base, path.Ext(base))
}
