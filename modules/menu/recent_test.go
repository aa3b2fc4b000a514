package menu_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/menu"
)

func withRecordings(t testing.TB, count int) store.Store {
	home := store.At(t.TempDir())
	recording, _ := replay.New("chess", 1, 7, "white to move")
	recording.Summary = lang.Plain("White wins")
	err := store.MakeFolder(home.Path(game.RecordingsFolder))
	for i := 0; i < count && err == nil; i++ {
		name := fmt.Sprintf("%s/recent-chess-20260101-%06d.000.ahrec", game.RecordingsFolder, i)
		err = os.WriteFile(home.Path(name), recording.Encode(), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return home
}

func TestARecentGameIsRenamedButNeverOverAnother(t *testing.T) {
	home := withRecordings(t, 2)
	err := home.Write(game.RecordingsFolder+"/Mine.AHREC", []byte("damaged"))
	if err == nil {
		err = home.Rename(game.RecordingsFolder+"/recent-chess-20260101-000000.000.ahrec",
			game.RecordingsFolder+"/Taken.ahrec")
	}
	if err != nil {
		t.Fatal(err)
	}
	d := start(t, home, game.Overrides{Language: "de"})
	d.Click("Letzte Partien")
	d.Find("3 Aufzeichnungen, 1 kB")
	d.Find("Diese Datei ist nicht lesbar")
	d.CheckLayout("the list")
	rename := func(title, to string) {
		pencil := d.Find("Umbenennen")
		pencil.Y = d.Find(title).Y + 10
		d.ClickAt(pencil)
		d.Type(to)
		d.Press(ui.KeyEnter)
	}
	rename("Mine", "Taken")
	d.Find("heißt schon so")
	d.CheckLayout("the name is taken")
	d.Press(ui.KeyEscape)
	rename("Taken", "../Aux: 1/2")
	if !store.Exists(home.Path(game.RecordingsFolder+"/-Aux- 1-2.ahrec")) || len(d.App.RecentGames()) != 3 {
		t.Errorf("the store holds %+v", d.App.RecentGames())
	}
}

func BenchmarkOpeningFiveThousandRecentGames(b *testing.B) {
	app := game.NewApp(withRecordings(b, 5000), game.Overrides{Language: "en"})
	app.Push(menu.New(app))
	d := gametest.Drive(b, app)
	d.Press(ui.KeyEscape)
	for b.Loop() {
		d.Click("Recent games")
		d.Find("5000 recordings")
		d.Press(ui.KeyEscape)
	}
}
