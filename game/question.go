package game

import (
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
)

// Question asks before something that cannot be taken back. The zero value asks nothing.
type Question struct {
	title   string
	text    lang.Phrase
	answers []Action
}

// Ask opens the question under the title with that key. Cancel follows the answers.
func (q *Question) Ask(title string, text lang.Phrase, answers ...Action) {
	*q = Question{title, text, answers}
}

// Open reports whether it waits for an answer.
func (q *Question) Open() bool { return q.title != "" }

// Draw shows an open question, and carries out the answer. That may ask the next question.
func (q *Question) Draw(u *ui.UI) {
	if !q.Open() {
		return
	}
	answers, labels := q.answers, make([]string, len(q.answers))
	for i, answer := range answers {
		labels[i] = u.T(answer.Key)
	}
	chosen, done := u.Ask(u.T(q.title), u.Say(q.text), append(labels, u.T("ui.cancel"))...)
	if done {
		*q = Question{}
	}
	if chosen >= 0 && chosen < len(answers) {
		answers[chosen].Do()
	}
}
