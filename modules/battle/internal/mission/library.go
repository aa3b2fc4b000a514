package mission

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/allhands/allhands/assets"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
)

// Folder is the store's, for the player's own scenario files.
const Folder = "missions"

// Tutorials is how many of the first missions teach.
const Tutorials = 3

// Builtins returns the missions that come with the game, in order. A file's name is its number and the mission's.
var Builtins = sync.OnceValue(func() (all []*Mission) {
	files, _ := fs.Glob(assets.Files, "missions/*.json")
	for _, file := range files {
		data, _ := assets.Files.ReadFile(file)
		m, err := Parse(textfile.New(file, string(data)), "")
		if err != nil {
			panic(err) // the tests load them all
		}
		_, m.Name, _ = strings.Cut(strings.TrimSuffix(file, ".json"), "-")
		all = append(all, m)
	}
	return all
})

// Find returns the built-in mission with a name, in any letter case, or else the one in that file.
func Find(name string) (*Mission, error) {
	var names []string
	for _, m := range Builtins() {
		if strings.EqualFold(m.Name, name) {
			return m, nil
		}
		names = append(names, m.Name)
	}
	m, err := Load(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, scenario.Unknown(name, "scenario.unknown", names)
	}
	return m, err
}

// Load reads a scenario file.
func Load(path string) (*Mission, error) {
	text, err := store.Small.ReadText(path)
	if err != nil {
		return nil, err
	}
	return Parse(text, filepath.Dir(path))
}

// All returns the built-in missions and the player's own, and what is wrong with each file that is none.
func All(home store.Store) (all []*Mission, problems []error) {
	all = slices.Clone(Builtins())
	for _, name := range home.List(Folder, ".json") {
		text, err := store.Small.ReadText(home.Path(name))
		if err == nil && !Resembles(text) {
			continue // a hull, doctrine or rule set that one of them names
		}
		m, err := Load(home.Path(name))
		if err != nil {
			problems = append(problems, err)
			continue
		}
		m.Name = name
		all = append(all, m)
	}
	return all, problems
}

// Resembles reports whether a file is meant as a scenario. One that is no JSON at all may be.
func Resembles(text *textfile.Text) bool {
	var keys struct{ Title, Left, Right, Objectives, Briefing, Bodies json.RawMessage }
	err := textfile.Peek(text, &keys)
	found := slices.Concat(keys.Title, keys.Left, keys.Right, keys.Objectives, keys.Briefing, keys.Bodies)
	return err != nil || found != nil
}
