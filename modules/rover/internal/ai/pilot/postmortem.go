package pilot

import (
	"slices"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/modules/rover"
)

// LoopingRules returns the rules that act in the loop of a stalled run, in file order.
func (r *Run) LoopingRules() []int {
	var looping []int
	for _, turn := range r.Loop() {
		if turn.Rule != NoRule {
			looping = append(looping, turn.Rule)
		}
	}
	slices.Sort(looping)
	return slices.Compact(looping)
}

// StallCause says what a stalled run keeps doing.
func (r *Run) StallCause() lang.Phrase {
	looping := r.LoopingRules()
	if len(looping) == 0 {
		return lang.P("rover.stall.idle")
	}
	names := make([]string, len(looping))
	for i, rule := range looping {
		names[i] = ruleLabel(r.Set, rule)
	}
	loop := lang.P("rover.stall.loop", "count", lang.N(len(looping)), "rules", strings.Join(names, ", "))
	return loop.With("cure", cure(r.Loop()))
}

// ruleLabel is a rule's number, and its name if it has one.
func ruleLabel(set *rules.Set, rule int) string {
	if set.Rule(rule).Name == "" {
		return lang.N(rule + 1)
	}
	return lang.N(rule+1) + " " + value.Text(set.Rule(rule).Name).Brief()
}

// cures say what to do about a loop with a turn of some result, the most telling first.
var cures = []struct {
	result rover.Result
	key    string
}{
	{rover.OffMap, "rover.stall.edge"},
	{rover.NoPower, "rover.stall.power"},
	{rover.NoSample, "rover.stall.collect"},
	{rover.Scanned, "rover.stall.scan"},
	{rover.Moved, "rover.stall.memory"},
}

func cure(loop []Turn) lang.Phrase {
	for _, c := range cures {
		if slices.ContainsFunc(loop, func(turn Turn) bool { return turn.Result == c.result }) {
			return lang.P(c.key)
		}
	}
	return lang.P("rover.stall.rest")
}

// Postmortem returns the findings that explain an ending which the rules are to blame for.
func (r *Run) Postmortem() rules.Findings {
	if r.Failure != nil {
		return rules.Findings{r.Failure}
	}
	findings := r.overlooked()
	death := r.Death()
	if death != nil {
		return append(findings, death)
	}
	if r.Loop() == nil {
		return findings
	}
	var head rules.Span
	if looping := r.LoopingRules(); len(looping) > 0 {
		head = r.Set.Rule(looping[0]).Head
	}
	findings = append(findings, r.Set.Warn(head, r.StallCause()))
	charged := r.World
	charged.Power = charged.Tuning.MaxPower
	if hint := edgeHint(r, &charged); hint != nil {
		findings = append(findings, hint)
	}
	return findings
}

// overlooked speaks up if the rover has driven over every sample that it lacks: then all that followed was needless.
func (r *Run) overlooked() rules.Findings {
	turns, missed, rule := r.LevelTurns(), 0, NoRule
	turns = turns[max(len(turns)-(len(r.Turns)-r.Since), 0):]
	for i, place := range r.World.Map.Samples {
		if r.World.Collected[i] {
			continue
		}
		left := slices.IndexFunc(turns, func(turn Turn) bool {
			return turn.Result == rover.Moved && turn.From == place
		})
		if left < 0 {
			return nil
		}
		missed, rule = missed+1, turns[left].Rule
	}
	if rule == NoRule {
		return nil
	}
	says := lang.P("rover.coach.overlooked", "rule", ruleLabel(r.Set, rule), "count", lang.N(missed))
	return rules.Findings{r.Set.Warn(r.Set.Rule(rule).Head, says)}
}
