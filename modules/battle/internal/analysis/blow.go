package analysis

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
)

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
		return s.odds(last[battle.Checked](s, e.Ship))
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
