package ship

import (
	"encoding/json"
	"fmt"
	"path"
	"strings"
	"unicode"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
)

const (
	hullFileVersion = 1
	// MaxNameLength is the most characters in a design's name.
	MaxNameLength = 40
)

type hullFile struct {
	Version int      `json:"version"`
	Name    string   `json:"name"`
	Deck    []string `json:"deck"`
	Crew    *struct {
		Command     int `json:"command"`
		Engineering int `json:"engineering"`
		Science     int `json:"science"`
		Security    int `json:"security"`
	} `json:"crew"`
}

// ParseDesign reads a hull file, whose design need not be valid. A design
// without a name takes the file's. An error is a *textfile.Problem.
func ParseDesign(text *textfile.Text) (Design, error) {
	if err := text.CheckVersion(hullFileVersion); err != nil {
		return Design{}, err
	}
	var file hullFile
	if err := textfile.Unmarshal(text, &file); err != nil {
		return Design{}, err
	}
	d := Design{Name: strings.TrimSpace(file.Name)}
	if c := file.Crew; c != nil {
		// In a Design, no bots at all would stand for the usual crew.
		d.Crew = [Roles]int{c.Command, c.Engineering, c.Science, c.Security}
		if d.Crew == [Roles]int{} {
			return d, text.AtPath("/crew", lang.P("hull.no-crew"))
		}
	}
	if len([]rune(d.Name)) > MaxNameLength || strings.ContainsFunc(d.Name, unicode.IsControl) {
		return d, text.AtPath("/name", lang.P("hull.bad-name", "max", lang.N(MaxNameLength)))
	}
	if d.Name == "" {
		d.Name = nameOfFile(text)
	}
	if len(file.Deck) == 0 {
		return d, text.AtPath("/deck", lang.P("hull.no-deck"))
	}
	for row, line := range file.Deck {
		for col, code := range strings.Fields(line) {
			if err := d.place(Cell{col, row}, code); err != nil {
				return d, locate(text, Cell{col, row}, lang.Of(err))
			}
		}
	}
	if cell, found := blankedOut(file.Deck); found {
		return d, locate(text, cell, lang.P("hull.blank-place"))
	}
	return d, nil
}

// nameOfFile returns the name for something whose file gives it none.
func nameOfFile(text *textfile.Text) string {
	base := path.Base(strings.ReplaceAll(text.Name, `\`, "/"))
	name := []rune(strings.TrimSuffix(base, path.Ext(base)))
	return string(name[:min(len(name), MaxNameLength)])
}

// blankedOut finds a code in a short row that spaces have pushed under a later
// place of the longest row. Its writer meant a gap, which would silently close.
func blankedOut(deck []string) (Cell, bool) {
	var longest []int
	for _, line := range deck {
		if starts := codeStarts(line); len(starts) > len(longest) {
			longest = starts
		}
	}
	for row, line := range deck {
		starts := codeStarts(line)
		if len(starts) == len(longest) {
			continue
		}
		for col, start := range starts {
			if start >= longest[col+1] {
				return Cell{col, row}, true
			}
		}
	}
	return Cell{}, false
}

// codeStarts returns where each code of a row begins, in characters.
func codeStarts(line string) (starts []int) {
	between := true
	for i, r := range []rune(line) {
		if between && !unicode.IsSpace(r) {
			starts = append(starts, i)
		}
		between = unicode.IsSpace(r)
	}
	return starts
}

func (d *Design) place(c Cell, code string) error {
	if c.Row >= MaxModules || c.Col >= MaxModules {
		return lang.P("hull.off-grid", "max", lang.N(MaxModules))
	}
	if strings.Trim(code, ".…") == "" {
		return nil
	}
	var codes []string
	for kind := range Kinds {
		if strings.EqualFold(code, kind.Code()) {
			d.Grid[c.Row][c.Col] = kind
			return nil
		}
		codes = append(codes, kind.Code())
	}
	return lang.P("hull.unknown-code", "code", code, "codes", strings.Join(codes, " "))
}

// ParseHull reads a hull file and builds it. The error of an invalid design is
// the first of [LocateProblems].
func ParseHull(text *textfile.Text) (*Hull, error) {
	d, err := ParseDesign(text)
	if err != nil {
		return nil, err
	}
	if problems := LocateProblems(text, &d); len(problems) > 0 {
		return nil, problems[0]
	}
	return d.Sketch(), nil
}

// LocateProblems returns the problems of a design, each at its place in the file
// that the design was read from.
func LocateProblems(text *textfile.Text, d *Design) []*textfile.Problem {
	var located []*textfile.Problem
	for _, p := range d.Problems() {
		switch {
		case p.inCrew:
			located = append(located, text.AtPath("/crew", p.What))
		case len(p.Cells) > 0:
			located = append(located, locate(text, p.Cells[0], p.What))
		default:
			located = append(located, text.AtPath("/deck", p.What))
		}
	}
	return located
}

// locate points at a cell's code inside the text of its row.
func locate(text *textfile.Text, c Cell, what lang.Phrase) *textfile.Problem {
	row := text.AtPath(fmt.Sprintf("/deck/%d", c.Row), what)
	if !strings.HasPrefix(text.Content[row.Offset:], `"`) {
		return row
	}
	start := row.Offset + 1
	line, _, _ := strings.Cut(text.Content[start:], `"`)
	if starts := codeStarts(line); c.Col < len(starts) {
		return text.At(start+len(string([]rune(line)[:starts[c.Col]])), what)
	}
	return row
}

// Rows draws the design's modules as in a hull file, bow first.
func (d *Design) Rows() []string {
	first, cols, rows := d.Bounds()
	lines := make([]string, rows)
	for row := range lines {
		codes := make([]string, cols)
		for col := range codes {
			codes[col] = d.At(Cell{first.Col + col, first.Row + row}).Code()
		}
		lines[row] = strings.Join(codes, " ")
	}
	return lines
}

// File returns the design as a hull file.
func (d *Design) File() []byte {
	name, _ := json.Marshal(d.Name) // a string always marshals
	file := fmt.Appendf(nil, "{\n  \"version\": %d,\n  \"name\": %s,\n  \"deck\": [\n    \"%s\"\n  ]",
		hullFileVersion, name, strings.Join(d.Rows(), "\",\n    \""))
	if d.Crew != [Roles]int{} {
		counts := make([]string, Roles)
		for role := range Roles {
			counts[role] = fmt.Sprintf("%q: %d", role, d.Crew[role])
		}
		file = fmt.Appendf(file, ",\n  \"crew\": {%s}", strings.Join(counts, ", "))
	}
	return append(file, "\n}\n"...)
}

// MarshalJSON writes the hull as its hull file.
func (h *Hull) MarshalJSON() ([]byte, error) { return h.Design.File(), nil }

// UnmarshalJSON reads and builds what MarshalJSON wrote.
func (h *Hull) UnmarshalJSON(data []byte) error {
	built, err := ParseHull(textfile.New("hull", string(data)))
	if err == nil {
		*h = *built
	}
	return err
}
