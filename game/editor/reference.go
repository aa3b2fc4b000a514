package editor

import (
	"fmt"
	"strings"

	"github.com/allhands/allhands/game/art"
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

// entry is one thing in the reference. Its snippet can be put into the text.
type entry struct {
	name    string
	kind    syntax.Kind
	about   []lang.Phrase
	help    lang.Phrase
	snippet string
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
			if button.H = 24; !w.config.ReadOnly && u.Button(button, ui.Button{Icon: ui.IconPlus, Tip: u.T("editor.insert"), Flat: true}) {
				w.insert(u, e.snippet)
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

// insert puts a snippet at the caret, indented like its line.
func (w *Workbench) insert(u *ui.UI, snippet string) {
	line := w.doc.Text()[w.doc.LineStart(w.doc.Caret()):w.doc.Caret()]
	indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	w.doc.Insert(strings.ReplaceAll(snippet, "\n", "\n"+indent))
	w.code.reveal(rules.Span{Start: w.doc.Caret(), End: w.doc.Caret()})
	u.Focus(&w.code.identity)
}

func factEntries(schema *rules.Schema) (entries []entry) {
	for _, f := range schema.Facts {
		about := append(describeParams(f.Params), lang.P("editor.gives").With("type", f.Type.Describe()))
		snippet := fmt.Sprintf(`{"fact": %q%s, "operator": "equal", "value": %s},`, f.Name, exampleParams(f.Params), example(f.Type))
		entries = append(entries, entry{f.Name, syntax.Fact, about, f.Help, snippet})
	}
	return entries
}

func eventEntries(schema *rules.Schema) (entries []entry) {
	for _, e := range schema.Events {
		entries = append(entries, entry{e.Name, syntax.Name, describeParams(e.Params), e.Help, exampleEvent(e)})
	}
	return entries
}

func operatorEntries(*rules.Schema) (entries []entry) {
	for _, name := range rules.Operators() {
		entries = append(entries, entry{name, syntax.Operator, nil, syntax.OperatorHelp(name), `"` + name + `"`})
	}
	for _, name := range rules.Decorators() {
		entries = append(entries, entry{name + ":", syntax.Operator, nil, syntax.OperatorHelp(name), name + ":"})
	}
	return entries
}

func formEntries(schema *rules.Schema) []entry {
	form := func(key, name, snippet string) entry {
		return entry{name, syntax.Key, nil, lang.P("editor.form." + key), snippet}
	}
	order := "priority.all"
	if schema.FirstOnly {
		order = "priority.first"
	}
	rule := "{\n  \"name\": \"new rule\", \"priority\": 1,\n  \"conditions\": {\"all\": [\n  ]},\n  \"event\": " + exampleEvent(schema.Events[0]) + "\n},"
	return []entry{
		form("rule", `{"conditions": …, "event": …}`, rule),
		form(order, `"priority": 10`, `"priority": 10,`),
		form("comparison", `{"fact": …, "operator": …, "value": …}`, factEntries(schema)[0].snippet),
		form("all", `{"all": […]}`, `{"all": []},`),
		form("any", `{"any": […]}`, `{"any": []},`),
		form("not", `{"not": {…}}`, `{"not": {"any": []}},`),
		form("named", `{"condition": "name"}`, `{"condition": "name"},`),
		form("reference", `{"fact": …}`, fmt.Sprintf(`{"fact": %q}`, schema.Facts[0].Name)),
	}
}

func describeParams(params []rules.Param) (lines []lang.Phrase) {
	var names []string
	for i, p := range params {
		// Params that are alike, such as dx and dy, share a line.
		if names = append(names, p.Name); i+1 < len(params) && alike(p, params[i+1]) {
			continue
		}
		key := "editor.param.optional"
		if p.Default.Is(value.KindUndefined) {
			key = "editor.param"
		}
		line := lang.P(key, "count", lang.N(len(names)), "name", strings.Join(names, ", "), "default", p.Default.String())
		lines, names = append(lines, line.With("type", p.Type.Describe())), nil
	}
	return lines
}

func alike(a, b rules.Param) bool {
	return a.Default.Same(&b.Default) && a.Type.Describe().Error() == b.Type.Describe().Error()
}

func exampleEvent(e rules.EventType) string {
	return fmt.Sprintf(`{"type": %q%s}`, e.Name, exampleParams(e.Params))
}

func exampleParams(params []rules.Param) string {
	if len(params) == 0 {
		return ""
	}
	members := make([]string, len(params))
	for i, p := range params {
		members[i] = fmt.Sprintf("%q: %s", p.Name, example(p.Type))
	}
	return `, "params": {` + strings.Join(members, ", ") + "}"
}

func example(t rules.Type) value.Value {
	switch {
	case len(t.Choices) > 0:
		return value.Text(t.Choices[0])
	case t.Kinds&value.KindBool != 0:
		return value.Bool(true)
	}
	return value.Int(min(max(t.Min, 0), t.Max))
}
