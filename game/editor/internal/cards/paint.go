package cards

import (
	"cmp"
	"strconv"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/editor/internal/outline"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/ui"
)

const (
	headHeight, cardRadius = 30, 8
	cardPadding, noteInset = 8, 22
)

var (
	cardFill = art.Mix(art.Panel, ui.Raised, 0.55)
	gripIcon = ui.NewIcon(func(p art.Pen) {
		for _, y := range []float64{3, 8, 13} {
			p.Circle(5.5, y, 1.3).Circle(10.5, y, 1.3)
		}
		p.Paint(art.White)
	})
	moreIcon = ui.NewIcon(func(p art.Pen) { p.Circle(3, 8, 1.4).Circle(8, 8, 1.4).Circle(13, 8, 1.4).Paint(art.White) })
)

func (v *View) heightOf(c *card, notes []Note) float64 {
	height := headHeight + c.body.height() + cardPadding/2
	if c.comment != "" {
		height += art.Small.Height(c.comment, v.width-4*cardPadding) + 4
	}
	for _, note := range notes {
		height += art.Small.Height(note.Text, v.width-2*cardPadding-noteInset) + 5
	}
	return height
}

func (v *View) titleOf(c *card) string { return cmp.Or(c.name, v.words.T("editor.cards.unnamed")) }

func (v *View) drawCard(u *ui.UI, box art.Rect, position int, notes []Note) {
	c := &v.cards[position]
	activity, runs := v.Desk.Activity(c.span.Start)
	if !runs {
		activity.Rule = -1
	}
	fill, edge := cardFill, art.Edge
	if activity.Light.A > 0 {
		fill, edge = art.Mix(fill, activity.Light, 0.13), activity.Light
	}
	u.Box(box, cardRadius, fill, cmp.Or(activity.Outline, edge))
	v.drawHead(u, box.CutTop(headHeight), position, activity)

	u.Save()
	defer u.Restore()
	if c.rule >= 0 && v.file.Off(c.rule) || v.drag.active && v.drag.from == position {
		u.Fade(0.4)
	}
	box = box.Pad(cardPadding, 0)
	if c.comment != "" {
		box.CutTop(u.Paragraph(box.Pad(cardPadding, 0), c.comment, art.Small) + 4)
	}
	origin := box.CutTop(c.body.height()).Min()
	v.drawBody(u, c.body, origin, notes)
	if v.wanted == nil && v.unfinished != nil && v.unfinished(c) {
		v.unfinished = nil
		body := art.R(origin.X+leadWidth, origin.Y, 0, c.body.height())
		v.picker.open(body, func() menu { return v.firstConditionMenu(c.path) })
	}
	for _, note := range notes {
		text := box
		u.Sprite(ui.IconWarning, art.R(text.CutLeft(noteInset).X+2, box.Y+2, 14, 14), note.Color)
		box.CutTop(u.Paragraph(text, note.Text, art.Small.In(art.Mix(note.Color, art.Ink, 0.4))) + 5)
	}
}

func (v *View) drawHead(u *ui.UI, r art.Rect, position int, activity Activity) {
	c := &v.cards[position]
	isRule := c.rule >= 0
	if isRule && !v.ReadOnly {
		v.drawGrip(u, r, position)
	}
	r = r.Pad(4, 3)
	r.CutLeft(18)
	more := r.CutRight(menuWidth + 4)
	if u.Button(more, ui.Button{Icon: moreIcon, Tip: u.T("editor.cards.more"), Flat: true}) {
		v.picker.open(more, func() menu { return v.cardMenu(position) })
	}
	if isRule && !v.ReadOnly && v.file.Value(c.path).Is(value.KindObject) {
		v.drawSwitch(u, r.CutRight(38), c.rule)
	}
	if activity.Rule >= 0 {
		v.drawBreakpoint(u, r.CutRight(22), activity)
		r.CutLeft(u.Label(r, lang.N(activity.Rule+1), art.Strong.In(cmp.Or(activity.Light, art.Quiet))) + 2)
	}
	style := art.Strong
	switch {
	case !isRule:
		style.Color = nameInk
	case c.name == "" || v.file.Off(c.rule):
		style.Color = art.Quiet
	}
	title := chip{text: v.titleOf(c), style: style, bare: true, tip: u.T("editor.cards.rename")}
	title.box = r.CutLeft(min(style.Width(title.text)+2*chipPadding+1, r.W))
	title.menu = func() menu { return v.nameMenu(position) }
	v.drawChip(u, title, pixel.ZV)
	if !isRule {
		return
	}
	about := u.T("editor.cards.priority", "n", strconv.FormatFloat(v.file.Priority(c.rule), 'f', -1, 64))
	if activity.Remark.Key != "" {
		about = u.Say(activity.Remark)
	}
	if art.Small.Width(about)+ui.Gap < r.W {
		u.Label(r.Pad(4, 0), about, art.Small.Righted())
	}
}

