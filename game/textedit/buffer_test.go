package textedit

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/allhands/allhands/game/dice"
)

// drawn makes a buffer from a picture: | is the caret, and ^ the other end of a selection.
func drawn(picture string) *Buffer {
	caret := strings.Index(strings.ReplaceAll(picture, "^", ""), "|")
	anchor := strings.Index(strings.ReplaceAll(picture, "|", ""), "^")
	if anchor < 0 {
		anchor = caret
	}
	b := New(strings.NewReplacer("|", "", "^", "").Replace(picture))
	b.Select(anchor, caret)
	return &b
}

func (b *Buffer) picture() string { return b.text[:b.caret] + "|" + b.text[b.caret:] }

func typing(text string) func(*Buffer) {
	return func(b *Buffer) {
		for _, r := range text {
			b.TypeCode(r)
		}
	}
}

func TestEdits(t *testing.T) {
	backspace := func(b *Buffer) { b.Erase(b.Before(false)) }
	for name, c := range map[string]struct {
		before string
		do     func(*Buffer)
		after  string
	}{
		"typing replaces the selection": {"a^bc|d", typing("ü"), "aü|d"},
		"backspace takes a character":   {"aü|d", backspace, "a|d"},
		"backspace at the start":        {"|a", backspace, "|a"},
		"a word goes at once":           {`"collect-sample|"`, func(b *Buffer) { b.Erase(b.Before(true)) }, `"|"`},
		"a new line keeps the indent":   {"  a,| b", (*Buffer).BreakLine, "  a,\n  |b"},
		"a bracket indents":             {"  [|", (*Buffer).BreakLine, "  [\n    |"},
		"a pair is opened up":           {"  {|},", (*Buffer).BreakLine, "  {\n    |\n  },"},
		"a closing bracket outdents":    {"[\n    |", typing("]"), "[\n  ]|"},
		"lines are indented":            {"a^a\nb|b\nc", (*Buffer).Indent, "  aa\n  bb|\nc"},
		"a line is outdented":           {"   a|a", (*Buffer).Outdent, " a|a"},
		"home finds the text first":     {"  aa|", func(b *Buffer) { b.MoveTo(b.Home(), false) }, "  |aa"},
		"undo takes back a word":        {"|", func(b *Buffer) { typing("one two")(b); b.Undo() }, "one|"},
		"undo takes back all erasing":   {"one|", func(b *Buffer) { backspace(b); backspace(b); b.Undo() }, "one|"},
		"the caret stays by its words":  {"a\nb|b", func(b *Buffer) { b.Become("new\na\nbb") }, "new\na\nb|b"},
	} {
		b := drawn(c.before)
		c.do(b)
		if b.picture() != c.after {
			t.Errorf("%s: got %q, want %q", name, b.picture(), c.after)
		}
	}
}

func TestAnyEditingCanBeUndoneAndRedone(t *testing.T) {
	const start = "{\n\t\"größe\": [1, 2],\n}"
	for seed := range uint64(300) {
		roll, b := dice.New(seed, 0, 0, 0), New(start)
		edits := []func(){
			func() { b.Type([]rune("aö }€")[roll.IntN(5)]) }, b.BreakLine, b.Indent, b.Outdent,
			func() { b.Erase(b.Before(roll.IntN(2) == 0)) }, func() { b.Erase(b.After(roll.IntN(2) == 0)) },
			func() { b.MoveTo(roll.IntN(len(b.text)+1), roll.IntN(2) == 0) },
			func() { b.Become(strings.NewReplacer("ö", "ü", "€", "¬").Replace(b.text)) },
		}
		for range 40 {
			edits[roll.IntN(len(edits))]()
			rows := Wrap(b.text, 9)
			row := rows.RowOf(b.caret)
			if !utf8.ValidString(b.text[:b.caret]) || rows.OffsetAt(row, rows.ColumnOf(row, b.caret)) != b.caret {
				t.Fatalf("seed %d: the caret is lost in %q", seed, b.picture())
			}
		}
		end := b.text
		for b.CanUndo() {
			b.Undo()
		}
		undone := b.text
		for b.CanRedo() {
			b.Redo()
		}
		if undone != start || b.text != end {
			t.Fatalf("seed %d: undone to %q, and redone to %q instead of %q", seed, undone, b.text, end)
		}
	}
}

func TestLongLinesWrapAfterCommas(t *testing.T) {
	const text = "  {\"a\": 1, \"long key\": 2}\nend"
	var got []string
	for _, row := range Wrap(text, 20).All {
		got = append(got, strings.Repeat(".", row.Indent)+text[row.Start:row.End])
	}
	if want := `  {"a": 1, /..."long key": 2}/end`; strings.Join(got, "/") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMerge(t *testing.T) {
	const base = "one\ntwo\nthree\n"
	for _, c := range []struct{ mine, theirs, want string }{
		{"ONE\ntwo\nthree\n", "one\ntwo\nTHREE\n", "ONE\ntwo\nTHREE\n"},
		{"one\ntwo\n", "zero\none\ntwo\nthree\n", "zero\none\ntwo\n"},
		{base, "other", "other"},
		{"one\nTwo\nthree\n", "one\ntwO\nthree\n", ""},
		{"one\nTwo\nthree\n", "", ""},
	} {
		if got, ok := Merge(base, c.mine, c.theirs); got != c.want || ok != (c.want != "") {
			t.Errorf("%q and %q: got %q, %t", c.mine, c.theirs, got, ok)
		}
	}
}
