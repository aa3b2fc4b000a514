package pilot

import (
	"slices"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/modules/rover"
)

// Advise returns the warnings that only the rover has for rules without errors.
func Advise(set *rules.Set) rules.Findings {
	const handWritten = 512 << 10 // trying a larger file out would double the memory that checking it takes
	if len(set.Text().Content) > handWritten {
		return nil
	}
	run := NewRun(set, 0, standard)
	return append(waterUnderfoot(run), endlessScan(run)...)
}

// waterUnderfoot finds the first test for water that forgot to look ahead.
func waterUnderfoot(run *Run) rules.Findings {
	water := value.Text(rover.Water.String())
	for _, c := range run.Explain(&run.World).Conditions {
		if c.Left.Fact == "terrain" && c.Left.Args != nil && isHere(c.Left.Args) && c.Right.Fact == "" &&
			c.Right.Value.Same(&water) {
			return rules.Findings{run.Set.Warn(c.Span, lang.P("rover.coach.underfoot"))}
		}
	}
	return nil
}

// endlessScan tries the rules on a map without fog, where a scan can be wanted only because null is taken for fog.
func endlessScan(run *Run) rules.Findings {
	open := run.World
	open.Map.Tiles = rover.Grid[rover.Tile]{}
	for p := range rover.Tiles() {
		open.Revealed.Set(p, true)
	}
	if wantsScan(run.Explain(&open)) {
		return nil
	}
	const middle, last = rover.Size / 2, rover.Size - 1
	for _, open.Rover = range []rover.Point{{X: middle}, {X: last, Y: middle}, {X: middle, Y: last}, {Y: middle}} {
		if hint := edgeHint(run, &open); hint != nil {
			return rules.Findings{hint}
		}
	}
	return nil
}

func wantsScan(e *rules.Explanation) bool {
	return len(e.Acting) > 0 && commandOf(e.Acting[0]) == rover.Scan
}

// edgeHint points to onMap if the rules scan in w while they look for fog beyond the edge.
func edgeHint(run *Run, w *rover.World) *rules.Finding {
	explanation := run.Explain(w)
	if !wantsScan(explanation) {
		return nil
	}
	rule := run.Set.Rule(explanation.Acting[0].Rule)
	var hint *rules.Finding
	for _, c := range explanation.Conditions {
		p, found := Subject(w, c.Left)
		asksForNull := c.Right.Value.Is(value.KindNull) || slices.ContainsFunc(c.Right.Value.Items(), isNull)
		inRule := rule.Span.Contains(c.Span.Start)
		if c.Reached && found && !p.OnMap() && isNull(c.Left.Value) && (inRule || (asksForNull && hint == nil)) {
			hint = run.Set.Warn(c.Span, lang.P("rover.coach.edge", "fact", c.Left.Fact))
			if inRule {
				break
			}
		}
	}
	return hint
}

func isNull(v value.Value) bool { return v.Is(value.KindNull) }
