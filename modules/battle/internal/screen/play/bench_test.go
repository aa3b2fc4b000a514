package play

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
)

// BenchmarkFrame is update plus draw at 1280×720, without the graphics device.
func BenchmarkFrame(b *testing.B) {
	for _, ships := range []int{1, battle.MaxFleet} {
		b.Run(fmt.Sprintf("%d-destroyers-a-side", ships), func(b *testing.B) {
			d, fleet := gametest.New(b, lang.English), slices.Repeat([]*ship.Hull{ship.Class("destroyer")}, ships)
			d.Screen = game.Screen{Width: 1280, Height: 720, Density: 1}
			s := launchMatch(b, d, scenario.Match{Scenario: battle.Fleets(fleet, fleet, 11)})
			s.play.Timeline.Finish()
			s.live.Curve(s.play.Timeline)
			s.live.Wait()
			var took []time.Duration
			for b.Loop() {
				began := time.Now()
				d.Send(ui.Input{})
				took = append(took, time.Since(began))
				if s.play.Finale() == 1 {
					s.play.Seek(0)
				}
			}
			slices.Sort(took)
			b.ReportMetric(took[len(took)/2].Seconds()*1000, "ms-median")
			b.ReportMetric(took[len(took)*95/100].Seconds()*1000, "ms-p95")
		})
	}
}

// BenchmarkSeek jumps about in a finished battle, and draws each moment.
func BenchmarkSeek(b *testing.B) {
	d := gametest.New(b, lang.English)
	s := launch(b, d, "destroyer")
	playTo(d, s, 1000)
	s.live.Wait()
	for phase := 0; b.Loop(); phase += 7 {
		s.play.Seek(float64(phase%s.play.Timeline.Len()) + 0.5)
		d.Send(ui.Input{})
	}
}
