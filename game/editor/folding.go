package editor

import (
	"regexp"
	"slices"
	"sort"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/editor/internal/document"
	"github.com/allhands/allhands/game/editor/internal/syntax"
	"github.com/allhands/allhands/game/textedit"
	"github.com/allhands/allhands/game/ui"
)

// foldWidth is the room for the arrows between the line numbers and the text.
const foldWidth = 14

// folding is which brackets can hide their lines, and which do.
type folding struct {
	all []syntax.Fold
	// closed holds the offsets of opening brackets.
	closed map[int]bool
}

// follow keeps the folds on their brackets through an edit.
func (f *folding) follow(change textedit.Change, tokens *syntax.Tokens) {
	was := f.closed
	f.all, f.closed = tokens.Folds(), map[int]bool{}
	for opener := range was {
		now, kept := change.Map(opener)
		if kept {
			f.closed[now] = true
		}
	}
}

func (v *codeView) layRows() {
	v.rows = textedit.Wrap(v.text, v.columns)
	if len(v.folds.closed) == 0 {
		return
	}
	folds, hiddenUpTo := v.folds.all, -1
	v.rows.All = slices.DeleteFunc(v.rows.All, func(row textedit.Row) bool {
		for ; len(folds) > 0 && folds[0].Start <= row.Start; folds = folds[1:] {
			if v.folds.closed[folds[0].Opener] {
				hiddenUpTo = max(hiddenUpTo, folds[0].End)
			}
		}
		return row.Start <= hiddenUpTo
	})
}

// unfoldAt opens whatever hides an offset.
func (v *codeView) unfoldAt(offset int) {
	closed := len(v.folds.closed)
	for i := 0; closed > 0 && i < len(v.folds.all); i++ {
		fold := v.folds.all[i]
		if fold.Start <= offset && offset <= fold.End {
			delete(v.folds.closed, fold.Opener)
		}
	}
	if len(v.folds.closed) < closed {
		v.layRows()
	}
}

func (v *codeView) fold(doc *document.Document, fold syntax.Fold) {
	v.folds.closed[fold.Opener] = true
	if fold.Start <= doc.Caret() && doc.Caret() <= fold.End {
		doc.MoveTo(fold.Start-1, false)
	}
}

// foldAll closes every rule and named condition or, if anything is closed, opens all.
func (v *codeView) foldAll(doc *document.Document) {
	defer v.layRows()
	if len(v.folds.closed) > 0 {
		clear(v.folds.closed)
		return
	}
	depth := 1
	if len(v.folds.all) > 0 && v.text[v.folds.all[0].Opener] == '{' {
		depth = 2
	}
	for _, fold := range v.folds.all {
		if fold.Depth == depth {
			v.fold(doc, fold)
		}
	}
}

var leadingName = regexp.MustCompile(`^\s*"name"\s*:\s*"((?:[^"\\\n]|\\.){1,80})"`)

// hiddenName returns the name that a folded rule begins with, so that such rules can be told apart.
func hiddenName(hidden string) string {
	found := leadingName.FindStringSubmatch(hidden)
	if found == nil {
		return ""
	}
	return found[1]
}

// drawFolds draws an arrow beside each line that can be folded, and a mark after each that is.
func (v *codeView) drawFolds(u *ui.UI, doc *document.Document) {
	first, end := v.visibleRows()
	if first >= end {
		return
	}
	all, changed := v.folds.all, false
	from := sort.Search(len(all), func(i int) bool { return all[i].Opener >= v.rows.All[first].Start })
	for _, fold := range all[from:] {
		row := v.rows.RowOf(fold.Opener)
		if fold.Opener > v.rows.All[end-1].End {
			break
		}
		if fold.Opener > v.rows.All[row].End { // it lies in a closed one
			continue
		}
		arrow, closed := art.R(v.page.X-foldWidth, v.rowTop(row), foldWidth, rowHeight), v.folds.closed[fold.Opener]
		touch, icon, ink := u.Area(arrow), ui.IconDown, art.Quiet.Scaled(0.55)
		if closed {
			icon, ink = ui.IconNext, ui.Accent
			last := v.rows.RowOf(fold.Start - 1)
			mark := art.R(v.x(last, fold.Start-1)+4, v.rowTop(last)+3, 24, rowHeight-6)
			u.Rounded(mark, 4, ui.Accent.Scaled(0.25))
			u.Text(mark.Centre().Sub(pixel.V(0, 3)), "…", art.Code.Centred())
			title := art.R(mark.Right()+ui.Gap, mark.Y, v.page.Right()-mark.Right()-ui.Gap, mark.H)
			u.Label(title, hiddenName(doc.Text()[fold.Start:fold.End]), art.Small)
			touch.Pressed = u.Area(mark).Pressed || touch.Pressed
		}
		if touch.Hovered {
			u.Cursor, ink = ui.CursorHand, art.Ink
		}
		u.Sprite(icon, art.Around(arrow.Centre(), 9, 9), ink)
		if touch.Pressed && closed {
			delete(v.folds.closed, fold.Opener)
		} else if touch.Pressed {
			v.fold(doc, fold)
		}
		changed = changed || touch.Pressed
	}
	if changed {
		v.layRows()
	}
}
