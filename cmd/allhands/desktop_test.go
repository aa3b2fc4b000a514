package main

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/store"
)

// desktop is a virtual display, on which tests run the real program and work it with xdotool.
type desktop struct {
	t               testing.TB
	home            store.Store
	env             []string
	server, program *exec.Cmd
	output          bytes.Buffer
}

// built holds the programs that tests have built, by their folders.
var built = map[string]string{}

// asProgram, if set, makes the tests' binary act as the game and then print its own figures.
const asProgram = "ALLHANDS_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		status := run(os.Args[1:], os.Stdout, os.Stderr)
		figures, _ := os.ReadFile("/proc/self/status")
		fmt.Printf("%s", figures)
		os.Exit(status)
	}
	m.Run()
	for _, binary := range built {
		_ = os.RemoveAll(filepath.Dir(binary))
	}
}

func build(t testing.TB, folder string) string {
	if built[folder] != "" {
		return built[folder]
	}
	place, err := os.MkdirTemp("", "allhands")
	if err != nil {
		t.Fatal(err)
	}
	built[folder] = filepath.Join(place, "program")
	output, err := exec.Command("go", "build", "-o", built[folder], folder).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return built[folder]
}

func newDesktop(t testing.TB) *desktop {
	for _, tool := range []string{"Xvfb", "xdotool", "setxkbmap"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") != "" {
			t.Fatal(err)
		} else if err != nil {
			t.Skipf("the real window is tested with %s, which is not installed", tool)
		}
	}
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1920x1080x24")
	number, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	d := &desktop{t: t, server: server, home: store.At(t.TempDir())}
	t.Cleanup(func() {
		d.stop()
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	display, err := bufio.NewReader(number).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start:", err)
	}
	// The last two keep the game off any real sound device.
	d.env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(display), "ALLHANDS_HOME="+d.home.Path(""),
		"PULSE_SERVER=unix:"+d.home.Path("no-sound"), "ALSA_CONFIG_PATH="+os.DevNull)
	return d
}

// start runs a program, and waits for its window.
func (d *desktop) start(binary string, args ...string) {
	d.output.Reset()
	d.program = exec.Command(binary, args...)
	d.program.Env, d.program.Stdout, d.program.Stderr = d.env, &d.output, &d.output
	if err := d.program.Start(); err != nil {
		d.t.Fatal(err)
	}
	d.waitUntil("the window opens", func() bool {
		return d.xdotool("search", "--onlyvisible", "--name", "^All Hands$",
			"windowmove", "%1", "0", "0", "windowfocus", "%1") == nil
	})
}

// stop interrupts the program, and returns what it printed.
func (d *desktop) stop() string { return d.end(os.Interrupt) }

func (d *desktop) end(signal os.Signal) string {
	if d.program != nil {
		_ = d.program.Process.Signal(signal)
		if err := d.program.Wait(); err != nil {
			d.t.Errorf("the program ended with %v:\n%s", err, &d.output)
		}
		d.program = nil
	}
	return d.output.String()
}

func (d *desktop) xdotool(args ...string) error {
	tool := exec.Command("xdotool", args...)
	tool.Env = d.env
	return tool.Run()
}

func (d *desktop) waitUntil(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(90 * time.Second); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// screenshot presses F12. The game has dealt with all earlier input by the time it returns.
func (d *desktop) screenshot() image.Image {
	d.t.Helper()
	before := len(d.home.List("screenshots", ".png"))
	_ = d.xdotool("key", "F12")
	d.waitUntil("the screenshot is saved", func() bool { return len(d.home.List("screenshots", ".png")) > before })
	data, _ := store.Large.ReadFile(d.home.Path(d.home.List("screenshots", ".png")[before]))
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		d.t.Fatal(err)
	}
	return picture
}

// click waits for a frame before and after, however slow the machine is.
func (d *desktop) click(at pixel.Vec) {
	_ = d.xdotool("mousemove", fmt.Sprint(int(at.X)), fmt.Sprint(int(at.Y)))
	d.screenshot()
	_ = d.xdotool("click", "1")
	d.screenshot()
}
