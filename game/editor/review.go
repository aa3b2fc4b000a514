package editor

import (
	"context"
	"slices"

	"github.com/allhands/allhands/game/background"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/textedit"
	"github.com/allhands/allhands/game/textfile"
)

const (
	// typingPause is how long the text must rest before it is reviewed, in seconds.
	typingPause = 0.3
	// smallText is the size in bytes up to which a review fits into a frame.
	// Longer texts are reviewed in the background.
	smallText = 8 << 10
)

// verdict is the result of reviewing one version of the text.
type verdict struct {
	text     string
	set      *rules.Set // nil if there are errors
	findings rules.Findings
}

// reviewer keeps the findings and the running rules in step with the text.
type reviewer struct {
	last    verdict
	set     *rules.Set
	pending *background.Task[verdict]

	// text is the newest version, and the changes lead to it from those of last and set.
	text                string
	editedAt            float64
	sinceLast, sinceSet textedit.Change
}

func (c *Config) review(name, text string) verdict {
	set, findings := rules.Review(textfile.New(name, text), c.Schema)
	if len(findings.Errors()) > 0 {
		return verdict{text, nil, findings}
	}
	if c.Advise != nil {
		findings = append(findings, c.Advise(set)...)
	}
	return verdict{text, set, findings}
}

// reviewText reviews a new version of the text once it has rested for a pause.
func (w *Workbench) reviewText(now, pause float64) {
	r := &w.review
	if w.doc.Text() != r.text {
		r.text, r.editedAt = w.doc.Text(), now
		r.align()
	}
	v, done := r.pending.Result()
	if done {
		r.pending = nil
		w.accept(v)
	}
	switch name, text := w.Name(), r.text; {
	case r.pending != nil || text == r.last.text || pause > 0 && now-r.editedAt < pause:
	case len(text) <= smallText:
		w.accept(w.config.review(name, text))
	default:
		r.pending = background.Start(func(context.Context) verdict { return w.config.review(name, text) })
	}
}

func (w *Workbench) accept(v verdict) {
	r := &w.review
	r.last = v
	if v.set != nil && (r.set == nil || r.set.Text().Content != v.text) {
		w.debugger.moveBreakpoints(r.set, v.set)
		r.set, w.Debug = v.set, Debug{}
	}
	r.align()
}

func (r *reviewer) align() {
	r.sinceLast = textedit.Diff(r.last.text, r.text)
	if r.set != nil {
		r.sinceSet = textedit.Diff(r.set.Text().Content, r.text)
	}
}

// setSpan returns where a span of the running rules now is in the text, unless it has been edited away.
func (r *reviewer) setSpan(span rules.Span) (rules.Span, bool) { return moved(span, r.sinceSet) }

func moved(span rules.Span, c textedit.Change) (rules.Span, bool) {
	start, startKept := c.Map(span.Start)
	last, lastKept := c.Map(max(span.End-1, span.Start))
	return rules.Span{Start: start, End: last + 1}, startKept && lastKept
}

// remark is a finding with its present place in the text.
type remark struct {
	*rules.Finding
	span    rules.Span
	inPlace bool
}

// remarks returns all that the coach has to say: errors, then what running showed, then warnings.
func (w *Workbench) remarks() []remark {
	var all []remark
	add := func(findings rules.Findings, since textedit.Change) {
		for _, f := range findings {
			span, inPlace := moved(f.Span, since)
			all = append(all, remark{f, span, inPlace})
		}
	}
	if w.review.last.set == nil {
		add(w.review.last.findings, w.review.sinceLast)
		return all
	}
	add(w.Debug.Notes, w.review.sinceSet)
	add(w.review.last.findings, w.review.sinceLast)
	// That a rule can never act need not be said again once running has shown it.
	outrun := map[rules.Span]bool{}
	for _, r := range all {
		outrun[r.span] = outrun[r.span] || r.Message().Key == "rules.alwaysShadowed"
	}
	return slices.DeleteFunc(all, func(r remark) bool { return outrun[r.span] && r.Message().Key == "rules.shadowed" })
}
