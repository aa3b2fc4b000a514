package course

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/factory/board"
)

// gridSize is the number of tiles that a layout can have across and up.
const gridSize = 3

// setting is the value of one key of a layout, and where it stands.
type setting struct {
	value  string
	offset int
	given  bool
}

// layout is the settings of an .spf file.
type layout struct {
	text         *textfile.Text
	tiles, turns [gridSize][gridSize]setting
	flags        [board.MaxFlags][2]setting
}

var (
	settingLine = regexp.MustCompile(`^\s*([^\s=:]+)\s*[=:]\s*(.*?)\s*$`)
	cellKey     = regexp.MustCompile(`^(kach|dreh)([0-2]),([0-2])$`)
	flagKey     = regexp.MustCompile(`^flag([0-5])([xy])$`)
)

func parseLayout(text *textfile.Text) (*layout, error) {
	l := &layout{text: text}
	next := 0
	for line := range strings.Lines(text.Content) {
		start := next
		next += len(line)
		if bare := strings.TrimSpace(line); bare == "" || bare[0] == '#' || bare[0] == '!' {
			continue
		}
		parts := settingLine.FindStringSubmatchIndex(line)
		if parts == nil {
			return nil, text.At(start, lang.P("factory.layout.no-setting"))
		}
		key := line[parts[2]:parts[3]]
		slot := l.slot(key)
		if slot == nil {
			return nil, text.At(start+parts[2], lang.P("factory.layout.unknown-key", "key", key))
		}
		value := line[parts[4]:parts[5]]
		if slot.given && slot.value != value {
			return nil, text.At(start+parts[2], lang.P("factory.layout.twice", "key", key))
		}
		*slot = setting{value, start + parts[4], true}
	}
	return l, nil
}

// slot is where the value of key belongs, or nil.
func (l *layout) slot(key string) *setting {
	if m := cellKey.FindStringSubmatch(key); m != nil {
		grid := &l.tiles
		if m[1] == "dreh" {
			grid = &l.turns
		}
		return &grid[m[2][0]-'0'][m[3][0]-'0']
	}
	if m := flagKey.FindStringSubmatch(key); m != nil {
		return &l.flags[m[1][0]-'0'][m[2][0]-'x']
	}
	return nil
}

// number reads the setting key, which the setting at needs beside it.
func (l *layout) number(key string, at setting, lowest, highest int) (int, error) {
	s := l.slot(key)
	if !s.given {
		return 0, l.text.At(at.offset, lang.P("factory.layout.missing-key", "key", key))
	}
	n, err := strconv.Atoi(s.value)
	if err != nil || n < lowest || n > highest {
		return 0, l.text.At(s.offset,
			lang.P("factory.layout.range", "key", key, "min", lang.N(lowest), "max", lang.N(highest)))
	}
	return n, nil
}
