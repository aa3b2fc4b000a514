package room

import (
	"strings"
	"sync"
	"time"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
	"github.com/allhands/allhands/modules/factory/internal/recording"
)

// gatherDelay is how long small news waits for more, so that a crowd costs few
// messages: the count of watchers, and for watchers who has handed in.
const gatherDelay = 250 * time.Millisecond

// welcome tells a new member all that they need, and the others that they came.
func (r *Room) welcome(m *member, hello protocol.Hello) {
	r.sendWelcome(m)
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

func (r *Room) sendWelcome(m *member) {
	m.peer.Send(protocol.Message{Type: protocol.Welcomed, Welcome: &protocol.Welcome{
		Version: protocol.Version, Race: r.race, Token: m.token, Host: m.host,
		Terms: r.config.Terms, Course: r.config.Course, CupRace: r.cupRace,
	}}.Encode())
}

func (r *Room) broadcast(message []byte) {
	for _, m := range r.members {
		m.peer.Send(message)
	}
}

// publish sends each player in the audience their own message, and all others the same one.
func (r *Room) publish(audience func(*member) bool, messageFor func(seat int) []byte) {
	public := sync.OnceValue(func() []byte { return messageFor(factory.Nobody) })
	for _, m := range r.members {
		switch {
		case !audience(m):
		case m.seat != nil:
			m.peer.Send(messageFor(r.number(m)))
		default:
			m.peer.Send(public())
		}
	}
}

func everyone(*member) bool { return true }

func (m *member) takesPart() bool { return m.seat != nil || m.host }

func (m *member) watches() bool { return !m.takesPart() }

func (r *Room) publishRoster() {
	r.rosterDue = time.Time{}
	r.publish(everyone, r.roster)
}

func (r *Room) publishRosterSoon() {
	if r.rosterDue.IsZero() {
		r.rosterDue = r.now.Add(gatherDelay)
	}
}

func (r *Room) roster(seat int) []byte {
	roster := protocol.Roster{
		Seat: seat, Seats: make([]protocol.Seat, len(r.seats)), Watchers: r.watchers(), Started: r.match != nil,
		Rematch: r.rematch,
	}
	for i, s := range r.seats {
		roster.Seats[i] = protocol.Seat{
			Player: s.player, Away: s.away(), Ready: r.match == nil && s.isReady(), Places: s.places,
		}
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
	if r.step == r.publishedStep {
		r.publish((*member).takesPart, r.freshUpdate)
		if r.updateDue.IsZero() {
			r.updateDue = r.now.Add(gatherDelay)
		}
		return
	}
	r.publishedStep, r.updateDue = r.step, time.Time{}
	r.publish(everyone, r.freshUpdate)
	if played := len(r.match.Rounds()); played > r.published {
		r.config.Log.Info("round played", "round", played)
		r.published = played
	}
	if r.Over() {
		r.config.Log.Info("race over", "ranking", strings.Join(r.Ranking(), ", "), "rounds", r.published,
			"seed", r.config.Seed)
		r.score()
		r.result = r.encodeResult()
		for _, m := range r.members {
			r.sendResult(m)
		}
	}
}

// publishGathered sends the small news that has waited long enough.
func (r *Room) publishGathered() {
	if r.passed(r.rosterDue) {
		r.publishRoster()
	}
	if r.passed(r.updateDue) {
		r.updateDue = time.Time{}
		r.publish((*member).watches, r.freshUpdate)
	}
}

func (r *Room) freshUpdate(seat int) []byte { return r.update(seat, r.published) }

// update is all that a seat is ever told of the match. It is built from the
// seat's view and from rounds that are over, so it cannot hold another's hand.
func (r *Room) update(seat, roundsHad int) []byte {
	update := protocol.Update{View: r.match.View(seat), Rounds: r.match.Rounds()[roundsHad:]}
	update.Paused = r.paused() && !r.Over()
	update.TimeLeft, update.Playback = r.countdown()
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
	if saved, err := recording.Of(r.match, r.config.Seed); err != nil {
		r.config.Log.Error("the race cannot be recorded", "reason", err)
	} else {
		result.Recording = string(saved.Encode())
	}
	return protocol.Message{Type: protocol.Ended, Result: &result}.Encode()
}

func (r *Room) sendResult(m *member) {
	m.peer.Send(r.result)
	if m.seat != nil {
		m.seat.hasResult = true
	}
}
