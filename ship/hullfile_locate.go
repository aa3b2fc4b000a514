package ship

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
)

// LocateProblems returns the problems of a design, each at its place in the file
// that the design was read from.
func LocateProblems(text *textfile.Text, d *Design) []*textfile.Problem {
	var located []*textfile.Problem
	for _, p := range d.Problems() {
		switch {
		case p.inCrew:
			located = append(located, text.AtPath("/crew", p.What))
		case len(p.Cells) > 0:
			located = append(located, locate(text, p.Cells[0], p.What))
		default:
			located = append(located, text.AtPath("/deck", p.What))
		}
	}
	return located
}

// locate points at a cell's code inside the text of its row.
func locate(text *textfile.Text, c Cell, what lang.Phrase) *textfile.Problem {
	row := text.AtPath(fmt.Sprintf("/deck/%d", c.Row), what)
	if !strings.HasPrefix(text.Content[row.Offset:], `"`) {
		return row
	}
	start := row.Offset + 1
	line, _, _ := strings.Cut(text.Content[start:], `"`)
	if starts := codeStarts(line); c.Col < len(starts) {
		return text.At(start+len(string([]rune(line)[:starts[c.Col]])), what)
	}
	return row
}

// blankedOut finds a code in a short row that spaces have pushed under a later
// place of the longest row. Its writer meant a gap, which would silently close.
func blankedOut(deck []string) (Cell, bool) {
	var longest []int
	for _, line := range deck {
		if starts := codeStarts(line); len(starts) > len(longest) {
			longest = starts
		}
	}
	for row, line := range deck {
		starts := codeStarts(line)
		if len(starts) == len(longest) {
			continue
		}
		for col, start := range starts {
			if start >= longest[col+1] {
				return Cell{col, row}, true
			}
		}
	}
	return Cell{}, false
}

// codeStarts returns where each code of a row begins, in characters.
func codeStarts(line string) (starts []int) {
	between := true
	for i, r := range []rune(line) {
		if between && !unicode.IsSpace(r) {
			starts = append(starts, i)
		}
		between = unicode.IsSpace(r)
	}
	return starts
}
