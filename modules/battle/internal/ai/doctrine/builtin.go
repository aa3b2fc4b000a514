package doctrine

import (
	"strings"
	"sync"

	"github.com/allhands/allhands/assets"
	"github.com/allhands/allhands/game/textfile"
)

// BuiltinNames lists the doctrines that come with the game, standard first.
var BuiltinNames = []string{"standard", "brawler", "sniper", "veteran"}

// Standard returns the doctrine without rules.
func Standard() *Doctrine { return Builtins()[0] }

// Builtins returns those doctrines. The list is shared, and must not be changed.
func Builtins() []*Doctrine { return builtins() }

// Builtin returns the built-in doctrine with a name, in any letter case, or nil.
func Builtin(name string) *Doctrine {
	for _, d := range builtins() {
		if strings.EqualFold(name, d.Name) {
			return d
		}
	}
	return nil
}

var builtins = sync.OnceValue(func() (all []*Doctrine) {
	for _, name := range BuiltinNames {
		data, err := assets.Files.ReadFile("doctrines/" + name + ".json")
		if err != nil {
			panic(err)
		}
		d, err := Load(textfile.New(name+".json", string(data)))
		if err != nil {
			panic(err)
		}
		all = append(all, d)
	}
	return all
})
