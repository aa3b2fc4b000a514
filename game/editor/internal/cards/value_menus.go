package cards

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/allhands/allhands/game/editor/internal/outline"
	"github.com/allhands/allhands/game/editor/internal/syntax"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/value"
)

// refit names another fact or event in the object at a path, and keeps the params that still fit.
func refit(f *outline.File, path outline.Path, key, name string, declared []rules.Param) {
	f.Set(path.To(key), value.Text(name).String())
	params := path.To("params")
	for _, old := range f.Value(params).Keys() {
		fits := func(p rules.Param) bool { return p.Name == old && p.Type.Allows(f.Value(params.To(old))) }
		if !slices.ContainsFunc(declared, fits) {
			f.Remove(params.To(old))
		}
	}
	for _, p := range declared {
		if p.Default.Is(value.KindUndefined) && f.At(params.To(p.Name)) == nil {
			f.Set(params.To(p.Name), Example(p.Type).String(), key)
		}
	}
	if len(f.Value(params).Keys()) == 0 {
		f.Remove(params)
	}
}

func (v *View) eventMenu(path outline.Path) (m menu) {
	for i := range v.Schema.Events {
		e := &v.Schema.Events[i]
		o := v.eventOption(e, func(f *outline.File) { refit(f, path, "type", e.Name, e.Params) })
		o.chosen = e == v.eventOf(v.file.Value(path))
		m.add(o)
	}
	return m
}

func (v *View) factMenu(comparison outline.Path) (m menu) {
	written := v.file.Value(comparison)
	old, denied := v.factOf(written), v.claimOf(written).Key != "" && !written.Get("value").Truthy()
	for _, each := range v.subjects() {
		o := v.factOption(each, func(f *outline.File) {
			refit(f, comparison, "fact", each.Name, each.Params)
			if !alike(old.Type, each.Type) || each.Denial.Key != "" {
				f.Set(comparison.To("operator"), strconv.Quote(operatorsFor(each.Type)[0]))
				f.Set(comparison.To("value"), each.example().String())
			}
		})
		o.chosen = each == subject{old, denied}
		m.add(o)
	}
	return m
}

// alike reports whether values of two types can be compared.
func alike(a, b rules.Type) bool {
	return a.Kinds&b.Kinds&^value.KindNull != 0 && slices.Equal(a.Choices, b.Choices)
}

func (v *View) operatorMenu(comparison outline.Path) (m menu) {
	written := v.file.Value(comparison)
	t, compared := v.factOf(written).Type, written.Get("value")
	for _, operator := range operatorsFor(t) {
		change := func(f *outline.File) {
			f.Set(comparison.To("operator"), strconv.Quote(operator))
			switch {
			case takesList(operator) && compared.Is(value.KindObject):
				f.Set(comparison.To("value"), writeList([]value.Value{Example(t)}))
			case takesList(operator) && !compared.Is(value.KindList):
				f.Set(comparison.To("value"), writeList([]value.Value{compared}))
			case !takesList(operator) && compared.Is(value.KindList):
				f.Set(comparison.To("value"), append(slices.Clip(compared.Items()), Example(t))[0].String())
			}
		}
		m.add(option{
			label: v.words.T("editor.says." + operator), code: operator, help: syntax.OperatorHelp(operator),
			chosen: operator == written.Get("operator").AsText(), choose: func() { v.edit(change) },
		})
	}
	return m
}

// slot is where a value goes: in a comparison, or in params.
type slot struct {
	rules.Type
	present value.Value
	// several lets it be a list, fillable a fact, and strict refuses what the type does not allow.
	several, fillable, strict bool
	write                     func(f *outline.File, written string)
}

func (v *View) valueMenu(comparison outline.Path) menu {
	written := v.file.Value(comparison)
	several := takesList(written.Get("operator").AsText())
	return v.slotMenu(slot{
		Type: v.factOf(written).Type, present: written.Get("value"), several: several, fillable: !several,
		write: func(f *outline.File, written string) { f.Set(comparison.To("value"), written) },
	})
}

func (v *View) paramMenu(owner outline.Path, p *rules.Param) menu {
	path := owner.To("params", p.Name)
	s := slot{Type: p.Type, present: v.file.Value(path), fillable: v.file.At(owner.To("type")) != nil, strict: true}
	if s.present.Is(value.KindUndefined) {
		s.present = p.Default
	}
	s.write = func(f *outline.File, written string) { f.Set(path, written, "fact", "type") }
	return v.slotMenu(s)
}

