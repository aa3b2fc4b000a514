package content_test

import (
	"bytes"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/allhands/allhands/assets"
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
)

func TestTheBuiltInContentIsAsLargeAsPromised(t *testing.T) {
	c, further, sequels := content.Builtin(), 0, 0
	for _, event := range c.Events {
		if slices.ContainsFunc(event.Choices, func(choice content.Choice) bool { return choice.Further() }) {
			further++
		}
		if event.Sequel {
			sequels++
		}
	}
	if len(c.Events) < 30 || further < 12 || sequels < 3 || len(c.Traits) < 12 || len(c.Starts) != 4 {
		t.Errorf("%d events, %d with a further choice, %d sequels, %d traits, %d ships",
			len(c.Events), further, sequels, len(c.Traits), len(c.Starts))
	}
	for task := range crew.Tasks {
		if !slices.ContainsFunc(c.Enemies, func(e *content.Enemy) bool { return e.Sector > 0 && e.Task == task }) {
			t.Errorf("no battle on a map has the task %s", task)
		}
	}
}

// edited returns the built-in files with the first occurrence of some text in one of them replaced.
func edited(t *testing.T, name, old, replacement string) fs.FS {
	files := fstest.MapFS{}
	for _, pattern := range []string{"voyage/*", "events/*"} {
		names, _ := fs.Glob(assets.Files, pattern)
		for _, each := range names {
			data, _ := assets.Files.ReadFile(each)
			files[each] = &fstest.MapFile{Data: data}
		}
	}
	if !bytes.Contains(files[name].Data, []byte(old)) {
		t.Fatalf("%s does not hold %s", name, old)
	}
	files[name].Data = bytes.Replace(files[name].Data, []byte(old), []byte(replacement), 1)
	return files
}

func TestAMistakeIsNamedWithItsPlace(t *testing.T) {
	for _, c := range []struct{ file, old, replacement, want string }{
		{"events/derelict.json", `"chance": 60`, `"chance": 50`, "add up to 90"},
		{"events/derelict.json", `"fire-shy"`, `"fireshy"`, `"trait" names "fireshy"`},
		{"events/derelict.json", `"id": "plates"`, `"id": "plates", "price": 5`, "open to every ship"},
		{"events/derelict.json", `"id": "enter"`, `"id": "entre"`, `"event.derelict.entre" is missing`},
		{"events/derelict.json", `"teleporter"`, `"teleport"`, `Did you mean "teleporter"`},
		{"events/derelict.json", `"salvage"`, `"salvge"`, `Did you mean "salvage"`},
		{"events/derelict.json", `"scout"`, `"yacht"`, `"hull" names "yacht"`},
		{"events/loan.json", `"loan-again"`, `"derelict"`, `"later" names "derelict"`},
		{"events/distress.json", `"ambush"`, `"nobody"`, `"fight" names "nobody"`},
		{"voyage/enemies.json", `"class": "scout"`, `"class": "yacht"`, `"class" names "yacht"`},
		{"voyage/enemies.json", `"id": "pickers"`, `"id": "scrapper"`, "twice"},
		{"voyage/traits.json", `"heat": -100, `, ``, "changes no decision"},
		{"voyage/setting.json", `["caveat"]`, `["cavet"]`, `"guards" names "cavet"`},
		{"voyage/setting.json", `"BB"`, `"BX"`, "A column is"},
	} {
		_, err := content.Load(edited(t, c.file, c.old, c.replacement))
		problem, located := errors.AsType[*textfile.Problem](err)
		if !located || problem.File != c.file || problem.Line < 2 || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %s: got %v, want a line and %q", c.file, c.replacement, err, c.want)
		}
	}
}
