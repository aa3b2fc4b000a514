package ship

import (
	"strings"
	"sync"

	"github.com/allhands/allhands/assets"
	"github.com/allhands/allhands/game/textfile"
)

// Classes returns the built-in hulls, smallest first: Skiff, Scout, Frigate and
// Destroyer. The list is shared, and must not be changed.
func Classes() []*Hull { return classes() }

// Class returns the built-in hull with a name, in any letter case, or nil.
func Class(name string) *Hull {
	for _, hull := range classes() {
		if strings.EqualFold(name, hull.Design.Name) {
			return hull
		}
	}
	return nil
}

var classes = sync.OnceValue(func() (hulls []*Hull) {
	for _, name := range []string{"skiff", "scout", "frigate", "destroyer"} {
		file := "hulls/" + name + ".json"
		data, err := assets.Files.ReadFile(file)
		if err != nil {
			panic(err)
		}
		hull, err := ParseHull(textfile.New(file, string(data)))
		if err != nil {
			panic(err)
		}
		hulls = append(hulls, hull)
	}
	return hulls
})
