package ship

import (
	"slices"
	"strings"
	"testing"
)

func design(t *testing.T, rows ...string) Design {
	t.Helper()
	var d Design
	for row, line := range rows {
		for col, code := range strings.Fields(line) {
			if err := d.place(Cell{col, row}, code); err != nil {
				t.Fatal(err)
			}
		}
	}
	return d
}

func TestClasses(t *testing.T) {
	for name, want := range map[string][3]int{
		"Skiff": {2, 7, 4}, "SCOUT": {3, 10, 4}, "frigate": {4, 14, 8}, "destroyer": {5, 16, 8},
	} {
		hull := Class(name)
		if got := [3]int{hull.Size, len(hull.Modules), hull.Design.Berths()}; got != want {
			t.Errorf("%s has Size, modules and bots %v, want %v", name, got, want)
		}
	}
}

// TestFloorPlans surrounds each kind of module with doors.
func TestFloorPlans(t *testing.T) {
	for kind := Helm; kind < Kinds; kind++ {
		d := design(t, ".. LI ..", "LI "+kind.Code()+" LI", ".. LI ..")
		hull := d.Sketch()
		terminals := len(hull.Modules[2].Terminals)
		switch {
		case (kind.Role() == NoRole) != (terminals == 0), terminals > 4:
			t.Errorf("%s has %d terminals", kind, terminals)
		case slices.Contains(Weapons[:], kind) && terminals != 1:
			t.Errorf("%s could fire twice in a phase", kind)
		}
		for _, door := range []Square{{2, 0}, {0, 2}, {4, 2}, {2, 4}} {
			if kind.tile(door.X, door.Y) != Floor {
				t.Errorf("%s blocks its door at %v", kind, door)
			}
		}
		if slices.Contains(hull.distances, Unreachable) {
			t.Errorf("%s has squares that cannot be reached", kind)
		}
	}
}

func TestRoutesGoThroughDoorsAndRoundMachinery(t *testing.T) {
	d := design(t, "CA CA")
	hull := d.Sketch()
	from, to := hull.Modules[0].Terminals[0], hull.Modules[1].Terminals[0]
	route := hull.Route(from, to)
	var picture strings.Builder
	for y := range ModuleSquares {
		for x := range 2 * ModuleSquares {
			glyph := " .#T+"[hull.Tile(Square{x, y})]
			if slices.Contains(route, Square{x, y}) {
				glyph = 'o'
			}
			picture.WriteByte(glyph)
		}
		picture.WriteByte('\n')
	}
	const want = "" +
		"..........\n" +
		".###..###.\n" +
		".###oo###.\n" +
		"..Tooooo..\n" +
		"..........\n"
	if picture.String() != want || hull.Walk(0, 1) != 7 || hull.From(from).To(to) != 7 {
		t.Errorf("the route of %d steps is\n%swant 7 and\n%s", hull.Walk(0, 1), picture.String(), want)
	}
}

func TestArcsAndLines(t *testing.T) {
	frigate := Class("frigate")
	for id, want := range []Arc{1<<Fore | 1<<Port, 1 << Fore, 1<<Fore | 1<<Starboard} {
		if got := frigate.Modules[id].Arc; got != want {
			t.Errorf("%s covers %04b, want %04b", &frigate.Modules[id], got, want)
		}
	}
	gapped := design(t, "CA .. CA", "LI HE SC")
	hull := gapped.Sketch()
	if got := hull.Lines(Starboard)[0]; !slices.Equal(got, []ModuleID{1, 0}) || hull.Modules[0].Arc.Has(Starboard) {
		t.Errorf("across a gap, the line is %v and the arc %04b", got, hull.Modules[0].Arc)
	}
}

func TestProblems(t *testing.T) {
	for name, c := range map[string]struct {
		rows []string
		crew [Roles]int
		want []string
	}{
		"valid":     {rows: []string{"CA HE LI", "SC EN EN"}},
		"too small": {rows: []string{"CA HE LI", "SC EN"}, want: []string{"6 to 23 modules; this one has 5"}},
		"bare": {
			rows: []string{"HY HY HY", "HY EN EN"},
			want: []string{"no Helm", "no Science Bay", "no Life Support", "no weapon"},
		},
		"five cannons": {rows: []string{"CA CA CA CA CA", "HE LI SC EN"}, want: []string{"Cannon occurs 5 times"}},
		"adrift":       {rows: []string{"CA .. CA HE LI", ".. .. SC EN EN"}, want: []string{"Cannon 1 cannot be reached"}},
		"corner only":  {rows: []string{"CA HE LI ..", "SC EN .. MI"}, want: []string{"Missile Bay 1 cannot be reached"}},
		"behind a gap": {
			rows: []string{"EN HE", ".. LI", "CA SC", ".. EN"},
			want: []string{"Cannon 1 lies aft of Engine 1"},
		},
		"crowded": {rows: []string{"CA HE LI", "SC EN EN"}, crew: [Roles]int{1, 2, 1, 1}, want: []string{"5 bots"}},
		"negative crew": {
			rows: []string{"CA HE LI", "SC EN EN"}, crew: [Roles]int{-1, 2, 1, 1}, want: []string{"from 0 to 16"},
		},
	} {
		d := design(t, c.rows...)
		d.Crew = c.crew
		problems := d.Problems()
		says := func(p Problem, part string) bool { return strings.Contains(p.What.Error(), part) }
		if !slices.EqualFunc(problems, c.want, says) {
			t.Errorf("%s: got\n%v\nwant %q", name, problems, c.want)
		}
		if _, err := d.Build(); (err != nil) != (len(c.want) > 0) {
			t.Errorf("%s: Build says %v", name, err)
		}
	}
}

func TestRandomDesignsAreValidAndVaried(t *testing.T) {
	for size := 2; size <= 5; size++ {
		seen := map[Design]bool{}
		for seed := range uint64(100) {
			d := RandomDesign(size, seed)
			if len(d.Problems()) > 0 || d.Size() != size {
				t.Fatalf("RandomDesign(%d, %d) has Size %d: %v", size, seed, d.Size(), d.Problems())
			}
			seen[d] = true
		}
		if len(seen) < 95 {
			t.Errorf("only %d of 100 designs of Size %d differ", len(seen), size)
		}
	}
}
