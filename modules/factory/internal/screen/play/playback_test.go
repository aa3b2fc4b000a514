package play

import (
	"testing"
	"time"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
)

func TestPlaybackLeavesTimeToAnswer(t *testing.T) {
	for limit, reserve := range map[time.Duration]time.Duration{20 * time.Second: 10 * time.Second, 200 * time.Second: hurry} {
		for _, seats := range []int{0, 1} {
			table := programming(t, 2)
			table.state.Seats = table.state.Seats[:seats]
			table.state.Timed, table.state.TimeLeft = true, limit
			d, screen := open(t, lang.English, table)
			playPush(table)
			d.WaitFor("Phase 1")
			d.Press(ui.KeySpace)
			table.state.TimeLeft = reserve
			if d.Wait(0); screen.playing == nil {
				t.Errorf("with a limit of %v, playback ended early", limit)
			}
			table.state.TimeLeft -= time.Second
			if d.Wait(0); (screen.playing == nil) != (seats == 1) {
				t.Errorf("with a limit of %v and %d seats, the screen reads %q", limit, seats, d.Texts())
			}
		}
	}
}
