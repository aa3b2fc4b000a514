// Package commands holds the factory race's commands that need no window.
package commands

import (
	"errors"
	"fmt"
	"strings"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/ai/scout"
	"github.com/allhands/allhands/modules/factory/internal/course"
)

// Check is "factory check".
type Check struct {
	File string `arg:"" help:"An .rra tile, a .json or .spf course, or a built-in course."`
}

// Run validates a tile or course and draws it.
func (c *Check) Run(env *cli.Env) error {
	if course.IsTile(c.File) {
		tile, err := course.LoadTile(c.File)
		if err != nil {
			return err
		}
		draw(env, board.Course{Board: tile})
		fmt.Fprintf(env.Out, "%s is a valid tile of %d by %d squares.\n", c.File, tile.Width(), tile.Height())
		return nil
	}
	loaded, err := course.Load(c.File)
	if err != nil {
		return err
	}
	draw(env, loaded)
	gaps := scout.Gaps(&loaded)
	var problems []error
	for _, gap := range gaps {
		if problem := (&textfile.Problem{File: c.File, What: gap.What}); gap.Sealed {
			problems = append(problems, problem)
		} else {
			fmt.Fprintln(env.Err, "Warning:", problem)
		}
	}
	if len(problems) > 0 {
		return errors.Join(problems...)
	}
	fmt.Fprintf(env.Out, "%s is a valid course of %d by %d squares, with flags at %s.\n",
		c.File, loaded.Board.Width(), loaded.Board.Height(), strings.Trim(fmt.Sprint(loaded.Flags), "[]"))
	if len(gaps) == 0 {
		fmt.Fprintln(env.Out, "Each flag can be reached.")
	}
	return nil
}

func draw(env *cli.Env, c board.Course) {
	fmt.Fprintf(env.Out, "%s\n%s\n\n", course.Draw(c), course.Legend)
}
