package ship

import (
	"strings"
	"sync"

	"github.com/allhands/allhands/assets"
	"github.com/allhands/allhands/game/textfile"
)

// BuiltinNames lists the hulls that come with the game: the four classes, the two larger ones, and the variants.
var BuiltinNames = []string{
	"skiff", "scout", "frigate", "destroyer", "cruiser", "dreadnought",
	"boarder", "archer", "lancer", "bulwark", "gadfly", "freighter",
}

// builtins builds each hull when it is first wanted, since measuring its walks takes milliseconds.
var builtins = func() map[string]func() *Hull {
	all := map[string]func() *Hull{}
	for _, name := range BuiltinNames {
		all[name] = sync.OnceValue(func() *Hull { return mustLoad("hulls/"+name+".json", ParseHull) })
	}
	return all
}()

// Classes returns the four hulls that a duel is picked from, smallest first: Skiff, Scout, Frigate and Destroyer.
func Classes() []*Hull { return hullsNamed(BuiltinNames[:4]) }

// Builtins returns every hull that comes with the game, the Classes first.
func Builtins() []*Hull { return hullsNamed(BuiltinNames) }

// Class returns the built-in hull with a name, in any letter case, or nil.
func Class(name string) *Hull {
	if build, known := builtins[strings.ToLower(name)]; known {
		return build()
	}
	return nil
}

func hullsNamed(names []string) (hulls []*Hull) {
	for _, name := range names {
		hulls = append(hulls, Class(name))
	}
	return hulls
}

// mustLoad reads one of the game's own files, all of which the tests load.
func mustLoad[T any](file string, parse func(*textfile.Text) (T, error)) T {
	data, err := assets.Files.ReadFile(file)
	if err != nil {
		panic(err)
	}
	value, err := parse(textfile.New(file, string(data)))
	if err != nil {
		panic(err)
	}
	return value
}
