package commands

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
)

// Ship is "ship": the commands for hull files.
type Ship struct {
	Check  ShipCheck  `cmd:"" help:"Validate a hull file and draw it as text."`
	Random ShipRandom `cmd:"" help:"Print the file of a random valid hull."`
}

// ShipCheck is "ship check".
type ShipCheck struct {
	File string `arg:"" help:"A hull file, or the name of a built-in hull."`
	JSON bool   `help:"Print the hull's figures as JSON."`
}

type hullReport struct {
	Name    string `json:"name"`
	Size    int    `json:"size"`
	Price   int    `json:"price"`
	Modules int    `json:"modules"`
	Bots    int    `json:"bots"`
}

// Run draws the hull, and fails with all that is wrong with it.
func (c *ShipCheck) Run(env *cli.Env) error {
	hull, err := scenario.FindHull(c.File)
	if err == nil && c.JSON {
		report := hullReport{hull.Design.Name, hull.Size, hull.Price, len(hull.Modules), hull.Design.Bots()}
		return cli.PrintJSON(env.Out, report)
	}
	if err == nil {
		return describeHull(env, hull)
	}
	// Look further than the first problem, and show what was understood.
	text, readErr := store.Small.ReadText(c.File)
	if readErr != nil {
		return err
	}
	design, parseErr := ship.ParseDesign(text)
	if parseErr != nil {
		return parseErr
	}
	if !c.JSON {
		fmt.Fprintf(env.Out, "%s\n\n", strings.Join(design.Rows(), "\n"))
	}
	var problems []error
	for _, problem := range ship.LocateProblems(text, &design) {
		problems = append(problems, problem)
	}
	// As plain text, so that it is not taken for its first problem alone.
	return errors.New(errors.Join(problems...).Error())
}

func describeHull(env *cli.Env, hull *ship.Hull) error {
	var bots []string
	for role, count := range hull.Design.Roster() {
		bots = append(bots, fmt.Sprintf("%d %s", count, ship.Role(role)))
	}
	fmt.Fprintf(env.Out, "%s is a valid hull: Size %d, %d modules, price %d.\n",
		hull.Design.Name, hull.Size, len(hull.Modules), hull.Price)
	fmt.Fprintf(env.Out, "Crew: %s.\n\n%s\n\n", strings.Join(bots, ", "), strings.Join(hull.Design.Rows(), "\n"))
	drawDeck(env.Out, hull)
	fmt.Fprint(env.Out, "\n# machinery   T terminal   + doorway   . floor\n\n")
	table := env.Table()
	for _, module := range hull.Modules {
		if module.Kind.Shoots() {
			fmt.Fprintf(table, "%v\tcovers %s\n", module.Phrase(), describeArc(module.Arc))
		}
	}
	return table.Flush()
}

func describeArc(arc ship.Arc) string {
	var faces []string
	for face := range ship.Faces {
		if arc.Has(face) {
			faces = append(faces, face.String())
		}
	}
	if len(faces) == 0 {
		return "no side: it fires only within one hex"
	}
	return strings.Join(faces, ", ")
}

// drawDeck draws every square, with each module's code over it.
func drawDeck(w io.Writer, hull *ship.Hull) {
	glyphs := map[ship.Tile]string{
		ship.Outside:   "  ",
		ship.Floor:     ". ",
		ship.Machinery: "# ",
		ship.Terminal:  "T ",
		ship.Doorway:   "+ ",
	}
	for row := range hull.Rows {
		lines := make([]string, 1+ship.ModuleSquares)
		for col := range hull.Cols {
			corner, label := ship.Square{X: col * ship.ModuleSquares, Y: row * ship.ModuleSquares}, ""
			if id := hull.ModuleAt(corner); id != ship.NoModule {
				label = fmt.Sprint(hull.Modules[id].Kind.Code(), " ", hull.Modules[id].Number)
			}
			lines[0] += fmt.Sprintf("%-*s", 2*ship.ModuleSquares+2, label)
			for y := range ship.ModuleSquares {
				for x := range ship.ModuleSquares {
					lines[1+y] += glyphs[hull.Tile(ship.Square{X: corner.X + x, Y: corner.Y + y})]
				}
				lines[1+y] += "  "
			}
		}
		for _, line := range lines {
			fmt.Fprintln(w, strings.TrimRight(line, " "))
		}
	}
}

// ShipRandom is "ship random".
type ShipRandom struct {
	Class string `arg:"" help:"The class whose Size it has: skiff, scout, frigate, destroyer, cruiser or dreadnought."`
	cli.SeedFlag
}

// Run prints the hull file. Its name shows the seed.
func (c *ShipRandom) Run(env *cli.Env) error {
	class, err := scenario.FindHull(c.Class)
	if err != nil {
		return err
	}
	design := ship.RandomDesign(class.Size, c.TakeSeed())
	design.Name = fmt.Sprint("Random ", c.TakeSeed())
	_, err = env.Out.Write(design.File())
	return err
}
