package rules

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/internal/numeral"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/textfile"
)

// Load reads one rule, a list of rules, or an object with "rules" and perhaps
// "conditions", "options" and "version". Its error is always of type [Findings].
func Load(text *textfile.Text) (*Set, error) {
	set, findings := load(text)
	if set == nil {
		return nil, findings
	}
	return set, nil
}

func load(text *textfile.Text) (*Set, Findings) {
	set := &Set{text: text}
	l := loader{report: report{set: set}, queries: map[string]int32{}}
	if len(text.Content) > maxFileSize {
		l.add(Error, wholeFile, Span{}, lang.P("rules.limit.size", "limit", lang.N(maxFileSize>>20)))
		return nil, l.findings
	}
	tree, err := text.Tree()
	if problem, ok := errors.AsType[*textfile.Problem](err); ok {
		return nil, Findings{{Problem: *problem, Span: Span{problem.Offset, problem.Offset + 1}}}
	}
	whole := shapes{}.convert(&tree)
	l.file(&whole)
	if l.count[Error] == 0 {
		l.link()
	}
	if l.count[Error] > 0 {
		return nil, l.sorted()
	}
	for i := range set.rules {
		set.order = append(set.order, i)
	}
	slices.SortStableFunc(set.order, func(a, b int) int { return cmp.Compare(set.rules[b].Priority, set.rules[a].Priority) })
	set.doubts = l.findings
	return set, nil
}

type loader struct {
	report
	queries map[string]int32
}

// The keys that mean something. Others are ignored, so a near miss gets a warning.
var (
	fileKeys   = []string{"rules", "conditions", "options", "version"}
	ruleKeys   = []string{"conditions", "event", "priority", "name"}
	eventKeys  = []string{"type", "params"}
	optionKeys = []string{"allowUndefinedFacts", "allowUndefinedConditions", "replaceFactsInEventParams"}
)

// fileVersion is the newest version of a rule file, and that of one which names none.
const fileVersion = 1

func (l *loader) file(whole *node) {
	if version := whole.member("version"); version != nil && whole.member("event") == nil {
		if n, isNumber := version.Float(); isNumber && n > fileVersion {
			l.add(Error, wholeFile, version.span, textfile.Newer(int(math.Ceil(min(n, math.MaxInt32))), fileVersion))
			return
		}
	}
	list := whole
	switch {
	case whole.member("rules") != nil:
		list = whole.member("rules")
		l.checkKeys(wholeFile, whole, fileKeys)
		l.options(whole.member("options"))
		l.definitions(whole.member("conditions"))
	case whole.Is(value.KindObject):
		list = &node{Value: value.List(), children: []node{*whole}}
		if whole.member("event") == nil {
			l.checkKeys(wholeFile, whole, fileKeys)
		}
	}
	if !list.Is(value.KindList) {
		l.add(Error, wholeFile, list.opening(), lang.P("rules.load.file"))
		return
	}
	for i := range list.children {
		l.set.rules = append(l.set.rules, l.rule(place{rule: i}, &list.children[i]))
	}
}

// section returns a part of the file that must be an object, or nil if it is absent or no object.
func (l *loader) section(n *node) *node {
	if n == nil || n.Is(value.KindObject) {
		return n
	}
	if n.Truthy() {
		l.add(Error, wholeFile, n.opening(), lang.P("rules.load.section", "key", n.key))
	}
	return nil
}

func (l *loader) options(n *node) {
	if n = l.section(n); n != nil {
		l.checkKeys(wholeFile, n, optionKeys)
		l.set.options = options{n.Get(optionKeys[0]).Truthy(), n.Get(optionKeys[1]).Truthy(), n.Get(optionKeys[2]).Truthy()}
	}
}

