package room

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/cup"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

// lobbyGrace is how long a lobby keeps the seat of a player whose page reloads or whose line breaks.
const lobbyGrace = 30 * time.Second

// Plan is what the host chooses for a race.
type Plan struct {
	Course board.Course
	// Chart is as in [Config].
	Chart func() *autobot.Chart
	Terms protocol.Terms
	// CupRace is the race's number in a cup, or 0. Below 2, the standings start afresh.
	CupRace int
}

// Plan is the present race's.
func (r *Room) Plan() Plan { return Plan{r.config.Course, r.config.Chart, r.config.Terms, r.cupRace} }

// Arrange changes the plan in the lobby. Everyone then has to say anew that they are ready.
func (r *Room) Arrange(plan Plan) error {
	if r.match != nil {
		return lang.P("net.refused.started")
	}
	r.rematch = false
	r.announce(plan)
	return nil
}

// Again opens the lobby of the next race, with all who have stayed. A rematch starts
// by itself when they are ready.
func (r *Room) Again(plan Plan, seed uint64, rematch bool) error {
	if !r.Over() {
		return lang.P("net.refused.started")
	}
	for _, m := range slices.Clone(r.members) {
		if !m.stays {
			TurnAway(m.peer, lang.P("net.refused.other-race"), true)
			r.drop(m)
		}
	}
	r.seats = slices.DeleteFunc(r.seats, func(s *seat) bool { return s.away() && !s.stays })
	for _, s := range r.seats {
		s.hasResult, s.awaySince = false, r.now
	}
	r.finished++
	r.race, r.rematch, r.progress = protocol.LaterRace(r.race, r.finished+1), rematch, progress{}
	r.config.Seed, r.config.Shuffle = seed, factory.Seeded(seed)
	r.announce(plan)
	return nil
}

func (r *Room) announce(plan Plan) {
	r.config.Course, r.config.Chart, r.config.Terms, r.cupRace = plan.Course, plan.Chart, plan.Terms, plan.CupRace
	for _, s := range r.seats {
		s.ready = false
		if r.cupRace < 2 {
			s.places = cup.Places{}
		}
	}
	for _, m := range r.members {
		r.sendWelcome(m)
	}
	r.publishRoster()
}

// isReady is always so for AutoBots, at the host's own screen, and for a client that cannot say it.
func (s *seat) isReady() bool {
	return s.token == "" || s.occupant != nil && (s.ready || s.occupant.host || !s.stays)
}

// startsByItself reports whether a lobby has what it waits for.
func (r *Room) startsByItself() bool {
	if r.rematch {
		return !slices.ContainsFunc(r.seats, func(s *seat) bool { return !s.isReady() })
	}
	wanted := r.config.Terms.StartsAt
	return wanted > 0 && len(r.seats) >= wanted && !slices.ContainsFunc(r.seats, (*seat).away)
}

// freeLapsedSeats gives up on those who have not come back to the lobby. A cup keeps their points for them.
func (r *Room) freeLapsedSeats() {
	if r.match != nil || r.cupRace > 1 {
		return
	}
	before := len(r.seats)
	r.seats = slices.DeleteFunc(r.seats, func(s *seat) bool {
		return s.away() && r.passed(s.awaySince.Add(lobbyGrace))
	})
	if len(r.seats) < before {
		r.publishRoster()
	}
}

func (r *Room) checkInLobby(m *member) error {
	switch {
	case m.seat == nil:
		return lang.P("net.refused.watching")
	case r.match != nil:
		return lang.P("net.refused.started")
	}
	return nil
}

func (r *Room) setReady(m *member, ready bool) error {
	if err := r.checkInLobby(m); err != nil {
		return err
	}
	m.seat.ready = ready
	r.publishRoster()
	if r.playOn() {
		r.publishUpdate()
	}
	return nil
}

func (r *Room) rename(m *member, wanted factory.Player) error {
	if err := cmp.Or(r.checkInLobby(m), factory.CheckName(wanted.Name)); err != nil {
		return err
	}
	player := &m.seat.player
	player.Name, player.Colour = "", factory.Nobody // or they would count as taken
	player.Name, player.Colour = r.freeName(strings.TrimSpace(wanted.Name)), r.freeColour(wanted.Colour)
	m.name = player.Name
	r.publishRoster()
	return nil
}

// leave is a goodbye: unlike a broken line, it keeps no seat in a lobby.
func (r *Room) leave(m *member) {
	if m.seat != nil {
		m.seat.stays = false
	}
	m.peer.Close()
	r.drop(m)
}

// score gives the seats their places in the cup, once the race is over.
func (r *Room) score() {
	if r.cupRace == 0 {
		return
	}
	for i, number := range r.match.View(factory.Nobody).Ranking {
		r.seats[number].places[r.cupRace-1] = i + 1
	}
	r.publishRoster()
}
