package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/allhands/allhands/"

// pure are the packages of rules, and those that rules may use.
var pure = []string{
	"assets", "game/dice", "game/ecs", "game/lang", "game/replay", "game/rules", "game/rules/value",
	"game/rules/source", "game/rules/internal/jsonpath", "game/rules/internal/numeral", "game/textfile", "game/enum",
	"ship", "ship/space", "ship/team", "crew", "crew/ai",
	"modules/battle", "modules/factory", "modules/factory/board", "modules/rover",
	"modules/battle/internal/campaign", "modules/battle/internal/campaign/content",
	"modules/battle/internal/ai/skipper",
}

// eachImport calls check for each import of each source file, the project's own without the module's name.
func eachImport(t *testing.T, check func(from, to string, own bool)) {
	count := 0
	err := filepath.WalkDir(root, func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			to, own := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module)
			check(strings.TrimPrefix(path.Dir(filepath.ToSlash(name)), root+"/"), to, own)
			count++
		}
		return nil
	})
	if err != nil || count == 0 {
		t.Fatalf("read %d imports: %v", count, err)
	}
}

func within(name string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(name+"/", folder+"/") })
}

func TestRulesArePure(t *testing.T) {
	impure := []string{
		"os", "time", "net", "log", "syscall", "image", "math/rand", "crypto/rand",
		"github.com/hajimehoshi", "github.com/faiface",
	}
	eachImport(t, func(from, to string, own bool) {
		if slices.Contains(pure, from) && (own && !slices.Contains(pure, to) || !own && within(to, impure...)) {
			t.Errorf("%s is pure, and must not import %s", from, to)
		}
	})
}

func TestImportsRunOneWay(t *testing.T) {
	layers := []string{"assets", "game", "game/enum",
		"ship", "ship/space", "ship/team", "crew", "crew/ai", "modules", "cmd"}
	eachImport(t, func(from, to string, own bool) {
		a, b := strings.Split(from, "/"), strings.Split(to, "/")
		switch {
		case own && slices.Index(layers, b[0]) > slices.Index(layers, a[0]):
			t.Errorf("%s imports %s, which lies above it", from, to)
		case own && a[0] == "modules" && b[0] == "modules" && a[1] != b[1]:
			t.Errorf("%s imports another module, %s", from, to)
		case within(to, "github.com/hajimehoshi", "github.com/ebitengine") && !within(from, "game/window"):
			t.Errorf("%s imports %s, but only game/window may touch devices", from, to)
		}
	})
}
