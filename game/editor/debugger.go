package editor

import (
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/textedit"
)

var actedColor, nextColor = art.Cyan, art.Amber

type debugger struct {
	breakpoints map[int]bool
	pointed     *rules.Outcome
	// follow keeps the rule that acted in view.
	follow bool
}

func (d *debugger) toggle(rule int) {
	if d.breakpoints == nil {
		d.breakpoints = map[int]bool{}
	}
	d.breakpoints[rule] = !d.breakpoints[rule]
	if !d.breakpoints[rule] {
		delete(d.breakpoints, rule)
	}
}

// moveBreakpoints keeps each on its rule when the text is edited: by its place or, failing that, its name.
func (d *debugger) moveBreakpoints(from, to *rules.Set) {
	old := d.breakpoints
	d.breakpoints, d.pointed = nil, nil
	if len(old) == 0 {
		return
	}
	change := textedit.Diff(from.Text().Content, to.Text().Content)
	for rule := range old {
		was := from.Rule(rule)
		end, kept := change.Map(was.Span.End - 1)
		for i := range to.Len() {
			is := to.Rule(i)
			inPlace := kept && is.Span.End-1 == end &&
				(was.Span.End <= change.Start || was.Span.Start >= change.OldEnd || is.Name == was.Name)
			if !d.breakpoints[i] && (inPlace || !kept && was.Name != "" && is.Name == was.Name) {
				d.toggle(i)
				break
			}
		}
	}
}
