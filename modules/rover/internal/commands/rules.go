package commands

import (
	"bufio"
	"fmt"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/store"
)

// Rules is the "rules" command.
type Rules struct {
	Eval  eval  `cmd:"" help:"Print the events that rules give for each set of facts."`
	Bench bench `cmd:"" help:"Measure how fast rules run, on one core."`
}

// RuleInput names rules and the facts to run them on.
type RuleInput struct {
	Rules string `arg:"" help:"A rule file."`
	Facts string `required:"" help:"One JSON object of facts, or JSON Lines." placeholder:"FILE"`
}

func (in RuleInput) read() (*rules.Set, []rules.FactSet, error) {
	text, err := readText(store.Medium, in.Rules)
	if err != nil {
		return nil, nil, err
	}
	set, err := rules.Load(text)
	if err != nil {
		return nil, nil, err
	}
	text, err = readText(store.Large, in.Facts)
	if err != nil {
		return nil, nil, err
	}
	sets, err := rules.ReadFacts(text)
	return set, sets, err
}

func (in RuleInput) failedOn(facts rules.FactSet, cause error) error {
	return lang.P("rules.failedOn", "file", in.Facts, "line", lang.N(facts.Line)).With("cause", lang.Of(cause))
}

type eval struct {
	RuleInput
	Explain bool `help:"Add each condition's place, values and result."`
}

var (
	plainAnswer     = value.NewShape("events")
	explainedAnswer = value.NewShape("events", "conditions")
	outcomeShape    = value.NewShape("line", "column", "form", "fact", "operator", "left", "right", "result")
)

// Run prints a line for each set of facts, up to the first that fails. Warnings go to stderr.
func (c *eval) Run(env *cli.Env) error {
	set, sets, err := c.read()
	if err != nil {
		return err
	}
	schema, evaluator, out := rules.SchemaOf(sets, set), rules.NewEvaluator(set), bufio.NewWriter(env.Out)
	tally := rules.NewTally(set, schema)
	evaluator.Count(tally)
	for _, facts := range sets {
		events, err := evaluator.Run(facts.Facts)
		if err != nil {
			_ = out.Flush() // the run's error matters more
			return c.failedOn(facts, err)
		}
		list := make([]value.Value, len(events))
		for i, e := range events {
			list[i] = e.JSON()
		}
		answer := plainAnswer.Object(value.List(list...))
		if c.Explain {
			answer = explainedAnswer.Object(value.List(list...), outcomes(set, evaluator.Explain(facts.Facts)))
		}
		fmt.Fprintln(out, answer)
	}
	if err := out.Flush(); err != nil {
		return err
	}
	printFindings(env.Err, append(tally.Ties(), checkerWarnings(set, schema)...))
	return nil
}

// checkerWarnings returns what the checker says of rules that have run. No run reached
// its errors, so they are warnings; and ties are known from the runs.
func checkerWarnings(set *rules.Set, schema *rules.Schema) (findings rules.Findings) {
	for _, f := range rules.Check(set, schema) {
		f.Severity = rules.Warning
		if f.What.Key != "rules.tie.possible" {
			findings = append(findings, f)
		}
	}
	return findings
}

func outcomes(set *rules.Set, e *rules.Explanation) value.Value {
	list := make([]value.Value, len(e.Conditions))
	for i, c := range e.Conditions {
		line, column := set.Text().Position(c.Span.Start)
		var fact, operator value.Value
		if c.Form == rules.Comparison {
			fact, operator = value.Text(c.Left.Fact), value.Text(c.Operator)
		}
		result := value.Null()
		if c.Reached {
			result = value.Bool(c.Held)
		}
		list[i] = outcomeShape.Object(value.Int(line), value.Int(column), value.Text(string(c.Form)), fact, operator,
			c.Left.Value, c.Right.Value, result)
	}
	return value.List(list...)
}
