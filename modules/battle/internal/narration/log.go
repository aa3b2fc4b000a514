package narration

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// Tell returns the log's sentences for an event that led to the state s. Most small events have none.
func Tell(s *battle.State, event battle.Event) []lang.Phrase {
	t := teller{s, event.Where()}
	if blow, ok := event.(battle.Blow); ok {
		return t.blow(&blow)
	}
	for _, tell := range []func(battle.Event) lang.Phrase{
		t.crewEvent, t.boardingEvent, t.shipEvent, t.battleEvent, t.combatEvent,
	} {
		if sentence := tell(event); sentence.Key != "" {
			return []lang.Phrase{sentence}
		}
	}
	return nil
}

// Routine reports whether an event that the log tells of is everyday work, which a short log leaves out.
func Routine(event battle.Event) bool {
	switch e := event.(type) {
	case battle.PowerRequested, battle.PowerMoved, battle.MarkerCleared, battle.Steered, battle.Reloaded:
		return true
	case battle.SetOut:
		return e.Reason.Cause == crew.UsedMarkers
	}
	return false
}

// teller speaks of one ship.
type teller struct {
	state *battle.State
	ship  ecs.ID
}

// by returns a sentence about a bot.
func (t teller) by(bot ecs.ID, key string, args ...string) lang.Phrase {
	return lang.P(key, append(args, "bot", Name(t.state, bot))...)
}

func (t teller) module(id ship.ModuleID) lang.Phrase { return Module(t.state, t.ship, id) }

func (t teller) crewEvent(event battle.Event) lang.Phrase {
	switch e := event.(type) {
	case battle.SetOut:
		switch e.Reason.Cause {
		case crew.UsedMarkers:
			return t.by(e.Bot, "log.leaves", "count", lang.N(e.Reason.Count)).
				With("from", t.module(e.Reason.Module)).
				With("to", t.module(e.To))
		case crew.ModuleDamaged, crew.ModuleBurning, crew.ModuleBreached:
			return t.by(e.Bot, "log.heads."+e.Reason.Cause.String()).With("module", t.module(e.To))
		}
	case battle.BotBroke:
		return t.by(e.Bot, "log.bot-broke")
	case battle.BotLost:
		return t.by(e.Bot, "log.bot-lost")
	case battle.Sealed:
		return t.by(e.Bot, "log.sealed").With("module", t.module(e.Module))
	case battle.Reloaded:
		return t.by(e.Bot, "log.reloaded").With("module", t.module(e.Module))
	case battle.BotRevived:
		if e.Rebuilt {
			return t.by(e.By, "log.rebuilt", "patient", Name(t.state, e.Bot))
		}
		return t.by(e.By, "log.revived", "patient", Name(t.state, e.Bot))
	case battle.MarkerCleared:
		return t.by(e.Bot, "log.marker-cleared").With("module", t.module(e.Module))
	case battle.Repaired:
		if e.Damage > 0 {
			return t.by(e.Bot, "log.half-repaired").With("module", t.module(e.Module))
		}
		return t.by(e.Bot, "log.repaired").With("module", t.module(e.Module))
	case battle.OrdersGiven:
		return lang.P("log.orders")
	case battle.Dispatched:
		if !e.Errand.Given {
			return t.by(e.Bot, "log.freed")
		}
		return t.by(e.Bot, "log.dispatched").With("module", t.module(e.Errand.Value.Module))
	case battle.DoctrineFailed:
		return lang.P("log.doctrine-failed").With("why", e.Why)
	}
	return lang.Phrase{}
}

func (t teller) boardingEvent(event battle.Event) lang.Phrase {
	switch e := event.(type) {
	case battle.Teleported:
		if e.To.Ship == e.Ship {
			return t.by(e.Bot, "log.came-home")
		}
		return t.by(e.Bot, "log.boarded", "ship", Name(t.state, e.To.Ship))
	case battle.Fought:
		if e.Hit {
			return t.by(e.Bot, "log.wounded", "foe", Name(t.state, e.Foe))
		}
	case battle.Sabotaged:
		return t.by(e.Bot, "log.sabotaged").With("module", t.module(e.Module))
	}
	return lang.Phrase{}
}

func (t teller) battleEvent(event battle.Event) lang.Phrase {
	switch e := event.(type) {
	case battle.Arrived:
		return lang.P("log.arrived")
	case battle.Targeted:
		return lang.P("log.targeted", "ship", Name(t.state, e.Target))
	case battle.Retired:
		if len(t.state.Ships) > int(team.Sides) { // in a duel, the ending says it
			return Fate(t.state.Ship(e.Ship))
		}
	case battle.ObjectiveDecided:
		key := "log.objective-failed"
		if e.Met {
			key = "log.objective-met"
		}
		return lang.P(key).With("objective", Objective(t.state, e.Objective))
	case battle.Ended:
		return Ending(t.state)
	}
	return lang.Phrase{}
}

func (t teller) shipEvent(event battle.Event) lang.Phrase {
	const shaky = 2
	switch e := event.(type) {
	case battle.PowerRequested:
		if e.Bot == 0 {
			return lang.P("log.captain-asks").With("system", System(e.System))
		}
		return t.by(e.Bot, "log.requested").With("system", System(e.System))
	case battle.PowerMoved:
		if e.Granted && e.Request.Bot == 0 {
			return t.by(e.Bot, "log.captain-served").With("system", System(e.To))
		} else if e.Granted {
			return t.by(e.Bot, "log.granted", "asker", Name(t.state, e.Request.Bot)).With("system", System(e.To))
		}
	case battle.Steered:
		if e.Bot != 0 && e.Before.Speed != e.After.Speed {
			return t.by(e.Bot, "log.speed", "speed", lang.N(e.After.Speed))
		} else if e.Bot != 0 {
			return t.by(e.Bot, "log.turned")
		}
	case battle.Jinked:
		return lang.P("log.jinked")
	case battle.OOCChanged:
		if e.After > e.Before && e.After >= shaky {
			return lang.P("log.ooc", "ooc", lang.N(e.After))
		}
	case battle.JumpProgrammed:
		return lang.P("log.jump", "done", lang.N(e.Done), "needed", lang.N(e.Needed))
	case battle.Sailed:
		if e.Bent {
			return lang.P("log.bent")
		}
	case battle.Crashed:
		return lang.P("log.crashed."+e.Into.String(), "speed", lang.N(e.Speed))
	case battle.CourseFlown:
		return lang.P("log.course-flown")
	}
	return lang.Phrase{}
}
