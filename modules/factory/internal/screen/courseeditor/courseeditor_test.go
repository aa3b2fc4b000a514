package courseeditor

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/course"
	"github.com/allhands/allhands/modules/factory/internal/draw"
	"github.com/allhands/allhands/modules/factory/internal/screen/courseeditor/edit"
)

// bench is the editor with somebody at it.
type bench struct {
	*gametest.Driver
	*screen
}

func openEditor(t *testing.T, language lang.Code) *bench {
	b := &bench{Driver: gametest.New(t, language)}
	b.enter()
	return b
}

func (b *bench) enter() {
	b.screen = New(b.App).(*screen)
	b.Open(b.screen)
}

func (b *bench) outlastNotices() {
	for range 60 {
		b.App.Frame(b.Screen, ui.Input{}, time.Second/4)
	}
}

func (b *bench) pick(tool string) {
	b.MoveTo(pixel.Vec{})
	b.Click(b.T("workshop.tool." + tool))
}

// square is where a square is on the screen, a little west of its middle.
func (b *bench) square(x, y int) pixel.Vec {
	return b.viewer.ToScreen(draw.Centre(board.Pos{X: x, Y: y}).Add(pixel.V(-16, 0)))
}

func (b *bench) paintAt(tool string, x, y int) {
	b.pick(tool)
	b.ClickAt(b.square(x, y))
}

func TestBuiltInTilesHaveTitles(t *testing.T) {
	b := openEditor(t, lang.German)
	for i := 1; i < len(b.tiles); i++ {
		if title := b.tileName(b.App.UI(), i); strings.Contains(title, b.tiles[i].Name) {
			t.Errorf("the tile %s is called %q", b.tiles[i].Name, title)
		}
	}
}

func TestEveryElementCanBePaintedAndUndone(t *testing.T) {
	b := openEditor(t, lang.English)
	for x, tool := range []string{
		"pit", "garage", "super-garage", "gear-left", "gear-right", "belt", "express", "wall", "laser", "pusher", "pit",
	} {
		b.paintAt(tool, x+1, 1)
	}
	b.paintAt("curve", 6, 1)
	b.paintAt("crusher", 7, 1)
	b.paintAt("plain", 11, 1)
	const want = "_G_R(1)_R(2)_D(L)_D(R)_F(E,1,((N,D(L)))())_F(E,2,()(2,4,))#B#L(1)]B#S(2,4,)]B_B_B_"
	if got := strings.Split(b.plan.Course().Board.String(), "\n")[23]; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	painted := b.plan.Course()
	b.pick("erase")
	b.Drag(b.square(1, 1), b.square(12, 1))
	if b.plan.Course().Board.String() != board.New(12, 12).String() {
		t.Errorf("the eraser left\n%v", b.plan.Course().Board)
	}
	b.Shortcut("Z")
	if b.plan.Course() != painted {
		t.Error("one undo did not take the whole stroke back")
	}
	b.pick("pit")
	b.MoveTo(b.square(1, 1))
	b.Send(ui.Input{Right: ui.MouseButton{Pressed: true, Released: true}})
	if b.plan.Course().Board.At(board.Pos{X: 1, Y: 1}).Kind != board.Plain || b.plan.CanRedo() {
		t.Error("a right-click did not fill the pit")
	}
}

