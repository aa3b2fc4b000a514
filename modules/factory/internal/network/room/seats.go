package room

import (
	"slices"
	"strconv"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
)

func (r *Room) checkFreeSeat() error {
	switch {
	case r.match != nil:
		return lang.P("net.refused.started")
	case len(r.seats) >= factory.MaxSeats:
		return lang.P("net.refused.full", "max", lang.N(factory.MaxSeats))
	}
	return nil
}

// addSeat seats a player, with a name and a colour that nobody else has.
func (r *Room) addSeat(player factory.Player) *seat {
	player.Name, player.Colour = r.freeName(strings.TrimSpace(player.Name)), r.freeColour(player.Colour)
	s := &seat{player: player}
	r.seats = append(r.seats, s)
	return s
}

func (r *Room) seatBot(level autobot.Level) {
	// From the far end, which leaves people the colours that they mostly ask for.
	colour := factory.MaxSeats - 1
	for r.colourTaken(colour) {
		colour--
	}
	r.addSeat(factory.Player{Name: autobot.Name(colour), Colour: colour, Bot: string(level)}).level = level
}

func (r *Room) removeSeat(s *seat) {
	r.seats = slices.DeleteFunc(r.seats, func(other *seat) bool { return other == s })
}

func (r *Room) colourTaken(colour int) bool {
	return slices.ContainsFunc(r.seats, func(s *seat) bool { return s.player.Colour == colour })
}

func (r *Room) freeColour(wanted int) int {
	colour := min(max(wanted, 0), factory.MaxSeats-1)
	for r.colourTaken(colour) {
		colour = (colour + 1) % factory.MaxSeats
	}
	return colour
}

// freeName numbers a name that is taken, as in "Ada 2".
func (r *Room) freeName(wanted string) string {
	name, stem := wanted, []rune(wanted)
	stem = stem[:min(len(stem), factory.MaxNameLength-len(" 2"))]
	namesake := func(s *seat) bool { return strings.EqualFold(s.player.Name, name) }
	for n := 2; slices.ContainsFunc(r.seats, namesake); n++ {
		name = string(stem) + " " + strconv.Itoa(n)
	}
	return name
}

func (r *Room) setup() factory.Setup {
	setup := factory.Setup{Course: r.config.Course}
	for _, s := range r.seats {
		setup.Players = append(setup.Players, s.player)
	}
	return setup
}

// standInForAbsent hands the seats of those who stay away to AutoBots.
func (r *Room) standInForAbsent() {
	if r.config.StandInAfter == 0 || r.Over() {
		return
	}
	for _, s := range r.seats {
		if s.away() && s.level == "" && r.now.Sub(s.awaySince) >= r.config.StandInAfter {
			r.handOver(s, autobot.Best)
		}
	}
}

func (r *Room) handOver(s *seat, level autobot.Level) {
	s.level = level
	r.config.Log.Info("handed to an AutoBot", "name", s.player.Name, "level", level)
	r.publishRoster()
}
