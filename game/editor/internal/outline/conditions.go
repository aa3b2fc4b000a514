package outline

import (
	"strings"

	"github.com/allhands/allhands/game/rules/source"
	"github.com/allhands/allhands/game/rules/value"
)

// Names returns the path of the object that holds the named conditions. It reports false if there is none.
func (f *File) Names() (Path, bool) {
	path := Path{"conditions"}
	return path, !f.isOneRule() && f.Value(path).Is(value.KindObject)
}

// Define adds a named condition.
func (f *File) Define(name, written string) {
	f.makeList()
	if f.root.Is(value.KindList) {
		f.splice(f.root.Span, `{"rules": `+f.Written(f.root)+"}")
	}
	path, found := f.Names()
	if !found {
		f.Set(path, "{}")
	}
	f.Append(path, value.Text(name).String()+": "+written)
}

// Rename changes the name of a named condition, wherever it is used.
func (f *File) Rename(old, name string) {
	path, _ := f.Names()
	f.Rekey(path.To(old), name)
	var out strings.Builder
	copied := 0
	var visit func(*source.Node)
	visit = func(node *source.Node) {
		if node.Key == "condition" && node.Is(value.KindText) && node.AsText() == old {
			out.WriteString(f.text[copied:node.Span.Start] + value.Text(name).String())
			copied = node.Span.End
		}
		for i := 0; i < len(node.Children) && node.Key != "params" && node.Key != "value"; i++ {
			visit(&node.Children[i])
		}
	}
	visit(f.root)
	f.become(out.String() + f.text[copied:])
}

// Wrap puts a condition inside a new "all", "any" or "not".
func (f *File) Wrap(condition Path, form string) {
	node := f.At(condition)
	inner := f.Written(node)
	if form != "not" {
		inner = "[" + inner + "]"
	}
	f.splice(node.Span, `{"`+form+`": `+inner+"}")
}

// Affirm takes the "not" from around a condition. Comments between the two stay, before it.
func (f *File) Affirm(negation Path) {
	outer, inner := f.At(negation), f.At(negation.To("not"))
	var kept strings.Builder
	around := f.text[outer.Span.Start:inner.Span.Start] + f.text[inner.Span.End:outer.Span.End]
	for _, found := range comment.FindAllString(around, -1) {
		kept.WriteString(found + "\n" + f.indentAt(outer.Span.Start))
	}
	f.splice(outer.Span, kept.String()+f.Written(inner))
}
