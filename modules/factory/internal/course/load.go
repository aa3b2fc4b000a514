// Package course finds, reads and writes courses: the built-in ones, .json files,
// and .spf files with their .rra tiles. Every mistake in a file is reported as a
// [*textfile.Problem], with its line and column.
package course

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/factory/board"
)

// The endings of the files that this package reads.
const (
	JSONExtension   = ".json"
	LayoutExtension = ".spf"
	TileExtension   = ".rra"
)

// Load reads the built-in course of this name, or else the file at this path.
func Load(nameOrPath string) (board.Course, error) {
	if name := strings.ToLower(nameOrPath); slices.Contains(Names(), name) {
		return builtIn(name)
	}
	if _, err := os.Stat(nameOrPath); err != nil && !strings.ContainsAny(nameOrPath, `./\`) {
		return board.Course{}, lang.P("factory.course.unknown", "name", nameOrPath).With("hint", textfile.Hint(nameOrPath, Names()))
	}
	text, err := store.ReadText(nameOrPath)
	if err != nil {
		return board.Course{}, err
	}
	switch {
	case IsTile(nameOrPath):
		return board.Course{}, &textfile.Problem{File: nameOrPath, What: lang.P("factory.course.is-tile")}
	case !strings.EqualFold(filepath.Ext(nameOrPath), LayoutExtension):
		return FromJSON(text)
	}
	// A root keeps even a symbolic link from leading out of the course's folder.
	dir := filepath.Dir(nameOrPath)
	root, err := os.OpenRoot(dir)
	if err != nil {
		return board.Course{}, &store.FileError{Path: dir, Err: err}
	}
	defer root.Close() //nolint:errcheck // only read
	return fromLayout(text, root.FS())
}

// IsTile reports whether a path names a tile rather than a course.
func IsTile(path string) bool { return strings.EqualFold(filepath.Ext(path), TileExtension) }

// LoadTile reads the tile at path. It may have any size.
func LoadTile(path string) (*board.Board, error) {
	text, err := store.ReadText(path)
	if err != nil {
		return nil, err
	}
	return board.Parse(text)
}

// maxTileBytes is many times what the most crowded tile takes.
const maxTileBytes = 1 << 20

// readTile reads the tile name from folder, and calls it path in its problems.
func readTile(folder fs.FS, name, path string) (*board.Board, error) {
	info, err := fs.Stat(folder, name)
	if err == nil && (!info.Mode().IsRegular() || info.Size() > maxTileBytes) {
		return nil, &textfile.Problem{File: path, What: lang.P("file.not-text")}
	}
	data, err := fs.ReadFile(folder, name)
	if err != nil {
		return nil, err
	}
	text, err := textfile.Decode(path, data)
	if err != nil {
		return nil, err
	}
	return board.Parse(text)
}

// stem is a file's name without folder and ending.
func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }
