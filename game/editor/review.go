package editor

import (
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/textedit"
	"github.com/allhands/allhands/game/textfile"
)

const (
	// typingPause is how long the text must rest before it is reviewed, in seconds.
	typingPause = 0.3
	// smallText is the size in bytes up to which a review fits into a frame. Longer texts get a goroutine.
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
	pending chan verdict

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

func (w *Workbench) reviewText(now float64) {
	r := &w.review
	if text := w.doc.Text(); text != r.text {
		r.text, r.editedAt = text, now
		r.align()
	}
	select {
	case v := <-r.pending:
		r.pending = nil
		w.accept(v)
	default:
	}
	switch {
	case r.pending != nil || r.text == r.last.text || now-r.editedAt < typingPause:
	case len(r.text) <= smallText:
		w.accept(w.config.review(w.Name(), r.text))
	default:
		r.pending = make(chan verdict, 1)
		go func(done chan<- verdict, name, text string) { done <- w.config.review(name, text) }(r.pending, w.Name(), r.text)
	}
}

func (w *Workbench) accept(v verdict) {
	r := &w.review
	if r.last = v; v.set != nil && (r.set == nil || r.set.Text().Content != v.text) {
		w.debugger.moveBreakpoints(r.set, v.set)
		r.set, w.Debug = v.set, Debug{}
	}
	r.align()
}

func (r *reviewer) align() {
	if r.sinceLast = textedit.Diff(r.last.text, r.text); r.set != nil {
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
	return all
}
