package editor

import (
	"slices"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/ui"
)

// coachHeight stays the same whatever the coach says, so that the text does not jump while one types.
const coachHeight = 84

// drawer is the part below the text: the coach, or the reference.
type drawer struct {
	showsReference bool
	coach          ui.Scroll
	reference      reference
}

// drawDrawer cuts the drawer off the bottom of r.
func (w *Workbench) drawDrawer(u *ui.UI, r *art.Rect) {
	d, remarks := &w.drawer, w.remarks()
	height := max(coachHeight, r.H/7)
	switch {
	case d.showsReference:
		height = r.H * 0.52
	case !w.view.text: // the cards carry the notes themselves
		height = coachHeight/2 + 4
	}
	content := r.CutBottom(height)
	tabs := r.CutBottom(40).Pad(0, 6)

	coach := ui.Button{Label: u.T("editor.coach"), Icon: ui.IconCheck, Flat: true, Selected: !d.showsReference}
	if len(remarks) > 0 {
		coach.Label, coach.Icon = u.T("editor.coach.count", "n", lang.N(len(remarks))), ui.IconWarning
		coach.Color = severityColor(remarks[0].Severity)
	}
	if u.ButtonLeft(&tabs, coach) {
		d.showsReference = false
	}
	reference := ui.Button{
		Label: u.T("editor.reference"), Icon: ui.IconHelp, Tip: "F2", Flat: true, Selected: d.showsReference,
	}
	if u.ButtonLeft(&tabs, reference) || u.Pressed("F2") {
		d.showsReference = !d.showsReference
	}
	w.drawStatus(u, tabs.Pad(4, 0))
	if d.showsReference {
		w.drawReference(u, content)
	} else {
		w.drawCoach(u, content, remarks)
	}
}

// drawStatus says which rule acts, or why the text is not what runs.
func (w *Workbench) drawStatus(u *ui.UI, r art.Rect) {
	var status lang.Phrase
	style := art.Small.Righted()
	switch {
	case w.review.last.set == nil && w.Set() != nil:
		status, style.Color = lang.P("editor.status.stale"), art.Red
	case len(w.Debug.Next) > 0:
		status, style.Color = lang.P("editor.status.next").With("rule", ruleName(w.Set(), w.Debug.Next[0])), nextColor
	case len(w.Debug.Acted) > 0:
		status, style.Color = ruleName(w.Set(), w.Debug.Acted[0]), actedColor
	}
	u.Label(r, u.Say(status), style)
}

func (w *Workbench) drawCoach(u *ui.UI, r art.Rect, remarks []remark) {
	if len(remarks) == 0 {
		content := "editor.coach.cards"
		if w.view.text {
			content = "editor.coach.content"
		}
		u.Paragraph(r.Pad(ui.Gap, 4), u.T(content), art.Small)
		return
	}
	remarks = slices.DeleteFunc(remarks, func(r remark) bool {
		return !w.view.text && r.inPlace && w.cards.ShowsNoteAt(r.span.Start)
	})
	if len(remarks) == 0 {
		u.Paragraph(r.Pad(ui.Gap, 4), u.T("editor.coach.on-cards"), art.Small)
		return
	}
	const iconWidth = 26
	style, placeWidth := art.Small.In(art.Ink), 0.0
	if w.view.text { // cards have no lines to count
		placeWidth = 62
	}
	w.drawer.coach.Draw(u, r.Pad(0, 2), func(content art.Rect) float64 {
		for _, remark := range remarks {
			text := u.Say(remark.What)
			row := content.CutTop(style.Height(text, content.W-iconWidth-placeWidth-4) + 6)
			if row.Intersect(r.Inset(-rowHeight)).Empty() {
				continue
			}
			if u.Tile(row, ui.Button{Flat: true}).Clicked {
				w.goTo(u, remark.span)
			}
			icon := ui.IconWarning
			if remark.Severity == rules.Error {
				icon = ui.IconClose
			}
			row = row.Pad(0, 3)
			u.Sprite(icon, art.R(row.CutLeft(iconWidth).X+6, row.Y+2, 14, 14), severityColor(remark.Severity))
			if w.view.text {
				u.Paragraph(row.CutLeft(placeWidth), lang.N(remark.Line)+":"+lang.N(remark.Column), art.Small)
			}
			row.CutRight(4)
			u.Paragraph(row, text, style)
		}
		return content.Y
	})
}

func (w *Workbench) goTo(u *ui.UI, span rules.Span) {
	w.reveal(span)
	if w.view.text {
		w.doc.Select(span.Start, span.End)
		u.Focus(&w.code.identity)
	}
}
