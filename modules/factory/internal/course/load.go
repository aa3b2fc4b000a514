// Package course finds, reads and writes courses: the built-in ones, .json files,
// and .spf files with their .rra tiles. Every mistake in a file is reported as a
// [*textfile.Problem], with its line and column.
package course

import (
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
	name := strings.ToLower(nameOrPath)
	if slices.Contains(Names(), name) {
		return builtIn(name)
	}
	if !store.Exists(nameOrPath) && !strings.ContainsAny(nameOrPath, `./\`) {
		hint := textfile.Hint(nameOrPath, Names())
		return board.Course{}, lang.P("factory.course.unknown", "name", nameOrPath).With("hint", hint)
	}
	if !IsTile(nameOrPath) && !strings.EqualFold(filepath.Ext(nameOrPath), LayoutExtension) {
		text, err := store.Small.ReadText(nameOrPath)
		if err != nil {
			return board.Course{}, err
		}
		return FromJSON(text)
	}
	text, err := readLatin1(nameOrPath, store.Small.ReadFile)
	switch {
	case err != nil:
		return board.Course{}, err
	case IsTile(nameOrPath):
		return board.Course{}, &textfile.Problem{File: nameOrPath, What: lang.P("factory.course.is-tile")}
	}
	return fromLayout(text, diskFolder(filepath.Dir(nameOrPath)))
}

// IsTile reports whether a path names a tile rather than a course.
func IsTile(path string) bool { return strings.EqualFold(filepath.Ext(path), TileExtension) }

// LoadTile reads the tile at path. It may have any size.
func LoadTile(path string) (*board.Board, error) { return readTile(path, store.Small.ReadFile) }

// readLatin1 reads a file of Bots'n'Scouts'.
func readLatin1(path string, read func(path string) ([]byte, error)) (*textfile.Text, error) {
	data, err := read(path)
	if err != nil {
		return nil, err
	}
	return textfile.DecodeLatin1(path, data)
}

func readTile(path string, read func(path string) ([]byte, error)) (*board.Board, error) {
	text, err := readLatin1(path, read)
	if err != nil {
		return nil, err
	}
	return board.Parse(text)
}

// tileFolder is where a layout finds its tiles.
type tileFolder interface {
	tile(name string) (*board.Board, error)
	tileNames() []string
}

// diskFolder is the path of a folder, out of which not even a symbolic link leads.
type diskFolder string

func (f diskFolder) tile(name string) (*board.Board, error) {
	within := func(string) ([]byte, error) { return store.Small.ReadWithin(string(f), name) }
	return readTile(filepath.Join(string(f), name), within)
}

func (f diskFolder) tileNames() (names []string) {
	entries, _ := store.ReadFolder(string(f)) // they are only for a hint
	for _, entry := range entries {
		if IsTile(entry.Name) {
			names = append(names, entry.Name)
		}
	}
	return names
}

// stem is a file's name without folder and ending.
func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }
