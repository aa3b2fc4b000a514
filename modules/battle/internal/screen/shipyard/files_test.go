package shipyard

import (
	"os"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
)

// anotherWindow opens the shipyard in a second game on the same save folder.
func (y yard) anotherWindow() yard {
	y.App.Store.Flush()
	return open(y.t, y.Beside())
}

func (y yard) buildAtTheBow(module string) {
	y.Click(module)
	y.ClickAt(y.cell(2, 0))
}

func TestADesignThatWasReplacedCanBeHadBackOnALaterVisit(t *testing.T) {
	y := open(t, gametest.New(t, lang.English))
	y.buildAtTheBow("Missile Bay")
	for range 3 {
		y.Click("Random hull")
		y.Click("Destroyer, Size 5")
	}
	y = y.anotherWindow()
	y.Shortcut("Z")
	y.wantRows(".. HE MI", "CA LI SC", "EN EN EN")
}

func TestTheKeptShelfOpens(t *testing.T) {
	d := gametest.New(t, lang.English)
	const versionOne = `{"version": 1, "designs": [{"version": 1, "name": "Old", "deck": ["CA HE", "EN LI"]}]}`
	err := d.App.Store.Write("battle/replaced-hulls.json", []byte(versionOne))
	if err != nil {
		t.Fatal(err)
	}
	y := open(t, d)
	y.Shortcut("Z")
	y.wantRows("CA HE", "EN LI")
}

func TestTwoWindowsKeepBothDesigns(t *testing.T) {
	first := open(t, gametest.New(t, lang.English))
	second := first.anotherWindow()
	first.buildAtTheBow("Missile Bay")
	first.App.Store.Flush()
	second.buildAtTheBow("Cannon")
	third := second.anotherWindow()
	offered := third.draft.Design
	third.Click("Open it")
	both := strings.Join(append(offered.Rows(), third.draft.Design.Rows()...), "\n")
	if !strings.Contains(both, "HE MI") || !strings.Contains(both, "HE CA") {
		t.Errorf("the drafts are\n%s", both)
	}
}

func TestAFileChangedByHandIsReplacedOnlyAfterAsking(t *testing.T) {
	y := open(t, gametest.New(t, lang.English))
	y.Click("Save")
	y.Press(ui.KeyEnter)
	y.WaitFor("Saved")
	err := os.WriteFile(y.files.savedTo, []byte("by hand"), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	y.Shortcut("S")
	y.WaitFor("Replace")
	kept, _ := os.ReadFile(y.files.savedTo)
	if string(kept) != "by hand" {
		t.Errorf("the file holds %s", kept)
	}
}
