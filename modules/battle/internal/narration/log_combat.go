package narration

import (
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
)

func (t teller) combatEvent(event battle.Event) lang.Phrase {
	switch e := event.(type) {
	case battle.Fired:
		key := "log.missed"
		if e.Hit {
			key = "log.fired"
		}
		return t.by(e.Bot, key, "guns", lang.N(e.Guns), "ship", Name(t.state, e.Target)).With("module", t.module(e.Weapon))
	case battle.MissileLaunched:
		return t.by(e.Bot, "log.launched")
	case battle.MissileAttacked:
		if !e.Hit {
			return lang.P("log.missile-missed")
		}
	case battle.MissileExpired:
		if e.Crashed {
			return lang.P("log.missile-crashed")
		}
		return lang.P("log.missile-expired")
	case battle.FlakFired:
		if e.Hit {
			return lang.P("log.flak").With("module", t.module(e.Module))
		}
	case battle.Ionised:
		return lang.P("log.ionised").With("face", lang.P("struck."+e.Face.String()))
	case battle.MissileJammed:
		return t.by(e.Bot, "log.jammed")
	case battle.HullChecked:
		if e.Risk > 0 && !e.Exploded {
			return lang.P("log.hull-holds", "roll", lang.N(e.Dice[0]+e.Dice[1]), "need", lang.N(e.Need))
		}
	case battle.FireSpread:
		return lang.P("log.fire-spread").With("module", t.module(e.To))
	case battle.FireOut:
		if e.Bot == 0 {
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
		lang.P(key, "damage", lang.N(blow.HullDamage), "count", lang.N(len(blow.Dropped))).
			With("face", lang.P("struck."+blow.Face.String())),
	}
	if len(blow.Soaked) > 0 {
		sentences = append(sentences, lang.P("log.soaked", "count", lang.N(len(blow.Soaked))))
	}
	for _, hit := range blow.Hits {
		condition := ship.Condition{Damage: hit.Damage, Burning: hit.Ignited, Breached: hit.Breached}
		if hit.Damaged || hit.Ignited || hit.Breached {
			sentence := lang.P("log.module").With("module", t.module(hit.Module))
			sentences = append(sentences, sentence.With("condition", Condition(condition)))
		}
	}
	return sentences
}
