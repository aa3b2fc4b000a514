package courseeditor

import (
	"os"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/course"
	"github.com/allhands/allhands/modules/factory/internal/screen/courseeditor/edit"
)

// savedAndChangedByHand saves a course, lets work go on, leaves, and moves a flag in the file.
func savedAndChangedByHand(t *testing.T, work func(*bench)) (b *bench, movedByHand func() bool) {
	b = openEditor(t, lang.English)
	b.paintAt("flag", 2, 2)
	b.paintAt("flag", 5, 5)
	b.Shortcut("S")
	b.outlastNotices()
	work(b)
	path := b.files.path
	b.App.Pop()
	data, err := os.ReadFile(path)
	if err == nil {
		err = os.WriteFile(path, []byte(strings.Replace(string(data), "[5,5]", "[7,7]", 1)), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	b.enter()
	return b, func() bool {
		kept, err := course.Load(path)
		return err == nil && kept.Flags[1] == board.Pos{X: 7, Y: 7}
	}
}

func TestAFileChangedByHandIsReloaded(t *testing.T) {
	b, movedByHand := savedAndChangedByHand(t, func(*bench) {})
	b.Shortcut("S")
	if !movedByHand() || b.plan.Course().Flags[1].X != 7 {
		t.Errorf("the flags are %v", b.plan.Course().Flags)
	}
}

func TestEditsReplaceAFileChangedByHandOnlyAfterAsking(t *testing.T) {
	b, movedByHand := savedAndChangedByHand(t, func(b *bench) { b.paintAt("pit", 3, 3) })
	b.Shortcut("S")
	if !b.Sees("changed outside this window") || !movedByHand() {
		t.Fatalf("the screen reads %q", b.Texts())
	}
	b.Click("Replace")
	if movedByHand() || b.unsaved() {
		t.Error("it was not replaced")
	}
}

func TestTwoWindowsKeepBothDrafts(t *testing.T) {
	first := openEditor(t, lang.English)
	second := &bench{Driver: first.Beside()}
	second.enter()
	first.paintAt("pit", 3, 3)
	second.paintAt("pit", 4, 4)
	drafts := []*board.Course{first.plan.Course(), second.plan.Course()}
	for _, b := range []*bench{first, second} {
		b.App.Pop()
		b.App.Store.Flush()
	}
	first.enter()
	shown := first.plan.Course()
	first.Click("Open it")
	if edit.Equal(shown, drafts[0]) {
		drafts[0], drafts[1] = drafts[1], drafts[0]
	}
	if !edit.Equal(shown, drafts[1]) || !edit.Equal(first.plan.Course(), drafts[0]) {
		t.Error("a draft was lost")
	}
}

func TestVersion2OfTheDraft(t *testing.T) {
	b := &bench{Driver: gametest.New(t, lang.English)}
	const kept = `{"version": 2, "course": {"name": "Half done", "board": "__\n_B_G_\n__\n.\n", "flags": [[1, 1]]},
		"path": "gone.json", "unsaved": true, "stamp": "0f"}`
	err := b.App.Store.Write(draftName, []byte(kept))
	if err != nil {
		t.Fatal(err)
	}
	b.enter()
	if !b.Sees("Half done") || !b.unsaved() || b.files.stamp != "0f" {
		t.Errorf("the screen reads %q", b.Texts())
	}
}
