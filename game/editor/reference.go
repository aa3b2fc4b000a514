package editor

import (
	"strings"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/editor/internal/cards"
	"github.com/allhands/allhands/game/editor/internal/syntax"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/ui"
)

type reference struct {
	page   int
	scroll ui.Scroll
}

// entry is one thing in the reference. Its example, if it has one, can be put into the rules.
type entry struct {
	name    string
	kind    syntax.Kind
	about   []lang.Phrase
	help    lang.Phrase
	part    part
	example string
}

var referencePages = []struct {
	key     string
	entries func(*rules.Schema) []entry
}{
	{"editor.page.facts", factEntries}, {"editor.page.events", eventEntries},
	{"editor.page.operators", operatorEntries}, {"editor.page.rules", formEntries},
}

func (w *Workbench) drawReference(u *ui.UI, r art.Rect) {
	ref := &w.drawer.reference
	labels := make([]string, len(referencePages))
	for i, page := range referencePages {
		labels[i] = u.T(page.key)
	}
	if u.Choice(r.CutTop(28), &ref.page, labels...) {
		ref.scroll.Offset = 0
	}
	r.CutTop(ui.Gap)
	ref.scroll.Draw(u, r.Pad(4, 3), func(content art.Rect) float64 {
		for _, e := range referencePages[ref.page].entries(w.config.Schema) {
			column := content
			button := column.CutRight(30)
			button.H = 24
			insert := ui.Button{Icon: ui.IconPlus, Tip: u.T("editor.insert"), Flat: true}
			if e.part != noPart && !w.config.ReadOnly && u.Button(button, insert) {
				w.insert(u, e.part, e.example)
			}
			u.Flow(&column, e.name, art.Code.Sized(14).In(tokenColors[e.kind]), 0)
			u.Flow(&column, u.Say(e.help), art.Small.In(art.Ink), 0)
			for _, line := range e.about {
				u.Flow(&column, u.Say(line), art.Small, 0)
			}
			content.CutTop(column.Y - content.Y + 10)
		}
		return content.Y
	})
}

func factEntries(schema *rules.Schema) (entries []entry) {
	for _, f := range schema.Facts {
		about := append(describeParams(f.Params), lang.P("editor.gives").With("type", f.Type.Describe()))
		entries = append(entries, entry{f.Name, syntax.Fact, about, f.Help, conditionPart, cards.NewComparison(&f)})
	}
	return entries
}

func eventEntries(schema *rules.Schema) (entries []entry) {
	for _, e := range schema.Events {
		about := describeParams(e.Params)
		entries = append(entries, entry{e.Name, syntax.Name, about, e.Help, eventPart, cards.NewEvent(&e)})
	}
	return entries
}

func operatorEntries(*rules.Schema) (entries []entry) {
	for _, name := range rules.Operators() {
		entries = append(entries, entry{name, syntax.Operator, nil, syntax.OperatorHelp(name), operatorPart, name})
	}
	for _, name := range rules.Decorators() {
		entries = append(entries, entry{name: name + ":", kind: syntax.Operator, help: syntax.OperatorHelp(name)})
	}
	return entries
}

func formEntries(schema *rules.Schema) []entry {
	form := func(key, name string, kind part, example string) entry {
		return entry{name, syntax.Key, nil, lang.P("editor.form." + key), kind, example}
	}
	order, comparison := "priority.all", cards.NewComparison(&schema.Facts[0])
	if schema.FirstOnly {
		order = "priority.first"
	}
	return []entry{
		form("rule", `{"conditions": …, "event": …}`, rulePart, ""),
		form(order, `"priority": 10`, noPart, ""),
		form("comparison", `{"fact": …, "operator": …, "value": …}`, conditionPart, comparison),
		form("all", `{"all": […]}`, conditionPart, `{"all": [`+comparison+`]}`),
		form("any", `{"any": […]}`, conditionPart, `{"any": [`+comparison+`]}`),
		form("not", `{"not": {…}}`, conditionPart, `{"not": `+comparison+`}`),
		form("named", `{"condition": "name"}`, noPart, ""),
		form("reference", `{"fact": …}`, noPart, ""),
		form("off", `/*off {…},*/`, noPart, ""),
	}
}

func describeParams(params []rules.Param) (lines []lang.Phrase) {
	var names []string
	for i, p := range params {
		// Params that are alike, such as dx and dy, share a line.
		names = append(names, p.Name)
		if i+1 < len(params) && alike(p, params[i+1]) {
			continue
		}
		key := "editor.param.optional"
		if p.Default.Is(value.KindUndefined) {
			key = "editor.param"
		}
		name := strings.Join(names, ", ")
		line := lang.P(key, "count", lang.N(len(names)), "name", name, "default", p.Default.String())
		lines, names = append(lines, line.With("type", p.Type.Describe())), nil
	}
	return lines
}

func alike(a, b rules.Param) bool {
	return a.Default.Same(&b.Default) && a.Type.Describe().Error() == b.Type.Describe().Error()
}
