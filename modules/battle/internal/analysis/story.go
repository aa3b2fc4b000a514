package analysis

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
)

// story puts one event of a phase into words.
type story struct {
	timeline *timeline.Timeline
	*timeline.Frame
	played int
	// index is the event's place among the frame's.
	index int
}

// say returns a debrief phrase, which may name the ship of a side and its enemy.
func (s story) say(key string, side battle.Side, args ...string) lang.Phrase {
	return lang.P("debrief."+key, append(args, "ship", s.Before.Ships[side].Name, "enemy", s.Before.Ships[side.Other()].Name)...)
}

func (s story) bot(side battle.Side, bot int) string { return s.Before.Crews[side][bot].Name }

func (s story) module(side battle.Side, id ship.ModuleID) lang.Phrase {
	return s.Before.Ships[side].Hull.Modules[id].Phrase()
}

// last returns the latest event of a type on a side, up to the story's own.
func last[E battle.Event](s story, side battle.Side) (event E) {
	for _, e := range slices.Backward(s.Events[:s.index+1]) {
		if found, ok := e.(E); ok && e.Whose() == side {
			return found
		}
	}
	return event
}

func (s story) tell(event battle.Event, gainer battle.Side) (what, why lang.Phrase) {
	if event == nil {
		return s.say("what.quiet", gainer), s.say("why.range", gainer, "range", lang.N(s.After.Range()))
	}
	side := event.Whose()
	switch e := event.(type) {
	case battle.Blow:
		return s.blow(e), s.blowCause(e)
	case battle.HullChecked:
		blow := last[battle.Blow](s, side)
		key := "what.held"
		if e.Exploded {
			key = "what.exploded"
		}
		return s.say(key, side, "risk", lang.N(e.Risk.Percent())), s.blow(blow)
	case battle.BotBroke:
		blow := last[battle.Blow](s, side)
		return s.say("what.bot-broke", side, "bot", s.bot(side, e.Bot)), s.blow(blow)
	case battle.JumpProgrammed:
		what = s.say("what.jump", side, "done", lang.N(e.Done), "needed", lang.N(e.Needed))
		return what, s.say("why.hull", side, "percent", lang.N(s.Before.Ships[side].HullLeft()))
	case battle.MissileJammed:
		side = side.Other()
		what = s.say("what.jammed", side, "bot", s.bot(side, e.Bot))
	case battle.Steered:
		if e.Bot == crew.NoBot {
			return s.tell(nil, gainer)
		}
	}
	check := last[battle.Checked](s, side)
	if what.Key == "" {
		what = s.deed(check)
	}
	return what, s.odds(check)
}

// deed tells of a check that mattered by its success or failure alone.
func (s story) deed(e battle.Checked) lang.Phrase {
	key := "what.failed"
	if e.Success {
		key = "what.succeeded"
	}
	return s.say(key, e.Side, "bot", s.bot(e.Side, e.Bot)).With("deed", lang.P("debrief.deed."+e.Job.Action.String()).With("module", s.module(e.Side, e.Module)))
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
	args := []string{"bot", s.bot(e.Side, e.Bot), "percent", lang.N(e.Check.Chance().Percent())}
	if count > 0 {
		args = append(args, "count", lang.N(count))
	}
	return s.say(key, e.Side, args...)
}

func (s story) blow(e battle.Blow) lang.Phrase {
	what := s.say("blow."+e.Source.String(), e.Side, "damage", lang.N(e.HullDamage))
	if i := slices.IndexFunc(e.Hits, func(hit battle.Hit) bool { return hit.Damaged }); i >= 0 {
		return lang.P("debrief.what.blow-wrecking").With("blow", what).With("module", s.module(e.Side, e.Hits[i].Module))
	}
	return lang.P("debrief.what.blow").With("blow", what)
}

func (s story) blowCause(e battle.Blow) lang.Phrase {
	switch e.Source {
	case battle.ByCannon:
		return s.shields(e)
	case battle.ByMissile:
		return s.say("why.missile", e.Side, "speed", lang.N(s.Before.Ships[e.Side].Speed))
	case battle.ByBayExplosion:
		launch := last[battle.Checked](s, e.Side)
		return s.odds(launch)
	case battle.ByFire:
		return s.say("why.fire", e.Side).With("module", s.module(e.Side, e.Hits[0].Module))
	}
	return s.say("why.tumbling", e.Side)
}

// shields explains a cannon hit by the power on both sides, and weak Shields by
// what kept the engineers from them.
func (s story) shields(e battle.Blow) lang.Phrase {
	args := []string{"guns", lang.N(len(e.Kept)), "shields", lang.N(len(e.Dropped))}
	own := &s.Before.Ships[e.Side]
	requests := own.Queue.Requests()
	i := slices.IndexFunc(requests, func(r ship.Request) bool { return r.System == ship.Shields })
	if i < 0 || len(e.Dropped) >= own.Rules.ShortBelow[ship.Shields] {
		return s.say("why.guns", e.Side, args...)
	}
	request := requests[i]
	args = append(args, "bot", s.bot(e.Side, request.Bot), "count", lang.N(s.played-request.Since))
	return s.say("why.waited", e.Side, args...).With("meanwhile", s.meanwhile(e.Side, request.Since))
}

// meanwhile says what a side's engineers mostly did from some phase until this one.
func (s story) meanwhile(side battle.Side, since int) lang.Phrase {
	// Pumping is what they should have done, so anything else is the better explanation.
	best, most := lang.P("debrief.while.no-engineer"), 0
	for i, bot := range s.Before.Crews[side] {
		if bot.Role != ship.Engineering {
			continue
		}
		votes := map[string]int{}
		for _, frame := range s.timeline.Frames()[since : s.played+1] {
			key, module, weight := occupation(frame, side, i)
			if votes[key] += weight; votes[key] > most {
				best, most = lang.P("debrief.while."+key, "bot", bot.Name).With("module", s.module(side, module)), votes[key]
			}
		}
	}
	return best
}

func occupation(frame *timeline.Frame, side battle.Side, bot int) (key string, module ship.ModuleID, weight int) {
	d := frame.Decision(side, bot)
	if d == nil {
		return "broken", 0, 4
	}
	module = frame.Before.Ships[side].Hull.ModuleAt(d.Job.At)
	switch action := d.Job.Action; {
	case action == crew.Repair || action == crew.Douse || action == crew.Revive || action == crew.ClearMarker:
		return action.String(), module, 4
	case frame.After.Crews[side][bot].State == crew.Walking:
		return "walking", module, 2
	case action == crew.Pump || action == crew.Transfer:
		return "pumping", module, 1
	}
	return "elsewhere", module, 2
}
