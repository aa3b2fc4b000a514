package game

import (
	"strings"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
)

// OpenHelp shows the present scene's help, as F1 does.
func (a *App) OpenHelp() {
	var keys []string
	if helper, ok := a.Scene().(Helper); ok {
		keys = append(keys, helper.Help()...)
	}
	keys = append(keys, "help.everywhere")
	var scroll ui.Scroll
	height := 0.0
	a.dialogs = append(a.dialogs, func(u *ui.UI) (done bool) {
		u.Save()
		defer u.Restore()
		if height == 0 {
			u.Fade(0) // the first frame only measures
		}
		return u.Dialog(u.T("help.title"), 720, min(ui.DialogChrome+height+1, 720), func(inside art.Rect) {
			scroll.Draw(u, inside, func(content art.Rect) float64 {
				top := content.Y
				for _, key := range keys {
					drawHelpText(u, &content, u.T(key))
				}
				height = content.Y - top - ui.Margin
				return top + height
			})
			done = u.Pressed("F1")
		}) || done
	})
}

func drawHelpText(u *ui.UI, content *art.Rect, text string) {
	if heading, rest, ok := strings.Cut(text, "\n"); ok && !strings.Contains(heading, "\t") {
		u.Flow(content, heading, art.Strong.In(ui.Accent), 4)
		text = rest
	}
	for line := range strings.SplitSeq(text, "\n") {
		keys, effect, isControl := strings.Cut(line, "\t")
		if !isControl {
			u.Flow(content, line, art.Body, 4)
			continue
		}
		row := *content
		keysHeight := u.Paragraph(row.CutLeft(min(220, row.W*0.4)), keys, art.Strong)
		row.CutLeft(ui.Gap)
		content.CutTop(max(keysHeight, u.Paragraph(row, effect, art.Body)) + 3)
	}
	content.CutTop(ui.Margin)
}

// HelpButton cuts a button that opens the help off the right of a bar.
func (a *App) HelpButton(bar *art.Rect) {
	if u := a.UI(); u.ButtonRight(bar, ui.Button{Icon: ui.IconHelp, Tip: u.T("tool.help.tip")}) {
		a.OpenHelp()
	}
}
