package board

import (
	"strings"
	"unicode"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
)

// Parse reads the text of a board, and takes its size from the text. White space
// between rows does not matter, and the closing "." may be missing. An error is
// a [*textfile.Problem].
func Parse(text *textfile.Text) (*Board, error) {
	rows, err := splitRows(text)
	if err != nil {
		return nil, err
	}
	width := rows[0].countEdges()
	switch {
	case rows[0].problem != nil:
		return nil, rows[0].problem
	case width > MaxSize:
		return nil, text.At(rows[0].start, tooLarge())
	case len(rows) > 2*MaxSize+1:
		return nil, text.At(rows[2*MaxSize+1].start, tooLarge())
	}
	b := New(width, len(rows)/2)
	for i := range rows {
		row, y := &rows[i], len(rows)/2-i/2
		if i%2 == 0 {
			row.readEdges(b, y)
		} else {
			row.readSquares(b, y)
		}
		if row.problem != nil {
			return nil, row.problem
		}
	}
	if len(rows) < 3 || len(rows)%2 == 0 {
		return nil, text.At(rows[len(rows)-1].end, lang.P("factory.board.cut-off"))
	}
	return b, nil
}

// UnmarshalText reads the board's text, as [Parse] does.
func (b *Board) UnmarshalText(text []byte) error {
	parsed, err := Parse(textfile.New("", string(text)))
	if err == nil {
		*b = *parsed
	}
	return err
}

func tooLarge() lang.Phrase { return lang.P("factory.board.too-large", "max", lang.N(MaxSize)) }

// splitRows cuts the text at white space, up to the closing dot.
func splitRows(text *textfile.Text) ([]row, error) {
	content := strings.TrimRightFunc(text.Content, unicode.IsSpace)
	content = strings.TrimSuffix(content, ".")
	var rows []row
	for start := 0; len(rows) <= 2*MaxSize+1; {
		gap := strings.IndexFunc(content[start:], func(r rune) bool { return !unicode.IsSpace(r) })
		if gap < 0 {
			break
		}
		start += gap
		end := len(content)
		if length := strings.IndexFunc(content[start:], unicode.IsSpace); length >= 0 {
			end = start + length
		}
		rows = append(rows, row{text: text, start: start, at: start, end: end})
		start = end
	}
	if len(rows) == 0 {
		return nil, text.At(0, lang.P("factory.board.empty"))
	}
	return rows, nil
}

func (r *row) countEdges() int {
	count := 0
	for ; r.more(); count++ {
		r.edge()
	}
	r.at = r.start
	return count
}

// readEdges reads the edges north of the squares with this y.
func (r *row) readEdges(b *Board, y int) {
	for x := 1; x <= b.width && r.expectMore(x-1, b.width); x++ {
		above, below := r.edge()
		b.SetSide(Pos{x, y + 1}, South, above)
		b.SetSide(Pos{x, y}, North, below)
	}
	r.expectEnd(b.width)
}

func (r *row) readSquares(b *Board, y int) {
	for x := 0; x <= b.width; x++ {
		if x > 0 && r.expectMore(x-1, b.width) {
			b.SetFloor(Pos{x, y}, r.floor())
		}
		left, right := r.edge()
		b.SetSide(Pos{x, y}, East, left)
		b.SetSide(Pos{x + 1, y}, West, right)
	}
	r.expectEnd(b.width)
}

func (r *row) expectMore(found, width int) bool {
	if !r.more() {
		r.fail(lang.P("factory.board.short-row", "found", lang.N(found), "width", lang.N(width)))
	}
	return r.more()
}

func (r *row) expectEnd(width int) {
	if r.more() {
		r.fail(lang.P("factory.board.long-row", "width", lang.N(width)))
	}
}
