package menu_test

import (
	"testing"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/menu"
)

func start(t *testing.T, home store.Store, overrides game.Overrides) *gametest.Driver {
	app := game.NewApp(home, overrides)
	app.Push(menu.New(app))
	d := gametest.Drive(t, app)
	d.Wait(time.Second)
	return d
}

func TestTheLanguageIsAskedOnce(t *testing.T) {
	home := store.At(t.TempDir())
	if d := start(t, home, game.Overrides{Language: "en"}); d.Sees("Deutsch") {
		t.Error("--lang did not skip the question")
	}
	start(t, home, game.Overrides{}).Click("Deutsch")
	if d := start(t, home, game.Overrides{}); d.Sees("Deutsch") || !d.Sees("Beenden") {
		t.Errorf("the second visit shows %q", d.Texts())
	}
}

func TestEnterAnswersTheLanguageQuestion(t *testing.T) {
	d := start(t, store.At(t.TempDir()), game.Overrides{})
	if d.Press(ui.KeyEnter); d.Sees("Deutsch") || !d.Sees("Quit") {
		t.Errorf("the menu shows %q", d.Texts())
	}
}

func TestTheGameStartsOnDamagedSettingsAndSaysSo(t *testing.T) {
	home := store.At(t.TempDir())
	if err := home.Write("settings.json", []byte("{")); err != nil {
		t.Fatal(err)
	}
	if d := start(t, home, game.Overrides{Language: "en"}); !d.Sees("settings.json.damaged") || !d.Sees("Quit") {
		t.Errorf("the menu shows %q", d.Texts())
	}
}

func TestTheMenuWorksByKeyboard(t *testing.T) {
	d := start(t, store.At(t.TempDir()), game.Overrides{Language: "en"})
	d.Press(ui.KeyDown, ui.KeyEnter)
	if !d.Sees("No games yet") {
		t.Errorf("the first entry shows %q", d.Texts())
	}
	if d.Press(ui.KeyEscape, ui.KeyDown, ui.KeyDown, ui.KeyRight, ui.KeyEnter); !d.App.Quitting() {
		t.Error("Quit was not reached")
	}
}

func TestARecentGameIsDeletedOnlyAfterAQuestion(t *testing.T) {
	d := start(t, store.At(t.TempDir()), game.Overrides{Language: "en"})
	recording, err := replay.New("chess", 1, 7, "white to move")
	if err != nil {
		t.Fatal(err)
	}
	recording.Summary = lang.P("menu.tagline")
	d.App.Remember(recording)
	d.Click("Recent games")
	d.Click("Delete")
	d.CheckLayout("the question")
	if d.Click("Cancel"); len(d.App.RecentGames()) != 1 {
		t.Fatal("Cancel deleted it")
	}
	d.Click("Delete")
	if d.Press(ui.KeyEnter); len(d.App.RecentGames()) != 0 || !d.Sees("No games yet") {
		t.Errorf("the list shows %q", d.Texts())
	}
}
