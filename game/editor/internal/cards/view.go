// Package cards shows a rule file as cards, each of which reads as a sentence and is edited through menus.
// It keeps no rules of its own: the text is the only truth, and every edit is an edit of the text.
package cards

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/editor/internal/outline"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/ui"
)

const (
	cardGap = 8
	// measuredCards is how many cards are laid out before they are seen. Later ones are taken to be of guessedHeight.
	measuredCards, guessedHeight = 200, 100
)

// Desk is what the cards lie on. Its offsets and spans are of the text that is shown.
type Desk interface {
	// Edit changes the text, as one step to undo.
	Edit(text string)
	// ShowText turns to the text view, at a place.
	ShowText(rules.Span)
	// Activity tells about the running rule that begins at an offset.
	Activity(offset int) (Activity, bool)
	ToggleBreakpoint(rule int)
	// DrawOutcome draws in box what became of the condition at an offset, whose row is line.
	DrawOutcome(u *ui.UI, line, box art.Rect, offset int)
}

// Activity is what the debugger knows of a rule.
type Activity struct {
	// Rule is its index among those that run.
	Rule int
	// Light is the colour of a rule that acts, and Outline that of one that is about to. Either may be zero.
	Light, Outline pixel.RGBA
	Breakpoint     bool
	Remark         lang.Phrase
}

// Note is something that the coach says about a place.
type Note struct {
	Span  rules.Span
	Text  string
	Color pixel.RGBA
}

// View is the state of the cards.
type View struct {
	Desk     Desk
	Schema   *rules.Schema
	ReadOnly bool

	text  string
	file  *outline.File // nil if the text cannot be shown
	cards []card
	// ruleCards is how many of the cards are rules. Named conditions follow.
	ruleCards int
	preface   string
	width     float64
	words     *lang.Translator

	// notes are those on the cards, as of notesFor.
	notes    []Note
	notesFor string

	scroll ui.Scroll
	wanted func(*card) bool // picks the card to scroll to
	// unfinished picks a new card, which asks for its first condition once it is in view.
	unfinished func(*card) bool
	// inView are the places in the text of the cards whose notes can be read.
	inView []rules.Span
	drag   drag
	picker picker
	// pending waits until the frame has been drawn.
	pending func(*outline.File)
}

// card is a rule or a named condition.
type card struct {
	path outline.Path
	span rules.Span
	// rule counts in file order, and is -1 for a named condition.
	rule          int
	name, comment string
	body          *layout
}

// Show sets the text, and reports whether it can be shown as cards.
func (v *View) Show(text string) bool {
	if text != v.text {
		v.picker.close()
		v.drag = drag{}
		v.read(text)
	}
	return v.file != nil
}

func (v *View) read(text string) {
	file, readable := outline.Open(text)
	v.text, v.file, v.cards = text, nil, nil
	if !readable {
		return
	}
	v.file, v.ruleCards, v.preface = file, file.Len(), file.Preface()
	add := func(path outline.Path, rule int, name, comment string) {
		span := file.Place(file.At(path).Span)
		v.cards = append(v.cards, card{path: path, span: span, rule: rule, name: name, comment: comment})
	}
	comments := file.RuleComments()
	for _, rule := range file.Order() {
		name, written := "", file.Value(file.Rule(rule).To("name"))
		if written.Truthy() {
			name = written.AsText()
		}
		add(file.Rule(rule), rule, name, comments[rule])
	}
	names, found := file.Names()
	if found {
		for i, comment := range file.Comments(names) {
			name := file.At(names).Children[i].Key
			add(names.To(name), -1, name, comment)
		}
	}
}

// Reveal scrolls to the card that holds an offset.
func (v *View) Reveal(offset int) {
	v.wanted = func(c *card) bool { return c.span.Contains(offset) }
}

func (v *View) revealRule(rule int) {
	v.wanted = func(c *card) bool { return c.rule == rule }
}

// ShowsNoteAt reports whether a note about an offset could be read when the cards were last drawn.
func (v *View) ShowsNoteAt(offset int) bool {
	return v.file != nil && slices.ContainsFunc(v.inView, func(card rules.Span) bool { return card.Contains(offset) })
}

