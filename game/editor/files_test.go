package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// dropped opens a workbench on a file that was dropped on it.
func dropped(t *testing.T) (b bench, path string) {
	path = filepath.Join(t.TempDir(), "mine.json")
	write(t, path, strings.ReplaceAll(garden, "\n", "\r\n"))
	b = open(t, lang.English, "[]")
	b.Send(ui.Input{Dropped: []string{path}})
	b.Wait(time.Second)
	return b, path
}

// afterCrash starts the game again on the same store, without closing the first.
func (b bench) afterCrash(t *testing.T) bench {
	app := game.NewApp(b.App.Store, game.Overrides{Language: lang.English})
	return enter(gametest.Drive(t, app), "[]")
}

func TestEditsSurviveLeavingAndACrash(t *testing.T) {
	b, path := dropped(t)
	b.retype("dry", "arid")
	b.Wait(time.Second)
	again := b.afterCrash(t)
	if again.Name() != "mine.json" || !strings.Contains(again.doc.Text(), "arid") ||
		strings.Contains(read(t, path), "arid") {
		t.Fatalf("%s came back as %s", again.Name(), again.doc.Text())
	}
	again.CheckLayout("restored")
	b.retype("damp", "moist")
	b.App.Pop()
	if text := enter(b.Driver, "[]").doc.Text(); !strings.Contains(text, "moist") {
		t.Errorf("after leaving: %s", text)
	}
}

func TestEachDocumentKeepsItsOwnEdits(t *testing.T) {
	b, path := dropped(t)
	b.retype("dry", "arid")
	b.OpenBuiltIn("garden")
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	b.OpenFile(path)
	if !strings.Contains(b.doc.Text(), "arid") {
		t.Errorf("the edits went with the file: %s", b.doc.Text())
	}
}

func TestAFileChangedElsewhereIsReloadedWithoutLosingEdits(t *testing.T) {
	b, path := dropped(t)
	write(t, path, strings.Replace(garden, "damp", "wet", 1))
	b.Wait(2 * time.Second)
	if b.Set().Rule(1).Name != "wet" || b.doc.Unsaved() {
		t.Fatalf("not reloaded: %s", b.doc.Text())
	}
	b.retype("dry", "arid")
	write(t, path, strings.Replace(garden, "damp", "soaked", 1))
	b.Wait(2 * time.Second)
	if b.Set().Rule(0).Name != "arid" || b.Set().Rule(1).Name != "soaked" {
		t.Fatalf("not merged: %s", b.doc.Text())
	}

	rival := strings.Replace(garden, "dry", "parched", 1)
	write(t, path, rival)
	b.Shortcut("S")
	if read(t, path) != rival || !strings.Contains(b.doc.Text(), "arid") {
		t.Fatalf("a version was lost in the conflict")
	}
	b.Wait(20 * time.Second)
	b.CheckLayout("conflict")
	b.Click(b.T("editor.load-theirs"))
	if b.doc.Text() != rival {
		t.Fatalf("got %s", b.doc.Text())
	}
	b.Shortcut("Z")
	if !strings.Contains(b.doc.Text(), "arid") {
		t.Errorf("undo did not bring the edits back: %s", b.doc.Text())
	}
}

func TestSavingABuiltInAsksForAName(t *testing.T) {
	b, path := open(t, lang.English, garden), filepath.Join(t.TempDir(), "new")
	b.retype("dry", "arid")
	b.Shortcut("S")
	b.Type(path)
	b.Press(ui.KeyEnter)
	if !strings.Contains(read(t, path+".json"), "arid") || b.Name() != "new.json" || b.doc.Unsaved() {
		t.Errorf("%s is open", b.Name())
	}
	b.OpenBuiltIn("garden")
	if b.doc.Text() != garden {
		t.Errorf("the built-in still has the edits")
	}
}

func TestAFileThatIsNoTextIsRefused(t *testing.T) {
	b, path := open(t, lang.English, garden), filepath.Join(t.TempDir(), "picture.json")
	write(t, path, "\x89PNG\x00\x00")
	b.Send(ui.Input{Dropped: []string{path}})
	b.WaitFor("not a text file")
	if b.Name() != "garden" {
		t.Errorf("%s is open", b.Name())
	}
}

// The samples are as the first release wrote them, and must load for good.
func TestStoredFormatsOfVersion1(t *testing.T) {
	d := gametest.New(t, lang.English)
	for _, name := range []string{"workbench.json", "drafts/f811399f91fde21f.json"} {
		if err := d.App.Store.Write("garden/"+name, []byte(read(t, "testdata/v1/"+name))); err != nil {
			t.Fatal(err)
		}
	}
	if b := enter(d, garden); b.Name() != "untitled" || b.doc.Text() != "[\n  // to do\n]\n" {
		t.Errorf("%s came back as %q", b.Name(), b.doc.Text())
	}
}

func TestTwoWindowsKeepBothDraftsOfOneFile(t *testing.T) {
	first, _ := dropped(t)
	second := enter(first.Beside(), "[]")
	first.retype("dry", "arid")
	first.Wait(time.Second)
	second.retype("dry", "parched")
	second.App.Pop()
	first.App.Pop()
	first.App.Store.Flush()
	second.App.Store.Flush()

	later := enter(first.Beside(), "[]")
	later.CheckLayout("another draft")
	texts := later.doc.Text()
	later.Click("Open it")
	texts += later.doc.Text()
	if !strings.Contains(texts, "arid") || !strings.Contains(texts, "parched") {
		t.Errorf("the two drafts are:\n%s", texts)
	}
}

func TestAReadOnlyFileIsNotReplacedAndTheEditsStay(t *testing.T) {
	b, path := dropped(t)
	err := os.Chmod(path, 0o400)
	if err != nil {
		t.Fatal(err)
	}
	b.retype("dry", "arid")
	b.Shortcut("S")
	if !b.Sees("read-only") || strings.Contains(read(t, path), "arid") || !b.doc.Unsaved() {
		t.Errorf("the screen reads %q", b.Texts())
	}
}

func TestAFileThatBecameUnreadableIsReplacedOnlyAfterAsking(t *testing.T) {
	b, path := dropped(t)
	b.retype("dry", "arid")
	write(t, path, "// M\xf6we")
	b.Shortcut("S")
	if !b.Sees("changed outside this window") || read(t, path) != "// M\xf6we" {
		t.Fatalf("the screen reads %q", b.Texts())
	}
	b.Click("Replace")
	if !strings.Contains(read(t, path), "arid") || b.doc.Unsaved() {
		t.Errorf("the file holds %q", read(t, path))
	}
}
