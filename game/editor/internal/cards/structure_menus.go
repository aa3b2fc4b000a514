package cards

import (
	"fmt"
	"slices"
	"strings"

	"github.com/allhands/allhands/game/editor/internal/outline"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/value"
)

// command is an option that is named by a text and edits the file.
func (v *View) command(key string, change func(*outline.File)) option {
	return option{label: v.words.T("editor.cards." + key), choose: func() { v.edit(change) }}
}

func (v *View) showText(path outline.Path) option {
	span := v.file.Place(v.file.At(path).Span)
	return option{label: v.words.T("editor.cards.show-text"), choose: func() { v.Desk.ShowText(span) }}
}

func (v *View) cardMenu(position int) (m menu) {
	c := v.cards[position]
	step := func(key string, to int) {
		if to >= 0 && to < v.ruleCards {
			m.add(option{label: v.words.T("editor.cards." + key), choose: func() { v.move(position, to) }})
		}
	}
	switch {
	case v.ReadOnly:
	case c.rule < 0:
		m.add(v.command("delete", func(f *outline.File) { f.Remove(c.path) }))
	default:
		if position > 1 {
			step("to-top", 0)
		}
		step("up", position-1)
		step("down", position+1)
		m.add(v.command("duplicate", func(f *outline.File) { v.revealRule(f.Duplicate(c.rule)) }))
		m.add(v.command("delete", func(f *outline.File) { f.Delete(c.rule) }))
	}
	m.add(v.showText(c.path))
	return m
}

func (v *View) nameMenu(position int) menu {
	c := v.cards[position]
	return menu{entry: &entry{text: c.name, hint: v.words.T("editor.cards.name"), accept: func(name string) bool {
		name = strings.TrimSpace(name)
		switch {
		case name == c.name:
		case c.rule >= 0 && v.file.Value(c.path).Is(value.KindObject):
			v.edit(func(f *outline.File) { f.Set(c.path.To("name"), value.Text(name).String()) })
		case c.rule >= 0 || name == "" || slices.Contains(v.names(), name):
			return false
		default:
			v.edit(func(f *outline.File) { f.Rename(c.name, name) })
		}
		return true
	}}}
}

func (v *View) names() []string {
	path, found := v.file.Names()
	if !found {
		return nil
	}
	return v.file.Value(path).Keys()
}

func (v *View) define(f *outline.File) {
	name := ""
	for n := 1; name == "" || slices.Contains(v.names(), name); n++ {
		name = v.words.T("editor.cards.new-name", "n", lang.N(n))
	}
	f.Define(name, `{"all": []}`)
	v.wanted = func(c *card) bool { return c.rule < 0 && c.name == name }
}

func (v *View) eventOption(e *rules.EventType, change func(*outline.File)) option {
	label := v.label(e.Name, e.Sentence, e.Params)
	return option{label: label, code: e.Name, help: e.Help, choose: func() { v.edit(change) }}
}

// subject is what a condition can be about: a fact, or its denial.
type subject struct {
	*rules.Fact
	denied bool
}

func (s subject) example() value.Value {
	if s.denied {
		return value.Bool(false)
	}
	return Example(s.Type)
}

func (v *View) subjects() (all []subject) {
	for i := range v.Schema.Facts {
		fact := &v.Schema.Facts[i]
		all = append(all, subject{fact, false})
		if fact.Denial.Key != "" {
			all = append(all, subject{fact, true})
		}
	}
	return all
}

func (v *View) factOption(s subject, change func(*outline.File)) option {
	sentence := s.Sentence
	if s.denied {
		sentence = s.Denial
	}
	label := v.label(s.Name, sentence, s.Params)
	return option{label: label, code: s.Name, help: s.Help, choose: func() { v.edit(change) }}
}

func (v *View) newRuleMenu() (m menu) {
	for i := range v.Schema.Events {
		e := &v.Schema.Events[i]
		m.add(v.eventOption(e, func(f *outline.File) {
			rule := f.Add(NewRule(v.words.T("editor.cards.new-rule"), NewEvent(e)))
			v.revealRule(rule)
			// Until it has a condition, it takes every turn from the rules below it.
			if order := f.Order(); order[len(order)-1] != rule {
				v.unfinished = func(c *card) bool { return c.rule == rule }
			}
		}))
	}
	return m
}

