package editor

import (
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/editor/internal/document"
	"github.com/allhands/allhands/game/editor/internal/syntax"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/ui"
)

const (
	completionRows      = 7
	completionRowHeight = 22
	completionWidth     = 320
)

// completion is the list of words under the caret. The zero value is closed.
type completion struct {
	syntax.Completion
	text   string // that it is for
	chosen int
}

func (c *completion) open() bool { return len(c.Suggestions) > 0 }

// suggest opens the list. Unasked, it does so only inside quotes.
func (v *codeView) suggest(doc *document.Document, schema *rules.Schema, asked bool) {
	v.wrap(doc.Text())
	v.completion = completion{Completion: v.tokens.Complete(doc.Caret(), schema), text: doc.Text()}
	if !asked && v.completion.Opener != "" {
		v.completion = completion{}
	}
}

// stroke reports whether the list used the key.
func (c *completion) stroke(key ui.Key, doc *document.Document) bool {
	if !c.open() || c.text != doc.Text() {
		return false
	}
	switch count := len(c.Suggestions); key {
	case ui.KeyUp:
		c.chosen = (c.chosen + count - 1) % count
	case ui.KeyDown:
		c.chosen = (c.chosen + 1) % count
	case ui.KeyEnter, ui.KeyTab:
		c.accept(doc, c.chosen)
	case ui.KeyEscape:
		*c = completion{}
	default:
		return false
	}
	return true
}

func (c *completion) accept(doc *document.Document, i int) {
	s, end := c.Suggestions[i], c.End
	if s.Closer == "" {
		end = doc.Caret() // a decorator goes before what follows
	}
	doc.Replace(c.Start, end, c.Opener+s.Word+s.Closer)
	*c = completion{}
}

func (v *codeView) drawCompletion(u *ui.UI, doc *document.Document) {
	c := &v.completion
	if !c.open() || c.text != doc.Text() {
		*c = completion{}
		return
	}
	help, style := u.Say(c.Suggestions[c.chosen].Help), art.Small
	shown := min(len(c.Suggestions), completionRows)
	row := v.rows.RowOf(c.Start)
	box := art.R(v.x(row, c.Start)-12, v.rowTop(row+1)+2, completionWidth, float64(shown)*completionRowHeight+8)
	if help != "" {
		box.H += style.Height(help, box.W-24) + 12
	}
	if box.Bottom() > u.Bounds().H-4 {
		box.Y -= box.H + rowHeight + 4
	}
	box = box.Within(u.Bounds().Inset(4))
	u.Cover(box)
	u.Box(box, 7, ui.Raised, art.Mix(art.Quiet, art.Edge, 0.5))
	inside, picked := box.Inset(4), -1
	first := min(max(c.chosen-shown/2, 0), len(c.Suggestions)-shown)
	for i := first; i < first+shown; i++ {
		line := inside.CutTop(completionRowHeight)
		touch := u.Area(line)
		if touch.Pressed {
			picked = i
		}
		if i == c.chosen || touch.Hovered {
			u.Rounded(line, 4, ui.Accent.Scaled(0.22))
		}
		u.Label(line.Pad(8, 0), c.Suggestions[i].Word, art.Code)
	}
	if help != "" {
		u.Fill(art.R(inside.X, inside.Y+4, inside.W, 1), art.Edge)
		u.Paragraph(inside.Pad(8, 9), help, style)
	}
	if picked >= 0 {
		c.accept(doc, picked)
		u.Focus(&v.identity)
	} else if !v.focused {
		*c = completion{}
	}
}