func (v *View) drawGrip(u *ui.UI, head art.Rect, position int) {
	touch, ink := u.Area(head), art.Quiet.Scaled(0.6)
	if touch.Hovered {
		u.Cursor, ink = ui.CursorMove, art.Ink
	}
	if touch.Dragging && touch.Held && touch.Drag != pixel.ZV {
		v.drag.active, v.drag.from = true, position
	}
	grip := head.CutLeft(22)
	u.Sprite(gripIcon, art.Around(grip.Centre(), 14, 14), ink)
	u.Name(grip, u.T("editor.cards.drag"))
	u.Tooltip(grip, u.T("editor.cards.drag"))
}

func (v *View) drawSwitch(u *ui.UI, r art.Rect, rule int) {
	tip, track := u.T("editor.cards.switch-off"), art.Around(r.Centre(), 28, 15)
	if v.file.Off(rule) {
		tip = u.T("editor.cards.switch-on")
	}
	if u.Tile(r, ui.Button{Flat: true, Tip: tip}).Clicked {
		v.edit(func(f *outline.File) { f.Switch(rule) })
	}
	u.Name(r, tip)
	if v.file.Off(rule) {
		u.Box(track, 7.5, ui.Sunken, art.Quiet.Scaled(0.6))
		u.Disc(track.At(0.27, 0.5), 4.5, art.Quiet)
	} else {
		u.Rounded(track, 7.5, art.Mix(ui.Accent, art.Panel, 0.45))
		u.Disc(track.At(0.73, 0.5), 5.5, art.Ink)
	}
}

func (v *View) drawBreakpoint(u *ui.UI, r art.Rect, activity Activity) {
	if u.Tile(r, ui.Button{Flat: true, Tip: u.T("editor.cards.breakpoint")}).Clicked {
		v.Desk.ToggleBreakpoint(activity.Rule)
	}
	u.Name(r, u.T("editor.cards.breakpoint"))
	if activity.Breakpoint {
		u.Disc(r.Centre(), 5.5, art.Red)
	} else {
		u.Ring(r.Centre(), 4, 1.2, art.Quiet.Scaled(0.6))
	}
}

func (v *View) drawBody(u *ui.UI, body *layout, origin pixel.Vec, notes []Note) {
	for _, bar := range body.bars {
		u.Rounded(bar.Move(origin), 1, groupInk.Scaled(0.5))
	}
	for _, each := range body.lines {
		box := each.box.Move(origin)
		own := notesOn(each.span, notes)
		if len(own) > 0 && !each.isGroup {
			u.Rounded(box.Pad(-2, 0), 5, own[0].Color.Scaled(0.12))
		}
		margin := art.R(box.X, box.Y+2, box.W, chipHeight)
		more := margin.CutRight(menuWidth)
		v.Desk.DrawOutcome(u, box, margin.CutRight(outcomeWidth).Pad(2, 2), each.span.Start)
		if !v.ReadOnly {
			style, tip := art.Body.In(art.Quiet.Scaled(0.7)), u.T("editor.cards.change")
			button := chip{box: more, icon: moreIcon, style: style, bare: true, tip: tip, menu: each.menu}
			v.drawChip(u, button, pixel.ZV)
		}
	}
	for _, c := range body.chips {
		v.drawChip(u, c, origin)
	}
}

func (v *View) drawChip(u *ui.UI, c chip, origin pixel.Vec) {
	box := c.box.Move(origin)
	var touch ui.Touch
	if c.action != nil || c.menu != nil && !v.ReadOnly {
		touch = u.Control(box)
		u.Tooltip(box, c.tip)
	}
	switch {
	case touch.Hovered || touch.Focused || v.picker.build != nil && v.picker.anchor == box:
		u.Box(box, 5, art.Mix(ui.Raised, c.style.Color, 0.2), c.style.Color)
	case !c.bare:
		u.Box(box, 5, art.Mix(ui.Sunken, c.style.Color, 0.05), art.Mix(art.Edge, c.style.Color, 0.12))
	}
	switch {
	case touch.Clicked && c.action != nil:
		c.action()
	case touch.Clicked:
		v.picker.open(box, c.menu)
	}
	switch {
	case c.icon != nil && c.text == "":
		u.Sprite(c.icon, art.Around(box.Centre(), 12, 12), c.style.Color)
		u.Name(box, c.tip)
	case c.icon != nil:
		u.Sprite(c.icon, art.Around(box.CutLeft(16).At(0.75, 0.5), 12, 12), c.style.Color)
		fallthrough
	default:
		if c.style.Align == art.Left {
			box = box.Pad(chipPadding, 0)
		}
		u.Label(box, c.text, c.style)
	}
}
