package ship

import (
	"encoding/json"
	"fmt"
	"strings"
)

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
