package play

import (
	"slices"
	"time"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/ai/scout"
	"github.com/allhands/allhands/modules/factory/internal/beat"
)

// playback is a round being shown.
type playback struct {
	round factory.Round
	beats []beat.Beat
	// at is the present beat, and tick how many of its ticks have passed.
	at, tick int
	// plans holds what each seat's program would have done undisturbed.
	plans []scout.Plan
	// reserve is the part of the countdown that the playback leaves for the answer.
	reserve time.Duration
	// allowed is set if the clock has waited for this playback.
	allowed bool
}

func (p *playback) beat() *beat.Beat { return &p.beats[p.at] }

// progress is how much of the present beat has been shown, from 0 to 1.
func (s *Screen) progress() float64 {
	return (float64(s.playing.tick) + s.clock.Fraction()) / float64(s.playing.beat().Ticks)
}

// round finds a played round by its number.
func (s *Screen) round(number int) (factory.Round, bool) {
	rounds := s.state.Rounds
	if len(rounds) == 0 || number < rounds[0].Number || number-rounds[0].Number >= len(rounds) {
		return factory.Round{}, false
	}
	return rounds[number-rounds[0].Number], true
}

// play starts to show a round, if the table has it.
func (s *Screen) play(number int) {
	round, known := s.round(number)
	if !known {
		return
	}
	s.playing = &playback{
		round: round, beats: beat.Cut(&s.setup.Course, round),
		reserve: min(hurry, (s.state.TimeLeft-s.state.Watching)/2),
	}
	s.playing.allowed = number > s.shown && s.state.Watching > 0
	for _, robot := range round.Start {
		s.playing.plans = append(s.playing.plans, scout.Trace(&s.setup.Course, robot))
	}
	racing := func(r factory.Robot) bool { return r.Status == factory.Racing }
	if !racing(round.Start[s.focus]) {
		s.focus = max(slices.IndexFunc(round.Start, racing), 0)
	}
	s.clock.SetFraction(0)
	s.log.show(s, number)
	s.sound(s.playing.beat())
}

// playNext starts the first round that has not been shown, unless one is playing.
func (s *Screen) playNext() {
	for s.playing == nil && s.shown < s.state.Public.Played {
		s.play(s.shown + 1)
		if s.playing == nil {
			s.shown++ // played while this screen was away
		}
	}
}

// seek goes to the start of a round, and on from there.
func (s *Screen) seek(number int) {
	s.playing, s.shown, s.rankingSeen = nil, number-1, false
	s.playNext()
	s.bringIntoView()
}

// skip ends the round that is being shown.
func (s *Screen) skip() {
	s.playing, s.shown = nil, max(s.shown, s.playing.round.Number)
	s.playNext()
	s.bringIntoView()
}

// saveTime keeps playback from using up the time to answer. The clock waits for a
// round, but not for a screen that has fallen behind, a pause or a replay.
func (s *Screen) saveTime() {
	switch {
	case !s.state.Timed || s.asked() == nil:
	case s.shown < s.state.Public.Played-1:
		s.seek(s.state.Public.Played)
	case s.playing == nil:
	case s.playing.allowed && s.state.Watching == 0 && !s.clock.Paused, s.state.TimeLeft < s.playing.reserve:
		s.skip()
	}
}

func (s *Screen) playOn(ticks int) {
	for p := s.playing; ticks > 0; ticks-- {
		p.tick++
		if p.tick < p.beat().Ticks {
			continue
		}
		if p.at+1 == len(p.beats) {
			s.skip()
			return
		}
		p.at, p.tick = p.at+1, 0
		s.sound(p.beat())
		s.follow(p.beat())
	}
}

// card is what a seat plays in the present phase, or 0.
func (p *playback) card(seat int) factory.Card {
	for _, event := range p.round.Events {
		if event.Kind == factory.Played && event.Seat == seat && event.Phase == p.beat().Phase {
			return event.Card
		}
	}
	// A robot can be destroyed before its turn comes.
	if b := p.beat(); b.Phase > 0 && !b.Before[seat].Down {
		return b.Before[seat].Registers[b.Phase-1]
	}
	return 0
}

// hasPlayed reports whether a seat's card of the present phase has begun.
func (p *playback) hasPlayed(seat int) bool {
	return slices.ContainsFunc(p.round.Events[:p.beat().Told], func(e factory.Event) bool {
		return e.Kind == factory.Played && e.Seat == seat && e.Phase == p.beat().Phase
	})
}

// revealed is how far the register of a phase has turned over, from 0 to 1.
func (s *Screen) revealed(phase int) float64 {
	switch b := s.playing.beat(); {
	case phase > b.Phase:
		return 0
	case phase == b.Phase && b.Opens:
		return art.Ease(s.progress() * 1.4)
	}
	return 1
}
