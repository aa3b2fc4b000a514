package outline

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/value"
)

// priorityStep leaves room between two rules for others.
const priorityStep = 10

func (f *File) isOneRule() bool { return f.root.Is(value.KindObject) && f.root.Member("rules") == nil }

func (f *File) list() Path {
	if f.root.Is(value.KindList) {
		return nil
	}
	return Path{"rules"}
}

// Len returns the number of rules, with those that are switched off.
func (f *File) Len() int {
	if f.isOneRule() {
		return 1
	}
	return len(f.Value(f.list()).Items())
}

// Rule returns the path of a rule, counted in file order.
func (f *File) Rule(rule int) Path {
	if f.isOneRule() {
		return nil
	}
	return f.list().Item(rule)
}

// RuleComments returns what is said above and beside each rule.
func (f *File) RuleComments() []string {
	if f.isOneRule() {
		return []string{""}
	}
	return f.Comments(f.list())
}

// makeList puts a file's only rule into a list, and gives every rule its entry in off.
func (f *File) makeList() {
	if f.isOneRule() {
		f.splice(f.root.Span, "[\n"+f.Written(f.root)+"\n]")
	}
	f.off = append(f.off, make([]bool, f.Len()-len(f.off))...)
}

// Priority returns a rule's priority as the engine reads it.
func (f *File) Priority(rule int) float64 {
	return rules.Priority(f.Value(f.Rule(rule).To("priority")))
}

// Order returns the rules in the order in which they act.
func (f *File) Order() []int {
	order, priorities := make([]int, f.Len()), make([]float64, f.Len())
	for rule := range order {
		order[rule], priorities[rule] = rule, f.Priority(rule)
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(priorities[b], priorities[a]) })
	return order
}

// alwaysFires reports whether a rule is switched on and has no conditions.
func (f *File) alwaysFires(rule int) bool {
	all := f.Value(f.Rule(rule).To("conditions").To("all"))
	return !f.Off(rule) && all.Is(value.KindList) && len(all.Items()) == 0
}

// Add puts a rule last, or else before the first rule that always fires, behind which it would never get its turn.
// It returns the rule's index.
func (f *File) Add(written string) int {
	f.makeList()
	catchAll := slices.IndexFunc(f.Order(), f.alwaysFires)
	order := append(f.Order(), f.Len())
	f.Append(f.list(), written)
	f.makeList()
	f.rank(order, len(order)-1)
	if catchAll >= 0 && f.Len() == len(order) {
		return f.Move(len(order)-1, catchAll)
	}
	return f.Len() - 1
}

// Duplicate puts a copy of a rule after it, and returns its index.
func (f *File) Duplicate(rule int) int {
	f.makeList()
	order, list := f.Order(), f.At(f.list())
	all := f.split(list)
	indent := lastLine(all.all[rule].lead)
	if !isSpace(indent) {
		indent = ""
	}
	all.insert(rule+1, strings.ReplaceAll(all.all[rule].body, "\n"+indent, "\n"), f.indentAt(list.Span.Start))
	f.splice(list.Span, all.String())
	f.off = slices.Insert(f.off, rule+1, f.off[rule])[:f.Len()]
	for i := range order {
		if order[i] > rule {
			order[i]++
		}
	}
	position := slices.Index(order, rule) + 1
	f.rank(slices.Insert(order, position, rule+1), position)
	return rule + 1
}

// Delete removes a rule.
func (f *File) Delete(rule int) {
	f.makeList()
	f.Remove(f.Rule(rule))
	f.off = slices.Delete(f.off, rule, rule+1)
}

// Move takes the rule at one position of the Order to another, and returns its new index. Its text moves
// beside its new neighbour's, and priorities change only if that is not enough.
func (f *File) Move(from, to int) int {
	order := f.Order()
	rule, target := order[from], order[to]
	if from == to {
		return rule
	}
	f.makeList()
	list := f.At(f.list())
	all := f.split(list)
	switch { // where the text goes, once it has been taken out
	case from < to && target < rule:
		target++
	case from > to && target > rule:
		target--
	}
	all.move(rule, target)
	f.splice(list.Span, all.String())
	f.off = moved(f.off, rule, target)

	was := make([]int, len(order))
	for i := range was {
		was[i] = i
	}
	is := make([]int, len(order))
	for i, old := range moved(was, rule, target) {
		is[old] = i
	}
	order = moved(order, from, to)
	for i, old := range order {
		order[i] = is[old]
	}
	if !slices.Equal(order, f.Order()) {
		f.rank(order, to)
	}
	return target
}

// rank gives the rule at a position a priority between its neighbours'. Where there is no room, those above rise.
func (f *File) rank(order []int, position int) {
	if position >= f.Len() {
		return
	}
	below, above := 0.0, math.Inf(1)
	if position+1 < len(order) {
		below = max(f.Priority(order[position+1]), 0)
	}
	if position > 0 {
		above = f.Priority(order[position-1])
	}
	priority := below + priorityStep
	room := above - below
	if room >= 2 && position > 0 {
		priority = math.Floor(above - min(room/2, priorityStep))
	}
	for {
		f.Set(f.Rule(order[position]).To("priority"), strconv.FormatFloat(priority, 'f', -1, 64), "name")
		position--
		if position < 0 || f.Priority(order[position]) > priority {
			return
		}
		priority += priorityStep
	}
}