// AddCondition adds to the group at a path. Any other condition there is first put into one.
func AddCondition(f *outline.File, group outline.Path, written string) {
	for _, form := range []string{"any", "all"} {
		if f.Value(group.To(form)).Is(value.KindList) {
			f.Append(group.To(form), written)
			return
		}
	}
	f.Wrap(group, "all")
	f.Append(group.To("all"), written)
}

func (v *View) newConditionMenu(group outline.Path) (m menu) {
	adding := func(written string) func(*outline.File) {
		return func(f *outline.File) { AddCondition(f, group, written) }
	}
	for _, form := range []string{"any", "all"} {
		inner := v.command("group."+form, adding(`{"`+form+`": []}`))
		inner.code, inner.help, inner.ink = form, lang.P("editor.form."+form), groupInk
		m.add(inner)
	}
	for _, name := range v.names() {
		written := fmt.Sprintf(`{"condition": %s}`, value.Text(name))
		m.add(option{label: name, ink: nameInk, choose: func() { v.edit(adding(written)) }})
	}
	for _, each := range v.subjects() {
		m.add(v.factOption(each, adding(comparisonWith(each.Fact, each.example()))))
	}
	return m
}

// firstConditionMenu asks when a new rule should act. Groups can wait until it has something to group.
func (v *View) firstConditionMenu(rule outline.Path) menu {
	m := v.newConditionMenu(rule.To("conditions"))
	m.question = v.words.T("editor.cards.ask-when")
	m.options = slices.DeleteFunc(m.options, func(o option) bool { return o.ink == groupInk })
	return m
}

func (v *View) referenceMenu(path outline.Path) (m menu) {
	for _, name := range v.names() {
		rename := func(f *outline.File) { f.Set(path.To("condition"), value.Text(name).String()) }
		chosen := name == v.file.Value(path.To("condition")).AsText()
		m.add(option{label: name, ink: nameInk, chosen: chosen, choose: func() { v.edit(rename) }})
	}
	m.add(v.showText(path))
	return m
}

func (v *View) groupMenu(group outline.Path) (m menu) {
	present := string(formOf(v.file.Value(group)))
	for _, form := range []string{"all", "any"} {
		kind := v.command("group."+form, func(f *outline.File) { f.Rekey(group.To(present), form) })
		kind.code, kind.help, kind.chosen = form, lang.P("editor.form."+form), form == present
		m.add(kind)
	}
	if group[len(group)-1] != "not" {
		m.add(v.command("negate", func(f *outline.File) { f.Wrap(group, "not") }))
	}
	return m
}

// conditionMenu changes a condition as a whole. What stands at the root of a card must stay a group, a "not" or a name.
func (v *View) conditionMenu(path, root outline.Path) (m menu) {
	isRoot, condition := slices.Equal(path, root), v.file.Value(path)
	switch {
	case formOf(condition) == rules.Not:
		m.add(v.command("affirm", func(f *outline.File) {
			f.Affirm(path)
			if isRoot && formOf(f.Value(path)) == "" {
				f.Wrap(path, "all")
			}
		}))
	case v.canSay(condition) && v.claimOf(condition).Key != "" && v.factOf(condition).Type.Kinds == value.KindBool:
		opposite := value.Bool(!condition.Get("value").Truthy())
		m.add(v.command("negate", func(f *outline.File) { f.Set(path.To("value"), opposite.String()) }))
	default:
		m.add(v.command("negate", func(f *outline.File) { f.Wrap(path, "not") }))
	}
	m.add(v.command("wrap.any", func(f *outline.File) { f.Wrap(path, "any") }))
	m.add(v.command("wrap.all", func(f *outline.File) { f.Wrap(path, "all") }))
	if isRoot {
		m.add(v.command("remove", func(f *outline.File) { f.Set(path, `{"all": []}`) }))
	} else {
		m.add(v.command("duplicate", func(f *outline.File) { f.Append(path.Parent(), f.Written(f.At(path))) }))
		m.add(v.command("remove", func(f *outline.File) { f.Remove(path) }))
	}
	m.add(v.showText(path))
	return m
}
