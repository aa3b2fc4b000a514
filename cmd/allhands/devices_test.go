package main

import (
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/rover/scene"
)

// editing opens the rule editor on a file, with the caret in a comment at its end.
func (d *desktop) editing(binary string) (file string) {
	const rules = "[] // here:"
	file = gametest.File(d.t, "mine.json", rules)
	twin := gametest.New(d.t, lang.English)
	twin.Open(scene.Mode{}.Enter(twin.App))
	text := twin.Find("Text")
	twin.Click("Text")
	d.start(binary, "rover", file, "--size", "1024x640", "--lang", "en")
	d.click(text)
	d.click(twin.Find(`"conditions"`))
	return file
}

// whileStalled strikes keys while the game is stopped, as in one very slow frame.
func (d *desktop) whileStalled(keys ...string) {
	_ = d.program.Process.Signal(syscall.SIGSTOP)
	_ = d.xdotool(append([]string{"key"}, keys...)...)
	_ = d.program.Process.Signal(syscall.SIGCONT)
}

func (d *desktop) useLayout(layout ...string) {
	tool := exec.Command("setxkbmap", layout...)
	tool.Env = d.env
	err := tool.Run()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *desktop) hasDraft(text string) bool {
	for _, name := range d.home.List("rover/drafts", ".json") {
		data, _ := store.Large.ReadFile(d.home.Path(name))
		if strings.Contains(string(data), text) {
			return true
		}
	}
	return false
}

func TestTheRealWindowLosesNoKeyAndSavesHoweverItEnds(t *testing.T) {
	d, binary := newDesktop(t), build(t, ".")
	file := d.editing(binary)
	saved := func(want string) {
		d.waitUntil("the file ends in "+want, func() bool {
			data, _ := os.ReadFile(file)
			return strings.HasSuffix(string(data), want)
		})
	}
	d.whileStalled("ctrl+End", "1", "2", "BackSpace", "3", "4", "Left", "Left", "5", "super+v",
		"End", "a", "b", "c", "BackSpace", "BackSpace", "BackSpace", "ctrl+s")
	saved("here:1534")
	// These are codes of keys: Control, and where each layout has S.
	d.useLayout("us", "-variant", "dvorak")
	_ = d.xdotool("key", "6", "37+47")
	saved("15346")
	d.useLayout("ru")
	_ = d.xdotool("key", "7", "37+39")
	saved("153467")
	d.useLayout("us")

	_ = d.xdotool("key", "8")
	d.screenshot()
	d.end(syscall.SIGHUP)
	if !d.hasDraft("1534678") {
		t.Error("closing the terminal lost the edit")
	}

	d.editing(binary)
	_ = d.xdotool("key", "ctrl+End", "9")
	d.screenshot()
	_ = d.server.Process.Signal(syscall.SIGTERM)
	_ = d.program.Wait()
	status, said := d.program.ProcessState.ExitCode(), d.output.String()
	d.program = nil
	if status != exitFailed || !strings.Contains(said, "display no longer answers") || !d.hasDraft("here:9") {
		t.Errorf("without its display, the game ended with status %d and said %q", status, said)
	}
}
