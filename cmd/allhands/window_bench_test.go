package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/store"
)

// figure returns the number that follows some words in a text.
func figure(b testing.TB, text, words string) float64 {
	found := regexp.MustCompile(words + `\s*([0-9.]+)`).FindStringSubmatch(text)
	if found == nil {
		b.Fatalf("no %q in:\n%s", words, text)
	}
	value, _ := strconv.ParseFloat(found[1], 64)
	return value
}

// usage returns the running program's resident megabytes and the processor seconds that it has used. It needs Linux.
func (d *desktop) usage(b *testing.B) (megabytes, seconds float64) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", d.program.Process.Pid))
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", d.program.Process.Pid))
	megabytes = figure(b, string(status), "VmRSS:") / 1000
	for _, ticks := range strings.Fields(string(stat))[13:15] {
		seconds += figure(b, ticks, "") / 100
	}
	return megabytes, seconds
}

// BenchmarkWindow runs each mode in the real window, beside a window that draws nothing.
func BenchmarkWindow(b *testing.B) {
	const watched = 20 * time.Second
	binary, d := build(b, "."), newDesktop(b)
	d.start(build(b, root+"/game/window/internal/empty"))
	time.Sleep(watched / 2)
	empty := figure(b, d.stop(), "whole frame: median")
	for _, line := range []string{
		"battle --left destroyer --right destroyer --seed 11 --range 8",
		"replay " + root + "/modules/factory/internal/recording/testdata/rules-1.ahrec",
		"rover explorer --seed 3",
	} {
		b.Run(strings.Replace(strings.Fields(line)[0], "replay", "factory", 1), func(b *testing.B) {
			d.start(binary, strings.Fields(line+" --lang en --frame-stats")...)
			time.Sleep(watched)
			megabytes, _ := d.usage(b)
			stats := d.stop()
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(figure(b, stats, "update and draw: median"), "ms-update+draw")
			b.ReportMetric(figure(b, stats, "whole frame: median"), "ms-frame")
			b.ReportMetric(empty, "ms-empty-frame")
			b.ReportMetric(megabytes, "MB")
		})
	}
}

// BenchmarkZoom follows a bot from the nearest zoom to the farthest and back, which has every size baked.
func BenchmarkZoom(b *testing.B) {
	d := newDesktop(b)
	const duel = "battle --left destroyer --right destroyer --seed 11 --lang en --frame-stats"
	d.start(build(b, "."), strings.Fields(duel)...)
	in, out := strings.Repeat("click 4 sleep 0.4 ", 22), strings.Repeat("click 5 sleep 0.4 ", 22)
	moves := "sleep 3 key n sleep 0.5 key f mousemove 640 380 sleep 2 " + in + out + in
	if err := d.xdotool(strings.Fields(moves)...); err != nil {
		b.Fatal(err)
	}
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", d.program.Process.Pid))
	stats := d.stop()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(figure(b, stats, "update and draw: .*p99"), "ms-update+draw-p99")
	b.ReportMetric(figure(b, string(status), "VmHWM:")/1000, "MB-peak")
}

// BenchmarkRest measures how soon the menu is up, and the share of a core that a paused battle takes.
func BenchmarkRest(b *testing.B) {
	binary, d := build(b, "."), newDesktop(b)
	var starts []float64
	for range 5 {
		d.start(binary, "--lang", "en", "--frame-stats")
		d.screenshot() // which proves that a frame has been drawn
		starts = append(starts, figure(b, d.stop(), "first frame:")/1000)
	}
	d.start(binary, "battle", "--left", "destroyer", "--paused", "--lang", "en")
	time.Sleep(15 * time.Second) // until all is painted
	_, before := d.usage(b)
	time.Sleep(5 * time.Second)
	_, after := d.usage(b)
	slices.Sort(starts)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(starts[len(starts)/2], "s-to-menu")
	b.ReportMetric((after-before)/5*100, "%-of-core-paused")
}

// BenchmarkFiftyBattles plays rematches at 16× in the real window, and watches the memory.
func BenchmarkFiftyBattles(b *testing.B) {
	d, twin := newDesktop(b), startGame(b, store.At(b.TempDir()), "en")
	twin.Screen = game.Screen{Width: 1280, Height: 720, Density: 1}
	for twin.Wait(time.Second); !twin.Sees("Rematch"); twin.Wait(time.Second) {
		for _, text := range []string{"Ship battle", "Launch", "16×"} {
			if twin.Sees(text) {
				twin.Click(text)
			}
		}
	}
	rematch, last := twin.Find("Rematch"), ""
	d.start(build(b, "."), "battle", "--left", "destroyer", "--right", "destroyer", "--lang", "en")
	for battle := 1; battle <= 50; battle++ {
		_ = d.xdotool(strings.Fields(strings.Repeat("sleep 0.2 key bracketright ", 4))...)
		d.waitUntil("a battle ends", func() bool {
			names := d.home.List(game.RecordingsFolder, replay.Extension)
			if len(names) == 0 || names[len(names)-1] == last {
				return false
			}
			last = names[len(names)-1]
			return true
		})
		if megabytes, _ := d.usage(b); battle == 10 || battle == 30 || battle == 50 {
			b.ReportMetric(megabytes, fmt.Sprint("MB-after-", battle))
		}
		_ = d.xdotool("mousemove", fmt.Sprint(int(rematch.X)), fmt.Sprint(int(rematch.Y)), "sleep", "2", "click", "1")
	}
	b.ReportMetric(0, "ns/op")
}
