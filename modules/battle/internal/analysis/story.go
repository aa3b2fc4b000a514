package analysis

import (
	"slices"

	"github.com/allhands/allhands/crew"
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
		return s.say("what.bot-broke", id, "bot", s.name(e.Bot)), s.harm(id)
	case battle.BotLost:
		return s.say("what.bot-lost", id, "bot", s.name(e.Bot)), s.harm(id)
	case battle.Retired:
		return narration.Fate(s.After.Ship(id)), s.harm(id)
	case battle.Ionised:
		id = e.By
	case battle.Teleported:
		id = e.From.Ship
	case battle.JumpProgrammed:
		what = s.say("what.jump", id, "done", lang.N(e.Done), "needed", lang.N(e.Needed))
		return what, s.say("why.hull", id, "percent", lang.N(s.Before.Ship(id).HullLeft()))
	case battle.MissileJammed:
		id = s.Before.Bot(e.Bot).Ship
		what = s.say("what.jammed", id, "bot", s.name(e.Bot))
	case battle.Steered:
		if e.Bot == 0 {
			return s.tell(nil, gainer)
		}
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

func (s story) blow(e battle.Blow) lang.Phrase {
	what := s.say("blow."+e.Source.String(), e.Ship, "damage", lang.N(e.HullDamage), "enemy", s.name(e.By))
	if i := slices.IndexFunc(e.Hits, func(hit battle.Hit) bool { return hit.Damaged }); i >= 0 {
		return lang.P("debrief.what.blow-wrecking").With("blow", what).With("module", s.module(e.Ship, e.Hits[i].Module))
	}
	return lang.P("debrief.what.blow").With("blow", what)
}

func (s story) blowCause(e battle.Blow) lang.Phrase {
	switch e.Source {
	case battle.ByCannon, battle.ByLance:
		return s.shot(e)
	case battle.ByCrash:
		return s.say("why.crash", e.Ship)
	case battle.ByLeak:
		return s.say("why.leak", e.Ship).With("module", s.module(e.Ship, e.Hits[0].Module))
	case battle.ByMissile:
		return s.say("why.missile", e.Ship, "speed", lang.N(s.Before.Ship(e.Ship).Speed))
	case battle.ByBayExplosion:
		launch := last[battle.Checked](s, e.Ship)
		return s.odds(launch)
	case battle.ByFire:
		return s.say("why.fire", e.Ship).With("module", s.module(e.Ship, e.Hits[0].Module))
	}
	return s.say("why.tumbling", e.Ship)
}

func (s story) shot(e battle.Blow) lang.Phrase {
	switch own := s.After.Ship(e.Ship); {
	case e.Face == ship.Aft && own.Rules.SternGap+own.Rules.SternDamage > 0:
		return s.say("why.stern", e.Ship)
	case own.Speed == 0 && own.Rules.ParkedDamage > 0:
		return s.say("why.parked", e.Ship)
	}
	return s.shields(e)
}

// shields explains a cannon hit by the power on both sides, and weak Shields by
// what kept the engineers from them.
func (s story) shields(e battle.Blow) lang.Phrase {
	args := []string{"guns", lang.N(len(e.Kept)), "shields", lang.N(len(e.Dropped)), "enemy", s.name(e.By)}
	own := s.Before.Ship(e.Ship)
	requests := own.Queue.Requests()
	i := slices.IndexFunc(requests, func(r ship.Request) bool { return r.System == ship.Shields && r.Bot != 0 })
	if i < 0 || len(e.Dropped) >= own.Rules.ShortBelow[ship.Shields] {
		return s.say("why.guns", e.Ship, args...)
	}
	request := requests[i]
	args = append(args, "bot", s.name(request.Bot), "count", lang.N(s.played-request.Since))
	return s.say("why.waited", e.Ship, args...).With("meanwhile", s.meanwhile(e.Ship, request.Since))
}

// meanwhile says what a ship's engineers mostly did from some phase until this one.
func (s story) meanwhile(id ecs.ID, since int) lang.Phrase {
	// Pumping is what they should have done, so anything else is the better explanation.
	best, most := lang.P("debrief.while.no-engineer"), 0
	for _, bot := range s.Before.Crew(id) {
		if bot.Role != ship.Engineering {
			continue
		}
		votes := map[string]int{}
		for _, frame := range s.timeline.Frames()[min(max(since, 0), s.played) : s.played+1] {
			key, module, weight := occupation(frame, id, bot.ID)
			votes[key] += weight
			if votes[key] > most {
				best, most = lang.P("debrief.while."+key, "bot", bot.Name).With("module", s.module(id, module)), votes[key]
			}
		}
	}
	return best
}

func occupation(frame *battle.Frame, id, bot ecs.ID) (key string, module ship.ModuleID, weight int) {
	d := frame.Decision(bot)
	if d == nil {
		return "broken", 0, 4
	}
	module = frame.Before.Ship(id).Hull.ModuleAt(d.Job.At)
	switch action := d.Job.Action; {
	case action.Mends() || action == crew.ClearMarker:
		return action.String(), module, 4
	case frame.After.Bot(bot).State == crew.Walking:
		return "walking", module, 2
	case action == crew.Pump || action == crew.Transfer:
		return "pumping", module, 1
	}
	return "elsewhere", module, 2
}
