package ship

import (
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
)

const hullFileVersion = 1

type hullFile struct {
	Version int       `json:"version"`
	Name    string    `json:"name"`
	Deck    []string  `json:"deck"`
	Crew    *CrewList `json:"crew"`
}

// CrewList is a crew as a file gives it.
type CrewList struct {
	Command     int `json:"command"`
	Engineering int `json:"engineering"`
	Science     int `json:"science"`
	Security    int `json:"security"`
}

// Roster returns the number of bots of each Role.
func (c CrewList) Roster() [Roles]int {
	return [Roles]int{c.Command, c.Engineering, c.Science, c.Security}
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
	if file.Crew != nil {
		// In a Design, no bots at all would stand for the usual crew.
		d.Crew = file.Crew.Roster()
		if d.Crew == [Roles]int{} {
			return d, text.AtPath("/crew", lang.P("hull.no-crew"))
		}
	}
	if !ValidName(d.Name) {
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

// UnmarshalJSON reads and builds what MarshalJSON wrote.
func (h *Hull) UnmarshalJSON(data []byte) error {
	built, err := ParseHull(textfile.New("hull", string(data)))
	if err == nil {
		*h = *built
	}
	return err
}
