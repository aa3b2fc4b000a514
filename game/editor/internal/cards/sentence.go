package cards

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/editor/internal/outline"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/ui"
)

// A group with more children than longestGroup, or that leaves them less room than narrowest, shows as text.
const longestGroup, narrowest = 100, 180

// writer turns one card into chips.
type writer struct {
	*View
	*layout
	// root is the path of the card's conditions.
	root outline.Path
}

func (v *View) layOut(c *card) *layout {
	l := &layout{left: leadWidth, right: v.width - 2*cardPadding - outcomeWidth - menuWidth, at: pixel.V(leadWidth, 0)}
	w := writer{v, l, c.path}
	lead := art.Strong.In(leadInk)
	if c.rule < 0 {
		w.lead(chip{text: v.words.T("editor.cards.if"), style: lead})
		w.conditions()
		return l
	}
	w.root = c.path.To("conditions")
	if v.file.At(w.root) == nil || v.file.At(c.path.To("event")) == nil {
		w.asText(c.path)
		return l
	}
	w.lead(chip{text: v.words.T("editor.cards.when"), style: lead})
	w.conditions()
	w.newRow()
	w.right += outcomeWidth
	w.lead(chip{text: v.words.T("editor.cards.then"), style: lead})
	w.event(c.path.To("event"))
	return l
}

func (w writer) asText(path outline.Path) {
	node := w.file.At(path)
	span := w.file.Place(node.Span)
	w.verbatim(w.file.Written(node), w.words.T("editor.cards.as-text"), func() { w.Desk.ShowText(span) })
}

// formOf returns the one key of a group, a negation or a reference, and "" for anything else.
func formOf(condition value.Value) rules.Form {
	if len(condition.Keys()) != 1 {
		return ""
	}
	form, inside := rules.Form(condition.Keys()[0]), condition.Items()[0]
	switch {
	case (form == rules.All || form == rules.Any) && inside.Is(value.KindList) && len(inside.Items()) <= longestGroup,
		form == rules.Not && inside.Is(value.KindObject),
		form == rules.Reference && inside.Is(value.KindText):
		return form
	}
	return ""
}

func isGroup(form rules.Form) bool { return form == rules.All || form == rules.Any }

// conditions writes the root. If that is a group, its children follow "When" at once.
func (w writer) conditions() {
	if isGroup(formOf(w.file.Value(w.root))) {
		w.children(w.root)
		return
	}
	w.adder(w.root, w.condition(w.root), false)
}

func (w writer) children(group outline.Path) {
	form := formOf(w.file.Value(group))
	list := group.To(string(form))
	count, endsInGroup := len(w.file.Value(list).Items()), false
	if count == 0 && slices.Equal(group, w.root) {
		w.add(chip{text: w.words.T("editor.cards.always"), style: art.Body, bare: true})
	}
	for i := range count {
		if i > 0 {
			w.newRow()
			joiner := chip{text: w.words.T("editor.cards.joiner." + string(form)), style: art.Body.In(groupInk)}
			joiner.menu = func() menu { return w.groupMenu(group) }
			w.lead(joiner)
		}
		endsInGroup = w.condition(list.Item(i))
	}
	w.adder(group, endsInGroup, count == 0)
}

// adder offers to add a condition to a group.
// After an inner group it takes a row of its own, to be told from that one's.
func (w writer) adder(group outline.Path, ownRow, labelled bool) {
	if w.ReadOnly {
		return
	}
	if ownRow {
		w.newRow()
	}
	c := chip{
		icon: ui.IconPlus, style: art.Body.In(art.Quiet), bare: true, tip: w.words.T("editor.cards.add-condition"),
	}
	if labelled || ownRow {
		c.text, c.tip, c.bare = c.tip, "", ownRow
	}
	c.menu = func() menu { return w.newConditionMenu(group) }
	w.right += 6 // it may reach into the room for the outcome, which saves a row
	w.add(c)
	w.right -= 6
}

