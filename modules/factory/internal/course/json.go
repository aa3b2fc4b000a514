package course

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/factory/board"
)

const (
	fileVersion = 1
	// longestName is in characters.
	longestName = 200
)

// Encode writes a course as a .json file.
func Encode(c board.Course) []byte {
	// Neither can fail: they are text and numbers.
	name, _ := json.Marshal(c.Name)
	flags, _ := json.Marshal(append([]board.Pos{}, c.Flags...))
	return fmt.Appendf(nil, "{\n  \"version\": %d,\n  \"name\": %s,\n  \"flags\": %s,\n  \"board\": %q\n}\n",
		fileVersion, name, flags, c.Board)
}

// FromJSON reads a course from an object with "board" and "flags". It ignores
// keys that it does not know. Without a "name", the course is named after the file.
func FromJSON(text *textfile.Text) (board.Course, error) {
	var file struct {
		Name  string  `json:"name"`
		Board string  `json:"board"`
		Flags [][]int `json:"flags"`
	}
	err := cmp.Or(text.CheckVersion(fileVersion), textfile.Peek(text, &file))
	if err != nil {
		return board.Course{}, err
	}
	if file.Board == "" {
		return board.Course{}, text.AtPath("/board", lang.P("factory.course.no-board"))
	}
	if utf8.RuneCountInString(file.Name) > longestName {
		return board.Course{}, text.AtPath("/name", lang.P("file.long-name", "limit", lang.N(longestName)))
	}
	floor, err := board.Parse(textfile.New("", file.Board))
	if problem, ok := errors.AsType[*textfile.Problem](err); ok {
		return board.Course{}, insideString(text, "/board", problem)
	}
	c := board.Course{Name: strings.TrimSpace(file.Name), Board: floor}
	if c.Name == "" {
		c.Name = stem(text.Name)
	}
	for i, flag := range file.Flags {
		pointer := "/flags/" + strconv.Itoa(i)
		if len(flag) != 2 {
			return board.Course{}, text.AtPath(pointer, lang.P("factory.course.flag-pair"))
		}
		c.Flags = append(c.Flags, board.Pos{X: flag[0], Y: flag[1]})
		if err := c.CheckFlag(i + 1); err != nil {
			return board.Course{}, text.AtPath(pointer, lang.Of(err))
		}
	}
	if err := c.Check(); err != nil {
		return board.Course{}, text.AtPath("/flags", lang.Of(err))
	}
	return c, nil
}

// insideString moves a problem in the value of a JSON string to its place in the file.
func insideString(text *textfile.Text, pointer string, inner *textfile.Problem) *textfile.Problem {
	line, column := lang.N(inner.Line), lang.N(inner.Column)
	what := lang.P("factory.course.in-board", "line", line, "column", column).With("what", inner.What)
	offset := text.AtPath(pointer, what).Offset + 1
	// Up to the first mistake a board is ASCII, so each escape stands for one byte.
	for range inner.Offset {
		switch rest := text.Content[min(offset, len(text.Content)):]; {
		case strings.HasPrefix(rest, `\u`):
			offset += len(`\u0000`)
		case strings.HasPrefix(rest, `\`):
			offset += len(`\n`)
		default:
			offset++
		}
	}
	return text.At(offset, what)
}
