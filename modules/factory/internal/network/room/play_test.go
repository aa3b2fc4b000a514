package room

import (
	"encoding/json"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

var minute = protocol.Terms{TimeLimit: 60}

func TestBadAnswersAreRefusedWithTheirReason(t *testing.T) {
	s := open(t, Config{})
	early := s.greet(protocol.Hello{Name: "Early"})
	expect(t, "in the lobby", early.answer(factory.Answer{Step: 1}), "not-started")
	s.Leave(s.clock, early)
	players := s.deal("Ada", "Kim")
	ada, step := players[0], players[0].view().Step
	own, other := ada.view().Question.Hand, players[1].view().Question.Hand
	for want, answer := range map[string]factory.Answer{
		"not-in-hand": {Step: step, Cards: other[:5]},
		"card-twice":  {Step: step, Cards: slices.Repeat(own[:1], 5)},
		"card-count":  {Step: step, Cards: own},
		"stale":       {Step: step - 1, Cards: own[:5]},
	} {
		expect(t, "refusal", ada.answer(answer), want)
	}
	good := factory.Answer{Step: step, Cards: own[:5]}
	expect(t, "from a watcher", s.host.answer(good), "watching")
	expect(t, "after all that", ada.answer(good), "")
	expect(t, "again", ada.answer(good), "answered")
	expect(t, "who has handed in", [2]bool(s.host.view().Waiting), [2]bool{false, true})
}

func TestWatchersHearWhoHasHandedInSoonAndOfARoundAtOnce(t *testing.T) {
	s := open(t, Config{})
	players := s.deal("Ada", "Kim")
	watcher := s.greet(protocol.Hello{Name: "Watcher", Watch: true})
	players[0].play()
	s.wait(gatherDelay)
	expect(t, "waiting", [2]bool(watcher.view().Waiting), [2]bool{false, true})
	players[1].play()
	expect(t, "played", watcher.view().Played, 1)
}

func TestALateProgramCostsALife(t *testing.T) {
	s := open(t, Config{Terms: minute})
	players := s.deal("Ada", "Kim")
	s.wait(time.Minute - time.Millisecond)
	players[0].play()
	expect(t, "countdown", s.host.last(protocol.Updated).TimeLeft, 1)
	question := players[1].view().Question
	s.clock = s.clock.Add(time.Millisecond)
	expect(t, "at the deadline", players[1].answer(factory.Answer{Step: question.Step, Cards: question.Hand[:5]}),
		"stale")
	expect(t, "Ada's lives", s.host.view().Robots[0].Lives, 3)
	expect(t, "Kim's lives", s.host.view().Robots[1].Lives, 2)
	expect(t, "Kim's question", players[1].view().Question.Kind, factory.AskReentry)
	s.wait(time.Minute + s.host.playback())
	robot := s.host.view().Robots[1]
	expect(t, "a late re-entry", robot.Status == factory.Racing && robot.Facing == 0 && !robot.Down, true)
}

func TestTheWeisenheimerKeepsTheCardsOfALateDraft(t *testing.T) {
	s := open(t, Config{Terms: protocol.Terms{TimeLimit: 60, FillLate: true}})
	ada := s.deal("Ada")[0]
	question := ada.view().Question
	draft := func(registers factory.Program) string {
		return ada.ask(protocol.Request{Type: protocol.Draft, Step: question.Step, Registers: &registers})
	}
	expect(t, "a good draft", draft(factory.Program{1: question.Hand[0], 3: question.Hand[8]}), "")
	expect(t, "a bad draft", draft(factory.Program{question.Hand[0], question.Hand[0]}), "card-twice")
	s.wait(time.Minute)
	robot := s.Match().Rounds()[0].Start[0]
	expect(t, "kept", [2]factory.Card{robot.Registers[1], robot.Registers[3]},
		[2]factory.Card{question.Hand[0], question.Hand[8]})
	expect(t, "filled", slices.Contains(robot.Registers[:], 0), false)
	expect(t, "booed", robot.Stats.Advice, 1)
}

func TestATokenTakesSeatAndHandBack(t *testing.T) {
	s := open(t, Config{})
	old := s.deal("Ada", "Kim")[1]
	s.config.Password = "set since"
	back := s.greet(protocol.Hello{Token: old.token()})
	expect(t, "the half-open connection", old.fate(), "replaced")
	expect(t, "seat", back.view().Seat, 1)
	expect(t, "hand", slices.Equal(back.view().Question.Hand, old.view().Question.Hand), true)
	s.Leave(s.clock, old)
	expect(t, "away when the old one ends", s.host.roster().Seats[1].Away, false)
	back.play()
}

func TestAnAbandonedSeatGoesToAnAutoBotAndBack(t *testing.T) {
	s := open(t, Config{StandInAfter: time.Minute})
	players := s.deal("Ada", "Kim", "Zoë")
	handOver := protocol.Request{Type: protocol.HandOver, Seat: 1, Level: "hard"}
	expect(t, "while she is there", s.host.ask(handOver), "occupied")
	s.Leave(s.clock, players[1])
	s.Leave(s.clock, players[2])
	expect(t, "once she has gone", s.host.ask(handOver), "")
	expect(t, "waiting", [3]bool(s.host.view().Waiting), [3]bool{true, false, true})
	s.wait(time.Minute)
	expect(t, "stand-in after a minute", s.host.roster().Seats[2].StandIn, "best")
	back := s.greet(protocol.Hello{Token: players[1].token()})
	players[0].play()
	expect(t, "played", back.view().Played, 1)
	expect(t, "asked again", back.view().Waiting[1], true)
}

func TestAutoBotsAloneRaceToTheEnd(t *testing.T) {
	s := open(t, Config{Bots: []autobot.Level{autobot.Easy, autobot.Best}})
	s.host.ask(protocol.Request{Type: protocol.Start})
	expect(t, "ranking", len(s.host.last(protocol.Ended).Ranking), 2)
	late := s.greet(protocol.Hello{Name: "Late", Watch: true})
	expect(t, "a late watcher's recording", late.last(protocol.Ended).Recording, s.host.last(protocol.Ended).Recording)
}

func TestVersion1OfASavedRaceResumes(t *testing.T) {
	var saved Saved
	data, err := os.ReadFile("testdata/saved-v1.json")
	if err == nil {
		err = json.Unmarshal(data, &saved)
	}
	if err != nil {
		t.Fatal(err)
	}
	s := &stage{T: t, clock: time.Unix(1e9, 0)}
	s.Room, err = Resume(s.clock, Config{}, saved)
	if err != nil {
		t.Fatal(err)
	}
	kim := s.greet(protocol.Hello{Token: "secret number 0003", Race: saved.Race})
	expect(t, "seat", kim.view().Seat, 1)
	expect(t, "rounds", len(kim.last(protocol.Updated).Rounds), 1)
	expect(t, "time", kim.last(protocol.Updated).TimeLeft, 60_000)

	saved.Commands[2].Answer.Cards[0] = 0
	_, err = Resume(s.clock, Config{}, saved)
	if err == nil || err.Error() != "Command 3 cannot be played: Card 0 is not in your hand." {
		t.Errorf("got %v", err)
	}
}
