package shipyard

import (
	"slices"
	"strings"
	"testing"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
)

type yard struct {
	*gametest.Driver
	*screen
	t *testing.T
}

// open enters the shipyard with a Skiff.
func open(t *testing.T, d *gametest.Driver) yard {
	s := New(d.App, scenario.New(ship.Class("skiff"), ship.Class("skiff"), 1)).(*screen)
	d.Open(s)
	return yard{d, s, t}
}

// cell counts from the Skiff's first corner.
func (y yard) cell(col, row int) pixel.Vec {
	const corner = (ship.MaxModules - 3) / 2
	return y.lens.ToScreen(cellRect(ship.Cell{Col: corner + col, Row: corner + row}).Centre())
}

func (y yard) wantRows(rows ...string) {
	y.t.Helper()
	if got := y.draft.Design.Rows(); !slices.Equal(got, rows) {
		y.t.Fatalf("the deck is %q, want %q", got, rows)
	}
}

func TestBuildingUndoingAndComingBack(t *testing.T) {
	y := open(t, gametest.New(t, lang.English))
	y.Click("Missile Bay")
	y.ClickAt(y.cell(2, 0))
	y.wantRows(".. HE MI", "CA LI SC", "EN EN EN")

	y.Drag(y.cell(1, 0), y.cell(1, 2))
	y.wantRows(".. EN MI", "CA LI SC", "EN HE EN")
	if !y.Sees("Life Support 1 lies aft of Engine 1") || y.survey != nil {
		t.Errorf("the screen shows %q", y.Texts())
	}
	y.MoveTo(y.cell(0, 1))
	y.Send(ui.Input{Right: ui.MouseButton{Pressed: true, Released: true}})
	y.wantRows(".. EN MI", ".. LI SC", "EN HE EN")

	y.Shortcut("Z")
	y.Shortcut("Z")
	y.wantRows(".. HE MI", "CA LI SC", "EN EN EN")
	y.Shortcut("Y")
	y.Press(ui.KeyEscape)
	open(t, y.Driver).wantRows(".. EN MI", "CA LI SC", "EN HE EN")
}

func TestASavedHullJoinsTheLibraryWithItsCrew(t *testing.T) {
	y := open(t, gametest.New(t, lang.English))
	y.Click("One fewer: Science")
	y.Click("One more: Engineering")
	y.Click("My Skiff")
	y.Shortcut("A")
	y.Type("Böse/Wespe")
	y.Click("Save")
	y.Press(ui.KeyEnter)
	hulls, problems := scenario.Hulls(y.App.Store)
	d := hulls[len(hulls)-1].Design
	if d.Name != "Böse/Wespe" || d.Crew != [ship.Roles]int{1, 2, 0, 1} || len(problems) > 0 {
		t.Errorf("the last hull is %s (%v)", d.File(), problems)
	}
}

func TestRandomHullsHaveOddsAndCanFight(t *testing.T) {
	y := open(t, gametest.New(t, lang.English))
	y.Click("Random hull")
	y.Click("Destroyer, Size 5")
	if y.WaitFor("±"); y.draft.Design.Size() != 5 || y.surveyed.Hull(0).Size != 5 {
		t.Errorf("the hull is %s", y.draft.Design.File())
	}
	if y.Click("Test battle"); y.App.Scene() == y.screen {
		t.Error("no battle began")
	}
}

func TestBadFilesLoseNothing(t *testing.T) {
	d := gametest.New(t, lang.English)
	if err := d.App.Store.Write(draftFile, []byte("{oops")); err != nil {
		t.Fatal(err)
	}
	y := open(t, d)
	if !y.Sees("set aside") {
		t.Errorf("the screen shows %q", y.Texts())
	}
	huge := gametest.File(t, "huge.json", `{"deck": ["`+strings.Repeat("CA ", 12)+`", "`+strings.Repeat("EN ", 12)+`"]}`)
	y.Send(ui.Input{Dropped: []string{huge}})
	y.WaitFor("this one has 24")
	y.wantRows(".. HE ..", "CA LI SC", "EN EN EN")
}

func TestLayout(t *testing.T) {
	for _, language := range []lang.Code{lang.English, lang.German} {
		y := open(t, gametest.New(t, language))
		y.WaitFor("±")
		y.CheckLayout("a valid hull")
		y.Click(y.T("shipyard.start"))
		y.Click(y.T("shipyard.empty"))
		y.CheckLayout("an empty slip")
		y.Press("F1")
		y.CheckLayout("help")
	}
}

func TestEveryToolHasAKeyAndEveryRoomALabel(t *testing.T) {
	for _, language := range []lang.Code{lang.English, lang.German} {
		y := open(t, gametest.New(t, language))
		for kind := ship.Empty + 1; kind < ship.Kinds; kind++ {
			y.Press(toolKeys[kind])
			y.ClickAt(y.cell(2, 0))
			y.MoveTo(pixel.ZV)
			y.wantRows(".. HE "+kind.Code(), "CA LI SC", "EN EN EN")
			labelled := slices.ContainsFunc(y.App.UI().Captions(), func(c art.Caption) bool {
				named := c.Text == y.App.UI().Say(kind.Phrase()) || c.Text == y.T("shipyard.short."+kind.String())
				return named && c.Box.Centre().To(y.cell(2, 0)).Len() < y.lens.Zoom*deck.RoomSize/2
			})
			if !labelled {
				t.Errorf("the %v has no label in %v", kind, language)
			}
		}
	}
}

func TestAShipArmedWithIonsAloneHasPostsForItsCrew(t *testing.T) {
	y := open(t, gametest.New(t, lang.English))
	y.Press(toolKeys[ship.IonCannon])
	y.ClickAt(y.cell(0, 1))
	y.wantRows(".. HE ..", "IO LI SC", "EN EN EN")
}
