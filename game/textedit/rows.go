package textedit

import (
	"sort"
	"strings"
	"unicode/utf8"
)

// Row is a line as shown, or a part of one that is too long.
type Row struct {
	Start, End int
	// Line counts from 1. Indent is the columns left blank before a row that continues a line.
	Line, Indent int
}

// Rows is a whole text, wrapped.
type Rows struct {
	text string
	All  []Row
}

// Wrap breaks text into rows of at most so many columns: after a comma where it can, or else a space.
func Wrap(text string, columns int) Rows {
	rows := Rows{text, make([]Row, 0, strings.Count(text, "\n")+1)}
	columns = max(columns, 8)
	start, number := 0, 0
	for line := range strings.SplitSeq(text, "\n") {
		number++
		hanging := min(Columns(line[:len(line)-len(strings.TrimLeft(line, " \t"))])+1, columns/2)
		for indent := 0; ; indent = hanging {
			length := breakAt(line, columns-indent)
			rows.All = append(rows.All, Row{start, start + length, number, indent})
			start, line = start+length, line[length:]
			if line == "" {
				break
			}
		}
		start++
	}
	return rows
}

func breakAt(line string, columns int) int {
	end := fit(line, columns)
	if end == len(line) {
		return end
	}
	for _, after := range []string{", ", ",", " "} {
		if i := strings.LastIndex(line[:end], after); i > end/3 && strings.TrimSpace(line[:i]) != "" {
			return i + len(after)
		}
	}
	return end
}

// Tab is how a tab is shown.
const Tab = "  "

// Columns returns how wide a text is.
func Columns(text string) int {
	return utf8.RuneCountInString(text) + (len(Tab)-1)*strings.Count(text, "\t")
}

// fit returns how many bytes of text fit into so many columns.
func fit(text string, columns int) int {
	for i, r := range text {
		columns--
		if r == '\t' {
			columns -= len(Tab) - 1
		}
		if columns < 0 {
			return i
		}
	}
	return len(text)
}

// RowOf returns the row in which an offset is shown.
func (r Rows) RowOf(offset int) int {
	return sort.Search(len(r.All), func(i int) bool { return r.All[i].Start > offset }) - 1
}

// ColumnOf returns the column of an offset in a row. An offset outside the row counts as its nearer end.
func (r Rows) ColumnOf(row, offset int) int {
	at := r.All[row]
	return at.Indent + Columns(r.text[at.Start:min(max(offset, at.Start), at.End)])
}

// OffsetAt returns the offset shown nearest to a row and column.
func (r Rows) OffsetAt(row, column int) int {
	switch {
	case row < 0:
		return 0
	case row >= len(r.All):
		return len(r.text)
	}
	at := r.All[row]
	text := r.text[at.Start:at.End]
	if row+1 < len(r.All) && r.All[row+1].Start == at.End {
		_, last := utf8.DecodeLastRuneInString(text)
		text = text[:len(text)-last] // the end of a wrapped row is the start of the next
	}
	return at.Start + fit(text, column-at.Indent)
}
