// Package room is the heart of a race's server: the lobby, the only true match,
// the deadlines and the chat.
//
// A [Room] has no sockets, goroutines or clock of its own. It is told the time
// with every call, and talks to each client through a [Peer], so the same calls
// always send the same bytes. It is not safe for use by several goroutines at once.
package room

import (
	"crypto/rand"
	"encoding/binary"
	"log/slog"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/cup"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

// Peer is one client's connection. Neither method may block, or call the room.
type Peer interface {
	// Send queues a message. Other peers get the same bytes, so it must not change them.
	Send(message []byte)
	// Close ends the connection after what was queued.
	Close()
}

// Config is what a room is opened with.
type Config struct {
	Course board.Course
	Terms  protocol.Terms
	// Seed deals the cards. See [SecretSeed].
	Seed uint64
	// Password is asked of newcomers, unless it is empty.
	Password string
	// HostKey makes whoever says it the host. If it is empty there is no host.
	HostKey string
	// Bots is the AutoBots that are seated from the start.
	Bots []autobot.Level
	// StandInAfter hands a seat to an AutoBot when its player has been away so
	// long. If it is 0, only the host does.
	StandInAfter time.Duration
	// Chart returns the AutoBots' chart of the course, or nil while it is not ready.
	// They wait for it, and so does a late program that is to be filled.
	Chart func() *autobot.Chart
	// Save, if set, is given the race after each step, before anyone hears of it.
	Save func(Saved)
	Log  *slog.Logger

	// Secret makes race names and tokens, and Shuffle deals. Only tests set them.
	Secret  func() string
	Shuffle factory.Shuffle
}

// Room is the people of one evening, and their present race from the lobby to the result.
type Room struct {
	config  Config
	race    string
	now     time.Time
	seats   []*seat
	members []*member
	origins map[string]originLimits
	chat    []protocol.Line
	// finished counts the races before this one. cupRace is as in [Plan].
	finished, cupRace int
	rematch           bool
	progress
}

// progress is how far a race has come. Its zero value is the lobby.
type progress struct {
	match *factory.Match
	// step is the step that the clock times.
	step   int
	clock  clock
	result []byte
	// published is how many rounds everyone has been sent, and publishedStep which step.
	published, publishedStep int
	// rosterDue and updateDue are when gathered news is to be sent, or zero.
	rosterDue, updateDue time.Time
}

// seat is a place in the race. It outlasts its player's connections.
type seat struct {
	player factory.Player
	// token is the hash of the player's token, and empty for the room's own AutoBots.
	token string
	// level is set while the room plays this seat.
	level     autobot.Level
	occupant  *member
	awaySince time.Time
	draft     draft
	// stays is as in the player's last hello.
	stays, ready bool
	places       cup.Places
	// hasResult is set once the player has been sent the end of the race.
	hasResult bool
}

// draft is a program in the making, with what goes with it.
type draft struct {
	registers     factory.Program
	down, advised bool
}

func (s *seat) away() bool { return s.token != "" && s.occupant == nil }

// member is a connection that has been welcomed.
type member struct {
	peer                  Peer
	name, instance, token string
	host, stays           bool
	// seat is nil for a watcher.
	seat            *seat
	requests, lines *rate.Limiter
}

// SecretSeed returns a seed that nobody can guess.
func SecretSeed() uint64 {
	var seed [8]byte
	_, _ = rand.Read(seed[:]) // never fails
	return binary.BigEndian.Uint64(seed[:])
}

// New opens a lobby. The course must pass [board.Course.Check].
func New(config Config) *Room {
	if config.Secret == nil {
		config.Secret = rand.Text
	}
	if config.Shuffle == nil {
		config.Shuffle = factory.Seeded(config.Seed)
	}
	if config.Chart == nil {
		config.Chart = func() *autobot.Chart { return nil }
	}
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	r := &Room{config: config, race: config.Secret(), origins: map[string]originLimits{}}
	for _, level := range config.Bots {
		r.seatBot(level)
	}
	return r
}

// Race is the name by which clients come back to this race.
func (r *Room) Race() string { return r.race }

// Match is the race, to be read only, or nil in the lobby.
func (r *Room) Match() *factory.Match { return r.match }

// Seed is the seed that deals the cards.
func (r *Room) Seed() uint64 { return r.config.Seed }

// Over reports whether the race has ended.
func (r *Room) Over() bool { return r.match != nil && r.match.Over() }

// Settled reports whether every player has been sent the result.
func (r *Room) Settled() bool {
	return r.Over() && !slices.ContainsFunc(r.seats, func(s *seat) bool { return s.token != "" && !s.hasResult })
}

// Tick does what is due by now. Call it several times a second.
func (r *Room) Tick(now time.Time) {
	r.now = now
	r.forgetQuietOrigins()
	r.freeLapsedSeats()
	r.publishGathered()
	r.standInForAbsent()
	if r.playOn() {
		r.publishUpdate()
	}
}

// passed reports whether a moment has come. The zero time never does.
func (r *Room) passed(moment time.Time) bool { return !moment.IsZero() && !r.now.Before(moment) }

// Close sends everyone away. Final tells them not to come back.
func (r *Room) Close(why error, final bool) {
	for _, m := range r.members {
		TurnAway(m.peer, why, final)
	}
	r.members = nil
}

// TurnAway tells a peer why its connection ends, and ends it.
func TurnAway(peer Peer, why error, final bool) {
	refusal := protocol.Refuse(why)
	refusal.Final = final
	peer.Send(refusal.Encode())
	peer.Close()
}

func (r *Room) member(peer Peer) *member {
	if i := slices.IndexFunc(r.members, func(m *member) bool { return m.peer == peer }); i >= 0 {
		return r.members[i]
	}
	return nil
}

// number is the member's seat, or [factory.Nobody].
func (r *Room) number(m *member) int { return slices.Index(r.seats, m.seat) }
