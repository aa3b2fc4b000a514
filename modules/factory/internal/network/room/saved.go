package room

import (
	"time"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

// SavedVersion is the version of [Saved] that this release writes.
const SavedVersion = 1

// Saved is a race as it is kept on disk. It holds the seed, and so every hand.
type Saved struct {
	Version  int               `json:"version"`
	Race     string            `json:"race"`
	Seed     uint64            `json:"seed"`
	Terms    protocol.Terms    `json:"terms"`
	Course   board.Course      `json:"course"`
	Seats    []savedSeat       `json:"seats"`
	Commands []factory.Command `json:"commands"`
	// Key is the server's, for it to fill in. Clients come back only to the key that they have met.
	Key []byte `json:"key,omitempty"`
}

type savedSeat struct {
	Player    factory.Player `json:"player"`
	TokenHash string         `json:"token_hash,omitempty"`
	Level     autobot.Level  `json:"level,omitempty"`
}

func (r *Room) saved() Saved {
	saved := Saved{SavedVersion, r.race, r.config.Seed, r.config.Terms, r.config.Course, nil, r.match.Commands(), nil}
	for _, s := range r.seats {
		saved.Seats = append(saved.Seats, savedSeat{s.player, s.token, s.level})
	}
	return saved
}

// Resume takes a saved race up again, with its own course, terms and seed in
// place of the config's. Open questions get their whole time anew.
func Resume(now time.Time, config Config, saved Saved) (*Room, error) {
	if saved.Terms.Check() != nil || saved.Race == "" || len(saved.Race) > protocol.MaxSecretLength {
		return nil, lang.P("net.state.terms")
	}
	config.Course, config.Terms, config.Seed, config.Bots = saved.Course, saved.Terms, saved.Seed, nil
	r := New(config)
	r.race, r.now = saved.Race, now
	for _, s := range saved.Seats {
		if s.Level != "" || s.TokenHash == "" {
			if _, err := parseLevel(string(s.Level)); err != nil {
				return nil, err
			}
		}
		r.seats = append(r.seats, &seat{player: s.Player, token: s.TokenHash, level: s.Level, awaySince: now})
	}
	match, err := factory.NewMatch(r.setup(), r.config.Shuffle)
	if err != nil {
		return nil, err
	}
	r.match = match
	for i, command := range saved.Commands {
		if err := r.match.Apply(command); err != nil {
			return nil, lang.P("net.state.command", "number", lang.N(i+1)).With("cause", lang.Of(err))
		}
	}
	r.beginStep()
	r.published, r.publishedStep = len(r.match.Rounds()), r.step
	if r.Over() {
		r.result = r.encodeResult()
	}
	return r, nil
}
