// Package outline edits a rule file by its structure. Each edit rewrites only the stretch that it is about,
// so comments, layout and all that it does not understand stay as they were.
package outline

import (
	"slices"
	"strconv"

	"github.com/allhands/allhands/game/rules/source"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/textfile"
)

// Path leads from the top of a file to a value, by keys and indexes. Unlike a node, it outlasts an edit.
type Path []string

// To returns the path of a member.
func (p Path) To(keys ...string) Path { return slices.Concat(p, keys) }

// Item returns the path of an element.
func (p Path) Item(index int) Path { return p.To(strconv.Itoa(index)) }

// Parent returns the path of what holds the value.
func (p Path) Parent() Path { return p[:len(p)-1] }

// File is a rule file under edit.
type File struct {
	// text has every rule switched on. Nodes have their places in it.
	text string
	root *source.Node
	// off says for each rule whether it is switched off. It is nil while none is.
	off []bool
	// shifts lead from places in text to those in what was opened.
	shifts []shift
}

// Open reads a file. It reports false unless that is well formed, and has a place for rules.
func Open(text string) (*File, bool) {
	f := &File{}
	if !f.uncover(text) {
		f = &File{}
		f.become(text)
	}
	return f, f.root != nil && (f.isOneRule() || f.At(f.list()) != nil && f.At(f.list()).Is(value.KindList))
}

// become takes a new text, unless it is beyond the limits of a file.
func (f *File) become(text string) {
	root, err := source.Parse(textfile.New("", text))
	if err == nil {
		f.text, f.root = text, root
	}
}

func (f *File) splice(span source.Span, with string) {
	f.become(f.text[:span.Start] + with + f.text[span.End:])
}

// At returns the value that a path leads to, or nil.
func (f *File) At(path Path) *source.Node {
	node := f.root
	for _, step := range path {
		if node == nil || !node.Is(value.KindList) {
			node = node.Member(step)
			continue
		}
		index, err := strconv.Atoi(step)
		if err != nil || index >= len(node.Children) {
			return nil
		}
		node = &node.Children[index]
	}
	return node
}

// Value returns the value that a path leads to, or undefined.
func (f *File) Value(path Path) value.Value {
	node := f.At(path)
	if node == nil {
		return value.Value{}
	}
	return node.Value
}

// Written returns a value as it stands in the file.
func (f *File) Written(node *source.Node) string { return f.text[node.Span.Start:node.Span.End] }

// Around returns the paths of the values that hold an offset of the opened text, innermost first.
func (f *File) Around(offset int) (paths []Path) {
	holds := func(n source.Node) bool { return f.Place(n.Span).Start < offset && offset < f.Place(n.Span).End }
	var path Path
	for node := f.root; holds(*node); {
		paths = slices.Insert(paths, 0, path)
		i := slices.IndexFunc(node.Children, holds)
		switch {
		case i < 0:
			return paths
		case node.Is(value.KindList):
			path = path.Item(i)
		default:
			path = path.To(node.Children[i].Key)
		}
		node = &node.Children[i]
	}
	return paths
}

// Set writes a value. A member that is missing is added, after the member called after if there is one.
func (f *File) Set(path Path, written string, after ...string) {
	node := f.At(path)
	if node != nil {
		f.splice(node.Span, written)
		return
	}
	member := value.Text(path[len(path)-1]).String() + ": " + written
	owner := f.At(path.Parent())
	if owner == nil || !owner.Is(value.KindObject) {
		f.Set(path.Parent(), "{"+member+"}", after...)
		return
	}
	members := f.split(owner)
	place := slices.IndexFunc(owner.Children, func(n source.Node) bool { return slices.Contains(after, n.Key) }) + 1
	if place == 0 {
		place = len(owner.Children)
	}
	members.insertInline(place, member)
	f.splice(owner.Span, members.String())
}

// Append adds an element to a list, on a line of its own unless the list has several on one.
func (f *File) Append(list Path, written string) {
	node := f.At(list)
	elements := f.split(node)
	elements.insert(len(node.Children), written, f.indentAt(node.Span.Start))
	f.splice(node.Span, elements.String())
}

// Remove takes an element or a member out, with the comments that belong to it.
func (f *File) Remove(path Path) {
	node, owner := f.At(path), f.At(path.Parent())
	if node == nil {
		return
	}
	entries := f.split(owner)
	entries.remove(indexOf(owner, node))
	f.splice(owner.Span, entries.String())
}

func indexOf(owner, child *source.Node) int {
	return slices.IndexFunc(owner.Children, func(n source.Node) bool { return n.Span == child.Span })
}

// Rekey gives a member another key.
func (f *File) Rekey(path Path, key string) { f.splice(f.At(path).KeySpan, value.Text(key).String()) }
