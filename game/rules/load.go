package rules

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/internal/jsonpath"
	"github.com/allhands/allhands/game/rules/source"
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
	l := loader{report: report{set: set}, queries: map[string]int32{}, paths: map[string]*jsonpath.Path{}}
	if len(text.Content) > MaxFileSize {
		l.add(Error, wholeFile, Span{}, lang.P("rules.limit.size", "limit", lang.N(MaxFileSize>>20)))
		return nil, l.findings
	}
	whole, err := source.Parse(text)
	problem, isProblem := errors.AsType[*textfile.Problem](err)
	if isProblem {
		return nil, Findings{{Problem: *problem, Span: Span{Start: problem.Offset, End: problem.Offset + 1}}}
	}
	l.file(whole)
	if l.count[Error] == 0 {
		l.link()
	}
	if l.count[Error] > 0 {
		return nil, l.sorted()
	}
	for i := range set.rules {
		set.order = append(set.order, i)
	}
	slices.SortStableFunc(set.order, func(a, b int) int {
		return cmp.Compare(set.rules[b].Priority, set.rules[a].Priority)
	})
	set.loadWarnings = l.findings
	return set, nil
}

// exceeds reports a limit, and ends the loading.
func (l *loader) exceeds(span Span, key string, limit int) {
	l.add(Error, wholeFile, span, lang.P(key, "limit", lang.N(limit)))
	l.count[Error] = maxFindings
}

type loader struct {
	report
	queries  map[string]int32
	paths    map[string]*jsonpath.Path
	pathSize int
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

func (l *loader) file(whole *source.Node) {
	if version := whole.Member("version"); version != nil && whole.Member("event") == nil {
		if n, isNumber := version.Float(); isNumber && n > fileVersion {
			l.add(Error, wholeFile, version.Span, textfile.Newer(int(math.Ceil(min(n, math.MaxInt32))), fileVersion))
			return
		}
	}
	list := whole
	switch {
	case whole.Member("rules") != nil:
		list = whole.Member("rules")
		l.checkKeys(wholeFile, whole, fileKeys)
		l.options(whole.Member("options"))
		l.definitions(whole.Member("conditions"))
	case whole.Is(value.KindObject):
		list = &source.Node{Value: value.List(), Children: []source.Node{*whole}}
		if whole.Member("event") == nil {
			l.checkKeys(wholeFile, whole, fileKeys)
		}
	}
	if !list.Is(value.KindList) {
		l.add(Error, wholeFile, list.Opening(), lang.P("rules.load.file"))
		return
	}
	for i := 0; i < len(list.Children) && !l.full(); i++ {
		l.set.rules = append(l.set.rules, l.rule(place{rule: i}, &list.Children[i]))
	}
}

// section returns a part of the file that must be an object, or nil if it is absent or no object.
func (l *loader) section(n *source.Node) *source.Node {
	if n == nil || n.Is(value.KindObject) {
		return n
	}
	if n.Truthy() {
		l.add(Error, wholeFile, n.Opening(), lang.P("rules.load.section", "key", n.Key))
	}
	return nil
}

func (l *loader) options(n *source.Node) {
	n = l.section(n)
	if n != nil {
		l.checkKeys(wholeFile, n, optionKeys)
		l.set.options = options{
			n.Get(optionKeys[0]).Truthy(), n.Get(optionKeys[1]).Truthy(), n.Get(optionKeys[2]).Truthy(),
		}
	}
}

func (l *loader) definitions(n *source.Node) {
	n = l.section(n)
	if n == nil {
		return
	}
	l.checkKeys(wholeFile, n, nil)
	last := map[string]int{}
	for i := range n.Children {
		last[n.Children[i].Key] = i
	}
	for i := 0; i < len(n.Children) && !l.full(); i++ {
		switch written := &n.Children[i]; {
		case written.Key == "":
			l.add(Error, wholeFile, written.KeySpan, lang.P("rules.load.emptyName"))
		case last[written.Key] == i:
			root := l.root(place{rule: -1, name: written.Key}, written)
			l.set.named = append(l.set.named, definition{written.Key, written.KeySpan, root})
		}
	}
}

// checkKeys warns of keys that are repeated, or that look like a missing known one.
func (l *loader) checkKeys(where place, n *source.Node, known []string) {
	if len(n.Children) > len(n.Keys()) {
		seen := map[string]bool{}
		for _, member := range n.Children {
			if seen[member.Key] {
				l.add(Warning, where, member.KeySpan, lang.P("rules.key.repeated", "key", briefText(member.Key)))
			}
			seen[member.Key] = true
		}
	}
	for i := range n.Children {
		member := &n.Children[i]
		if l.count[Warning] >= maxFindings || slices.Contains(known, member.Key) {
			continue
		}
		if meant, found := textfile.Suggest(member.Key, known); found && n.Get(meant).Is(value.KindUndefined) {
			l.add(Warning, where, member.KeySpan, didYouMean(lang.P("rules.key.ignored", "key", member.Key), meant))
		}
	}
}

// require returns a member, or nil after reporting that it is missing.
func (l *loader) require(where place, n *source.Node, key string) *source.Node {
	member := n.Member(key)
	if member == nil {
		example := lang.P("rules.example." + key)
		l.add(Error, where, n.Opening(), lang.P("rules.load.missing", "key", key).With("example", example))
	}
	return member
}
