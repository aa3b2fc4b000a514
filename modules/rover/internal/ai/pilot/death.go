package pilot

import (
	"slices"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/modules/rover"
)

// Death explains an end in water or by radiation: which rule acted, what it checked, and what it did not.
// It is nil after any other ending, and if the fatal turn was played by earlier rules.
func (r *Run) Death() *rules.Finding {
	switch {
	case len(r.Turns) <= r.Since:
	case r.World.Ending == rover.Drowned && r.Turns[len(r.Turns)-1].Rule != NoRule:
		return r.drowning()
	case r.World.Ending == rover.Irradiated:
		return r.irradiation()
	}
	return nil
}

// inquest is what one rule saw when it acted.
type inquest struct {
	set    *rules.Set
	rule   int
	checks []rules.Outcome
}

func (r *Run) inquest(rule int, before *rover.World) inquest {
	i, all := inquest{set: r.Set, rule: rule}, r.Explain(before).Conditions
	for _, comparison := range r.Set.ComparisonsOf(rule) {
		if all[comparison].Reached {
			i.checks = append(i.checks, all[comparison])
		}
	}
	return i
}

func offsetOf(side rules.Side) rover.Point {
	if side.Args == nil || len(host.Facts[host.Fact(side.Fact)].Params) != len(offsetParams) {
		return rover.Point{}
	}
	return rover.Point{X: side.Args.Int(0), Y: side.Args.Int(1)}
}

// find returns the first check of a fact at an offset, and the first of that fact anywhere else. Either may be nil.
func (i inquest) find(fact string, wanted rover.Point) (there, elsewhere *rules.Outcome) {
	for n, c := range slices.Backward(i.checks) {
		offset := offsetOf(c.Left)
		if c.Left.Fact == fact && offset == wanted {
			there = &i.checks[n]
		} else if c.Left.Fact == fact {
			elsewhere = &i.checks[n]
		}
	}
	return there, elsewhere
}

// finding says what the rule did and checked, and then what it missed. It points at blamed, or else at the rule.
func (i inquest) finding(deed, missed lang.Phrase, blamed *rules.Outcome) *rules.Finding {
	const mostTold = 4
	checked := lang.P("rover.death.checked-nothing")
	if len(i.checks) > 0 {
		list := sayCheck(i.checks[0].Left)
		for _, c := range i.checks[1:min(len(i.checks), mostTold)] {
			list = lang.P("rover.death.list").With("first", list).With("second", sayCheck(c.Left))
		}
		checked = lang.P("rover.death.checked").With("list", list)
	}
	if len(i.checks) > mostTold {
		checked.Key, checked.Args = "rover.death.checked-more", []string{"n", lang.N(len(i.checks) - mostTold)}
	}
	span := i.set.Rule(i.rule).Head
	if blamed != nil {
		span = blamed.Span
	}
	deed.Args = append(deed.Args, "rule", ruleLabel(i.set, i.rule))
	return i.set.Warn(span, lang.P("rover.death").With("deed", deed).With("checked", checked).With("missed", missed))
}

// sayCheck names a fact as a card does, with the value that it had.
func sayCheck(side rules.Side) lang.Phrase {
	fact, seen := lang.Plain(side.Fact), lang.Plain(side.Value.Brief())
	offset := offsetOf(side)
	if side.Args != nil {
		fact = lang.P("rover.says."+side.Fact, "sampleIndex", side.Args.Params.Get("sampleIndex").Brief()).
			With("dx", sayPlace(offset))
	}
	if side.Value.Is(value.KindBool) {
		fact = lang.P("rover.death.whether").With("fact", fact)
	}
	switch {
	case side.Value.Is(value.KindText):
		seen = word(side.Value.AsText())
	case !side.Value.Is(value.KindNumber):
		seen = lang.P("editor.says." + side.Value.AsText())
	}
	return lang.P("rover.death.check").With("fact", fact).With("seen", seen)
}

func sayPlace(offset rover.Point) lang.Phrase {
	far := func(n int, ahead, behind string) lang.Phrase {
		if n < 0 {
			n, ahead = -n, behind
		}
		return lang.P("editor.place."+ahead, "n", lang.N(n))
	}
	across, down := far(offset.X, "east", "west"), far(offset.Y, "south", "north")
	switch {
	case offset == rover.Point{}:
		return lang.P("editor.place.here")
	case offset.X == 0:
		return down
	case offset.Y == 0:
		return across
	}
	return lang.P("rover.death.list").With("first", across).With("second", down)
}

func sayWay(way rover.Direction) lang.Phrase { return lang.P("rover.way." + way.String()) }

func (r *Run) drowning() *rules.Finding {
	turn := r.Turns[len(r.Turns)-1]
	i, meant := r.inquest(turn.Rule, &r.Before), turn.Command.Direction()
	deed := lang.P("rover.death.drove").With("way", sayWay(meant))
	if turn.Blown {
		deed = lang.P("rover.death.blown").With("way", sayWay(meant)).With("blown", sayWay(turn.Way))
		return i.finding(deed, lang.P("rover.death.storm"), nil)
	}
	missed := lang.P("rover.death.unasked").With("place", sayPlace(meant.Offset()))
	blamed, elsewhere := i.find("terrain", meant.Offset())
	switch {
	case blamed != nil && blamed.Left.Value.Is(value.KindNull):
		missed.Key = "rover.death.fog"
	case blamed != nil:
		missed.Key = "rover.death.ignored"
	case elsewhere != nil:
		looked := offsetOf(elsewhere.Left)
		missed.Key, blamed = "rover.death.elsewhere", elsewhere
		missed = missed.With("looked", sayPlace(looked))
	}
	return i.finding(deed, missed, blamed)
}

// irradiation blames the rule under which the rover took most of its dose, at the last time that it did.
func (r *Run) irradiation() *rules.Finding {
	start := r.levels[len(r.levels)-1]
	doses, world := map[int]int{}, start.world
	var worst Turn
	var before rover.World
	for n, turn := range r.Turns[start.turn:] {
		if turn.Irradiated && start.turn+n >= r.Since {
			doses[turn.Rule]++
			if doses[turn.Rule] >= doses[worst.Rule] || worst.Number == 0 {
				worst, before = turn, world
			}
		}
		world.Step(turn.Command)
	}
	dose := []string{"count", lang.N(doses[worst.Rule]), "all", lang.N(r.World.Radiation)}
	if worst.Rule == NoRule {
		return r.Set.Warn(rules.Span{}, lang.P("rover.death.idle", dose...))
	}
	i, place := r.inquest(worst.Rule, &before), worst.To.Sub(worst.From)
	deed, missed := lang.P("rover.death.entered", dose...), lang.P("rover.death.hazard").With("place", sayPlace(place))
	blamed, _ := i.find("hazard", place)
	power, _ := i.find("powerLevel", rover.Point{})
	switch {
	case worst.Result == rover.NoPower && power != nil:
		deed.Key, missed.Key, blamed = "rover.death.stood", "rover.death.underpowered", power
	case worst.Result == rover.NoPower:
		deed.Key, missed.Key, blamed = "rover.death.stood", "rover.death.drained", nil
	case worst.Result != rover.Moved && blamed == nil:
		deed.Key, missed.Key = "rover.death.stood", "rover.death.lingered"
	case worst.Result != rover.Moved:
		deed.Key, missed.Key = "rover.death.stood", "rover.death.knew"
	case blamed != nil:
		missed.Key = "rover.death.knew"
	}
	return i.finding(deed, missed, blamed)
}
