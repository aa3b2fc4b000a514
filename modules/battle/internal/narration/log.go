package narration

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
)

// Tell returns the log's sentences for an event that led to the state s. Most small events have none.
func Tell(s *battle.State, event battle.Event) []lang.Phrase {
	t := teller{s, event.Whose()}
	if blow, ok := event.(battle.Blow); ok {
		return t.blow(&blow)
	}
	for _, tell := range []func(battle.Event) lang.Phrase{t.crewEvent, t.shipEvent, t.combatEvent} {
		if sentence := tell(event); sentence.Key != "" {
			return []lang.Phrase{sentence}
		}
	}
	return nil
}

// Routine reports whether an event that the log tells of is everyday work, which a short log leaves out.
func Routine(event battle.Event) bool {
	switch e := event.(type) {
	case battle.PowerRequested, battle.PowerMoved, battle.MarkerCleared, battle.Steered:
		return true
	case battle.SetOut:
		return e.Reason.Cause == crew.UsedMarkers
	}
	return false
}

// teller speaks of one side.
type teller struct {
	state *battle.State
	side  battle.Side
}

// by returns a sentence about one of the side's bots.
func (t teller) by(bot int, key string, args ...string) lang.Phrase {
	return lang.P(key, append(args, "bot", t.state.Crews[t.side][bot].Name)...)
}

func (t teller) module(id ship.ModuleID) lang.Phrase { return Module(t.state, t.side, id) }

func (t teller) crewEvent(event battle.Event) lang.Phrase {
	switch e := event.(type) {
	case battle.SetOut:
		switch e.Reason.Cause {
		case crew.UsedMarkers:
			return t.by(e.Bot, "log.leaves", "count", lang.N(e.Reason.Count)).With("from", t.module(e.Reason.Module)).With("to", t.module(e.To))
		case crew.ModuleDamaged, crew.ModuleBurning:
			return t.by(e.Bot, "log.heads."+e.Reason.Cause.String()).With("module", t.module(e.To))
		}
	case battle.BotBroke:
		return t.by(e.Bot, "log.bot-broke")
	case battle.BotRevived:
		return t.by(e.By, "log.revived", "patient", t.state.Crews[t.side][e.Bot].Name)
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

func (t teller) shipEvent(event battle.Event) lang.Phrase {
	const shaky = 2
	switch e := event.(type) {
	case battle.PowerRequested:
		return t.by(e.Bot, "log.requested").With("system", System(e.System))
	case battle.PowerMoved:
		if e.Granted {
			return t.by(e.Bot, "log.granted", "asker", t.state.Crews[t.side][e.Request.Bot].Name).With("system", System(e.To))
		}
	case battle.Steered:
		if e.Bot != crew.NoBot && e.Before.Speed != e.After.Speed {
			return t.by(e.Bot, "log.speed", "speed", lang.N(e.After.Speed))
		} else if e.Bot != crew.NoBot {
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
	case battle.Ended:
		return Ending(t.state)
	}
	return lang.Phrase{}
}

func (t teller) combatEvent(event battle.Event) lang.Phrase {
	switch e := event.(type) {
	case battle.CannonFired:
		key := "log.missed"
		if e.Hit {
			key = "log.fired"
		}
		return t.by(e.Bot, key, "guns", lang.N(e.Guns)).With("module", t.module(e.Cannon))
	case battle.MissileLaunched:
		return t.by(e.Bot, "log.launched")
	case battle.MissileAttacked:
		if !e.Hit {
			return lang.P("log.missile-missed")
		}
	case battle.MissileExpired:
		return lang.P("log.missile-expired")
	case battle.MissileJammed:
		return teller{t.state, t.side.Other()}.by(e.Bot, "log.jammed")
	case battle.HullChecked:
		if e.Risk > 0 && !e.Exploded {
			return lang.P("log.hull-holds", "roll", lang.N(e.Dice[0]+e.Dice[1]), "need", lang.N(e.Need))
		}
	case battle.FireSpread:
		return lang.P("log.fire-spread").With("module", t.module(e.To))
	case battle.FireOut:
		if e.Bot == crew.NoBot {
			return lang.P("log.fire-out").With("module", t.module(e.Module))
		}
		return t.by(e.Bot, "log.doused").With("module", t.module(e.Module))
	}
	return lang.Phrase{}
}

func (t teller) blow(blow *battle.Blow) []lang.Phrase {
	key := "log.blow." + blow.Source.String()
	if len(blow.Dropped) > 0 {
		key = "log.blow.shielded"
	}
	sentences := []lang.Phrase{
		lang.P(key, "damage", lang.N(blow.HullDamage), "count", lang.N(len(blow.Dropped))).With("face", lang.P("struck."+blow.Face.String())),
	}
	for _, hit := range blow.Hits {
		condition := ship.Condition{Damage: hit.Damage, Burning: hit.Ignited}
		if hit.Damaged || hit.Ignited {
			sentences = append(sentences, lang.P("log.module").With("module", t.module(hit.Module)).With("condition", Condition(condition)))
		}
	}
	return sentences
}

// Condition describes a module's damage, as in "broken and on fire".
func Condition(c ship.Condition) lang.Phrase {
	damage := lang.P("condition." + lang.N(min(max(c.Damage, 0), ship.Slagged)))
	if c.Burning {
		return lang.P("condition.burning").With("damage", damage)
	}
	return damage
}
