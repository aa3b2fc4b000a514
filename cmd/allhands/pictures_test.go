package main

import (
	"flag"
	"path/filepath"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/store"
)

var pictures = flag.Bool("pictures", false, "remake the README's pictures")

func TestPictures(t *testing.T) {
	if !*pictures {
		t.Skip("give -pictures to remake the README's pictures")
	}
	binary := build(t, ".")
	for _, shot := range []struct{ name, command, moves string }{
		{"battle", "battle --left frigate --right destroyer --seed 11 --range 8 --paused", strings.Repeat("key period sleep 0.2 ", 9) + "sleep 3 key n sleep 0.3 key n sleep 0.3 key n sleep 0.3 key space sleep 1.3 key space sleep 2"},
		{"factory", "replay " + root + "/modules/factory/internal/recording/testdata/rules-1.ahrec", "sleep 20"},
		{"rover", "rover explorer --seed 3", "sleep 25 key space sleep 1"},
	} {
		d := newDesktop(t)
		if err := d.home.Write("battle/hints.json", []byte(`{"seen": ["markers", "queue", "ooc"]}`)); err != nil {
			t.Fatal(err)
		}
		d.start(binary, strings.Fields(shot.command+" --lang en --size 1440x810")...)
		_ = d.xdotool(strings.Fields("mousemove 1900 1000 sleep 2 " + shot.moves)...)
		d.screenshot()
		d.stop()
		data, _ := store.ReadFile(d.home.Path(d.home.List("screenshots", ".png")[0]))
		if err := store.WriteFile(filepath.Join(root, "docs", "pictures", shot.name+".png"), data); err != nil {
			t.Error(err)
		}
	}
}
