package editor

import (
	"iter"
	"math"
	"strconv"
	"strings"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/editor/internal/document"
	"github.com/allhands/allhands/game/editor/internal/syntax"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/textedit"
	"github.com/allhands/allhands/game/ui"
)

const (
	rowHeight = 18
	// markWidth is the room for breakpoints, left of the line numbers; valueWidth, for live values on the right.
	markWidth  = 18
	valueWidth = 80
)

var tokenColors = [...]pixel.RGBA{
	syntax.Punctuation: art.Mix(art.Quiet, art.Edge, 0.2),
	syntax.Comment:     art.RGB(0x7b8da6),
	syntax.Key:         art.RGB(0xa9bde0),
	syntax.Text:        art.RGB(0x8fe0b0),
	syntax.Fact:        art.Cyan,
	syntax.Operator:    art.Pink,
	syntax.Name:        art.Yellow,
	syntax.Literal:     art.RGB(0xffa070),
}

// codeView shows and edits the text. Long lines wrap, so it scrolls up and down only.
type codeView struct {
	// The parts of the view, in this frame.
	box, gutter, page, values, bar art.Rect

	text    string // that rows and tokens are of
	columns int
	rows    textedit.Rows
	tokens  syntax.Tokens
	folds   folding

	scroll, scrollGoal float64
	wanted             *rules.Span // to be scrolled into view
	identity           ui.Handle
	focused            bool
	touchedAt          float64
	goalColumn         int
	keepsColumn        bool // the caret is going up and down, and returns to goalColumn where it can
	completion         completion
	copiedLine         string // a line that was copied whole, and so is pasted above the caret's
}

func columnWidth() float64 { return art.Code.Width("0") }

func (v *codeView) layOut(r art.Rect, text string) {
	v.box = r
	r = r.Inset(1)
	digits := 3
	if count := len(v.rows.All); count > 0 {
		digits = max(digits, len(strconv.Itoa(v.rows.All[count-1].Line)))
	}
	v.gutter = r.CutLeft(math.Ceil(markWidth + float64(digits)*columnWidth() + foldWidth + 2))
	v.bar, v.values, v.page = r.CutRight(ui.ScrollBarWidth), r.CutRight(valueWidth), r
	v.wrap(text)
}

func (v *codeView) wrap(text string) {
	columns := int(v.page.W / columnWidth())
	if text != v.text || v.rows.All == nil {
		v.tokens.Scan(text)
		v.folds.follow(textedit.Diff(v.text, text), &v.tokens)
	}
	if text != v.text || columns != v.columns || v.rows.All == nil {
		v.text, v.columns = text, columns
		v.layRows()
	}
}

func (v *codeView) reveal(span rules.Span) { v.wanted = &span }

func (v *codeView) height() float64 { return float64(len(v.rows.All)+2) * rowHeight }

func (v *codeView) settleScroll(u *ui.UI) {
	if v.wanted != nil {
		top, bottom := float64(v.rows.RowOf(v.wanted.Start))*rowHeight, float64(v.rows.RowOf(v.wanted.End)+1)*rowHeight
		v.scrollGoal, v.wanted = min(max(v.scrollGoal, bottom+rowHeight-v.page.H), top-rowHeight), nil
	}
	v.scrollGoal = pixel.Clamp(v.scrollGoal, 0, max(v.height()-v.page.H, 0))
	v.scroll += (v.scrollGoal - v.scroll) * art.Approach(u.Elapsed, 0.14)
	if u.ReducedMotion || v.focused || math.Abs(v.scrollGoal-v.scroll) < 1 {
		v.scroll = v.scrollGoal
	}
}

func (v *codeView) rowTop(row int) float64 {
	return v.page.Y + 4 + float64(row)*rowHeight - math.Round(v.scroll)
}

func (v *codeView) rowAt(y float64) int { return int(math.Floor((y - v.rowTop(0)) / rowHeight)) }

// visibleRows returns the first row in view and the one after the last.
func (v *codeView) visibleRows() (first, end int) {
	return max(v.rowAt(v.page.Y), 0), min(v.rowAt(v.page.Bottom())+1, len(v.rows.All))
}

