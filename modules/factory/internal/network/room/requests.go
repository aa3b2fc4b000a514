package room

import (
	"slices"
	"time"
	"unicode/utf8"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

// keptLines is how much of the chat a newcomer is sent.
const keptLines = 30

// Receive carries out a request, or tells the peer why not. Deadlines come first:
// an answer at the very moment of one is late.
func (r *Room) Receive(now time.Time, peer Peer, message []byte) {
	r.Tick(now)
	m := r.member(peer)
	if m == nil {
		return
	}
	request, err := protocol.DecodeRequest(message)
	if err == nil && request.Type == protocol.Answer {
		err = r.answer(m, *request.Answer)
		if err == nil {
			return
		}
	}
	if !m.requests.AllowN(now, 1) {
		r.config.Log.Warn("sent too much", "name", m.name)
		TurnAway(peer, lang.P("net.refused.too-fast"), true)
		r.drop(m)
		return
	}
	if err == nil {
		err = r.carryOut(m, request)
	}
	if err != nil {
		refusal := protocol.Refuse(err)
		if request.Type == protocol.Answer {
			refusal.Step = request.Answer.Step
		}
		r.config.Log.Debug("refused", "name", m.name, "reason", err)
		peer.Send(refusal.Encode())
	}
}

func (r *Room) carryOut(m *member, request protocol.Request) error {
	switch request.Type {
	case protocol.Greet:
		return lang.P("net.refused.greeted")
	case protocol.Say:
		return r.say(m, request.Text)
	case protocol.Draft:
		return r.keepDraft(m, request.Step, draft{*request.Registers, request.Down, request.Advised})
	case protocol.TakeBack:
		return r.takeBack(m, request.Step)
	case protocol.Ready:
		return r.setReady(m, request.Ready)
	case protocol.Rename:
		return r.rename(m, *request.Player)
	case protocol.Leave:
		r.leave(m)
		return nil
	}
	if !m.host {
		return lang.P("net.refused.not-host")
	}
	return r.obeyHost(request)
}

func (r *Room) checkRacing(m *member) error {
	switch {
	case m.seat == nil:
		return lang.P("net.refused.watching")
	case r.match == nil:
		return lang.P("net.refused.not-started")
	}
	return nil
}

func (r *Room) answer(m *member, answer factory.Answer) error {
	if err := r.checkRacing(m); err != nil {
		return err
	}
	if err := r.apply(factory.Command{Seat: r.number(m), Answer: &answer}); err != nil {
		return err
	}
	r.playOn()
	r.publishUpdate()
	return nil
}

// takeBack turns a program that was handed in into a draft again.
func (r *Room) takeBack(m *member, step int) error {
	if err := r.checkRacing(m); err != nil {
		return err
	}
	view := r.match.View(r.number(m))
	if err := r.match.TakeBack(view.Seat, step); err != nil {
		return err
	}
	m.seat.draft = draft{view.Robots[view.Seat].Filled(view.Answer.Cards), view.Answer.Down, view.Answer.Advised}
	r.noteWhoThinks()
	r.publishUpdate()
	return nil
}

// keepDraft notes the cards that count if time runs out. Nobody is told of it.
func (r *Room) keepDraft(m *member, step int, d draft) error {
	if err := r.checkRacing(m); err != nil {
		return err
	}
	view := r.match.View(r.number(m))
	if !view.Asked() || view.Question.Kind != factory.AskProgram {
		return lang.P("factory.refused.not-asked")
	}
	isEmpty := func(card factory.Card) bool { return card == 0 }
	placed := slices.DeleteFunc(view.Robots[view.Seat].Unlocked(d.registers), isEmpty)
	partial := *view.Question
	partial.Count = len(placed)
	if err := partial.Check(view.Robots[view.Seat], factory.Answer{Step: step, Cards: placed}); err != nil {
		return err
	}
	m.seat.draft = d
	return nil
}

func (r *Room) say(m *member, text string) error {
	tooLong := utf8.RuneCountInString(text) > protocol.MaxChatLength
	text = protocol.PlainText(text, protocol.MaxChatLength)
	if tooLong || text == "" {
		return lang.P("net.refused.chat-length", "max", lang.N(protocol.MaxChatLength))
	}
	if !m.lines.AllowN(r.now, 1) {
		return lang.P("net.refused.chat-rate")
	}
	// The time, so that the numbers keep rising when a saved race is resumed.
	line := protocol.Line{ID: r.now.UnixMilli(), Name: m.name, Colour: factory.Nobody, Text: text}
	if len(r.chat) > 0 {
		line.ID = max(line.ID, r.chat[len(r.chat)-1].ID+1)
	}
	if m.seat != nil {
		line.Colour = m.seat.player.Colour
	}
	r.chat = append(r.chat[max(len(r.chat)+1-keptLines, 0):], line)
	r.config.Log.Info("chat", "name", line.Name, "text", line.Text)
	r.broadcast(protocol.Message{Type: protocol.Said, Line: &line}.Encode())
	return nil
}
