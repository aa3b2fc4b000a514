package room

import (
	"bytes"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

func TestTakenNamesAndColoursAreReplaced(t *testing.T) {
	s := open(t, Config{})
	for _, colour := range []int{7, 7, -5} {
		s.greet(protocol.Hello{Name: "Sixteen letters!", Colour: colour})
	}
	for i, want := range []factory.Player{
		{Name: "Sixteen letters!", Colour: 7}, {Name: "Sixteen letter 2"}, {Name: "Sixteen letter 3", Colour: 1},
	} {
		expect(t, "player", s.host.roster().Seats[i].Player, want)
	}
}

func TestWhoIsTurnedAway(t *testing.T) {
	s := open(t, Config{Password: "sesame"})
	for want, hello := range map[string]protocol.Hello{
		"password":   {Name: "Kim", Watch: true},
		"name":       {Name: "Kim\n", Password: "sesame"},
		"token":      {Name: "Kim", Password: "sesame", Token: "short"},
		"level":      {Name: "Kim", Password: "sesame", Bot: "genius"},
		"not-host":   {Name: "Kim", Password: "sesame", HostKey: "a guess"},
		"other-race": {Name: "Kim", Password: "sesame", Race: "yesterday's"},
	} {
		expect(t, "fate", s.greet(hello).fate(), want)
	}
	kim := protocol.Hello{Name: "Kim", Password: "sesame"}
	for range factory.MaxSeats {
		expect(t, "fate", s.greet(kim).fate(), "")
	}
	expect(t, "the ninth", s.greet(kim).fate(), "full")
	expect(t, "an AutoBot", s.host.ask(protocol.Request{Type: protocol.AddBot, Level: "easy"}), "full")
	s.host.ask(protocol.Request{Type: protocol.Remove, Seat: 3})
	s.host.ask(protocol.Request{Type: protocol.Start})
	expect(t, "after Go", s.greet(kim).fate(), "started")
	expect(t, "an AutoBot after Go", s.host.ask(protocol.Request{Type: protocol.AddBot, Level: "easy"}), "started")
	kim.Watch = true
	for range protocol.MaxWatchers {
		s.greet(kim)
	}
	expect(t, "one watcher too many", s.greet(kim).fate(), "crowded")
	s.wait(time.Second)
	expect(t, "watchers", s.host.roster().Watchers, protocol.MaxWatchers)
}

func TestPasswordsCannotBeTriedQuickly(t *testing.T) {
	s := open(t, Config{Password: "sesame"})
	for range 5 {
		expect(t, "a guess", s.greet(protocol.Hello{Name: "Kim", Password: "barley"}).fate(), "password")
	}
	right := protocol.Hello{Name: "Kim", Password: "sesame"}
	expect(t, "at once", s.greet(right).fate(), "guessing")
	s.wait(10 * time.Second)
	expect(t, "later", s.greet(right).fate(), "")
}

func TestComingBackAgainAndAgainIsSlowedDown(t *testing.T) {
	s := open(t, Config{})
	again := protocol.Hello{Token: s.deal("Ada")[0].token()}
	for range 320 {
		s.greet(again)
	}
	expect(t, "at once", s.greet(again).last(protocol.Refused).Code, "too-fast")
	s.wait(time.Second)
	expect(t, "later", s.greet(again).view().Seat, 0)
}

func TestOnlyTheHostGivesOrders(t *testing.T) {
	s := open(t, Config{})
	for _, other := range []*guest{
		s.greet(protocol.Hello{Name: "Kim"}), s.greet(protocol.Hello{Name: "Host", Watch: true}),
	} {
		for _, order := range []protocol.RequestType{
			protocol.AddBot, protocol.Remove, protocol.Start, protocol.HandOver, protocol.End,
		} {
			expect(t, string(order), other.ask(protocol.Request{Type: order, Level: "best"}), "not-host")
		}
	}
	expect(t, "seats", len(s.seats), 1)
	expect(t, "started", s.Match() != nil, false)
}

func TestLeavingTheLobbyFreesTheSeat(t *testing.T) {
	s := open(t, Config{Terms: protocol.Terms{StartsAt: 3}})
	first, second := s.greet(protocol.Hello{Name: "Ada"}), s.greet(protocol.Hello{Name: "Kim"})
	s.Leave(s.clock, first)
	expect(t, "Kim's seat", second.roster().Seat, 0)
	s.greet(protocol.Hello{Name: "Zoë"})
	expect(t, "started with two", second.roster().Started, false)
	s.greet(protocol.Hello{Name: "Ada"})
	expect(t, "question", second.view().Question.Kind, factory.AskFacing)
}

func TestChatIsPlainShortAndSlow(t *testing.T) {
	var log bytes.Buffer
	s := open(t, Config{Log: slog.New(slog.NewTextHandler(&log, nil))})
	kim := s.greet(protocol.Hello{Name: "Kim", Colour: 2})
	say := func(text string) string { return kim.ask(protocol.Request{Type: protocol.Say, Text: text}) }
	log.Reset()
	say("hi\nlevel=ERROR \x1b[2J")
	expect(t, "line", *s.host.last(protocol.Said).Line,
		protocol.Line{ID: 1e12, Name: "Kim", Colour: 2, Text: "hi level=ERROR [2J"})
	expect(t, "log", strings.HasSuffix(log.String(), ` text="hi level=ERROR [2J"`+"\n"), true)
	expect(t, "long", say(strings.Repeat("ä", protocol.MaxChatLength+1)), "chat-length")
	for range 5 - 1 {
		expect(t, "burst", say("ho"), "")
	}
	expect(t, "one more", say("ho"), "chat-rate")
	expect(t, "history", s.greet(protocol.Hello{Name: "Late", Watch: true}).last(protocol.Said).Text, "ho")
	for range 40 {
		say("flood")
	}
	expect(t, "fate", kim.fate(), "too-fast")
}
