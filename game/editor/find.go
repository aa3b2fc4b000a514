package editor

import (
	"regexp"
	"sort"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/ui"
)

const (
	longestSought = 100
	// mostMatches are marked and counted. Replacing takes all.
	mostMatches = 9999
)

// finder is the bar that finds and replaces text, in any letter case.
type finder struct {
	showing             bool
	sought, replacement ui.Field
	// matches are those of pattern in text.
	text    string
	pattern *regexp.Regexp
	matches [][]int
}

func (w *Workbench) openFinder(u *ui.UI) {
	f := &w.finder
	w.view.text, f.showing, f.sought.Limit = true, true, longestSought
	start, end := w.doc.Selection()
	if start < end && end-start <= longestSought && w.doc.LineEnd(start) >= end {
		f.sought.Text = w.doc.Selected()
	}
	f.search(w.doc.Text())
	f.sought.Focus(u)
}

func (f *finder) search(text string) {
	f.text, f.matches = text, nil
	pattern, err := regexp.Compile("(?i)" + regexp.QuoteMeta(f.sought.Text))
	if err == nil && f.sought.Text != "" {
		f.pattern, f.matches = pattern, pattern.FindAllStringIndex(text, mostMatches)
	}
}

// from returns the index of the first match that begins at an offset or after it.
func (f *finder) from(offset int) int {
	return sort.Search(len(f.matches), func(i int) bool { return f.matches[i][0] >= offset })
}

func (w *Workbench) goToMatch(i int) {
	count := len(w.finder.matches)
	if count > 0 {
		match := w.finder.matches[(i+count)%count]
		w.doc.Select(match[0], match[1])
		w.code.reveal(rules.Span{Start: match[0], End: match[1]})
	}
}

// drawFinder cuts the bar off the top of r, if it is showing.
func (w *Workbench) drawFinder(u *ui.UI, r *art.Rect) {
	f := &w.finder
	if !f.showing {
		return
	}
	if f.text != w.doc.Text() {
		f.search(w.doc.Text())
	}
	bar := r.CutTop(28)
	r.CutTop(6)
	tool := func(icon *art.Sprite, key string) bool {
		return u.Button(bar.CutRight(28), ui.Button{Icon: icon, Tip: u.T(key), Flat: true})
	}
	if tool(ui.IconClose, "ui.close") || !w.code.completion.open() && u.Take(ui.KeyEscape) {
		f.showing = false
		u.Focus(&w.code.identity)
	}
	if !w.config.ReadOnly {
		replace := ui.Button{Label: u.T("editor.find.replace"), Disabled: len(f.matches) == 0}
		if u.Button(bar.CutRight(replace.Width()-ui.Gap), replace) {
			w.doc.Become(f.pattern.ReplaceAllLiteralString(f.text, f.replacement.Text))
		}
		bar.CutRight(4)
	}
	replacement := art.Rect{}
	if !w.config.ReadOnly {
		replacement = bar.CutRight((bar.W - 120) * 0.45)
	}
	start, end := w.doc.Selection()
	next, previous := tool(ui.IconDown, "editor.find.next"), tool(ui.IconUp, "editor.find.previous")
	count := bar.CutRight(76)
	f.sought.Hint, f.sought.Invalid = u.T("editor.find.hint"), f.sought.Text != "" && len(f.matches) == 0
	changed, entered := f.sought.Draw(u, bar)
	again := entered || u.Pressed("F3")
	switch {
	case changed:
		f.search(w.doc.Text())
		w.goToMatch(f.from(start))
	case previous || again && u.Input().Shift:
		w.goToMatch(f.from(start) - 1)
	case next || again:
		w.goToMatch(f.from(end))
	}
	start, _ = w.doc.Selection()
	u.Label(count, lang.N(min(f.from(start)+1, len(f.matches)))+"/"+lang.N(len(f.matches)), art.Small.Centred())
	if !w.config.ReadOnly {
		f.replacement.Hint = u.T("editor.find.with")
		f.replacement.Draw(u, replacement)
	}
}

func (w *Workbench) markMatches(u *ui.UI) {
	f := &w.finder
	first, end := w.code.visibleRows()
	if !f.showing || f.text != w.doc.Text() || first >= end {
		return
	}
	for _, match := range f.matches[f.from(w.code.rows.All[first].Start):f.from(w.code.rows.All[end-1].End)] {
		for box := range w.code.boxes(rules.Span{Start: match[0], End: match[1]}) {
			u.Rounded(box, 3, art.Yellow.Scaled(0.25))
		}
	}
}
