package main

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/store"
)

func shows(picture image.Image, at pixel.Vec, color pixel.RGBA) bool {
	r, g, b, _ := picture.At(int(at.X), int(at.Y)).RGBA()
	wantR, wantG, wantB, _ := color.RGBA()
	near := func(a, b uint32) bool { return max(a, b)-min(a, b) < 0x300 }
	return near(r, wantR) && near(g, wantG) && near(b, wantB)
}

// A twin without a window makes the same moves, and so tells where each button is.
func TestTheRealWindowClicksFromTheMenuToAResult(t *testing.T) {
	actual, twin := newDesktop(t), startGame(t, store.At(t.TempDir()), "")
	actual.start(build(t, "."), "--size", "1024x640")
	for _, text := range []string{"English", "Ship battle", "Skiff", "Launch", "16×"} {
		actual.click(twin.Find(text))
		twin.Click(text)
	}
	twin.WaitFor("Debrief")
	debrief := twin.Find("Debrief").Sub(pixel.V(0, 12))
	recordings := func() []string { return actual.home.List(game.RecordingsFolder, replay.Extension) }
	actual.waitUntil("the battle is recorded", func() bool { return len(recordings()) == 1 })
	// Each wait lets the notice of the last screenshot fade, which would cover the button.
	actual.waitUntil("the result shows", func() bool {
		time.Sleep(5 * time.Second)
		return shows(actual.screenshot(), debrief, art.Cyan)
	})

	actual.click(twin.Find("Main menu"))
	twin.Click("Main menu")
	quit := twin.Find("Quit")
	_ = actual.xdotool("mousemove", fmt.Sprint(int(quit.X)), fmt.Sprint(int(quit.Y)), "sleep", "0.2", "click", "1")
	closed := func() bool { return actual.xdotool("search", "--name", "^All Hands$") != nil }
	actual.waitUntil("the window closes", closed)
	if err := actual.program.Wait(); err != nil || actual.output.Len() > 0 {
		t.Errorf("the game ended with %v, and printed %q", err, &actual.output)
	}
	actual.program = nil
	if _, _, err := game.VerifyRecording(actual.home.Path(recordings()[0]), modes); err != nil {
		t.Error(err)
	}
}

func TestNoDisplayNamesTheCauseAndWhatStillWorks(t *testing.T) {
	if _, err := os.Stat("/dev/fb0"); runtime.GOOS != "linux" || err == nil {
		t.Skip("this system has a screen even without DISPLAY")
	}
	program := exec.Command(build(t, "."))
	home := filepath.Dir(gametest.File(t, "settings.json", `{"vollume": 3}`))
	program.Env = []string{"ALLHANDS_HOME=" + home, "PULSE_SERVER=unix:" + os.DevNull, "ALSA_CONFIG_PATH=" + os.DevNull}
	output, _ := program.CombinedOutput()
	said := string(output)
	if program.ProcessState.ExitCode() != exitFailed || !strings.Contains(said, "DISPLAY is not set") ||
		!strings.Contains(said, "allhands battle run") || strings.Contains(said, "battle play") ||
		!strings.Contains(said, `"vollume"`) {
		t.Errorf("status %d:\n%s", program.ProcessState.ExitCode(), said)
	}
}
