package world

import (
	"slices"
	"testing"
	"time"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
)

// brawling returns a screening, and a moment of it in which much is going on.
func brawling(t *testing.T) (*screening, *stage.Moment) {
	s := screen(t, "boarder destroyer", "destroyer boarder", 2)
	busiest := slices.MaxFunc(s.scripts, func(a, b *stage.Script) int { return len(a.Cues) - len(b.Cues) })
	return s, busiest.At(0.9)
}

// settle shows a moment until the picture rests, and returns its size.
func (s *screening) settle(t *testing.T, m *stage.Moment) (vertices int) {
	var last []art.Vertex
	for range 200 {
		frame := s.show(m, ui.Touch{})
		if slices.Equal(frame.Vertices, last) {
			return len(last)
		}
		last = slices.Clone(frame.Vertices)
	}
	t.Fatal("a paused battle never comes to rest")
	return 0
}

func TestSlowFramesAndReducedMotionThinOutTheEffects(t *testing.T) {
	s, m := brawling(t)
	rich := s.settle(t, m)
	for range 100 {
		s.u.NoteFrameTime(90 * time.Millisecond)
	}
	shed := s.settle(t, m)
	s.u.ReducedMotion = true
	if calm := s.settle(t, m); shed >= rich || calm >= shed {
		t.Errorf("%d vertices, %d in slow frames, and %d with reduced motion", rich, shed, calm)
	}
}

func TestAPausedPictureRestsInEveryMode(t *testing.T) {
	s, m := brawling(t)
	s.settle(t, m)
	s.Toggle(Directing)
	s.settle(t, m)
	s.Follow(m.Ships[0].ID, 0)
	s.settle(t, m)
}