func TestACourseIsBuiltCheckedSavedAndRaced(t *testing.T) {
	for _, language := range []lang.Code{lang.English, lang.German} {
		b := openEditor(t, language)
		b.CheckLayout("empty")
		b.Click(b.T("factory.tile.title.dock"))
		b.Press("R")
		b.ClickAt(b.square(13, 5))
		if c := b.plan.Course(); c.Board.Width() != 24 {
			t.Fatalf("the board is\n%v", c.Board)
		}
		b.paintAt("flag", 2, 2)
		b.Shortcut("S")
		b.Find(b.T("factory.course.flag-count", "min", "2", "max", "6", "found", "1")[:20])
		b.outlastNotices()
		b.ClickAt(b.square(5, 5))
		b.Drag(b.square(5, 5), b.square(1, 12))
		b.paintAt("pit", 2, 12)
		b.ClickAt(b.square(1, 11))
		b.WaitFor(b.T("factory.course.unreachable", "flag", "2", "pos", "(1,12)"))
		b.CheckLayout("a flag that is cut off")
		b.Click(b.T("workshop.undo"))
		b.WaitFor(b.T("workshop.reachable"))
		for _, tool := range palette {
			b.pick(tool.name)
			b.MoveTo(b.square(3, 3))
			b.CheckLayout(tool.name)
		}
		b.Press("F1")
		b.CheckLayout("help")
		b.Press("F1")

		b.Click(b.T("workshop.untitled"))
		b.Shortcut("A")
		b.Type("Zoë's ../Run")
		b.Click(b.T("workshop.save"))
		entries, problems := course.Library(b.App.Store)
		last := entries[len(entries)-1]
		if len(problems) > 0 || !strings.HasSuffix(last.Source, "zoë-s-run.json") ||
			!edit.Equal(&last.Course, b.plan.Course()) {
			t.Errorf("saved %+v, %v", last, problems)
		}
		b.outlastNotices()
		b.Click(b.T("workshop.race"))
		b.Find(b.T("factory.round", "n", "1"))
		b.App.Pop()
		b.Wait(time.Second)
		b.Find(b.T("workshop.reachable"))
	}
}

func TestNoWorkIsLostUnasked(t *testing.T) {
	b := openEditor(t, lang.German)
	b.paintAt("pit", 3, 3)
	dug := b.plan.Course()
	b.App.Pop()
	b.enter()
	if !edit.Equal(b.plan.Course(), dug) {
		t.Error("the draft was lost")
	}
	b.Find("Der Editor behält deine Änderungen")
	b.outlastNotices()
	b.Click("Öffnen")
	b.CheckLayout("the library")
	b.Click("Bearbeiten")
	b.Wait(time.Second)
	b.CheckLayout("unsaved changes")
	b.Click("Verwerfen")
	if name := b.plan.Course().Name; name != "Frühschicht (Kopie)" {
		t.Errorf("opened %q", name)
	}

	const theirs = "factory/courses/frühschicht-kopie.json"
	if err := b.App.Store.Write(theirs, []byte("theirs")); err != nil {
		t.Fatal(err)
	}
	b.Shortcut("S")
	b.Wait(time.Second)
	b.Click("Abbrechen")
	if kept, _ := os.ReadFile(b.App.Store.Path(theirs)); string(kept) != "theirs" {
		t.Error("another file was replaced")
	}
	b.Click("Als Kachel speichern")
	if !slices.ContainsFunc(b.tiles, func(tile course.Tile) bool { return tile.Name == "frühschicht-kopie" }) {
		t.Error("the tile is not on the palette")
	}
}

func TestSavingFirstOpensTheNextCourseOnlyOnceItIsSaved(t *testing.T) {
	b := openEditor(t, lang.English)
	openAnother := func() {
		b.outlastNotices()
		b.Click("Open")
		b.Click("Edit")
		b.Wait(time.Second)
		b.Click("Save them first")
	}
	b.paintAt("flag", 2, 2)
	openAnother()
	if len(b.plan.Course().Flags) != 1 {
		t.Fatal("a course that cannot be saved was dropped")
	}
	b.outlastNotices()
	b.paintAt("flag", 5, 5)
	mine := b.plan.Course()
	openAnother()
	entries, _ := course.Library(b.App.Store)
	if !edit.Equal(&entries[len(entries)-1].Course, mine) || b.plan.Course().Name == mine.Name {
		t.Errorf("the library ends with %s, and %q is open", entries[len(entries)-1].Source, b.plan.Course().Name)
	}
}

func TestVersion1OfTheDraft(t *testing.T) {
	b := &bench{Driver: gametest.New(t, lang.English)}
	const kept = `{"version": 1, "course": {"name": "Half done", "board": "__\n_B_G_\n__\n.\n", "flags": [[2, 1]]}, "path": "", "unsaved": true}`
	if err := b.App.Store.Write(draftName, []byte(kept)); err != nil {
		t.Fatal(err)
	}
	b.enter()
	if !b.Sees("Half done") || !b.Sees("Flag 1 at (2,1) is on a pit.") || !b.unsaved() {
		t.Errorf("the screen reads %q", b.Texts())
	}
}
