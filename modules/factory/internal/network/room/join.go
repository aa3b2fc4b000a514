package room

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"time"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

// Join takes a connection's first message. Origin names the computer that it
// comes from. If the hello is refused, the peer is told why and closed.
func (r *Room) Join(now time.Time, peer Peer, origin string, message []byte) {
	r.Tick(now)
	if !r.limitsOf(origin).hellos.AllowN(now, 1) {
		TurnAway(peer, lang.P("net.refused.too-fast"), false)
		return
	}
	request, err := protocol.DecodeRequest(message)
	if err == nil && request.Type != protocol.Greet {
		err = lang.P("net.refused.hello-first")
	}
	if err == nil {
		err = r.admit(peer, origin, *request.Hello)
	}
	if err != nil {
		r.config.Log.Info("turned away", "origin", origin, "reason", err)
		TurnAway(peer, err, true)
	}
}

func (r *Room) admit(peer Peer, origin string, hello protocol.Hello) error {
	if hello.Race != "" && hello.Race != r.race {
		if !hello.Stays || !protocol.SameEvening(hello.Race, r.race) {
			return lang.P("net.refused.other-race")
		}
		hello.Race = "" // its rounds are those of an earlier race
	}
	m := &member{
		peer: peer, name: hello.Name, instance: hello.Instance, host: hello.HostKey != "", stays: hello.Stays,
		requests: newRequestLimit(), lines: newChatLimit(),
	}
	if m.host && digest(hello.HostKey) != digest(r.config.HostKey) {
		return lang.P("net.refused.not-host")
	}
	if !hello.Watch {
		m.seat = r.seatOf(hello.Token)
	}
	if m.seat == nil {
		if err := r.checkNewcomer(origin, hello); err != nil {
			return err
		}
		if !hello.Watch {
			if hello.Token == "" {
				hello.Token = r.config.Secret()
			}
			m.seat = r.addSeat(factory.Player{Name: hello.Name, Colour: hello.Colour, Bot: hello.Bot})
			m.seat.token = digest(hello.Token)
		}
	}
	if m.seat != nil {
		m.token = hello.Token
	}
	r.enter(m)
	r.config.Log.Info("joined", "name", m.name, "seat", r.number(m), "origin", origin)
	r.welcome(m, hello)
	if r.playOn() {
		r.publishUpdate()
	}
	return nil
}

func (r *Room) checkNewcomer(origin string, hello protocol.Hello) error {
	if hello.HostKey == "" {
		if err := r.checkPassword(origin, hello.Password); err != nil {
			return err
		}
	}
	if err := factory.CheckName(hello.Name); err != nil {
		return err
	}
	if hello.Watch {
		if r.watchers() >= protocol.MaxWatchers && hello.HostKey == "" {
			return lang.P("net.refused.crowded", "max", lang.N(protocol.MaxWatchers))
		}
		return nil
	}
	if size := len(hello.Token); size > protocol.MaxSecretLength || size > 0 && size < protocol.MinTokenLength {
		return lang.P("net.refused.token", "min", lang.N(protocol.MinTokenLength),
			"max", lang.N(protocol.MaxSecretLength))
	}
	if hello.Bot != "" {
		if _, err := parseLevel(hello.Bot); err != nil {
			return err
		}
	}
	return r.checkFreeSeat()
}

func parseLevel(name string) (autobot.Level, error) {
	if level := autobot.Level(name); slices.Contains(autobot.Levels(), level) {
		return level, nil
	}
	return "", lang.P("factory.setup.level", "level", protocol.PlainText(name, factory.MaxNameLength))
}

func (r *Room) checkPassword(origin, password string) error {
	if r.config.Password == "" {
		return nil
	}
	guesses := r.limitsOf(origin).guesses
	switch {
	case guesses.TokensAt(r.now) < 1:
		return lang.P("net.refused.guessing")
	case digest(password) == digest(r.config.Password):
		return nil
	case password != "":
		guesses.AllowN(r.now, 1)
	}
	return lang.P("net.refused.password")
}

// digest stands for a secret. Comparing digests takes no longer for a near miss
// than for a far one, and a saved race holds no token.
func digest(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

func (r *Room) seatOf(token string) *seat {
	wanted := digest(token)
	if i := slices.IndexFunc(r.seats, func(s *seat) bool { return s.token == wanted }); i >= 0 {
		return r.seats[i]
	}
	return nil
}

// enter adds a member, in place of any connection that still holds their seat.
func (r *Room) enter(m *member) {
	if s := m.seat; s != nil {
		if old := s.occupant; old != nil {
			r.forget(old)
			if m.instance != "" && m.instance == old.instance {
				old.peer.Close()
			} else {
				TurnAway(old.peer, lang.P("net.refused.replaced"), true)
			}
		}
		s.occupant, s.level, s.stays, m.name = m, "", m.stays, s.player.Name
	}
	r.members = append(r.members, m)
}

// Leave notes that a connection has ended. Its seat waits for its token: to the
// end of a race, and a short while in the lobby if its client stays.
func (r *Room) Leave(now time.Time, peer Peer) {
	r.now = now
	if m := r.member(peer); m != nil {
		r.drop(m)
	}
}

func (r *Room) drop(m *member) {
	r.config.Log.Info("left", "name", m.name, "seat", r.number(m))
	r.forget(m)
	if m.seat == nil {
		r.publishRosterSoon()
		return
	}
	m.seat.occupant, m.seat.awaySince = nil, r.now
	if r.match == nil && !m.seat.stays {
		r.removeSeat(m.seat)
	}
	r.publishRoster()
}

func (r *Room) forget(m *member) {
	r.members = slices.DeleteFunc(r.members, func(other *member) bool { return other == m })
}

func (r *Room) watchers() int {
	count := 0
	for _, m := range r.members {
		if m.watches() {
			count++
		}
	}
	return count
}