// shows reports whether any of a span is in view.
func (v *codeView) shows(span rules.Span) bool {
	first, end := v.visibleRows()
	return end > first && span.End > v.rows.All[first].Start && span.Start <= v.rows.All[end-1].End
}

func (v *codeView) x(row, offset int) float64 {
	return v.page.X + float64(v.rows.ColumnOf(row, offset))*columnWidth()
}

// boxes yields the part of each row in view that a span covers.
func (v *codeView) boxes(span rules.Span) iter.Seq[art.Rect] {
	return func(yield func(art.Rect) bool) {
		first, end := v.visibleRows()
		for row := max(first, v.rows.RowOf(span.Start)); row < end && v.rows.All[row].Start < span.End; row++ {
			left := v.x(row, span.Start)
			if !yield(art.R(left, v.rowTop(row), max(v.x(row, span.End)-left, columnWidth()), rowHeight)) {
				return
			}
		}
	}
}

// band returns the whole width of the rows that a span lies in.
func (v *codeView) band(span rules.Span) art.Rect {
	top := v.rowTop(v.rows.RowOf(span.Start))
	return art.R(v.gutter.X, top, v.bar.X-v.gutter.X, v.rowTop(v.rows.RowOf(span.End-1)+1)-top)
}

// draw calls under before it draws the text, and over afterwards, both clipped to the view.
func (v *codeView) draw(u *ui.UI, doc *document.Document, under, over func()) {
	edge := art.Edge
	if v.focused {
		edge = art.Mix(ui.Accent, art.Edge, 0.35)
	}
	u.Box(v.box, 7, ui.Sunken, edge)
	u.Save()
	u.Clip(v.box.Inset(1))
	under()
	if start, end := doc.Selection(); start < end {
		for box := range v.boxes(rules.Span{Start: start, End: end}) {
			u.Fill(box, art.Blue.Scaled(0.32))
		}
	}
	if open, closing, found := v.tokens.Brackets(doc.Caret()); found && v.focused {
		v.frameCharacter(u, open)
		v.frameCharacter(u, closing)
	}
	caretRow := v.rows.RowOf(doc.Caret())
	first, end := v.visibleRows()
	for row := first; row < end; row++ {
		v.drawRow(u, row, v.focused && v.rows.All[row].Line == v.rows.All[caretRow].Line)
	}
	if v.focused && math.Mod(u.Now-v.touchedAt, 1.1) < 0.65 {
		u.Fill(art.R(math.Round(v.x(caretRow, doc.Caret())), v.rowTop(caretRow), 2, rowHeight), art.Ink)
	}
	over()
	u.Restore()
	if u.ScrollBar(v.bar.Pad(0, 3), &v.scroll, v.page.H, v.height()) {
		v.scrollGoal = v.scroll
	}
}

func (v *codeView) frameCharacter(u *ui.UI, offset int) {
	for box := range v.boxes(rules.Span{Start: offset, End: offset + 1}) {
		u.Box(box.Pad(-1, 0), 2, art.White.Scaled(0.1), art.Quiet)
	}
}

func (v *codeView) drawRow(u *ui.UI, row int, hasCaret bool) {
	at, middle := v.rows.All[row], v.rowTop(row)+rowHeight/2
	if row == 0 || v.rows.All[row-1].Line != at.Line {
		style := art.Code.In(art.Mix(art.Quiet, ui.Sunken, 0.35)).Righted()
		if hasCaret {
			style.Color = art.Ink
		}
		u.Text(pixel.V(v.gutter.Right()-foldWidth-2, middle), strconv.Itoa(at.Line), style)
	}
	for _, token := range v.tokens.From(at.Start) {
		if token.Start >= at.End {
			return
		}
		text := strings.ReplaceAll(v.text[max(token.Start, at.Start):min(token.End, at.End)], "\t", textedit.Tab)
		u.Text(pixel.V(v.x(row, token.Start), middle), text, art.Code.In(tokenColors[token.Kind]))
	}
}
