package commands

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
)

// Resolve is "factory resolve".
type Resolve struct {
	File string `arg:"" help:"Rounds as JSON, one to a line."`
}

// resolution is the command's output for one round: each robot after each phase.
type resolution struct {
	After [board.PhaseCount][]robotAfter `json:"after"`
}

// robotAfter is {"destroyed": true}, or the state of a robot that is not.
type robotAfter struct {
	*survivor
	Destroyed bool `json:"destroyed,omitempty"`
}

type survivor struct {
	X        int       `json:"x"`
	Y        int       `json:"y"`
	Facing   board.Dir `json:"facing"`
	Damage   int       `json:"damage"`
	Virtual  bool      `json:"virtual"`
	NextFlag int       `json:"next_flag"`
	Archive  board.Pos `json:"archive"`
	Finished bool      `json:"finished,omitempty"`
}

// Run plays out each round of the file.
func (r *Resolve) Run(env *cli.Env) error {
	text, err := store.Large.ReadText(r.File)
	if err != nil {
		return err
	}
	spans := splitRounds(text)
	if len(spans) == 0 {
		return &textfile.Problem{File: r.File, What: lang.P("factory.case.none")}
	}
	for _, span := range spans {
		floor, robots, err := readRound(textfile.New(r.File, text.Content[span.start:span.end]))
		if problem, ok := errors.AsType[*textfile.Problem](err); ok {
			return text.At(span.start+problem.Offset, problem.What)
		} else if err != nil {
			return err
		}
		if err := cli.PrintJSON(env.Out, resolve(&floor, robots)); err != nil {
			return err
		}
	}
	return nil
}

type span struct{ start, end int }

// splitRounds finds the JSON values of a file. They may spread over several
// lines, unless they have comments or mistakes.
func splitRounds(text *textfile.Text) []span {
	var spans []span
	for start := 0; start < len(text.Content); {
		rest := text.Content[start:]
		line, _, _ := strings.Cut(rest, "\n")
		length := len(line) + 1
		if bare := strings.TrimSpace(line); bare != "" && !strings.HasPrefix(bare, "//") {
			values := json.NewDecoder(strings.NewReader(rest))
			if values.Decode(new(json.RawMessage)) == nil {
				length = int(values.InputOffset())
			} else if bare == "{" {
				length = len(rest)
			}
			spans = append(spans, span{start, min(start+length, len(text.Content))})
		}
		start += length
	}
	return spans
}

func resolve(course *board.Course, robots []factory.Robot) (result resolution) {
	for i := range result.After {
		factory.PlayPhase(course, robots, i+1, nil)
		for _, r := range robots {
			finished := r.Status == factory.Finished
			after := robotAfter{Destroyed: !finished && r.Status != factory.Racing}
			if !after.Destroyed {
				after.survivor = &survivor{
					r.Pos.X, r.Pos.Y, r.Facing, r.Damage, r.Virtual, r.NextFlag, r.Archive, finished,
				}
			}
			result.After[i] = append(result.After[i], after)
		}
	}
	return result
}
