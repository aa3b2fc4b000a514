package gametest

import (
	"slices"

	"github.com/tailscale/hujson"
)

// OddValues are what a hand might put in place of any value of a JSON file.
var OddValues = []string{"null", "-1", "0", "7", "9223372036854775807", `""`, `"odd"`, "[]", "[null]", "{}"}

// EditJSON puts another text in place of the nth key or value of valid JSON, counting round and round.
// A fuzzer gets further with it than by changing bytes, which seldom leaves a long file readable.
func EditJSON(json string, n uint, with string) string {
	tree, _ := hujson.Parse([]byte(json))
	values := slices.Collect(tree.All())
	old := values[n%uint(len(values))]
	return json[:old.StartOffset] + with + json[old.EndOffset:]
}
