package analysis

import (
	"slices"

	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// story puts one event of a phase into words.
type story struct {
	timeline *timeline.Timeline
	*battle.Frame
	played int
	// index is the event's place among the frame's.
	index int
}

// say returns a debrief phrase, which may name a ship and its target.
func (s story) say(key string, id ecs.ID, args ...string) lang.Phrase {
	own := s.Before.Ship(id)
	return lang.P("debrief."+key, append([]string{"ship", own.Name, "enemy", s.name(own.Target)}, args...)...)
}

func (s story) name(id ecs.ID) string { return narration.Name(s.Before, id) }

func (s story) module(on ecs.ID, id ship.ModuleID) lang.Phrase {
	return narration.Module(s.Before, on, id)
}

// orders tells of the player's orders in the phase.
func (s story) orders() (what, why lang.Phrase) {
	given := s.Orders()
	var list []lang.Phrase
	for _, c := range given {
		list = append(list, narration.Command(s.Before, c)...)
	}
	return s.say("what.ordered", given[0].Ship), lang.P("debrief.why.ordered").With("orders", narration.List(list))
}

// last returns the latest event of a type on a ship, up to the story's own.
func last[E battle.Event](s story, id ecs.ID) (event E) {
	for _, e := range slices.Backward(s.Events[:s.index+1]) {
		if found, ok := e.(E); ok && e.Where() == id {
			return found
		}
	}
	return event
}

func (s story) tell(event battle.Event, gainer team.Side) (what, why lang.Phrase) {
	if event == nil {
		own := s.After.Ship(s.After.Flagship(gainer))
		hexes := own.Hex.Distance(s.After.Ship(own.Target).Hex)
		return s.say("what.quiet", own.ID), s.say("why.range", own.ID, "range", lang.N(hexes))
	}
	id := event.Where()
	switch e := event.(type) {
	case battle.Blow:
		return s.blow(e), s.blowCause(e)
	case battle.HullChecked:
		blow := last[battle.Blow](s, id)
		key := "what.held"
		if e.Exploded {
			key = "what.exploded"
		}
		return s.say(key, id, "risk", lang.N(e.Risk.Percent())), s.blow(blow)
	case battle.BotBroke:
		return s.say("what.bot-broke", id, "bot", s.name(e.Bot)), s.downfall(id, e.Bot)
	case battle.BotLost:
		return s.say("what.bot-lost", id, "bot", s.name(e.Bot)), s.downfall(id, e.Bot)
	case battle.Retired:
		return narration.Fate(s.After.Ship(id)), s.harm(id)
	case battle.Ionised:
		id = e.By
	case battle.FlakFired:
		return s.say("what.flak", id).With("module", s.module(id, e.Module)), s.say("why.missile-stopped", id)
	case battle.MissileAttacked:
		return s.say("what.dodged", e.Target), s.say("why.dodged", e.Target, "need", lang.N(e.Need))
	case battle.JumpProgrammed:
		what = s.say("what.jump", id, "done", lang.N(e.Done), "needed", lang.N(e.Needed))
		return what, s.say("why.hull", id, "percent", lang.N(s.Before.Ship(id).HullLeft()))
	case battle.MissileJammed:
		id = s.Before.Bot(e.Bot).Ship
		what = s.say("what.jammed", id, "bot", s.name(e.Bot))
	}
	check := last[battle.Checked](s, id)
	if check.Bot == 0 {
		return s.tell(nil, gainer)
	}
	if what.Key == "" {
		what = s.deed(check)
	}
	return what, s.odds(check)
}

// downfall tells of what broke a bot on a ship.
func (s story) downfall(id, bot ecs.ID) lang.Phrase {
	if strike := last[battle.Fought](s, id); strike.Hit && strike.Foe == bot {
		return s.say("why.melee", id, "bot", s.name(strike.Bot))
	}
	if blow := last[battle.Blow](s, id); blow.Ship != 0 {
		return s.blow(blow)
	}
	return s.say("why.boarders", id)
}

// harm tells of the last blow to a ship, or failing that blames boarders.
func (s story) harm(id ecs.ID) lang.Phrase {
	if blow := last[battle.Blow](s, id); blow.Ship != 0 && last[battle.Fought](s, id).Ship == 0 {
		return s.blow(blow)
	}
	return s.say("why.boarders", id)
}

// deed tells of a check that mattered by its success or failure alone.
func (s story) deed(e battle.Checked) lang.Phrase {
	key := "what.failed"
	if e.Success {
		key = "what.succeeded"
	}
	return s.say(key, e.Ship, "bot", s.name(e.Bot)).
		With("deed", lang.P("debrief.deed."+e.Job.Action.String()).With("module", s.module(e.Ship, e.Module)))
}

// odds gives the chance that a check had, and what had lowered it.
func (s story) odds(e battle.Checked) lang.Phrase {
	key, count := "why.odds", 0
	switch {
	case e.Success && e.ScanReroll:
		key = "why.scan"
	case !e.Success && e.Check.Markers > 0:
		key, count = "why.markers", e.Check.Markers
	case !e.Success && e.Check.OOC > 0:
		key, count = "why.ooc", e.Check.OOC
	}
	args := []string{"bot", s.name(e.Bot), "percent", lang.N(e.Check.Chance().Percent())}
	if count > 0 {
		args = append(args, "count", lang.N(count))
	}
	return s.say(key, e.Ship, args...)
}
