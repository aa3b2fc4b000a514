package source

import (
	"runtime"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/textfile"
)

// FuzzParse holds the parser to textfile's: the same texts pass, and the others get the same words.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		`{"a": [1, -2.5e3, "x\n", null,], /* c */ "b": {"c": true}} // end`, "", "[1 2]", "[1,,2]", `{"a" 1}`,
		`{"a": tru}`,
		"[1,\n2,\n{\"é\": 1, 'a': 2}]", "[[1], [2]", "[1]]", "[1] [2]", `["a]`, "[1, /* open", `{"a": “b”}`, "[01]",
		"1 2",
		strings.Repeat("[", 1001) + strings.Repeat("]", 1001),
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, written string) {
		text, err := textfile.Decode("", []byte(written))
		if err != nil {
			return
		}
		root, got := Parse(text)
		tree, want := text.Tree()
		switch {
		case (got == nil) != (want == nil) || got != nil && got.Error() != want.Error():
			t.Fatalf("got %v, want %v", got, want)
		case got == nil && root.Span != Span{tree.StartOffset, tree.EndOffset}:
			t.Fatalf("the value lies at %v", root.Span)
		}
		err = Each(text, func(value.Value, int) error { return nil })
		if got == nil && err != nil {
			t.Fatalf("Each refuses what Parse takes: %v", err)
		}
	})
}

func TestNodesKnowTheirPlaces(t *testing.T) {
	const written = `{"a": 1, /* c */ "b": [true, "x"], "a": 2}`
	root, err := Parse(textfile.New("", written))
	if err != nil {
		t.Fatal(err)
	}
	cut := func(s Span) string { return written[s.Start:s.End] }
	b := root.Member("b")
	got := cut(b.KeySpan) + cut(b.Span) + cut(b.Children[1].Span) + cut(root.Member("a").Span) + root.String()
	if got != `"b"[true, "x"]"x"2{"a":2,"b":[true,"x"]}` {
		t.Errorf("got %s", got)
	}
}

func TestTheDensestFilesAllocateLittle(t *testing.T) {
	ones := "[" + strings.Repeat("1,", 200_000)
	for name, c := range map[string]struct {
		text  string
		times int
	}{
		"whole":     {ones + "]", 80},
		"broken":    {ones + "}", 4},
		"too large": {"[" + strings.Repeat("1,", 2*MaxValues) + "]", 1},
	} {
		var before, after runtime.MemStats
		text := textfile.New("", c.text)
		runtime.ReadMemStats(&before)
		_, err := Parse(text)
		runtime.ReadMemStats(&after)
		times := int(after.TotalAlloc-before.TotalAlloc) / len(c.text)
		if times > c.times || (err == nil) != (name == "whole") {
			t.Errorf("%s: %d times its size, %v", name, times, err)
		}
	}
}
