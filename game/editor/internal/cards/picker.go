package cards

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/ui"
)

const (
	pickerPadding, optionHeight = 6, 27
	// searchFrom is how many options it takes for a menu to get a field for searching.
	searchFrom = 13
	// gridReach is how far from its middle the grid goes.
	gridReach, gridCell = 4, 26
)

// menu is what a chip offers: options, below a field if it has an entry; or else a grid.
type menu struct {
	options []option
	entry   *entry
	grid    *grid
	// question stands in the empty search field.
	question string
}

func (m *menu) add(o option) { m.options = append(m.options, o) }

type option struct {
	label string
	// code is how the file spells it, and help explains it.
	code              string
	help              lang.Phrase
	ink               pixel.RGBA
	chosen, staysOpen bool
	choose            func()
}

// entry is something to type.
type entry struct {
	text, hint string
	// steps adds buttons that count up and down within a type.
	steps  bool
	within rules.Type
	// accept reports false if the text will not do.
	accept func(text string) bool
}

// grid is a choice of a place around the middle.
type grid struct {
	present image.Point
	choose  func(image.Point)
}

// picker is the menu that is open. It is built anew in each frame, so that it follows its own edits.
type picker struct {
	build  func() menu
	anchor art.Rect
	field  ui.Field
	scroll ui.Scroll
	shown  bool
}

func (p *picker) open(anchor art.Rect, build func() menu) { *p = picker{build: build, anchor: anchor} }

func (p *picker) close() { p.build = nil }

func (v *View) drawPicker(u *ui.UI) {
	p := &v.picker
	if p.build == nil {
		return
	}
	m := p.build()
	u.Modal(func() {
		outside := u.Area(u.Bounds()).Pressed
		if outside && m.entry != nil && p.field.Text != m.entry.text {
			m.entry.accept(p.field.Text) // what was typed is not lost for want of Enter
		}
		if outside || u.Take(ui.KeyEscape) {
			p.close()
		}
		box := p.place(u, m)
		u.Rounded(box.Move(pixel.V(0, 4)).Inset(-3), 12, art.Black.Scaled(0.45))
		u.Panel(box)
		u.Border(box, 10, 1, art.Mix(art.Quiet, art.Edge, 0.4))
		inside := box.Inset(pickerPadding)
		switch {
		case m.grid != nil:
			p.drawGrid(u, inside, m.grid)
		case m.entry != nil:
			p.drawEntry(u, &inside, m.entry)
		case len(m.options) >= searchFrom:
			m.options = p.search(u, &inside, m.question, m.options)
		}
		p.drawOptions(u, inside, m.options)
	})
}

func (o option) height(u *ui.UI, width float64) float64 {
	if o.help.Key == "" {
		return optionHeight
	}
	return optionHeight + art.Small.Height(u.Say(o.help), width-helpInset)
}

// helpInset is how much narrower than its row the explanation of an option is.
const helpInset = 36

// place returns a box below the anchor, or above it if there is more room there. It never covers the anchor.
func (p *picker) place(u *ui.UI, m menu) art.Rect {
	screen, size := u.Bounds().Inset(6), pixel.V(250, 2*pickerPadding)
	for _, o := range m.options {
		size.X = max(size.X, min(art.Strong.Width(o.label)+art.Code.Width(o.code)+80, screen.W/2))
		if o.help.Key != "" {
			size.X = max(size.X, 400)
		}
	}
	for _, o := range m.options {
		size.Y += o.height(u, size.X-2*pickerPadding-ui.ScrollBarWidth)
	}
	switch {
	case m.grid != nil:
		side := (2*gridReach+1)*gridCell + 2.0*pickerPadding
		size = pixel.V(side, side+optionHeight)
	case m.entry != nil:
		size.Y += ui.ControlHeight + optionHeight
	case len(m.options) >= searchFrom:
		size.Y += ui.ControlHeight + pickerPadding
	}
	below, above := screen.Bottom()-p.anchor.Bottom()-4, p.anchor.Y-screen.Y-4
	if size.Y <= below || below >= above {
		return art.R(p.anchor.X, p.anchor.Bottom()+4, size.X, min(size.Y, below)).Within(screen)
	}
	return art.R(p.anchor.X, p.anchor.Y-4-min(size.Y, above), size.X, min(size.Y, above)).Within(screen)
}

func (p *picker) focusOnce(u *ui.UI, text string) {
	if !p.shown {
		p.shown, p.field.Text, p.field.Limit = true, text, 80
		p.field.Focus(u)
	}
}

