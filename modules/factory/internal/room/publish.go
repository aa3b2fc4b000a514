package room

import (
	"time"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/protocol"
	"github.com/allhands/allhands/modules/factory/internal/record"
)

// rosterDelay gathers the comings and goings of watchers into one message.
const rosterDelay = 500 * time.Millisecond

// welcome tells a new member all that they need, and the others that they came.
func (r *Room) welcome(m *member, hello protocol.Hello) {
	welcome := protocol.Welcome{Version: protocol.Version, Race: r.race, Host: m.host, Terms: r.config.Terms, Course: r.config.Course}
	if m.seat != nil {
		welcome.Token = hello.Token
	}
	m.peer.Send(protocol.Message{Type: protocol.Welcomed, Welcome: &welcome}.Encode())
	if m.seat != nil {
		r.publishRoster()
	} else {
		m.peer.Send(r.roster(factory.Nobody))
		r.publishRosterSoon()
	}
	for _, line := range r.chat {
		m.peer.Send(protocol.Message{Type: protocol.Said, Line: &line}.Encode())
	}
	if r.match == nil {
		return
	}
	had := r.published - 1
	if hello.Race != "" {
		had = max(min(hello.Played, r.published), r.published-protocol.MaxCatchUp)
	}
	m.peer.Send(r.update(r.number(m), max(had, 0)))
	if r.Over() {
		r.sendResult(m)
	}
}

func (r *Room) broadcast(message []byte) {
	for _, m := range r.members {
		m.peer.Send(message)
	}
}

// publish sends each player their own message, and all watchers the same one.
func (r *Room) publish(messageFor func(seat int) []byte) {
	var public []byte
	for _, m := range r.members {
		if m.seat != nil {
			m.peer.Send(messageFor(r.number(m)))
			continue
		}
		if public == nil {
			public = messageFor(factory.Nobody)
		}
		m.peer.Send(public)
	}
}

func (r *Room) publishRoster() {
	r.rosterDue = time.Time{}
	r.publish(r.roster)
}

func (r *Room) publishRosterSoon() {
	if r.rosterDue.IsZero() {
		r.rosterDue = r.now.Add(rosterDelay)
	}
}

func (r *Room) roster(seat int) []byte {
	roster := protocol.Roster{Seat: seat, Seats: make([]protocol.Seat, len(r.seats)), Watchers: r.watchers(), Started: r.match != nil}
	for i, s := range r.seats {
		roster.Seats[i] = protocol.Seat{Player: s.player, Away: s.away()}
		if s.away() {
			roster.Seats[i].StandIn = string(s.level)
		}
	}
	return protocol.Message{Type: protocol.Seated, Roster: &roster}.Encode()
}

func (r *Room) publishUpdate() {
	if r.match == nil {
		return
	}
	r.publish(func(seat int) []byte { return r.update(seat, r.published) })
	if played := len(r.match.Rounds()); played > r.published {
		r.config.Log.Info("round played", "round", played)
		r.published = played
	}
	if r.Over() && r.result == nil {
		r.config.Log.Info("race over", "ranking", r.Ranking(), "rounds", r.published, "seed", r.config.Seed)
		r.result = r.encodeResult()
		for _, m := range r.members {
			r.sendResult(m)
		}
	}
}

// update is all that a seat is ever told of the match. It is built from the
// seat's view and from rounds that are over, so it cannot hold another's hand.
func (r *Room) update(seat, roundsHad int) []byte {
	update := protocol.Update{View: r.match.View(seat), Rounds: r.match.Rounds()[roundsHad:]}
	if !r.deadline.IsZero() {
		update.TimeLeft = max(int(r.deadline.Sub(r.now).Milliseconds()), 1)
	}
	return protocol.Message{Type: protocol.Updated, Update: &update}.Encode()
}

// Ranking lists the players' names from first to last. The race must have started.
func (r *Room) Ranking() []string {
	var names []string
	for _, seat := range r.match.View(factory.Nobody).Ranking {
		names = append(names, r.seats[seat].player.Name)
	}
	return names
}

func (r *Room) encodeResult() []byte {
	result := protocol.Result{Ranking: r.Ranking()}
	if recording, err := record.Of(r.match, r.config.Seed); err != nil {
		r.config.Log.Error("the race cannot be recorded", "reason", err)
	} else {
		result.Recording = string(recording.Encode())
	}
	return protocol.Message{Type: protocol.Ended, Result: &result}.Encode()
}

func (r *Room) sendResult(m *member) {
	m.peer.Send(r.result)
	if m.seat != nil {
		m.seat.hasResult = true
	}
}
