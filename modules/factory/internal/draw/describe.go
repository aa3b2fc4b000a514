package draw

import (
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory/board"
)

// DirName is a direction in words.
func DirName(d board.Dir) lang.Phrase { return lang.P("factory.dir." + d.String()) }

// Describe explains all that is on a square, one thing to a line.
func Describe(t *lang.Translator, course *board.Course, pos board.Pos) string {
	square := course.Board.At(pos)
	lines := []string{pos.String() + "  " + t.Say(describeFloor(square.Floor))}
	add := func(what lang.Phrase) { lines = append(lines, t.Say(what)) }
	if square.FromLeft || square.FromRight {
		add(lang.P("factory.tile.curve"))
	}
	if square.Crusher != 0 {
		add(inPhases("factory.tile.crusher", square.Crusher))
	}
	if flag := course.FlagAt(pos); flag > 0 {
		add(lang.P("factory.tile.flag", "flag", lang.N(flag)))
	}
	var walls []string
	for _, d := range board.Dirs() {
		side, end := square.Sides[d], pos
		if side.Wall {
			walls = append(walls, t.Say(DirName(d)))
		}
		if side.Pusher && side.Phases == 0 {
			add(lang.P("factory.tile.dead-pusher"))
		} else if side.Pusher {
			add(inPhases("factory.tile.pusher", side.Phases).With("dir", DirName(d.Opposite())))
		}
		for next := range course.Board.Ray(pos, d) {
			end = next
		}
		if strength := course.Board.At(end).Sides[d].Laser; strength > 0 {
			add(lang.P("factory.tile.laser", "strength", lang.N(int(strength))).With("dir", DirName(d)))
		}
	}
	if len(walls) > 0 {
		add(lang.P("factory.tile.wall", "sides", strings.Join(walls, ", ")))
	}
	return strings.Join(lines, "\n")
}

func describeFloor(floor board.Floor) lang.Phrase {
	switch {
	case floor.Kind == board.Pit:
		return lang.P("factory.tile.pit")
	case floor.Kind == board.Garage:
		return lang.P("factory.tile.garage", "count", lang.N(int(floor.Repair)))
	case floor.Kind == board.Gear && floor.Clockwise:
		return lang.P("factory.tile.gear-right")
	case floor.Kind == board.Gear:
		return lang.P("factory.tile.gear-left")
	case floor.Kind == board.Belt && floor.Express:
		return lang.P("factory.tile.express").With("dir", DirName(floor.Dir))
	case floor.Kind == board.Belt:
		return lang.P("factory.tile.belt").With("dir", DirName(floor.Dir))
	}
	return lang.P("factory.tile.plain")
}

func inPhases(key string, phases board.Phases) lang.Phrase {
	var numbers []string
	for _, phase := range phases.List() {
		numbers = append(numbers, lang.N(phase))
	}
	return lang.P(key, "phases", strings.Join(numbers, ", "), "count", lang.N(len(numbers)))
}