// search cuts a field off the top of r, and returns the options that match it. Enter takes the first.
func (p *picker) search(u *ui.UI, r *art.Rect, question string, options []option) []option {
	p.focusOnce(u, "")
	p.field.Hint = cmp.Or(question, u.T("editor.cards.search"))
	changed, entered := p.field.Draw(u, r.CutTop(ui.ControlHeight))
	r.CutTop(pickerPadding)
	if changed {
		p.scroll.Offset = 0
	}
	typed := strings.ToLower(strings.TrimSpace(p.field.Text))
	const begins, inName, inHelp, noMatch = 0, 1, 2, 3
	hasEveryWord := func(text string) bool {
		text = strings.ToLower(text)
		return !slices.ContainsFunc(strings.Fields(typed), func(word string) bool { return !strings.Contains(text, word) })
	}
	rank := func(o option) int {
		switch {
		case strings.HasPrefix(strings.ToLower(o.label), typed) || strings.EqualFold(o.code, typed):
			return begins
		case hasEveryWord(o.label + " " + o.code):
			return inName
		case hasEveryWord(o.label + " " + u.Say(o.help)):
			return inHelp
		}
		return noMatch
	}
	options = slices.DeleteFunc(slices.Clone(options), func(o option) bool { return rank(o) == noMatch })
	slices.SortStableFunc(options, func(a, b option) int { return rank(a) - rank(b) })
	if len(options) == 0 {
		u.Label(r.CutTop(optionHeight), u.T("editor.cards.no-match"), art.Small.Centred())
	} else if entered {
		p.take(options[0])
	}
	return options
}

func (p *picker) take(o option) {
	if !o.staysOpen {
		p.close()
	}
	o.choose()
}

func (p *picker) drawOptions(u *ui.UI, r art.Rect, options []option) {
	if len(options) == 0 {
		return
	}
	var taken *option
	p.scroll.Draw(u, r, func(content art.Rect) float64 {
		for i, o := range options {
			row := content.CutTop(o.height(u, r.W-ui.ScrollBarWidth))
			if u.Tile(row, ui.Button{Flat: true, Selected: o.chosen && !o.staysOpen}).Clicked {
				taken = &options[i]
			}
			head := row.CutTop(optionHeight).Pad(4, 0)
			mark := art.Around(head.CutLeft(22).Centre(), 12, 12)
			if o.chosen {
				u.Sprite(ui.IconCheck, mark, ui.Accent)
			} else if o.staysOpen && o.code != "" {
				u.Border(mark, 3, 1, art.Quiet)
			}
			head.CutRight(u.Label(head.Pad(4, 0), o.code, art.Code.In(art.Quiet).Righted()) + ui.Gap)
			u.Label(head, o.label, art.Body.In(cmp.Or(o.ink, art.Ink)))
			u.Paragraph(art.R(head.X, row.Y-4, r.W-ui.ScrollBarWidth-helpInset, 0), u.Say(o.help), art.Small)
		}
		return content.Y
	})
	if taken != nil {
		p.take(*taken)
	}
}

func (p *picker) drawEntry(u *ui.UI, r *art.Rect, e *entry) {
	p.focusOnce(u, e.text)
	row := r.CutTop(ui.ControlHeight)
	u.Label(r.CutTop(optionHeight).Pad(6, 0), e.hint, art.Small)
	done := u.ButtonRight(&row, ui.Button{Icon: ui.IconCheck, Tip: u.T("editor.cards.ok"), Primary: true})
	for by := 1; e.steps && by >= -1; by -= 2 {
		button := ui.Button{Icon: ui.IconPlus, Tip: u.T("editor.cards.one-more")}
		if by < 0 {
			button = ui.Button{Icon: ui.IconMinus, Tip: u.T("editor.cards.one-less")}
		}
		next := Example(e.within)
		numbers, isNumber := readNumbers(p.field.Text, false)
		if isNumber {
			next = value.Number(numbers[0].AsNumber() + float64(by))
		}
		button.Disabled = !e.within.Allows(next)
		if u.ButtonRight(&row, button) && e.accept(next.String()) {
			p.field.Text, p.field.Invalid = next.String(), false
		}
	}
	changed, entered := p.field.Draw(u, row)
	switch {
	case (done || entered) && e.accept(p.field.Text):
		p.close()
	case done || entered || changed:
		p.field.Invalid = !changed
	}
}

func (p *picker) drawGrid(u *ui.UI, r art.Rect, g *grid) {
	caption, about := r.CutBottom(optionHeight), g.present
	for y := -gridReach; y <= gridReach; y++ {
		for x := -gridReach; x <= gridReach; x++ {
			offset, cell := image.Pt(x, y), r.Column(x+gridReach, 2*gridReach+1, 2).Row(y+gridReach, 2*gridReach+1, 2)
			u.Rounded(cell, 5, art.Mix(ui.Sunken, ui.Raised, 1/(1+0.5*float64(min(x*x, y*y)))))
			touch := u.Tile(cell, ui.Button{Flat: true, Selected: offset == g.present})
			u.Name(cell, SayPlace(u.Translator, offset))
			if touch.Hovered || touch.Focused {
				about = offset
			}
			if touch.Clicked {
				p.close()
				g.choose(offset)
			}
		}
	}
	u.Sprite(ui.IconTarget, art.Around(r.Centre(), 16, 16), art.Yellow)
	u.Label(caption, SayPlace(u.Translator, about), art.Body.Centred())
}
