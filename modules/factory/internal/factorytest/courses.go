// Package factorytest gives the factory race's tests their courses.
package factorytest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/factory/board"
)

// Strip makes a course of one row of squares, given as in a board's text, with
// flags in the given columns.
func Strip(t testing.TB, row string, flags ...int) board.Course {
	t.Helper()
	rim := strings.Repeat("_", strings.Count(row, "_")+strings.Count(row, "#")-1)
	c := board.Course{Board: Board(t, rim, row, rim)}
	for _, x := range flags {
		c.Flags = append(c.Flags, board.Pos{X: x, Y: 1})
	}
	return c
}

// Board reads a board from the lines of its text.
func Board(t testing.TB, lines ...string) *board.Board {
	t.Helper()
	b, err := board.Parse(textfile.New("test", strings.Join(lines, "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// Stock is the path of a file or folder among the boards of Bots'n'Scouts. Their
// licence keeps them out of the project, so it skips the test unless a copy lies
// in shared/factory beside the repository.
func Stock(t testing.TB, name string) string {
	t.Helper()
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	root, _, _ := strings.Cut(dir, filepath.Join("modules", "factory"))
	path := filepath.Join(root, "..", "shared", "factory", name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("the boards of Bots'n'Scouts are not part of the project: %v", err)
	}
	return path
}
