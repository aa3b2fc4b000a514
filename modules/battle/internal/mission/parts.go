package mission

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/ship"
)

// part is one kind of thing that a scenario can name, or hold.
type part[T any] struct {
	builtin func(name string) *T
	names   []string
	parse   func(*textfile.Text) (*T, error)
}

// read takes a built-in name, the name of a file beside the scenario, or the file's content itself.
func (p part[T]) read(r *reader, value json.RawMessage, path string) *T {
	if r.problem != nil || !r.need(value != nil, path, "scenario.missing", "key", keyOf(path)) {
		return nil
	}
	var name string
	var text *textfile.Text
	switch {
	case json.Unmarshal(value, &name) != nil:
		text = r.excerpt(path)
	case p.builtin(plain(name)) != nil:
		return p.builtin(plain(name))
	case r.folder != "" && strings.EqualFold(filepath.Ext(name), ".json"):
		text = r.beside(name, path)
	default:
		r.fail(path, lang.P("enum.unknown", "word", name).With("hint", textfile.Hint(name, p.names)))
	}
	if text == nil {
		return nil
	}
	item, err := p.parse(text)
	r.problem = err
	return item
}

// excerpt returns one value of the file as a file of its own, in which it lies at the same line and column.
func (r *reader) excerpt(path string) *textfile.Text {
	value := r.find(path)
	if !r.need(value != nil, path, "scenario.lower-case") {
		return nil
	}
	line, column := r.text.Position(value.StartOffset)
	indent := strings.Repeat("\n", line-1) + strings.Repeat(" ", column-1)
	return textfile.New(r.text.Name, indent+r.text.Content[value.StartOffset:value.EndOffset])
}

func (r *reader) beside(name, path string) *textfile.Text {
	data, err := store.Small.ReadWithin(r.folder, name)
	if err != nil {
		r.fail(path, lang.Of(err))
		return nil
	}
	text, err := textfile.Decode(filepath.Join(r.folder, name), data)
	r.problem = err
	return text
}

var (
	hulls     = part[ship.Hull]{ship.Class, ship.BuiltinNames, ship.ParseHull}
	doctrines = part[doctrine.Doctrine]{doctrine.Builtin, doctrine.BuiltinNames, doctrine.Load}
	ruleSets  = part[ship.Rules]{ship.RuleSet, ship.RuleSetNames, ship.ParseRules}
)

// hull also takes the name of one that the file has given already.
func (r *reader) hull(value json.RawMessage, path string) *ship.Hull {
	var name string
	if json.Unmarshal(value, &name) == nil && ship.Class(name) == nil {
		i := slices.IndexFunc(r.hulls, func(h *ship.Hull) bool { return h != nil && sameName(h.Design.Name, name) })
		if i >= 0 {
			return r.hulls[i]
		}
	}
	r.hulls = append(r.hulls, hulls.read(r, value, path))
	return r.hulls[len(r.hulls)-1]
}

// doctrine returns a ship's own, or one that forbids the jobs which it never does, or nil.
func (r *reader) doctrine(entry shipEntry, path string) *doctrine.Doctrine {
	if entry.Doctrine != nil {
		r.need(entry.Never == nil, path+"/never", "scenario.never")
		return doctrines.read(r, entry.Doctrine, path+"/doctrine")
	}
	words := atMost(r, entry.Never, int(crew.Actions), path+"/never")
	if len(words) == 0 {
		return nil
	}
	jobs := make([]crew.Action, len(words))
	for i, word := range words {
		r.word(word, &jobs[i], fmt.Sprint(path, "/never/", i))
	}
	d, err := doctrine.Never(jobs...)
	r.need(err == nil, path+"/never", "scenario.no-job")
	return d
}