// Busy reports whether a menu is open or a card is being dragged.
func (v *View) Busy() bool { return v.picker.build != nil || v.drag.active }

func (v *View) edit(change func(*outline.File)) { v.pending = change }

// Draw draws the cards of a text that can be shown.
func (v *View) Draw(u *ui.UI, r art.Rect, notes []Note) {
	if !v.Busy() || v.notesFor != v.text { // a note that came or went would move the card that is being worked on
		v.notes, v.notesFor = notes, v.text
	}
	width := r.W - ui.ScrollBarWidth
	if width != v.width || u.Translator != v.words {
		v.width, v.words = width, u.Translator
		for i := range v.cards {
			v.cards[i].body = nil
		}
	}
	v.scroll.Draw(u, r, func(content art.Rect) float64 {
		content.W = width
		top := content.Y
		if v.preface != "" {
			u.Flow(&content, v.preface, art.Small, cardGap)
		}
		v.drag.slots, v.inView = v.drag.slots[:0], v.inView[:0]
		for i := range v.cards {
			if i == v.ruleCards {
				v.drawAfterRules(u, &content)
			}
			box := v.place(u, &content, r, i, v.notes)
			if v.wanted != nil && v.wanted(&v.cards[i]) {
				v.scroll.Offset, v.wanted = min(max(v.scroll.Offset, box.Bottom()-top-r.H), box.Y-top), nil
			}
		}
		if len(v.cards) == v.ruleCards {
			v.drawAfterRules(u, &content)
		}
		return content.Y
	})
	v.wanted = nil
	v.drawDrag(u, r)
}

// place cuts a card off the top of content, and draws it if it is in view.
func (v *View) place(u *ui.UI, content *art.Rect, view art.Rect, i int, notes []Note) art.Rect {
	c := &v.cards[i]
	near := content.Y < view.Bottom()+view.H && content.Y > view.Y-view.H
	if c.body == nil && (near || i < measuredCards) {
		c.body = v.layOut(c)
	}
	height := float64(guessedHeight)
	if c.body != nil {
		notes = notesOn(c.span, notes)
		height = v.heightOf(c, notes)
	}
	box := content.CutTop(height)
	content.CutTop(cardGap)
	if c.rule >= 0 {
		v.drag.slots = append(v.drag.slots, box)
	}
	if view.Has(box.At(0.5, 1).Sub(pixel.V(0, 1))) {
		v.inView = append(v.inView, c.span)
	}
	if c.body != nil && near {
		v.drawCard(u, box, i, notes)
	}
	return box
}

func notesOn(span rules.Span, all []Note) (own []Note) {
	for _, note := range all {
		if span.Contains(note.Span.Start) {
			own = append(own, note)
		}
	}
	return own
}

func (v *View) drawAfterRules(u *ui.UI, content *art.Rect) {
	if v.ruleCards == 0 && !v.ReadOnly {
		u.Flow(content, u.T("editor.cards.none"), art.Body.In(art.Quiet), cardGap)
	}
	if !v.ReadOnly {
		row := content.CutTop(ui.ControlHeight)
		content.CutTop(cardGap)
		add := ui.Button{Label: u.T("editor.cards.add-rule"), Icon: ui.IconPlus, Primary: v.ruleCards == 0}
		anchor := art.R(row.X, row.Y, add.Width(), row.H)
		if u.ButtonLeft(&row, add) {
			v.picker.open(anchor, v.newRuleMenu)
		}
		define := ui.Button{Label: u.T("editor.cards.add-name"), Tip: u.T("editor.cards.names.about"), Flat: true}
		if v.ruleCards > 0 && u.ButtonRight(&row, define) {
			v.edit(v.define)
		}
	}
	if len(v.cards) > v.ruleCards {
		u.Label(content.CutTop(28), u.T("editor.cards.names"), art.Strong)
	}
}

// Finish draws the menu that is open, over all else, and makes the edit that the player has asked for.
func (v *View) Finish(u *ui.UI) {
	v.drawPicker(u)
	change := v.pending
	if change == nil {
		return
	}
	v.pending = nil
	change(v.file)
	v.read(v.file.String())
	v.Desk.Edit(v.text)
}
