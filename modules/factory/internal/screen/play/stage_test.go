package play

import (
	"slices"
	"testing"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

func TestTheFirstCourseFillsItsSpace(t *testing.T) {
	table := recordedRace(t, "first-shift")
	for size, least := range map[[2]int]float64{{1024, 640}: 0.34, {1280, 720}: 0.44} {
		d, screen := open(t, lang.English, table)
		d.Screen = game.Screen{Width: size[0], Height: size[1], Density: 1}
		d.Wait(time.Second)
		side := draw.Bounds(table.setup.Course.Board).W * screen.viewer.Zoom
		share := side * side / float64(size[0]*size[1])
		if share < least || d.Sees("Map") {
			t.Errorf("at %v it takes %.1f%% of the window, which reads %q", size, 100*share, d.Texts())
		}
	}
}

func TestNamesNeverCoverFlags(t *testing.T) {
	table := recordedRace(t, "pinball")
	d, screen := open(t, lang.English, table)
	names := 0
	for screen.playing != nil && screen.shown < 4 {
		screen.playOn(3)
		d.Wait(0)
		for _, caption := range d.App.UI().Captions() {
			named := func(player factory.Player) bool { return player.Name == caption.Text }
			if !screen.viewer.Viewport.Has(caption.Box.Centre()) || !slices.ContainsFunc(table.setup.Players, named) {
				continue
			}
			names++
			for _, flag := range table.setup.Course.Flags {
				size := draw.Size * screen.viewer.Zoom
				if !art.Around(screen.viewer.ToScreen(draw.Centre(flag)), size, size).Intersect(caption.Box).Empty() {
					t.Fatalf("%s lies on the flag at %v", caption.Text, flag)
				}
			}
		}
	}
	if names < 100 {
		t.Errorf("saw only %d names", names)
	}
}

func TestTheSmallMapMovesTheView(t *testing.T) {
	table := programming(t, 1)
	table.setup.Course.Board = board.New(48, 48)
	d, screen := open(t, lang.English, table)
	d.Wait(2 * time.Second)
	d.Click("Map")
	d.Wait(2 * time.Second)
	if middle := draw.Bounds(table.setup.Course.Board).Centre(); screen.viewer.Centre.Sub(middle).Len() > draw.Size {
		t.Errorf("the view is at %v, not %v", screen.viewer.Centre, middle)
	}
}
