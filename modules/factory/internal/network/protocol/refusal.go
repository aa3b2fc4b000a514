package protocol

import (
	"strings"

	"github.com/allhands/allhands/game/lang"
)

// The codes of the refusals that a client acts on.
const (
	CodePassword  = "password"
	CodeStarted   = "started"
	CodeOtherRace = "other-race"
	CodeAnswered  = "answered"
	CodeReplaced  = "replaced"
	CodeFull      = "full"
)

const (
	maxCodeLength   = 32
	maxReasonLength = 300
)

// Refusal says why a request was not carried out, or why the connection ends.
// It is an error that can be told in any language.
type Refusal struct {
	// Code names the reason for programs, and Reason for people, in English.
	Code   string `json:"code"`
	Reason string `json:"reason"`
	// Words is the reason as data, for clients that translate it.
	Words lang.Phrase `json:"phrase"`
	// Step is the step of the answer that is refused, if it is one.
	Step int `json:"step,omitempty"`
	// Final is set if the connection now closes, and coming back is of no use.
	Final bool `json:"final"`
}

// Refuse makes the refusal that gives err as its reason.
func Refuse(err error) *Refusal {
	words := lang.Of(err)
	return &Refusal{Code: words.Key[strings.LastIndex(words.Key, ".")+1:], Reason: words.Error(), Words: words}
}

// Encode writes the refusal as a message.
func (r *Refusal) Encode() []byte { return encode(Message{Type: Refused, Refusal: r}) }

// Error returns the reason in English.
func (r *Refusal) Error() string { return r.Reason }

// Phrase returns the reason for translation.
func (r *Refusal) Phrase() lang.Phrase { return r.Words }

// tidy keeps the words only if they are a text of ours that says what the reason
// says. Those of another release, or of a liar, give way to the plain reason.
func (r *Refusal) tidy() error {
	if r == nil {
		return Nonsense("a refusal without a reason")
	}
	r.Code, r.Reason = PlainText(r.Code, maxCodeLength), PlainText(r.Reason, maxReasonLength)
	if r.Reason == "" {
		return Nonsense("a refusal without a reason")
	}
	if len(r.Words.Parts) > 0 || len(r.Words.Key) > maxReasonLength || r.Words.Error() != r.Reason {
		r.Words = lang.Plain(r.Reason)
	}
	return nil
}

// Nonsense says that a server has sent something that cannot be. The detail is
// for whoever has to mend that server, and is not translated.
func Nonsense(detail string) lang.Phrase {
	return lang.P("net.error.nonsense", "detail", PlainText(detail, maxReasonLength))
}
