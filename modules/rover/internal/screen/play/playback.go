package play

import (
	"strconv"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
	"github.com/allhands/allhands/modules/rover/internal/draw/planet"
	"github.com/allhands/allhands/modules/rover/internal/recording"
)

const (
	turnLength = 280 * time.Millisecond
	// frameBudget is how long one frame may play turns at the highest speeds.
	frameBudget = 12 * time.Millisecond
)

// playback is the run on the screen.
type playback struct {
	clock  game.Clock
	tuning rover.Tuning
	run    *pilot.Run
	// next is what the rover will do now.
	next pilot.Decision
	// settled says that the last turn of all has been shown.
	settled, endingClosed bool

	opened   int // the workbench's document that the run began with
	recorded bool
	// ownRules says that the run began with rules that are not just the game's own.
	ownRules bool
	insight  insight
}

// noRules stands in while the workbench has none that work.
var noRules, _ = rules.Load(textfile.New("", "[]"))

func (s *Screen) rules() *rules.Set {
	switch {
	case s.bench.Set() != nil:
		return s.bench.Set()
	case s.replay != nil:
		return s.replay.Set
	}
	return noRules
}

func (s *Screen) restart(seed uint64) {
	if s.puzzle != nil {
		s.run, s.puzzle.triumph = pilot.RunFrom(s.rules(), s.puzzle.worlds[s.puzzle.shown]), triumph{}
	} else {
		s.run = pilot.NewRun(s.rules(), seed, s.tuning)
	}
	s.opened, s.recorded, s.ownRules = s.bench.Opened(), false, !s.bench.IsBuiltIn()
	s.run.Watch()
	s.seedField.Text = strconv.FormatUint(seed, 10)
	s.seek(0)
	s.stopAtBreakpoint()
}

// stuck reports whether there is no further turn to play.
func (s *Screen) stuck() bool {
	return s.run.Over() || s.run.Set == noRules || s.atGoal() ||
		(s.replay != nil && len(s.run.Turns) == len(s.replay.Turns))
}

// atGoal reports whether a lesson's rover has done what was asked. It stops there:
// what would follow is not the lesson's.
func (s *Screen) atGoal() bool { return s.lesson != nil && s.lesson.Reached(s.run) }

// seek shows the moment after so many turns, at rest.
func (s *Screen) seek(turns int) {
	if turns <= len(s.run.Turns) {
		s.run.Rewind(turns)
	}
	for s.decide(); len(s.run.Turns) < turns && !s.stuck(); {
		s.play()
	}
	s.clock.SetFraction(1)
	s.settled, s.endingClosed = s.stuck(), false
}

func (s *Screen) stepBack() {
	s.clock.Paused = true
	if len(s.run.Turns) > 0 {
		s.seek(len(s.run.Turns) - 1)
		s.revealNext()
	}
}

func (s *Screen) decide() {
	s.insight, s.next = insight{}, pilot.Decision{Rule: pilot.NoRule}
	if s.stuck() {
		return
	}
	// A replay asks the rules too, so that the coach can speak of them; but the recording decides.
	s.next = s.run.Foresee()
	if s.replay != nil {
		s.next = s.replay.Turns[len(s.run.Turns)].Decision
	}
}

func (s *Screen) play() pilot.Turn {
	s.run.Decide() // for the tally
	turn := s.run.Apply(s.next)
	s.decide()
	return turn
}

// Update implements [game.Scene].
func (s *Screen) Update(elapsed time.Duration) {
	s.followWorkbench()
	if s.puzzle != nil {
		s.judgePuzzle()
	}
	if s.settled || s.trial.showing || s.showsLessons || s.puzzles.showing() {
		return
	}
	shown := s.clock.Fraction()
	steps := s.clock.Advance(elapsed)
	if s.clock.Paused && steps == 0 && shown < 1 && shown == s.clock.Fraction() && elapsed > 0 {
		s.clock.Step() // a pause never leaves the rover between two tiles
		s.revealNext()
	}
	var loudest pilot.Turn
	played := false
	for start := time.Now(); steps > 0 && !s.stuck() && time.Since(start) < frameBudget; steps-- {
		if turn := s.play(); !played || loudness(turn) >= loudness(loudest) {
			loudest, played = turn, true
		}
		s.keepScore()
		if s.stopAtBreakpoint() {
			break
		}
	}
	if played {
		s.sound(loudest)
	}
	if loudest.Cleared {
		s.progress.save(s.app)
	}
	if s.clock.Paused && played {
		s.revealNext()
	}
	if s.stuck() && (steps > 0 || s.clock.Fraction() >= 1) {
		s.settled = true
		s.clock.SetFraction(1)
		s.finish()
	}
}

// followWorkbench plays by the newest rules: from here on, or from the start where that makes more sense.
func (s *Screen) followWorkbench() {
	switch {
	case s.rules() == s.run.Set:
	case s.opened != s.bench.Opened() || s.stuck() || s.lesson != nil || s.puzzle != nil:
		s.again()
	default:
		s.run.Use(s.rules())
		s.decide()
	}
}

func (s *Screen) stopAtBreakpoint() bool {
	if s.clock.Paused || !s.bench.Breakpoint(s.next.Rule) {
		return false
	}
	s.clock.Paused = true
	if s.clock.Speed == game.Instant {
		s.clock.SetFraction(1)
	}
	s.revealNext()
	s.app.Sound.Play(breakpointSound)
	return true
}

func (s *Screen) revealNext() {
	if s.next.Rule != pilot.NoRule && s.bench.Set() == s.run.Set {
		s.bench.Reveal(s.next.Rule)
	}
}

// keepScore counts only runs that one set of the player's own rules played from the start.
func (s *Screen) keepScore() {
	if s.free() && s.run.Since == 0 && s.ownRules {
		s.progress.score(s.run.World.Score)
	}
	if s.lesson != nil {
		s.lesson.judge(s)
	}
}

// finish keeps a run that has ended.
func (s *Screen) finish() {
	s.progress.save(s.app)
	if s.recorded || !s.free() || !s.run.Over() {
		return
	}
	s.recorded = true
	if file, err := recording.Of(s.run, s.bench.Name()); !s.app.Report(err) {
		s.app.Remember(file)
	}
}

// samples returns how many the level has.
func (s *Screen) samples() (count int) {
	if s.puzzle == nil {
		return rover.SamplesPerLevel
	}
	for _, absent := range s.puzzle.worlds[s.puzzle.shown].Collected {
		if !absent {
			count++
		}
	}
	return count
}

func (s *Screen) picture() planet.Picture {
	p := planet.Picture{
		Before: &s.run.Before, After: &s.run.World, Fraction: s.clock.Fraction(), Trail: s.run.LevelTurns(),
		Loop: s.run.Loop(),
	}
	p.Samples, p.Island = s.samples(), s.puzzle != nil
	turns := s.run.Turns
	if len(turns) == 0 || (s.clock.Speed == game.Instant && !s.clock.Paused) {
		p.Fraction = 1
		return p
	}
	p.Turn = turns[len(turns)-1]
	if p.Turn.Cleared && p.Fraction < 1 {
		p.Trail = turns[len(turns)-p.Turn.Number:]
	}
	return p
}
