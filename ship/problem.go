package ship

import (
	"slices"
	"strings"

	"github.com/allhands/allhands/game/lang"
)

// Problem is one thing that makes a design invalid.
type Problem struct {
	// Cells are the modules at fault; none if something is missing.
	Cells []Cell
	// What names the fault and its fix.
	What lang.Phrase

	inCrew bool // the fault is in the crew list
}

// Problems is all that is wrong with a design. As an error it has a line for each.
type Problems []Problem

// Error returns the problems in English.
func (p Problems) Error() string {
	lines := make([]string, len(p))
	for i := range p {
		lines[i] = p[i].What.Error()
	}
	return strings.Join(lines, "\n")
}

// Problems lists everything that makes the design invalid. Every floor plan
// joins all its doors and terminals, so a connected hull can be walked throughout.
func (d *Design) Problems() Problems {
	return slices.Concat(d.countProblems(), d.layoutProblems(), d.crewProblems())
}

func (d *Design) countProblems() (problems Problems) {
	cells := d.Cells()
	if n := len(cells); n < MinModules || n > MaxModules {
		what := lang.P("hull.module-count", "has", lang.N(n), "min", lang.N(MinModules), "max", lang.N(MaxModules))
		problems = append(problems, Problem{What: what})
	}
	for _, kind := range []Kind{Helm, Engine, ScienceBay, LifeSupport} {
		if d.Count(kind) == 0 {
			what := lang.P("hull.missing", "code", kind.Code()).With("kind", kind.Phrase())
			problems = append(problems, Problem{What: what})
		}
	}
	if d.Count(Cannon)+d.Count(MissileBay)+d.Count(Lance)+d.Count(Teleporter) == 0 {
		problems = append(problems, Problem{What: lang.P("hull.no-weapon")})
	}
	for kind := Helm; kind < Kinds; kind++ {
		like := slices.DeleteFunc(slices.Clone(cells), func(c Cell) bool { return d.At(c) != kind })
		if len(like) > MaxOfAKind {
			what := lang.P("hull.too-many", "has", lang.N(len(like)), "max", lang.N(MaxOfAKind)).With("kind", kind.Phrase())
			problems = append(problems, Problem{Cells: like[MaxOfAKind:], What: what})
		}
	}
	return problems
}

func (d *Design) layoutProblems() (problems Problems) {
	cells := d.Cells()
	var body []Cell
	for _, c := range cells {
		if slices.Contains(body, c) {
			continue
		}
		if part := d.joinedTo(c); len(part) > len(body) {
			body = part
		}
	}
	for _, c := range cells {
		if !slices.Contains(body, c) {
			problems = append(problems, Problem{Cells: []Cell{c}, What: lang.P("hull.unreachable").With("module", d.name(c))})
		}
		if d.At(c) == Lance && d.Arc(c) == 0 {
			what := lang.P("hull.lance-blocked").With("module", d.name(c))
			problems = append(problems, Problem{Cells: []Cell{c}, What: what})
		}
		if engine, found := d.engineAhead(c); found {
			what := lang.P("hull.aft-of-engine").With("module", d.name(c)).With("engine", d.name(engine))
			problems = append(problems, Problem{Cells: []Cell{c, engine}, What: what})
		}
	}
	return problems
}

func (d *Design) crewProblems() Problems {
	for _, count := range d.Crew {
		if count < 0 || count > MaxOfAKind*BotsPerLifeSupport {
			return Problems{{inCrew: true, What: lang.P("hull.crew-count", "max", lang.N(MaxOfAKind*BotsPerLifeSupport))}}
		}
	}
	if bots, berths := d.Bots(), d.Berths(); bots > berths && berths > 0 {
		return Problems{{inCrew: true, What: lang.P("hull.crew-too-large", "bots", lang.N(bots), "berths", lang.N(berths))}}
	}
	return nil
}

// joinedTo returns the modules that can be reached from a cell, itself included.
func (d *Design) joinedTo(start Cell) []Cell {
	part := []Cell{start}
	for i := 0; i < len(part); i++ {
		for face := range Faces {
			if next := part[i].Towards(face); d.At(next) != Empty && !slices.Contains(part, next) {
				part = append(part, next)
			}
		}
	}
	return part
}

func (d *Design) engineAhead(c Cell) (Cell, bool) {
	for c.Row > 0 {
		c = c.Towards(Fore)
		if d.At(c) == Engine {
			return c, true
		}
	}
	return Cell{}, false
}

func (d *Design) name(c Cell) lang.Phrase {
	return (&Module{Kind: d.At(c), Number: d.number(c)}).Phrase()
}
