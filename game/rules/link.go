package rules

import "github.com/allhands/allhands/game/rules/value"

// link points each reference at its named condition, and refuses chains of them that nest too deep.
func (l *loader) link() {
	places := map[string]int{}
	for i, d := range l.set.named {
		places[d.name] = i + 1
	}
	for _, c := range l.set.conditions {
		c.target = -1
		if c.form == Reference && c.name.Is(value.KindText) {
			c.target = places[c.name.AsText()] - 1
		}
	}
	heights := make([]int, len(l.set.conditions))
	for _, c := range l.set.conditions {
		if c.parent == nil && l.height(c, 1, heights) > maxNesting {
			l.add(Error, c.place(), Span{Start: c.span.Start, End: c.span.Start + 1}, tooDeep())
			return
		}
	}
}

// height returns how many levels c spans. A cycle adds none: it is an error only if a run reaches it.
func (l *loader) height(c *condition, depth int, heights []int) int {
	if depth > maxNesting {
		return depth
	}
	if heights[c.id] == 0 {
		heights[c.id] = 1
		below := 0
		for _, child := range c.children {
			below = max(below, l.height(child, depth+1, heights))
		}
		if c.target >= 0 {
			below = l.height(l.set.named[c.target].root, depth+1, heights)
		}
		heights[c.id] = below + 1
	}
	return heights[c.id]
}
