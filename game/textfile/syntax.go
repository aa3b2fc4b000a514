package textfile

import (
	"strings"

	"github.com/tailscale/hujson"

	"github.com/allhands/allhands/game/lang"
)

const (
	// MaxNesting is how deep brackets may nest in a JSON file.
	MaxNesting = 1000
	// maxValues bounds the memory of a tree, which takes some hundred bytes for each.
	maxValues = 100_000
)

// Tree parses the text as JSON with comments and trailing commas. The offsets in
// the tree are those of t.Content. An error is a [*Problem].
func (t *Text) Tree() (hujson.Value, error) {
	open := scan(t.Content)
	if open.tooDeep {
		return hujson.Value{}, t.At(open.bracket, lang.P("json.too-deep", "limit", lang.N(MaxNesting)))
	}
	if open.values > maxValues {
		return hujson.Value{}, &Problem{File: t.Name, What: lang.P("json.too-many", "limit", lang.N(maxValues))}
	}
	// hujson wants a line end after a final comment.
	tree, err := hujson.Parse([]byte(t.Content + "\n"))
	if err != nil {
		return hujson.Value{}, t.diagnose(err, open)
	}
	return tree, nil
}

// HoldsMore reports whether JSON has more than most values, or nests too deep to tell. It takes no memory to ask.
func HoldsMore(json string, most int) bool {
	open := scan(json)
	return open.tooDeep || open.values > most
}

// leftOpen holds the offsets of the innermost bracket and the first text that are not closed, or -1.
type leftOpen struct {
	bracket, text int
	tooDeep       bool
	// values counts commas and opening brackets, one of which comes before each value.
	values int
}

func scan(s string) leftOpen {
	open, text, values := []int{-1}, -1, 0
	for i := 0; i < len(s); i++ {
		switch s[i] {
		case '"':
			start := i
			i = stringEnd(s, i)
			if text < 0 && (i == len(s) || s[i] == '\n') {
				text = start
			}
		case '/':
			i = commentEnd(s, i)
		case ',':
			values++
		case '{', '[':
			open, values = append(open, i), values+1
			if len(open) > MaxNesting+1 {
				return leftOpen{i, text, true, values}
			}
		case '}', ']':
			open = open[:max(len(open)-1, 1)]
		}
	}
	return leftOpen{open[len(open)-1], text, false, values}
}

// stringEnd returns the offset of the closing quote, or of the line's end if there is none.
func stringEnd(s string, start int) int {
	for i := start + 1; i < len(s); i++ {
		switch s[i] {
		case '\\':
			i++
		case '"', '\n':
			return i
		}
	}
	return len(s)
}

// commentEnd returns the offset of the comment's last byte, or start if there is no comment.
func commentEnd(s string, start int) int {
	var closer string
	switch {
	case strings.HasPrefix(s[start:], "//"):
		closer = "\n"
	case strings.HasPrefix(s[start:], "/*"):
		closer = "*/"
	default:
		return start
	}
	if n := strings.Index(s[start+2:], closer); n >= 0 {
		return start + 1 + n + len(closer)
	}
	return len(s)
}
