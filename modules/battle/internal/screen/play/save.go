package play

import (
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/modules/battle/internal/recording"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
)

func (s *Screen) remember(t *timeline.Timeline, keep func(*replay.Recording)) {
	recording, err := recording.Of(t)
	if s.app.Report(err) {
		return
	}
	keep(recording)
	s.commanded = false
}

// save keeps the battle for later. Orders that still wait are kept with the phase that hears them.
func (s *Screen) save() {
	t := s.play.Timeline
	if len(s.play.Orders) > 0 {
		t = t.Branch(s.play.Begun())
		t.Advance(s.play.Orders...)
	}
	s.remember(t, func(saved *replay.Recording) { s.app.RememberAndSay(saved, lang.P("battle.saved")) })
}

// saveIfCommanded passes over a battle that was only watched, since its seed plays it again.
func (s *Screen) saveIfCommanded() {
	if s.commanded && s.options.AfterPhase == nil && (!s.play.Timeline.Over() || len(s.play.Orders) > 0) {
		s.save()
	}
}
