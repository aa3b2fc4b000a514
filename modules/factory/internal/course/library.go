package course

import (
	"io/fs"
	"path"
	"slices"

	"github.com/allhands/allhands/assets"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/factory/board"
)

// OwnFolder is where the store keeps the player's own courses and tiles.
const OwnFolder = "factory/courses"

// Names lists the built-in courses, from the shortest to the longest.
func Names() []string {
	return []string{
		"first-shift", "merry-go-round", "pinball", "crossfire", "press-gang", "meltdown", "stocktaking", "grand-tour",
	}
}

// Title is a course's name for people: translated if it is built in.
func Title(name string) lang.Phrase {
	if slices.Contains(Names(), name) {
		return lang.P("factory.course.title." + name)
	}
	return lang.Plain(name)
}

// builtInFolder holds the built-in courses and their tiles.
type builtInFolder struct{}

func (builtInFolder) read(name string) ([]byte, error) {
	return fs.ReadFile(assets.Files, "courses/"+name)
}

func (f builtInFolder) tile(name string) (*board.Board, error) { return readTile(name, f.read) }

func (builtInFolder) tileNames() []string {
	names, _ := fs.Glob(assets.Files, "courses/*"+TileExtension) // fails only on a malformed pattern
	for i, name := range names {
		names[i] = path.Base(name)
	}
	return names
}

func builtIn(name string) (board.Course, error) {
	var folder builtInFolder
	text, err := readLatin1(name+LayoutExtension, folder.read)
	if err != nil {
		return board.Course{}, err
	}
	return fromLayout(text, folder)
}

// Entry is a course in the library.
type Entry struct {
	// Source is what [Load] takes: a built-in name, or a path.
	Source string
	Course board.Course
	// Own marks a file of the player's.
	Own bool
}

// Library reads the built-in courses, then the player's own. It leaves out
// files that cannot be read, and returns their errors beside the rest.
func Library(home store.Store) (entries []Entry, problems []error) {
	sources := Names()
	for _, name := range slices.Concat(home.List(OwnFolder, JSONExtension), home.List(OwnFolder, LayoutExtension)) {
		sources = append(sources, home.Path(name))
	}
	for i, source := range sources {
		if loaded, err := Load(source); err != nil {
			problems = append(problems, err)
		} else {
			entries = append(entries, Entry{source, loaded, i >= len(Names())})
		}
	}
	return entries, problems
}

// Tile is a tile in the library.
type Tile struct {
	Name  string
	Board *board.Board
	// Own marks a file of the player's.
	Own bool
}

// Title is the tile's name for people: translated if it is built in.
func (t Tile) Title() lang.Phrase {
	if t.Own {
		return lang.Plain(t.Name)
	}
	return lang.P("factory.tile.title." + t.Name)
}

// Tiles reads the built-in tiles, then the player's own, in the way of [Library].
func Tiles(home store.Store) (tiles []Tile, problems []error) {
	add := func(name string, own bool, tile *board.Board, err error) {
		if err != nil {
			problems = append(problems, err)
		} else {
			tiles = append(tiles, Tile{stem(name), tile, own})
		}
	}
	var folder builtInFolder
	for _, name := range folder.tileNames() {
		tile, err := folder.tile(name)
		add(name, false, tile, err)
	}
	for _, name := range home.List(OwnFolder, TileExtension) {
		tile, err := LoadTile(home.Path(name))
		add(name, true, tile, err)
	}
	return tiles, problems
}