// condition writes a condition and its negations, and reports whether it is a group.
func (w writer) condition(whole outline.Path) (group bool) {
	top, path := w.at.Y, whole
	change := func() menu { return w.conditionMenu(whole, w.root) }
	for formOf(w.file.Value(path)) == rules.Not {
		w.add(chip{text: w.words.T("editor.cards.not"), style: art.Strong.In(groupInk), menu: change})
		path = path.To("not")
	}
	condition := w.file.Value(path)
	form := formOf(condition)
	group = isGroup(form) && w.right-w.left-leadWidth >= narrowest
	switch {
	case group:
		kind := func() menu { return w.groupMenu(path) }
		w.add(chip{text: w.words.T("editor.cards.group." + string(form)), style: art.Body.In(groupInk), menu: kind})
	case form == rules.Reference:
		names := func() menu { return w.referenceMenu(path) }
		w.add(chip{text: condition.Get("condition").AsText(), style: art.Body.In(nameInk), menu: names})
	case w.canSay(condition):
		w.comparison(path)
	default:
		w.asText(path)
	}
	box := art.R(w.left, top-2, w.right+outcomeWidth+menuWidth-w.left, w.at.Y-top+rowPitch)
	w.lines = append(w.lines, line{box, w.file.Place(w.file.At(whole).Span), group, change})
	if group {
		w.left += leadWidth
		w.newRow()
		top = w.at.Y
		w.children(path)
		w.left -= leadWidth
		w.bars = append(w.bars, art.R(w.left, top-2, 2, w.at.Y-top+chipHeight+2))
	}
	return group
}

func (w writer) comparison(path outline.Path) {
	condition := w.file.Value(path)
	fact, facts := w.factOf(condition), func() menu { return w.factMenu(path) }
	claim := w.claimOf(condition)
	if claim.Key != "" {
		w.phrase(path, w.template(fact.Name, claim, fact.Params), art.Body.In(factInk), facts)
		return
	}
	w.fact(path, facts)
	w.together(func() { w.predicate(path, fact) })
}

// predicate writes the operator and the value of a comparison.
func (w writer) predicate(path outline.Path, fact *rules.Fact) {
	condition := w.file.Value(path)
	operator, compared := condition.Get("operator").AsText(), condition.Get("value")
	before, after := w.operatorWords(operator)
	verb := chip{text: before, style: art.Body.In(operatorInk), bare: true}
	verb.menu = func() menu { return w.operatorMenu(path) }
	w.add(verb)
	w.operand(path.To("value"), fact.Type, compared, valueInk, func() menu { return w.valueMenu(path) })
	if after != "" {
		verb.text = after
		w.add(verb)
	}
	sign := map[string]lang.Phrase{"lessThan": fact.Signs[0], "greaterThan": fact.Signs[1]}[operator]
	if sign.Key != "" && compared.String() == "0" {
		w.add(chip{text: "(" + w.words.Say(sign) + ")", style: art.Body.In(leadInk), bare: true})
	}
}

// operand writes a value, or the fact that stands for one.
func (w writer) operand(path outline.Path, t rules.Type, v value.Value, ink pixel.RGBA, choose func() menu) {
	if v.Is(value.KindObject) {
		w.fact(path, choose)
		return
	}
	w.add(chip{text: Say(w.words, t, v), style: art.Body.In(ink), menu: choose})
}

func (w writer) fact(path outline.Path, choose func() menu) {
	fact := w.factOf(w.file.Value(path))
	w.phrase(path, w.template(fact.Name, fact.Sentence, fact.Params), art.Body.In(factInk), choose)
}

func (w writer) event(path outline.Path) {
	event := w.eventOf(w.file.Value(path))
	if event == nil {
		w.asText(path)
		return
	}
	events := func() menu { return w.eventMenu(path) }
	w.phrase(path, w.template(event.Name, event.Sentence, event.Params), art.Strong.In(eventInk), events)
}

// phrase writes the words of the fact or event at a path, with a chip for each param.
func (w writer) phrase(path outline.Path, parts []part, style art.Style, choose func() menu) {
	params := path.To("params")
	for _, part := range parts {
		switch {
		case part.param == nil:
			w.add(chip{text: part.words, style: style, menu: choose})
		case part.isPlace:
			place := func() menu { return w.placeMenu(path) }
			words := SayPlace(w.words, offsetIn(w.file.Value(params)))
			w.add(chip{text: words, style: art.Body.In(parameterInk), menu: place})
		default:
			given := w.file.Value(params.To(part.param.Name))
			if given.Is(value.KindUndefined) {
				given = part.param.Default
			}
			values := func() menu { return w.paramMenu(path, part.param) }
			w.operand(params.To(part.param.Name), part.param.Type, given, parameterInk, values)
		}
	}
}