func (l *loader) definitions(n *node) {
	if n = l.section(n); n == nil {
		return
	}
	l.checkKeys(wholeFile, n, nil)
	last := map[string]int{}
	for i := range n.children {
		last[n.children[i].key] = i
	}
	for i := range n.children {
		switch written := &n.children[i]; {
		case written.key == "":
			l.add(Error, wholeFile, written.keySpan, lang.P("rules.load.emptyName"))
		case last[written.key] == i:
			root := l.root(place{rule: -1, name: written.key}, written)
			l.set.named = append(l.set.named, definition{written.key, written.keySpan, root})
		}
	}
}

func (l *loader) rule(where place, n *node) rule {
	r := rule{Rule: Rule{Priority: 1, Span: n.span, Head: n.opening()}}
	if !n.Is(value.KindObject) {
		l.add(Error, where, n.opening(), lang.P("rules.load.rule"))
		return r
	}
	l.checkKeys(where, n, ruleKeys)
	if name := n.member("name"); name != nil && name.Truthy() {
		r.Name, r.Head = name.AsText(), name.span
	}
	if priority := n.member("priority"); priority != nil && priority.Truthy() {
		var isNumber bool
		if r.Priority, isNumber = numeral.LeadingInteger(priority.AsText()); !isNumber {
			l.add(Warning, where, priority.span, lang.P("rules.priority.noNumber", "value", brief(priority.Value)))
		} else if r.Priority <= 0 {
			l.add(Error, where, priority.span, lang.P("rules.priority.tooLow", "value", brief(priority.Value)))
		}
	}
	if conditions := l.require(where, n, "conditions"); conditions != nil {
		r.root = l.root(where, conditions)
		r.Root = r.root.id
	}
	if event := l.require(where, n, "event"); event != nil {
		r.event = l.event(where, event)
	}
	return r
}

func (l *loader) event(where place, n *node) writtenEvent {
	e := writtenEvent{kind: value.Text("unknown"), span: n.span, kindSpan: n.span, written: n}
	if !n.Truthy() {
		return e
	}
	if !n.Is(value.KindObject) {
		l.add(Error, where, n.span, lang.P("rules.load.event", "value", brief(n.Value)))
		return e
	}
	l.checkKeys(where, n, eventKeys)
	if kind := l.require(where, n, "type"); kind != nil {
		e.kind, e.kindSpan = kind.Value, kind.span
	}
	params := n.member("params")
	if params == nil || !params.Truthy() {
		return e
	}
	e.params, e.paramsNode = params.Value, params
	for i := range params.children {
		member, index := &params.children[i], i
		if shape := params.Shape(); shape != nil {
			index, _ = shape.Find(member.key)
		}
		// Of members with one key, only the last is in the params.
		if isReference(member.Value) && params.Items()[index].Same(&member.Value) {
			e.fills = append(e.fills, fill{index, l.reference(where, member)})
		}
	}
	return e
}

// require returns a member, or nil after reporting that it is missing.
func (l *loader) require(where place, n *node, key string) *node {
	member := n.member(key)
	if member == nil {
		l.add(Error, where, n.opening(), lang.P("rules.load.missing", "key", key).With("example", lang.P("rules.example."+key)))
	}
	return member
}

// checkKeys warns of keys that are repeated, or that look like a missing known one.
func (l *loader) checkKeys(where place, n *node, known []string) {
	if len(n.children) > len(n.Keys()) {
		seen := map[string]bool{}
		for _, member := range n.children {
			if seen[member.key] {
				l.add(Warning, where, member.keySpan, lang.P("rules.key.repeated", "key", brief(value.Text(member.key))))
			}
			seen[member.key] = true
		}
	}
	for i := range n.children {
		member := &n.children[i]
		if l.count[Warning] >= maxFindings || slices.Contains(known, member.key) {
			continue
		}
		if meant, found := textfile.Suggest(member.key, known); found && n.Get(meant).Is(value.KindUndefined) {
			l.add(Warning, where, member.keySpan, didYouMean(lang.P("rules.key.ignored", "key", member.key), meant))
		}
	}
}
