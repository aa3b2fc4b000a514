package race

import (
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/paint"
	"github.com/allhands/allhands/modules/factory/internal/scout"
)

// playback is a round being shown.
type playback struct {
	round factory.Round
	beats []beat
	// at is the present beat, and tick how many of its ticks have passed.
	at, tick int
	// plans holds what each seat's program would have done undisturbed.
	plans []scout.Plan
}

func (p *playback) beat() *beat { return &p.beats[p.at] }

// progress is how much of the present beat has been shown, from 0 to 1.
func (s *Screen) progress() float64 {
	return (float64(s.playing.tick) + s.clock.Fraction()) / float64(s.playing.beat().ticks)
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
	s.playing = &playback{round: round, beats: cutIntoBeats(&s.setup.Course, round)}
	for _, robot := range round.Start {
		s.playing.plans = append(s.playing.plans, scout.Trace(&s.setup.Course, robot))
	}
	s.clock.SetFraction(0)
	s.log.show(s, number)
	s.sound(s.playing.beat())
}

// playNext starts the first round that has not been shown, unless one is playing.
func (s *Screen) playNext() {
	for s.playing == nil && s.shown < s.state.Public.Played {
		if s.play(s.shown + 1); s.playing == nil {
			s.shown++ // played while this screen was away
		}
	}
}

// seek goes to the start of a round, and on from there.
func (s *Screen) seek(number int) {
	s.playing, s.shown, s.rankingSeen = nil, number-1, false
	s.playNext()
}

// skip ends the round that is being shown.
func (s *Screen) skip() {
	s.playing, s.shown = nil, max(s.shown, s.playing.round.Number)
	s.playNext()
}

func (s *Screen) playOn(ticks int) {
	for p := s.playing; ticks > 0; ticks-- {
		if p.tick++; p.tick < p.beat().ticks {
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

// follow keeps the robot in focus from driving out of sight.
func (s *Screen) follow(b *beat) {
	inSight := s.viewer.Seen().Inset(paint.Size * 0.75)
	from, to := paint.Centre(b.before[s.focus].Pos), paint.Centre(b.after[s.focus].Pos)
	if inSight.Has(from) && !inSight.Has(to) && !s.seesWholeBoard() {
		s.viewer.Look(to, s.viewer.Zoom)
	}
}

func (s *Screen) seesWholeBoard() bool {
	seen, whole := s.viewer.Seen(), paint.Bounds(s.setup.Course.Board)
	return seen.Has(whole.Min()) && seen.Has(whole.Max())
}
