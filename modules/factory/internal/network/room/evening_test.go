package room

import (
	"testing"
	"time"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/cup"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

func (s *stage) regular(name string) *guest { return s.greet(protocol.Hello{Name: name, Stays: true}) }

func (g *guest) sayReady() { g.ask(protocol.Request{Type: protocol.Ready, Ready: true}) }

func (s *stage) raceAtOnce() {
	s.host.ask(protocol.Request{Type: protocol.Start})
	s.host.ask(protocol.Request{Type: protocol.End})
}

func TestGuestsChangeNameAndColourButTakeNobodyElses(t *testing.T) {
	s := open(t, Config{Bots: nil})
	ada, kim := s.greet(protocol.Hello{Name: "Ada", Stays: true}), s.regular("Kim")
	rename := func(g *guest, name string, colour int) string {
		return g.ask(protocol.Request{
			Type: protocol.Rename, Player: &factory.Player{Name: name, Colour: colour, Bot: "x"},
		})
	}
	rename(ada, "Ada", 5)
	expect(t, "Ada", s.host.roster().Seats[0].Player, factory.Player{Name: "Ada", Colour: 5})
	rename(kim, "ada", 5)
	expect(t, "Kim", s.host.roster().Seats[1].Player, factory.Player{Name: "ada 2", Colour: 6})
	expect(t, "no name", rename(kim, " ", 1), "name")
	s.host.ask(protocol.Request{Type: protocol.Start})
	expect(t, "in the race", rename(kim, "Zoë", 1), "started")
}

func TestANewPlanReachesEveryoneAndAsksThemAnew(t *testing.T) {
	s := open(t, Config{Terms: minute})
	ada, old := s.regular("Ada"), s.greet(protocol.Hello{Name: "Old"})
	ada.sayReady()
	expect(t, "ready", s.host.roster().Seats[0].Ready, true)
	token, plan := ada.token(), s.Plan()
	plan.Terms.TimeLimit = 20
	expect(t, "error", s.Arrange(plan), nil)
	expect(t, "terms", old.last(protocol.Welcomed).Terms, plan.Terms)
	expect(t, "token", ada.token(), token)
	seats := s.host.roster().Seats
	expect(t, "ready, and a client that cannot say so", [2]bool{seats[0].Ready, seats[1].Ready}, [2]bool{false, true})
}

func TestALobbyKeepsASeatThroughAReloadButNotForEver(t *testing.T) {
	s := open(t, Config{})
	ada, kim, zoe := s.regular("Ada"), s.regular("Kim"), s.regular("Zoë")
	s.Leave(s.clock, ada)
	s.Leave(s.clock, kim)
	zoe.ask(protocol.Request{Type: protocol.Leave})
	expect(t, "seats after a goodbye", len(s.host.roster().Seats), 2)
	s.wait(lobbyGrace - time.Second)
	expect(t, "Kim's seat", s.greet(protocol.Hello{Token: kim.token(), Stays: true}).roster().Seat, 1)
	s.wait(time.Second)
	expect(t, "seats in the end", len(s.host.roster().Seats), 1)
}

func TestARematchStartsWhenAllAreReadyAndLetsOldClientsGo(t *testing.T) {
	s := open(t, Config{})
	ada, kim, old := s.regular("Ada"), s.regular("Kim"), s.greet(protocol.Hello{Name: "Old"})
	first := s.Race()
	s.raceAtOnce()
	s.Leave(s.clock, kim)
	expect(t, "error", s.Again(s.Plan(), 7, true), nil)
	expect(t, "the old client", old.fate(), "other-race")
	ada.sayReady()
	expect(t, "started without Kim", ada.roster().Started, false)
	kim = s.greet(protocol.Hello{Token: kim.token(), Race: first, Played: 9, Stays: true})
	kim.sayReady()
	expect(t, "robots", len(kim.view().Robots), 2)
	expect(t, "the same race", s.Race() == first, false)
}

func TestACupAddsPlacesUpAndStartsAfresh(t *testing.T) {
	s := open(t, Config{})
	ada, kim := s.regular("Ada"), s.regular("Kim")
	plan := s.Plan()
	plan.CupRace = 1
	expect(t, "error", s.Arrange(plan), nil)
	s.raceAtOnce()
	s.Leave(s.clock, kim)
	plan.CupRace = 2
	expect(t, "error", s.Again(plan, 7, false), nil)
	s.wait(time.Hour)
	s.raceAtOnce()
	expect(t, "the places of Kim, who was away", ada.roster().Seats[1].Places, cup.Places{2, 2})
	plan.CupRace = 1
	expect(t, "error", s.Again(plan, 8, false), nil)
	expect(t, "a new cup", ada.roster().Seats[0].Places, cup.Places{})
}
