// Package command holds the factory race's commands that need no window.
package command

import (
	"errors"
	"fmt"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/course"
	"github.com/allhands/allhands/modules/factory/internal/scout"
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
	var problems []error
	for _, flag := range scout.UnreachableFlags(&loaded) {
		what := lang.P("factory.course.unreachable", "flag", lang.N(flag), "pos", loaded.Flags[flag-1].String())
		problems = append(problems, &textfile.Problem{File: c.File, What: what})
	}
	if len(problems) == 0 {
		fmt.Fprintf(env.Out, "%s is a valid course of %d by %d squares. Each of its %d flags can be reached: %v\n",
			c.File, loaded.Board.Width(), loaded.Board.Height(), len(loaded.Flags), loaded.Flags)
	}
	return errors.Join(problems...)
}

func draw(env *cli.Env, c board.Course) {
	fmt.Fprintf(env.Out, "%s\n%s\n\n", course.Draw(c), course.Legend)
}
