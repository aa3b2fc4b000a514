// Package client follows a race on a server, from a seat or as a watcher.
//
// A [Session] turns the server's messages into a [State], and believes none of
// them unchecked. It has no sockets or clock. A [Client] runs a session over the
// network, and comes back by itself when the connection breaks.
package client

import (
	"crypto/rand"
	"slices"
	"time"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

// keptLines is how much of the chat a session remembers.
const keptLines = 200

// State is what a client knows. What it refers to never changes, so a copy stays good.
type State struct {
	// Welcome and Roster are nil until the server has sent them.
	Welcome *protocol.Welcome
	Roster  *protocol.Roster
	// View is nil in the lobby. From the moment that the seat answers, it holds
	// the answer, unless the server refuses it.
	View  *factory.View
	Setup factory.Setup
	// Rounds has no gaps and ends with the last round played, but need not start
	// with the first.
	Rounds []factory.Round
	// Deadline is when open questions are late, or zero for never.
	// The time before Watching is meant for the playback.
	Deadline, Watching time.Time
	Paused             bool
	Chat               []protocol.Line
	// Refusal is the last one that the server sent.
	Refusal *protocol.Refusal
	Result  *protocol.Result

	// Earlier is the last state of the race before this one, or nil.
	Earlier *State
	// Fingerprint is that of the host's key, and empty on a plain connection.
	Fingerprint string
	// Online is set while there is a connection that has been welcomed.
	Online bool
	// Err says why the client has stopped for good.
	Err error
}

// Session is one client's side of a race, over any number of connections.
type Session struct {
	hello protocol.Hello
	state State
	// confirmed is the view as the server last sent it, and handedIn the last answer given.
	confirmed *factory.View
	handedIn  *factory.Answer
	// resuming is set until a connection has brought its first update.
	resuming bool
}

// NewSession prepares to join with this hello. It fills in the version, the
// instance, and a token if a player has none.
func NewSession(hello protocol.Hello) *Session {
	hello.Version, hello.Instance = protocol.Version, rand.Text()
	if hello.Token == "" && !hello.Watch {
		hello.Token = rand.Text()
	}
	return &Session{hello: hello}
}

// State is what the session knows now.
func (s *Session) State() State { return s.state }

// Hello is the first message for a new connection.
func (s *Session) Hello() []byte {
	s.state.Online, s.resuming = false, true
	hello := s.hello
	if s.confirmed != nil {
		hello.Race, hello.Played = s.state.Welcome.Race, s.confirmed.Played
	} else if s.state.Welcome != nil {
		hello.Race = "" // a lobby is as good as the next
	}
	return protocol.Request{Type: protocol.Greet, Hello: &hello}.Encode()
}

// Answer returns the message that hands in an answer. If that gets lost with its
// connection, the session sends it again on the next.
func (s *Session) Answer(answer factory.Answer) ([]byte, error) {
	view := s.state.View
	if view == nil || !view.Asked() {
		return nil, lang.P("factory.refused.not-asked")
	}
	if err := view.Question.Check(view.Robots[view.Seat], answer); err != nil {
		return nil, err
	}
	s.handedIn = &answer
	s.refreshView()
	return protocol.Request{Type: protocol.Answer, Answer: &answer}.Encode(), nil
}

// TakeBack returns the message that withdraws the seat's program. The race must have started.
func (s *Session) TakeBack() []byte {
	s.handedIn = nil
	return protocol.Request{Type: protocol.TakeBack, Step: s.confirmed.Step}.Encode()
}

// Receive takes a message, and may return one to send. After an error, a final
// [*protocol.Refusal] or nonsense, the session is of no more use.
func (s *Session) Receive(now time.Time, data []byte) (reply []byte, err error) {
	message, err := protocol.DecodeMessage(data)
	switch {
	case err != nil:
		return nil, err
	case message.Type == protocol.Welcomed:
		return nil, s.welcomed(message.Welcome)
	case message.Type == protocol.Refused:
		return nil, s.refused(message.Refusal)
	case !s.state.Online:
		return nil, protocol.Nonsense("no welcome")
	}
	switch message.Type {
	case protocol.Seated:
		err = s.seated(message.Roster)
	case protocol.Updated:
		return s.updated(now, message.Update)
	case protocol.Said:
		if chat := s.state.Chat; len(chat) == 0 || message.ID > chat[len(chat)-1].ID {
			chat = append(chat, *message.Line)
			s.state.Chat = chat[max(len(chat)-keptLines, 0):]
		}
	case protocol.Ended:
		if s.confirmed == nil || !s.confirmed.Over {
			return nil, protocol.Nonsense("a result before the end")
		}
		s.state.Result = message.Result
	}
	return nil, err
}

func (s *Session) welcomed(welcome *protocol.Welcome) error {
	switch {
	case s.confirmed == nil:
		s.state.Welcome, s.state.Roster = welcome, nil
	case welcome.Race == s.state.Welcome.Race:
	case s.hello.Stays && protocol.SameEvening(welcome.Race, s.state.Welcome.Race):
		earlier := s.state
		earlier.Earlier = nil
		s.state = State{
			Welcome: welcome, Earlier: &earlier,
			Chat: earlier.Chat, Refusal: earlier.Refusal, Fingerprint: earlier.Fingerprint,
		}
		s.confirmed, s.handedIn = nil, nil
	default:
		return lang.P("net.refused.other-race")
	}
	s.state.Online = true
	return nil
}

func (s *Session) refused(refusal *protocol.Refusal) error {
	if refusal.Final {
		return refusal
	}
	s.state.Refusal = refusal
	if s.handedIn != nil && refusal.Step == s.handedIn.Step && refusal.Code != protocol.CodeAnswered {
		s.handedIn = nil
		s.refreshView()
	}
	return nil
}

func (s *Session) seated(roster *protocol.Roster) error {
	switch {
	case s.hello.Watch != (roster.Seat == factory.Nobody):
		return protocol.Nonsense("a seat for a watcher, or none for a player")
	case s.confirmed == nil:
		s.state.Setup = factory.Setup{Course: s.state.Welcome.Course, Players: roster.Players()}
		if !s.hello.Watch { // for a seat that has to be taken anew
			s.hello.Name, s.hello.Colour = roster.Seats[roster.Seat].Name, roster.Seats[roster.Seat].Colour
		}
	case !roster.Started || roster.Seat != s.confirmed.Seat || !slices.Equal(roster.Players(), s.state.Setup.Players):
		return protocol.Nonsense("other players in mid-race")
	}
	s.state.Roster = roster
	return nil
}

func (s *Session) updated(now time.Time, update *protocol.Update) (reply []byte, err error) {
	if s.state.Roster == nil || !s.state.Roster.Started {
		return nil, protocol.Nonsense("an update before the start")
	}
	if err := update.Check(s.state.Setup, s.state.Roster.Seat); err != nil {
		return nil, err
	}
	rounds := extend(s.state.Rounds, update.Rounds)
	last := len(rounds) - 1
	if last >= 0 && rounds[last].Number != update.View.Played || last < 0 && update.View.Played > 0 {
		return nil, protocol.Nonsense("a view that does not follow from the rounds")
	}
	s.confirmed, s.state.Rounds, s.state.Deadline = &update.View, rounds, time.Time{}
	s.state.Paused, s.state.Watching = update.Paused, now.Add(time.Duration(update.Playback)*time.Millisecond)
	if update.TimeLeft > 0 {
		s.state.Deadline = now.Add(time.Duration(update.TimeLeft) * time.Millisecond)
	}
	s.refreshView()
	if s.resuming && s.state.View != s.confirmed {
		reply = protocol.Request{Type: protocol.Answer, Answer: s.handedIn}.Encode()
	}
	s.resuming = false
	return reply, nil
}

// extend adds the rounds that are new. After a gap it starts afresh.
func extend(rounds, more []factory.Round) []factory.Round {
	for _, round := range more {
		switch last := len(rounds) - 1; {
		case last < 0 || round.Number == rounds[last].Number+1:
			rounds = append(rounds, round)
		case round.Number > rounds[last].Number:
			rounds = []factory.Round{round}
		}
	}
	return rounds
}

// refreshView lays an answer that the server has not confirmed over its view.
func (s *Session) refreshView() {
	s.state.View = s.confirmed
	view := *s.confirmed
	if view.Asked() && s.handedIn != nil && view.Question.Check(view.Robots[view.Seat], *s.handedIn) == nil {
		view.Answer, view.Waiting = s.handedIn, slices.Clone(view.Waiting)
		view.Waiting[view.Seat] = false
		s.state.View = &view
	}
}
