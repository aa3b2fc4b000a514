package editor

import (
	"strings"

	"github.com/allhands/allhands/game/editor/internal/document"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/game/ui"
)

// clip answers the shortcuts that use the clipboard.
func (v *codeView) clip(key ui.Key, clipboard ui.Clipboard, doc *document.Document, readOnly bool) bool {
	switch {
	case key == "C" || key == "X":
		v.copy(clipboard, doc, key == "X" && !readOnly)
	case key == "V" && !readOnly:
		v.paste(clipboard, doc)
	default:
		return false
	}
	return true
}

// copy takes the caret's whole line if nothing is selected.
func (v *codeView) copy(clipboard ui.Clipboard, doc *document.Document, cut bool) {
	start, end := doc.Selection()
	copied := doc.Selected()
	v.copiedLine = ""
	if start == end {
		start, end = doc.LineStart(start), doc.LineEnd(end)
		copied = doc.Text()[start:end] + "\n"
		v.copiedLine, end = copied, min(end+1, len(doc.Text()))
	}
	clipboard.Copy(copied)
	if cut {
		doc.Replace(start, end, "")
	}
}

// paste gives text the same care as a file: line ends and byte order mark.
func (v *codeView) paste(clipboard ui.Clipboard, doc *document.Document) {
	valid := strings.ToValidUTF8(strings.ReplaceAll(clipboard.Paste(), "\x00", ""), "\ufffd")
	pasted, err := textfile.Decode("", []byte(valid))
	if err != nil {
		return
	}
	if caret := doc.Caret(); pasted.Content == v.copiedLine && doc.Selected() == "" {
		doc.Replace(doc.LineStart(caret), doc.LineStart(caret), pasted.Content)
		doc.MoveTo(caret+len(pasted.Content), false)
	} else {
		doc.Insert(pasted.Content)
	}
}
