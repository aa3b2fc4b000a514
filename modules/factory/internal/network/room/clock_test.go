package room

import (
	"testing"
	"time"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/beat"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

func (g *guest) timeLeft() time.Duration {
	return time.Duration(g.last(protocol.Updated).TimeLeft) * time.Millisecond
}

func (g *guest) playback() time.Duration {
	return time.Duration(g.last(protocol.Updated).Playback) * time.Millisecond
}

func (g *guest) takeBack() string {
	return g.ask(protocol.Request{Type: protocol.TakeBack, Step: g.view().Step})
}

func TestPlaybackCostsNoThinkingTimeAndNobodyCanStretchIt(t *testing.T) {
	s := open(t, Config{Terms: minute})
	players := s.deal("Ada", "Kim")
	players[0].play()
	players[1].play()
	shown := beat.Length(&s.config.Course, s.Match().Rounds()[0])
	if playback := players[0].playback(); playback < shown || playback > shown+2*time.Second {
		t.Fatalf("%v are left for a round that takes %v", playback, shown)
	}
	expect(t, "thinking time", players[0].timeLeft()-players[0].playback(), time.Minute)
	s.wait(players[0].timeLeft() - time.Millisecond)
	expect(t, "rounds just before the end", s.host.view().Played, 1)
	s.wait(time.Millisecond)
	expect(t, "rounds at the end, though nobody said a word", s.host.view().Played, 2)
}

func TestFullRegistersArePlayedWhenTimeRunsOut(t *testing.T) {
	s := open(t, Config{Terms: minute})
	players := s.deal("Ada", "Kim")
	var full factory.Program
	for i, player := range players {
		question := player.view().Question
		registers := factory.Program(question.Hand[2:])
		if i == 0 {
			full = registers
		} else {
			registers[4] = 0
		}
		player.ask(protocol.Request{Type: protocol.Draft, Step: question.Step, Registers: &registers, Down: true})
	}
	s.wait(time.Minute)
	round := s.Match().Rounds()[0]
	expect(t, "Ada's program", round.Start[0].Registers, full)
	expect(t, "her shutdown", round.Start[0].Announced, true)
	expect(t, "booed", round.Start[0].Stats.Advice, 0)
	expect(t, "who is out of time", round.Events[0], factory.Event{
		Kind: factory.Destroyed, Seat: 1, Cause: factory.ByClock, By: factory.Nobody,
	})
}

func TestTheShortTimerRunsWhileOnlyOneThinks(t *testing.T) {
	s := open(t, Config{Terms: protocol.Terms{LastCall: 30}})
	players := s.deal("Ada", "Kim", "Zoë")
	players[0].play()
	s.wait(time.Hour)
	expect(t, "while two think", s.host.timeLeft(), 0)
	players[1].play()
	expect(t, "for the last", players[2].timeLeft(), 30*time.Second)
	players[1].takeBack()
	expect(t, "when two think again", players[2].timeLeft(), 0)
	players[1].play()
	s.wait(30 * time.Second)
	expect(t, "Zoë's lives", s.host.view().Robots[2].Lives, 2)

	s = open(t, Config{Terms: protocol.Terms{LastCall: 30}, Bots: []autobot.Level{autobot.Easy}})
	expect(t, "when only an AutoBot waits", s.deal("Ada")[0].timeLeft(), 0)
}

func TestAProgramIsTakenBackOnlyWhileOthersThink(t *testing.T) {
	s := open(t, Config{Terms: minute})
	players := s.deal("Ada", "Kim")
	ada := players[0]
	expect(t, "before handing in", ada.takeBack(), "too-late")
	ada.play()
	s.wait(time.Second)
	expect(t, "after it", ada.takeBack(), "")
	expect(t, "time", ada.timeLeft(), 59*time.Second)
	question := ada.view().Question
	expect(t, "another program", ada.answer(factory.Answer{Step: question.Step, Cards: question.Hand[4:]}), "")
	players[1].play()
	expect(t, "played", s.Match().Rounds()[0].Start[0].Registers, factory.Program(question.Hand[4:]))
	expect(t, "after the round", ada.ask(protocol.Request{Type: protocol.TakeBack, Step: question.Step}), "too-late")
	expect(t, "commands for the recording", len(s.Match().Commands()), 4)
}

func TestAPauseKeepsTheTimeThatWasLeft(t *testing.T) {
	s := open(t, Config{Terms: minute})
	ada := s.deal("Ada", "Kim")[0]
	s.wait(20 * time.Second)
	s.Pause(true)
	s.wait(time.Hour)
	expect(t, "paused", ada.last(protocol.Updated).Paused, true)
	s.Pause(false)
	expect(t, "rounds", ada.view().Played, 0)
	expect(t, "time", ada.timeLeft(), 40*time.Second)
}
