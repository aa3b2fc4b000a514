package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/textfile"
)

// Severity says how bad a finding is.
type Severity uint8

// An Error stops the rules from loading, or fails a run that reaches it. With
// a Warning they run, but most likely not as meant.
const (
	Error Severity = iota
	Warning
)

// Finding is a mistake in a rule file: where it is, what it is and how to mend it.
type Finding struct {
	textfile.Problem
	Severity Severity
	// Span is the text to underline.
	Span Span
}

// Findings are in the order of the file, errors first.
type Findings []*Finding

// maxFindings is how many findings of each severity are kept. The last of them stands for all that are left.
const maxFindings = MostCounted + 1

// MostCounted is how many findings of one severity are told one by one; nobody reads more.
const MostCounted = 100

// Error gives each finding on a line, in English.
func (fs Findings) Error() string { return fs.Phrase().Error() }

// Phrase gives each finding on a line.
func (fs Findings) Phrase() lang.Phrase {
	lines := make([]lang.Phrase, len(fs))
	for i, f := range fs {
		lines[i] = f.Phrase()
	}
	return lang.Lines(lines...)
}

// Errors returns those findings that are errors.
func (fs Findings) Errors() Findings {
	return slices.DeleteFunc(slices.Clone(fs), func(f *Finding) bool { return f.Severity != Error })
}

// report collects findings about one set.
type report struct {
	set      *Set
	findings Findings
	count    [Warning + 1]int
}

func (r *report) add(severity Severity, where place, span Span, what error) {
	r.count[severity]++
	if r.count[severity] == maxFindings {
		where, what = wholeFile, lang.P("rules.more", "limit", lang.N(MostCounted))
	}
	if r.count[severity] <= maxFindings {
		r.findings = append(r.findings, r.set.finding(severity, where, span, what))
	}
}

// full reports whether there are so many errors that looking for more is of no use.
func (r *report) full() bool { return r.count[Error] >= maxFindings }

// Count says how many findings there are: a number, or "more than 100".
func (fs Findings) Count() lang.Phrase {
	if len(fs) > MostCounted {
		return lang.P("rules.moreThan", "limit", lang.N(MostCounted))
	}
	return lang.Plain(lang.N(len(fs)))
}

func (r *report) sorted() Findings {
	slices.SortStableFunc(r.findings, func(a, b *Finding) int {
		return cmp.Or(cmp.Compare(a.Severity, b.Severity), cmp.Compare(a.Span.Start, b.Span.Start))
	})
	return r.findings
}

func (s *Set) finding(severity Severity, where place, span Span, what error) *Finding {
	return &Finding{*s.text.At(span.Start, where.introduce(lang.Of(what))), severity, span}
}

// Message is what is wrong, without the words that say in which rule.
func (f *Finding) Message() lang.Phrase {
	if f.What.Key == "rules.in.rule" || f.What.Key == "rules.in.condition" {
		return f.What.Parts[0].Phrase
	}
	return f.What
}

// adding returns the finding with one more sentence.
func (f *Finding) adding(sentence lang.Phrase) *Finding {
	longer := *f
	longer.What = then(f.What, sentence)
	return &longer
}

// then joins two sentences.
func then(first, second lang.Phrase) lang.Phrase {
	return lang.P("rules.sentences").With("first", first).With("second", second)
}

// place names a part of the file as its author would count: "Rule 2, all[0]".
type place struct {
	rule      int // -1 outside the rules
	name      string
	condition *condition
}

var wholeFile = place{rule: -1}

func (c *condition) place() place { return place{c.owner.rule, c.owner.name, c} }

func (p place) introduce(what lang.Phrase) lang.Phrase {
	const longest = 6
	var steps []string
	for c := p.condition; c != nil && c.parent != nil; c = c.parent {
		if len(steps) == longest {
			steps = append(steps, "…")
			break
		}
		step := string(Not)
		if c.parent.form != Not {
			step = fmt.Sprintf("%s[%d]", c.parent.form, c.index)
		}
		steps = append(steps, step)
	}
	slices.Reverse(steps)
	path := strings.Join(steps, ".")
	if path != "" {
		path = ", " + path
	}
	switch {
	case p.rule >= 0:
		return lang.P("rules.in.rule", "number", lang.N(p.rule+1), "path", path).With("what", what)
	case p.name != "":
		return lang.P("rules.in.condition", "name", briefText(p.name), "path", path).With("what", what)
	}
	return what
}

// briefText quotes a text for a message.
func briefText(text string) string { return value.Text(text).Brief() }
