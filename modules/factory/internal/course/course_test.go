package course

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/ai/scout"
	"github.com/allhands/allhands/modules/factory/internal/factorytest"
)

func mustLoad(t *testing.T, source string) board.Course {
	t.Helper()
	c, err := Load(source)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestBuiltInCoursesCanBeFinishedAndUseEveryElement(t *testing.T) {
	entries, problems := Library(store.At(t.TempDir()))
	tiles, tileProblems := Tiles(store.At(t.TempDir()))
	if len(entries) < 6 || len(tiles) < 8 || problems != nil || tileProblems != nil {
		t.Fatalf("%d courses, %d tiles: %v %v", len(entries), len(tiles), problems, tileProblems)
	}
	var all strings.Builder
	for _, entry := range entries {
		if gaps := scout.Gaps(&entry.Course); gaps != nil {
			t.Errorf("%s: %v", entry.Source, gaps[0].What)
		}
		if title := Title(entry.Course.Name); title.Error() == title.Key {
			t.Errorf("%s has no title", entry.Source)
		}
		all.WriteString(entry.Course.Board.String())
	}
	for _, element := range []string{
		"G", "R(1)", "R(2)", "_D(L)", "_D(R)", ",1,(", ",2,(", "D(R))(", "D(L)))", ")(2,4,))", "L(1)", "L(2)", "L(3)",
		"S(",
	} {
		if !strings.Contains(all.String(), element) {
			t.Errorf("no course has %s", element)
		}
	}
}

func TestStockFiles(t *testing.T) {
	folder := factorytest.Stock(t, "boards")
	tiles, _ := filepath.Glob(filepath.Join(folder, "*.rra"))
	if len(tiles) != 33 {
		t.Errorf("found %d tiles, want 33", len(tiles))
	}
	for _, path := range tiles {
		if _, err := LoadTile(path); err != nil {
			t.Error(err)
		}
	}
	for _, name := range []string{"default", "canyou", "lang", "big_test"} {
		assembled, want := mustLoad(t, filepath.Join(folder, name+".spf")),
			mustLoad(t, factorytest.Stock(t, "courses/"+name+".json"))
		if !reflect.DeepEqual(assembled, want) {
			t.Errorf("%s assembles to\n%s\nwant\n%s", name, Draw(assembled), Draw(want))
		}
	}
}

type tilesInMemory map[string]string

func (m tilesInMemory) tileNames() []string { return slices.Sorted(maps.Keys(m)) }

func (m tilesInMemory) tile(name string) (*board.Board, error) {
	if m[name] == "" {
		return nil, fs.ErrNotExist
	}
	return board.Parse(textfile.New(name, m[name]))
}

var testTiles = tilesInMemory{
	"plain.rra":  board.New(12, 12).String(),
	"small.rra":  board.New(2, 3).String(),
	"ragged.rra": "__\n_B_\n__",
}

// corner is three tiles in the north-east of the grid, around an empty cell.
const corner = `# a comment
kach1,2=plain.rra
dreh1,2=0
kach2,2 = plain.rra
dreh2,2=1
kach2,1=plain.rra
dreh2,1=3
flag0x=13
flag0y=25
flag2x=36
flag2y=13
`

func TestALayoutIsCroppedAndItsEmptyCellsArePits(t *testing.T) {
	c, err := fromLayout(textfile.New("c.spf", corner), testTiles)
	if err != nil {
		t.Fatal(err)
	}
	flags := []board.Pos{{X: 1, Y: 13}, {X: 24, Y: 1}}
	if c.Board.Width() != 24 || !reflect.DeepEqual(c.Flags, flags) ||
		c.Board.At(board.Pos{X: 12, Y: 12}).Kind != board.Pit {
		t.Errorf("got\n%s", Draw(c))
	}
}

func TestMistakesInALayoutAreLocated(t *testing.T) {
	for _, tc := range []struct{ old, replacement, want string }{
		{"1,2=plain", "1,2=plane", `c.spf:2:9: The tile file plane.rra is missing. Did you mean "plain.rra"?`},
		{"1,2=plain", "1,2=../plain", `c.spf:2:9: "../plain.rra" is not a tile of this folder`},
		{"1,2=plain", "1,2=small", "c.spf:2:9: The tile small.rra is 2 by 3"},
		{"1,2=plain", "1,2=ragged", "ragged.rra:2:4: This row ends"},
		{"dreh1,2=0", "", "c.spf:2:9: This needs a line for dreh1,2"},
		{"dreh1,2=0", "dreh1,2=4", "c.spf:3:9: dreh1,2 must be a whole number from 0 to 3"},
		{"dreh1,2=0", "dreh1,3=0", `c.spf:3:1: Unknown key "dreh1,3"`},
		{"dreh1,2=0", "turn", "c.spf:3:1: This line is not"},
		{"flag2y=13", "flag0y=13", "c.spf:11:1: flag0y was given a different value"},
		{"kach2,2 = plain.rra", "", "c.spf:2:9: This tile shares no side"},
		{"flag0y=25", "flag0y=24", "c.spf:8:8: Flag 1 at (1,12) is on a pit"},
		{"flag0y=25", "flag0y=2", "c.spf:8:8: Flag 1 at (1,-10) is outside"},
		{"flag2x=36\nflag2y=13", "", "c.spf:9:10: A course needs 2 to 6 flags"},
	} {
		_, err := fromLayout(textfile.New("c.spf", strings.Replace(corner, tc.old, tc.replacement, 1)), testTiles)
		if err == nil || !strings.HasPrefix(err.Error(), tc.want) {
			t.Errorf("with %q: got %v, want %s", tc.replacement, err, tc.want)
		}
	}
}

func TestALinkCannotLeadOutOfTheCoursesFolder(t *testing.T) {
	home := store.At(t.TempDir())
	for name, data := range map[string][]byte{
		"elsewhere.rra": []byte(testTiles["plain.rra"]), "course/c.spf": []byte(corner),
	} {
		if err := home.Write(name, data); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Symlink(home.Path("elsewhere.rra"), home.Path("course/plain.rra")); err != nil {
		t.Skipf("no symbolic links here: %v", err)
	}
	_, err := Load(home.Path("course/c.spf"))
	if err == nil || !strings.Contains(err.Error(), "plain.rra: path escapes") {
		t.Errorf("got %v", err)
	}
}

func TestVersion1OfTheJSONFile(t *testing.T) {
	kept, err := store.Small.ReadText("testdata/v1.json")
	if err != nil {
		t.Fatal(err)
	}
	c := mustLoad(t, kept.Name)
	if got := string(Encode(c)); got != kept.Content {
		t.Errorf("written again, it is\n%s", got)
	}
	if got, want := Draw(c), "   .   .   .   .\n 1 1F1  >>! F2 |\n   .   .   .   .\n     1   2   3\n"; got != want {
		t.Errorf("drawn, it is\n%s", got)
	}
	for _, tc := range []struct{ old, replacement, want string }{
		{`"version": 1`, `"version": 2`, "c.json:2:14: This file has version 2"},
		{"R(1)", "G", "c.json:4:19: Flag 2 at (3,1) is on a pit"},
		{"[3,1]", "[1,1]", "c.json:4:19: Flag 2 at (1,1) is on the same square as flag 1"},
		{"[3,1]", "[3]", "c.json:4:19: A flag is two whole numbers"},
		{"]B_", "]X_", "c.json:5:24: In line 2, column 7 of the board: Unknown floor"},
	} {
		_, err := FromJSON(textfile.New("c.json", strings.Replace(kept.Content, tc.old, tc.replacement, 1)))
		if err == nil || !strings.HasPrefix(err.Error(), tc.want) {
			t.Errorf("with %q: got %v, want %s", tc.replacement, err, tc.want)
		}
	}
}

func FuzzCourseFiles(f *testing.F) {
	f.Add(corner)
	f.Add(`{"board": "__\n_B_\u0042_\n__", "flags": [[1,1],[2,1]]}`)
	f.Fuzz(func(t *testing.T, content string) {
		text := textfile.New("c", content)
		if c, err := fromLayout(text, testTiles); err == nil && c.Check() != nil {
			t.Fatalf("a layout gave a bad course: %v", c.Check())
		}
		if c, err := FromJSON(text); err == nil && c.Check() != nil {
			t.Fatalf("JSON gave a bad course: %v", c.Check())
		}
	})
}
