package commands

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/course"
)

// givenRobot is a robot at the start of a round that is to be resolved.
type givenRobot struct {
	X        int         `json:"x"`
	Y        int         `json:"y"`
	Facing   string      `json:"facing"`
	Damage   int         `json:"damage"`
	Virtual  bool        `json:"virtual"`
	Shutdown bool        `json:"shutdown"`
	NextFlag int         `json:"next_flag"`
	Archive  [2]int      `json:"archive"`
	Cards    []givenCard `json:"cards"`
}

type givenCard struct {
	Kind     string `json:"kind"`
	Priority int    `json:"priority"`
}

// readRound reads one round. An error is a [*textfile.Problem].
func readRound(text *textfile.Text) (board.Course, []factory.Robot, error) {
	floor, err := course.FromJSON(text)
	if err != nil {
		return floor, nil, err
	}
	var round struct {
		Robots []givenRobot `json:"robots"`
	}
	if err := textfile.Peek(text, &round); err != nil {
		return floor, nil, err
	}
	if count := len(round.Robots); count < 1 || count > factory.MaxSeats {
		return floor, nil, text.AtPath("/robots",
			lang.P("factory.setup.players", "count", lang.N(count), "max", lang.N(factory.MaxSeats)))
	}
	var robots []factory.Robot
	for i, given := range round.Robots {
		robot, key, what := given.robot(&floor, robots)
		if key != "" {
			return floor, nil, text.AtPath(fmt.Sprintf("/robots/%d/%s", i, key), what)
		}
		robots = append(robots, robot)
	}
	return floor, robots, nil
}

// robot converts the robot, or else returns the key that is wrong, and why.
func (g givenRobot) robot(floor *board.Course, others []factory.Robot) (r factory.Robot, key string, what lang.Phrase) {
	r = factory.Robot{
		Status: factory.Racing, Lives: factory.Lives, Pos: board.Pos{X: g.X, Y: g.Y}, Damage: g.Damage,
		Virtual: g.Virtual, Down: g.Shutdown, NextFlag: g.NextFlag,
		Archive: board.Pos{X: g.Archive[0], Y: g.Archive[1]},
	}
	inTheWay := func(other factory.Robot) bool { return other.Pos == r.Pos && !other.Virtual && !r.Virtual }
	switch err := r.Facing.UnmarshalText([]byte(g.Facing)); {
	case err != nil:
		return r, "facing", lang.Of(err)
	case floor.Board.At(r.Pos).Kind == board.Pit:
		return r, "x", lang.P("factory.case.place", "pos", r.Pos.String())
	case slices.ContainsFunc(others, inTheWay):
		return r, "x", lang.P("factory.case.shared", "pos", r.Pos.String())
	case r.Damage < 0 || r.Damage >= factory.FatalDamage:
		return r, "damage", lang.P("factory.case.damage")
	case r.NextFlag < 1 || r.NextFlag > len(floor.Flags):
		return r, "next_flag", lang.P("factory.case.next-flag", "max", lang.N(len(floor.Flags)))
	case !floor.Board.Contains(r.Archive):
		return r, "archive", lang.P("factory.case.archive", "pos", r.Archive.String())
	case g.Shutdown:
		return r, "", what
	case len(g.Cards) != board.PhaseCount:
		return r, "cards", lang.P("factory.case.card-count")
	}
	for i, card := range g.Cards {
		r.Registers[i] = factory.Card(card.Priority)
		fits := strings.EqualFold(r.Registers[i].Action().String(), card.Kind)
		if card.Priority < 1 || card.Priority > factory.DeckSize || !fits {
			what = lang.P("factory.case.card", "kind", strconv.Quote(card.Kind), "priority", lang.N(card.Priority))
			return r, fmt.Sprint("cards/", i), what
		}
	}
	return r, "", what
}
