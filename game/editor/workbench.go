// Package editor is the workbench for rule files: cards, text, debugger, coach and
// reference in one panel. It knows a mode only by its [rules.Schema].
//
// A mode makes one with [New], and in each frame:
//
//   - plays by [Workbench.Set], which changes whenever the text is edited into rules without errors;
//   - tells what those rules did in [Workbench.Debug], and pauses where [Workbench.Breakpoint] says;
//   - calls [Workbench.Draw] last, since it may open dialogs;
//   - marks in its world what [Workbench.Pointed] asks about.
//
// It calls [Workbench.Close] when its scene leaves.
package editor

import (
	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/editor/internal/cards"
	"github.com/allhands/allhands/game/editor/internal/document"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/game/ui"
)

// Help is the key of the workbench's text for F1.
const Help = "editor.help"

// Config says whose rules a workbench edits.
type Config struct {
	Schema *rules.Schema
	// Advise, if set, adds the mode's own warnings about rules without errors. It may be called on any goroutine.
	Advise func(*rules.Set) rules.Findings
	// Folder is the workbench's own in the store, for drafts and the player's files.
	Folder string
	// BuiltIns are offered in the menu, by their names. The first is shown on first entry; there must be one.
	BuiltIns []*textfile.Text
	// Pinned keeps to the first of BuiltIns, as a lesson does.
	Pinned bool
	// ReadOnly shows the first of BuiltIns and takes no edits, as a replay does.
	ReadOnly bool
}

// Debug is what the rules of [Workbench.Set] are doing. All of it is optional.
type Debug struct {
	// Explanation gives each condition its live value.
	Explanation *rules.Explanation
	// Acted are the rules that light up, and Next those that are about to act.
	Acted, Next []int
	// Tally tells how often each rule has acted.
	Tally *rules.Tally
	// Notes are findings from running, such as [rules.Tally.Idle], for the coach.
	Notes rules.Findings
}

// Workbench edits and debugs one rule file at a time.
type Workbench struct {
	// Debug is the mode's to fill in. The workbench empties it when Set changes.
	Debug Debug

	app    *game.App
	config Config
	doc    *document.Document
	opened int

	view     viewState
	cards    cards.View
	desk     desk
	finder   finder
	code     codeView
	review   reviewer
	debugger debugger
	files    fileState
	drawer   drawer
}

// New returns a workbench with the document that was open last.
func New(app *game.App, config Config) *Workbench {
	w := &Workbench{app: app, config: config}
	w.restoreView()
	w.reopen()
	return w
}

// Set returns the newest rules of this document that have no errors, or nil if there have been none.
func (w *Workbench) Set() *rules.Set { return w.review.set }

// Name returns the name of the built-in text or the file that is open.
func (w *Workbench) Name() string { return w.doc.Name() }

// Title is Name in the player's language.
func (w *Workbench) Title() string {
	if w.doc.Path != "" {
		return w.Name()
	}
	return w.app.UI().BuiltIn(w.Name())
}

// Opened counts the documents opened so far, so that a mode can start afresh with each.
func (w *Workbench) Opened() int { return w.opened }

// Breakpoint reports whether the player has put one on a rule of Set.
func (w *Workbench) Breakpoint(rule int) bool { return w.debugger.breakpoints[rule] }

// Pointed returns the condition of Debug.Explanation that the pointer was on when last drawn, or nil.
func (w *Workbench) Pointed() *rules.Outcome { return w.debugger.pointed }

// Reveal scrolls a rule of Set into view.
func (w *Workbench) Reveal(rule int) {
	span, kept := w.review.setSpan(w.Set().Rule(rule).Span)
	if kept {
		w.reveal(span)
	}
}

// Replace changes the whole text, as an edit that can be undone.
func (w *Workbench) Replace(text string) { w.doc.Become(text) }

// Adopt is Replace for rules of the game's own, which it shows in the player's language.
func (w *Workbench) Adopt(text *textfile.Text) {
	translated, _ := Translate(text, w.app.UI().Code())
	w.Replace(translated.Content)
}

// Close saves the draft of any unsaved edits.
func (w *Workbench) Close() { w.keepDraft() }

// Draw draws the workbench in r, which should be 480 wide at least, and runs it for a frame.
func (w *Workbench) Draw(u *ui.UI, r art.Rect) {
	w.tendFiles(u)
	inside := u.Panel(r).Inset(-4)
	w.drawToolbar(u, inside.CutTop(ui.ControlHeight))
	inside.CutTop(6)
	w.drawBanner(u, &inside)
	views := inside.CutTop(28)
	inside.CutTop(6)
	w.drawViewChoice(u, &views)
	w.drawTextTools(u, &views)
	w.drawRuleStrip(u, views.Pad(0, 3))
	w.drawDrawer(u, &inside)
	w.view.area = inside
	if w.view.text {
		w.drawText(u, inside)
	} else {
		w.drawCards(u, inside)
	}
	w.cards.Finish(u)
	w.drawPicker(u)
}

func (w *Workbench) drawText(u *ui.UI, r art.Rect) {
	w.drawFinder(u, &r)
	w.code.handle(u, r, w.doc, &w.config)
	w.reviewText(u.Now, typingPause)
	w.code.draw(u, w.doc, func() { w.drawUnderText(u) }, func() { w.drawOverText(u) })
	w.code.drawCompletion(u, w.doc)
}