func (v *View) slotMenu(s slot) (m menu) {
	write := func(written string) { v.edit(func(f *outline.File) { s.write(f, written) }) }
	if s.Kinds&value.KindNumber != 0 {
		m.entry = v.numberEntry(s, write)
	}
	for _, choice := range choicesOf(s.Type) {
		o := option{label: Say(v.words, s.Type, choice), code: choice.String(), chosen: choice.Same(&s.present)}
		o.choose = func() { write(choice.String()) }
		if choice.Is(value.KindNull) {
			o.help = lang.P("editor.says.null.about")
		}
		if s.several {
			others := slices.DeleteFunc(slices.Clone(s.present.Items()), func(item value.Value) bool {
				return item.Same(&choice)
			})
			o.chosen, o.staysOpen = len(others) < len(s.present.Items()), true
			if !o.chosen {
				others = append(others, choice)
			}
			o.choose = func() { write(writeList(others)) }
		}
		m.add(o)
	}
	facts := v.standIns(s)
	if len(facts.options) > 0 {
		m.add(option{label: v.words.T("editor.cards.other-fact"), ink: factInk, staysOpen: true, choose: func() {
			v.picker.open(v.picker.anchor, func() menu { return facts })
		}})
	}
	return m
}

func choicesOf(t rules.Type) (choices []value.Value) {
	for _, choice := range t.Choices {
		choices = append(choices, value.Text(choice))
	}
	if t.Kinds&value.KindBool != 0 {
		choices = append(choices, value.Bool(true), value.Bool(false))
	}
	if t.Kinds&value.KindNull != 0 {
		choices = append(choices, value.Null())
	}
	return choices
}

// standIns lists the facts that can fill a slot.
func (v *View) standIns(s slot) (m menu) {
	for i := range v.Schema.Facts {
		fact := &v.Schema.Facts[i]
		if s.fillable && alike(s.Type, fact.Type) {
			written := fmt.Sprintf(`{"fact": %q%s}`, fact.Name, requiredParams(fact.Params))
			m.add(v.factOption(subject{Fact: fact}, func(f *outline.File) { s.write(f, written) }))
		}
	}
	return m
}

func (v *View) numberEntry(s slot, write func(string)) *entry {
	var numbers, others []value.Value
	for _, item := range append(slices.Clip(s.present.Items()), s.present) {
		if item.Is(value.KindNumber) {
			numbers = append(numbers, item)
		} else if item.Is(value.KindNull) && s.several {
			others = append(others, item)
		}
	}
	whole := s.Type
	whole.Kinds = value.KindNumber
	e := &entry{
		text: strings.Trim(writeList(numbers), "[]"), hint: v.words.Say(whole.Describe()), steps: !s.several,
		within: whole,
	}
	e.accept = func(typed string) bool {
		numbers, ok := readNumbers(typed, s.several)
		switch {
		case !ok || s.strict && !s.Allows(numbers[0]):
			return false
		case s.several:
			write(writeList(append(numbers, others...)))
		default:
			write(numbers[0].String())
		}
		return true
	}
	return e
}

// readNumbers reads a list of numbers, or one, in which a comma may be the decimal mark.
func readNumbers(typed string, several bool) (numbers []value.Value, ok bool) {
	words := []string{strings.Replace(strings.TrimSpace(typed), ",", ".", 1)}
	if several {
		words = strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(", ;", r) })
	}
	for _, word := range words {
		n, err := strconv.ParseFloat(strings.Replace(word, "−", "-", 1), 64)
		if err != nil || math.IsInf(n, 0) || math.IsNaN(n) {
			return nil, false
		}
		numbers = append(numbers, value.Number(n))
	}
	return numbers, len(numbers) > 0
}

func (v *View) placeMenu(owner outline.Path) menu {
	params := owner.To("params")
	return menu{grid: &grid{present: offsetIn(v.file.Value(params)), choose: func(offset image.Point) {
		v.edit(func(f *outline.File) {
			for i, far := range []int{offset.X, offset.Y} {
				member := params.To([]string{"dx", "dy"}[i])
				if far != 0 {
					f.Set(member, lang.N(far), "fact")
				} else {
					f.Remove(member)
				}
			}
			if len(f.Value(params).Keys()) == 0 {
				f.Remove(params)
			}
		})
	}}}
}
