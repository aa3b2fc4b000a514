package factory

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory/board"
)

// MaxNameLength is the most characters in a player's name.
const MaxNameLength = 16

// Player is who sits in a seat.
type Player struct {
	Name string `json:"name"`
	// Colour is one of [MaxSeats] colours, from 0. No two players share one.
	Colour int `json:"colour"`
	// Bot is the level of the AutoBot in this seat, or empty for a person. The
	// rules treat both alike.
	Bot string `json:"bot,omitempty"`
}

// Setup is all that is fixed, and public, when a race starts.
type Setup struct {
	Course board.Course `json:"course"`
	// Players is in seat order.
	Players []Player `json:"players"`
}

// Check reports why no race can be run with this set-up, or nil.
func (s Setup) Check() error {
	if err := s.Course.Check(); err != nil {
		return err
	}
	if len(s.Players) < 1 || len(s.Players) > MaxSeats {
		return lang.P("factory.setup.players", "count", lang.N(len(s.Players)), "max", lang.N(MaxSeats))
	}
	var taken [MaxSeats]bool
	for _, player := range s.Players {
		if err := CheckName(player.Name); err != nil {
			return err
		}
		if player.Colour < 0 || player.Colour >= MaxSeats || taken[player.Colour] {
			return lang.P("factory.setup.colour", "name", player.Name, "max", lang.N(MaxSeats-1))
		}
		taken[player.Colour] = true
	}
	return nil
}

// CheckName reports why a player cannot have this name, or nil.
func CheckName(name string) error {
	printable := utf8.ValidString(name) && !strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsPrint(r) })
	if !printable || strings.TrimSpace(name) == "" || utf8.RuneCountInString(name) > MaxNameLength {
		return lang.P("factory.setup.name", "max", lang.N(MaxNameLength))
	}
	return nil
}
