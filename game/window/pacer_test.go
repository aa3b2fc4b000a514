package window

import (
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/ui"
)

const tick = 10 * time.Millisecond

// rested returns a pacer whose screen has stood still for a second, and has just run a frame.
func rested() (p *pacer, now time.Time) {
	p, now = &pacer{}, time.Unix(1, 0)
	for start := now; ; now = now.Add(tick) {
		if _, due := p.due(now, ui.Input{}); due && now.Sub(start) >= time.Second/2 {
			return p, now
		}
	}
}

func TestAStillScreenRunsFewFramesAndLosesNoTime(t *testing.T) {
	p, now := rested()
	frames, covered := 0, time.Duration(0)
	for range time.Second / tick {
		now = now.Add(tick)
		if elapsed, due := p.due(now, ui.Input{}); due {
			frames, covered = frames+1, covered+elapsed
		}
	}
	if frames != 10 || covered != time.Second {
		t.Errorf("%d frames cover %v", frames, covered)
	}
}

func TestAnyInputEndsTheRestAtOnce(t *testing.T) {
	for _, input := range []ui.Input{
		{Pointer: pixel.V(1, 0)}, {Wheel: pixel.V(0, 1)}, {Text: "ä"}, {Dropped: []string{"rules.json"}},
		{Left: ui.MouseButton{Released: true}}, {Middle: ui.MouseButton{Down: true}},
		{Right: ui.MouseButton{Pressed: true}},
		{Strokes: []ui.Key{"F12"}}, {Held: []ui.Key{"W"}},
	} {
		p, now := rested()
		if _, due := p.due(now.Add(tick), input); !due {
			t.Errorf("%+v is lost", input)
		}
	}
}

func TestAChangedPictureEndsTheRest(t *testing.T) {
	p, now := rested()
	p.stir()
	if _, due := p.due(now.Add(tick), ui.Input{}); !due {
		t.Error("it still rests")
	}
}

func TestOnlyALongRestReadsInputLessOften(t *testing.T) {
	var p pacer
	start := time.Now()
	p.due(start, ui.Input{})
	later := start.Add(time.Minute)
	soon, resting := p.nap(start.Add(time.Second)), p.nap(later)
	p.due(later, ui.Input{Text: "a"})
	if soon != 0 || resting != dozingTick || p.nap(later) != 0 {
		t.Errorf("it naps %v, then %v, and after a key %v", soon, resting, p.nap(later))
	}
}
