package play

import (
	"slices"
	"testing"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/captain"
)

// alarmSwitch is a screen with nothing but the switch of one alarm.
type alarmSwitch struct {
	app    *game.App
	alarms alarms
	alarm  captain.Alarm
}

func (*alarmSwitch) Update(time.Duration) {}

func (s *alarmSwitch) Draw(u *ui.UI) {
	s.alarms.drawSwitch(u, s.app, art.R(0, 0, 300, 30), "Pause", s.alarm)
}

func TestTwoWindowsKeepEachOthersAlarms(t *testing.T) {
	first := gametest.New(t, lang.English)
	second := first.Beside()
	first.Open(&alarmSwitch{first.App, loadAlarms(first.App), captain.Missile})
	second.Open(&alarmSwitch{second.App, loadAlarms(second.App), captain.GunsReady})
	missile, guns := captain.Missile.String(), captain.GunsReady.String()
	for _, step := range []struct {
		window *gametest.Driver
		want   []string
	}{{first, []string{missile}}, {second, []string{missile, guns}}, {first, []string{guns}}} {
		step.window.Click("Pause")
		got := loadAlarms(first.App).Muted
		if !slices.Equal(got, step.want) {
			t.Errorf("muted %q, want %q", got, step.want)
		}
	}
}

func TestTwoWindowsKeepEachOthersHints(t *testing.T) {
	first := gametest.New(t, lang.English)
	second := first.Beside()
	here, there := loadHints(first.App), loadHints(second.App)
	here.begin(first.App, "markers")
	first.App.Store.Flush()
	there.begin(second.App, "queue")
	there.begin(second.App, "ooc") // cuts the queue's short
	got := loadHints(second.App).Seen
	if !slices.Equal(got, []string{"markers", "ooc"}) {
		t.Errorf("seen: %q", got)
	}
}
