package scenario

import (
	"slices"

	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/ship"
)

// The store's folders for the player's own files.
const (
	HullFolder = "hulls"
	// DoctrineBench is the editor's own, and DoctrineFolder is where it saves.
	DoctrineBench  = "doctrines"
	DoctrineFolder = DoctrineBench + "/files"
)

// Hulls returns the usable hulls, and what is wrong with each of the others.
func Hulls(home store.Store) ([]*ship.Hull, []error) {
	return collect(home, HullFolder, store.Small, ship.Builtins(), ship.ParseHull)
}

// Doctrines returns the usable doctrines, and what is wrong with each of the others.
func Doctrines(home store.Store) ([]*doctrine.Doctrine, []error) {
	return collect(home, DoctrineFolder, store.Medium, doctrine.Builtins(), doctrine.Load)
}

func collect[T any](
	home store.Store, folder string, limit store.Limit, builtIn []T, parse func(*textfile.Text) (T, error),
) (all []T, problems []error) {
	all = slices.Clone(builtIn)
	for _, name := range home.List(folder, ".json") {
		var item T
		text, err := limit.ReadText(home.Path(name))
		if err == nil {
			item, err = parse(text)
		}
		if err != nil {
			problems = append(problems, err)
			continue
		}
		all = append(all, item)
	}
	return all, problems
}
