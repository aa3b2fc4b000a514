package scene_test

import (
	"os"
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/scene"
	"github.com/allhands/allhands/ship"
)

func TestFromTheSetUpToTheResultAndItsRecording(t *testing.T) {
	for _, language := range []lang.Code{lang.English, lang.German} {
		d := gametest.New(t, language, scene.Mode{})
		d.Open(scene.Mode{}.Enter(d.App))
		d.Click("Skiff") // the right one, which is drawn last
		d.Click("30")
		d.ClickAt(d.Find("Seed").Add(pixel.V(0, 29)))
		d.Shortcut("A")
		d.CheckLayout("set-up")
		d.Type("4217")
		d.Click(d.T("setup.launch"))
		d.Click("16×")
		d.WaitFor(d.T("result.rematch"))

		m := scenario.New(ship.Class("frigate"), ship.Class("skiff"), 4217)
		m.Range = 30
		final, _ := m.Play()
		d.Wait(time.Second)
		d.Find(d.App.UI().Say(narration.Verdict(final)))
		d.Find(d.App.UI().Say(narration.Ending(final)))

		d.Click(d.T("result.new-ships"))
		d.Find(d.T("setup.launch"))
		games := d.App.RecentGames()
		if len(games) != 1 || games[0].Header().Seed != 4217 {
			t.Fatalf("recorded %+v", games)
		}
		d.App.Watch(games[0].Path)
		d.Wait(time.Second)
		d.Find(final.Ships[0].Name)
	}
}

func TestVersion1HintsOpenWhole(t *testing.T) {
	d := gametest.New(t, lang.English)
	if err := os.CopyFS(d.App.Store.Path(""), os.DirFS("testdata/store-v1")); err != nil {
		t.Fatal(err)
	}
	d.Open(scene.Mode{}.Enter(d.App))
	d.Press(ui.KeyEnter)
	d.Find("Ask a bot why") // which is newer than that version
	d.Click("Got it")
	if d.Wait(4 * time.Second); d.Sees("Got it") {
		t.Error("a hint that had been seen came again")
	}
}

func TestTheBackdropPlaysOnAfterABattleEnds(t *testing.T) {
	d := gametest.New(t, lang.English)
	backdrop := scene.Mode{}.Backdrop(d.App)
	d.Open(backdrop)
	for range 2 * 200 * 4 { // longer than the longest battle
		backdrop.Update(time.Second / 4)
	}
	moving := 0
	for range 200 {
		if _, changed := d.App.Frame(d.Screen, ui.Input{}, time.Second/10); changed {
			moving++
		}
	}
	if moving < 150 {
		t.Errorf("only %d of 200 frames changed", moving)
	}
}
