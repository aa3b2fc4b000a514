package play

import (
	"testing"
	"time"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
)

func TestAPausedPlaybackLeavesTimeToAnswer(t *testing.T) {
	for limit, reserve := range map[time.Duration]time.Duration{
		20 * time.Second: 10 * time.Second, 200 * time.Second: hurry,
	} {
		for _, seats := range []int{0, 1} {
			table := programming(t, 2)
			table.state.Seats = table.state.Seats[:seats]
			table.state.Timed, table.state.TimeLeft = true, limit
			d, screen := open(t, lang.English, table)
			playPush(table)
			d.WaitFor("Phase 1")
			d.Press(ui.KeySpace)
			table.state.TimeLeft = reserve
			d.Wait(0)
			if screen.playing == nil {
				t.Errorf("with a limit of %v, playback ended early", limit)
			}
			table.state.TimeLeft -= time.Second
			d.Wait(0)
			if (screen.playing == nil) != (seats == 1) {
				t.Errorf("with a limit of %v and %d seats, the screen reads %q", limit, seats, d.Texts())
			}
		}
	}
}

func TestTheCountdownWaitsForPlaybackAndASlowScreenSkips(t *testing.T) {
	table := programming(t, 2)
	table.state.Seats = table.state.Seats[:1]
	d, screen := open(t, lang.English, table)
	table.state.Timed, table.state.TimeLeft, table.state.Watching = true, 75*time.Second, 15*time.Second
	playPush(table)
	d.WaitFor("Phase 1")
	d.Find("1:00")
	table.state.TimeLeft, table.state.Watching = time.Minute, 0
	d.Wait(0)
	if screen.playing != nil {
		t.Error("the playback runs on into the thinking time")
	}
}

func TestTheScoutAndTheSpeedAreRemembered(t *testing.T) {
	d, _ := open(t, lang.English, programming(t, 1))
	d.Click("Scout")
	d.Click("4×")
	if next := New(d.App, programming(t, 1)); next.scouting || next.clock.Speed != 4 {
		t.Errorf("got %+v", next.habits)
	}
	if err := d.App.Store.Write(habitsName, []byte(`{"version": 1, "scout": true, "speed": 0.5}`)); err != nil {
		t.Fatal(err)
	}
	if next := New(d.App, programming(t, 1)); !next.scouting || next.clock.Speed != 0.5 {
		t.Errorf("version 1 gives %+v", next.habits)
	}
}
