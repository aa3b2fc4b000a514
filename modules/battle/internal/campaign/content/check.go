package content

import (
	"cmp"
	"fmt"
	"io/fs"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
)

const fileVersion = 1

// loader keeps the first mistake in any of its files.
type loader struct {
	files fs.FS
	err   error
}

func read[T any](l *loader, name string, into *T) checker {
	data, err := fs.ReadFile(l.files, name)
	var text *textfile.Text
	if err == nil {
		text, err = textfile.Decode(name, data)
	}
	if err == nil {
		err = text.CheckVersion(fileVersion)
	}
	if err == nil {
		err = textfile.Unmarshal(text, into)
	}
	l.err = cmp.Or(l.err, err)
	return checker{loader: l, text: text}
}

// checker looks at one value of a file.
type checker struct {
	*loader
	text *textfile.Text
	path string
}

func (c checker) at(key string) checker { return checker{c.loader, c.text, c.path + "/" + key} }

func (c checker) in(list string, index int) checker { return c.at(fmt.Sprint(list, "/", index)) }

func (c checker) need(holds bool, mistake string, args ...string) {
	if !holds && c.err == nil {
		c.err = c.text.AtPath(c.path, lang.P("voyage.data."+mistake, args...))
	}
}

func (c checker) between(key string, n, least, most int) {
	c.at(key).need(n >= least && n <= most, "number", "key", key, "min", lang.N(least), "max", lang.N(most))
}

// known checks a name that may be left out.
func (c checker) known(key, name string, exists bool) {
	c.at(key).need(name == "" || exists, "unknown", "key", key, "name", name)
}

// told checks that every language has a text.
func (c checker) told(keys ...string) {
	for _, key := range keys {
		for _, code := range []lang.Code{lang.English, lang.German} {
			c.need(lang.For(code).Has(key), "no-text", "key", key, "language", string(code))
		}
	}
}
