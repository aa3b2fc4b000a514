package mission

import (
	"encoding"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tailscale/hujson"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// reader turns a file's values into the game's, and keeps the first problem that it meets.
type reader struct {
	text *textfile.Text
	// folder holds the files that the scenario names. It is empty if there are none to be had.
	folder string
	// hulls are those that it has read so far.
	hulls   []*ship.Hull
	problem error
}

// fail notes a problem at a JSON pointer, or at the nearest value round it that the file has.
func (r *reader) fail(path string, what lang.Phrase) {
	if r.problem != nil {
		return
	}
	for path != "" && r.find(path) == nil {
		path = path[:strings.LastIndex(path, "/")]
	}
	r.problem = r.text.AtPath(path, what)
}

func (r *reader) find(path string) *hujson.Value {
	tree, _ := r.text.Tree() // it has been read once already
	return tree.Find(path)
}

func (r *reader) need(holds bool, path, key string, args ...string) bool {
	if !holds {
		r.fail(path, lang.P(key, args...))
	}
	return holds
}

func (r *reader) between(n, least, most int, path string) {
	r.need(n >= least && n <= most, path,
		"battle.setup.number", "key", keyOf(path), "min", lang.N(least), "max", lang.N(most))
}

// atMost returns a list, or nil if it is too long.
func atMost[T any](r *reader, list []T, most int, path string) []T {
	if !r.need(len(list) <= most, fmt.Sprint(path, "/", most), "battle.setup.too-many", "max", lang.N(most)) {
		return nil
	}
	return list
}

// plain makes letter case and the spaces round a word not count.
func plain(word string) string { return strings.ToLower(strings.TrimSpace(word)) }

// word reads the name of a value, in any letter case.
func (r *reader) word(word string, into encoding.TextUnmarshaler, path string) {
	if !r.need(word != "", path, "scenario.missing", "key", keyOf(path)) {
		return
	}
	if err := into.UnmarshalText([]byte(plain(word))); err != nil {
		r.fail(path, lang.Of(err))
	}
}

func (r *reader) hex(at []int, path string) space.Hex {
	if !r.need(len(at) == 2, path, "scenario.place", "key", keyOf(path)) {
		return space.Hex{}
	}
	hex := space.Hex{Q: at[0], R: at[1]}
	r.need(crew.OnMap(hex), path, "battle.setup.off-map", "max", lang.N(crew.MaxReach))
	return hex
}

func (r *reader) words(w Words, most int, path string) Words {
	r.need(w == nil || len(w) > 0, path, "scenario.words")
	for _, code := range slices.Sorted(maps.Keys(w)) {
		at, acts := path+"/"+string(code), func(c rune) bool { return lang.Acts(c) && (c != '\n' || most == maxTitle) }
		r.need(code == lang.English || code == lang.German, path, "scenario.words")
		r.need(utf8.RuneCountInString(w[code]) <= most, at, "scenario.too-long", "max", lang.N(most))
		r.need(!strings.ContainsFunc(w[code], acts), at, "scenario.control")
	}
	return w
}

// keyOf returns the last part of a JSON pointer.
func keyOf(path string) string { return path[strings.LastIndex(path, "/")+1:] }
