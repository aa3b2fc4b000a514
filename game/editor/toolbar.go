package editor

import (
	"path/filepath"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
)

func (w *Workbench) drawToolbar(u *ui.UI, r art.Rect) {
	tool := func(icon *art.Sprite, key string, enabled bool) bool {
		return u.Button(r.CutRight(34), ui.Button{Icon: icon, Tip: u.T(key), Flat: true, Disabled: !enabled})
	}
	follow := ui.Button{Icon: ui.IconTarget, Tip: u.T("editor.follow"), Flat: true, Selected: w.debugger.follow}
	if u.Button(r.CutRight(34), follow) {
		w.debugger.follow = !w.debugger.follow
	}
	if w.config.ReadOnly {
		u.Label(r.Pad(ui.Gap, 0), u.T("editor.read-only", "name", w.Title()), art.Strong)
		return
	}
	r.CutRight(ui.Gap)
	if tool(ui.IconRedo, "editor.redo", w.doc.CanRedo()) || u.Shortcut("Y") {
		w.doc.Redo()
	}
	if tool(ui.IconUndo, "editor.undo", w.doc.CanUndo()) || u.Shortcut("Z") {
		w.doc.Undo()
	}
	r.CutRight(ui.Gap)
	if w.config.Pinned {
		startOver := ui.Button{Label: u.T("editor.start-over"), Icon: ui.IconRestart, Disabled: !w.doc.Unsaved()}
		if u.ButtonLeft(&r, startOver) {
			w.doc.Revert()
		}
		return
	}
	switch {
	case u.Input().Shift && u.Shortcut("S"):
		w.askToSave()
	case tool(ui.IconSave, "editor.save", true) || u.Shortcut("S"):
		w.save()
	}
	if tool(ui.IconFolder, "editor.open", true) || u.Shortcut("O") {
		w.askToOpen()
	}
	r.CutRight(ui.Gap)
	w.drawFileMenu(u, r.CutLeft(min(r.W, 280)))
}

func (w *Workbench) drawFileMenu(u *ui.UI, r art.Rect) {
	var labels []string
	var actions []func()
	current := -1
	add := func(label string, isOpen bool, action func()) {
		if isOpen {
			current = len(labels)
		}
		labels, actions = append(labels, label), append(actions, action)
	}
	for _, text := range w.config.BuiltIns {
		label := u.T("editor.built-in", "name", u.BuiltIn(text.Name))
		add(label, w.doc.BuiltIn == text.Name, func() { w.OpenBuiltIn(text.Name) })
	}
	for _, path := range w.files.Recent {
		add(filepath.Base(path), w.doc.Path == path, func() { w.OpenFile(path) })
	}
	for _, name := range w.files.untitled {
		add(u.T("editor.draft", "name", name), w.doc.BuiltIn == name, func() { w.OpenBuiltIn(name) })
	}
	add(u.T("editor.new"), false, w.openNew)
	add(u.T("editor.save-as"), false, w.askToSave)
	button := ui.Button{Label: w.Title(), Icon: ui.IconFile, Tip: w.doc.Path}
	if w.doc.Unsaved() {
		add(u.T("editor.revert"), false, w.doc.Revert)
		button.Label, button.Icon = u.T("editor.edited", "name", w.Title()), ui.IconEdit
	}
	if item, picked := w.files.menu.Draw(u, r, button, current, labels...); picked {
		actions[item]()
	}
}

// drawBanner cuts a question about the file off the top of r, if there is one.
func (w *Workbench) drawBanner(u *ui.UI, r *art.Rect) {
	w.files.restored = w.files.restored && w.doc.Unsaved() && !w.doc.CanUndo()
	switch {
	case w.doc.Rival != nil:
		keep, answered := banner(u, r, art.Amber, "editor.conflict", "editor.keep-mine", "editor.load-theirs")
		if answered {
			w.app.Report(w.doc.Settle(!keep))
		}
	case w.files.restored && w.free():
		keep, answered := banner(u, r, ui.Accent, "editor.restored", "editor.keep-mine", "editor.revert")
		w.files.restored = !answered
		if answered && !keep {
			w.doc.Revert()
		}
	}
}

func banner(u *ui.UI, r *art.Rect, color pixel.RGBA, textKey, yesKey, noKey string) (yes, answered bool) {
	text, style := u.T(textKey), art.Small.In(art.Ink)
	yesButton, noButton := ui.Button{Label: u.T(yesKey)}, ui.Button{Label: u.T(noKey)}
	width := r.W - yesButton.Width() - noButton.Width() - 4*ui.Gap
	height := style.Height(text, width)
	box := r.CutTop(max(height, 28) + 12)
	r.CutTop(6)
	u.Box(box, 7, art.Mix(art.Panel, color, 0.12), color.Scaled(0.6))
	u.Paragraph(art.R(box.X+ui.Gap, box.Centre().Y-height/2, width, height), text, style)
	row := box.Pad(6, (box.H-28)/2)
	no := u.ButtonRight(&row, noButton)
	yes = u.ButtonRight(&row, yesButton)
	return yes, yes || no
}
