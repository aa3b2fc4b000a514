package main

import (
	"io/fs"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/store"
)

// firstHome is a save folder that the first release wrote while it was played. It is never remade.
const firstHome = "testdata/home-v1"

func TestTheFirstReleasesSaveFolderOpensWhole(t *testing.T) {
	home := store.At(t.TempDir())
	err := os.CopyFS(home.Path(""), os.DirFS(firstHome))
	if err != nil {
		t.Fatal(err)
	}
	c := &clicker{startGame(t, home, lang.English), dice.New(0, 0, 0, 0)}
	for _, name := range home.List(game.RecordingsFolder, replay.Extension) {
		menu := c.App.Scene()
		c.App.Watch(home.Path(name))
		c.Wait(time.Second / 4)
		if c.App.Scene() == menu {
			t.Errorf("%s does not open: %q", name, c.Texts())
		}
		c.App.Home()
		c.Wait(2 * gametest.FrameLength)
	}
	for _, opening := range []string{
		"battle.title", "battle.title academy.title", "factory.title workshop.menu", "factory.title net.menu.join",
		"rover.title", "recent.title",
	} {
		c.lead(opening)
		c.App.Home()
		c.Wait(2 * gametest.FrameLength)
	}
	c.App.Store.Flush()
	err = fs.WalkDir(os.DirFS(home.Path("")), ".", func(name string, _ fs.DirEntry, err error) error {
		if strings.Contains(name, ".damaged") {
			t.Errorf("%s was set aside", name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{
		"hulls/mine.json", "factory/courses/meine-strecke.rra", "rover/drafts/27fa89737d46ad24.json",
		"recordings/recent-battle-20261229-222013.119.ahrec", "battle/challenges/one-engine/hull.json",
	} {
		if read(t, home.Path(name)) != read(t, firstHome+"/"+name) {
			t.Errorf("%s was changed", name)
		}
	}
}
