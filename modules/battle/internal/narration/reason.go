// Package narration tells of a battle: why a bot acts, what it remarks, and the lines of the log.
// All of it follows from the reasons and events that the rules recorded.
package narration

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
)

// saidOtherwiseAtZero are the causes with a text of their own for a Count of 0.
var saidOtherwiseAtZero = []crew.Cause{
	crew.ServeQueue, crew.ModuleDamaged, crew.StockScans, crew.MissileNear, crew.RoundsLow,
}

// Reason says in a sentence why a bot on a ship's deck has its job, or why the ship has its target.
func Reason(s *battle.State, on ecs.ID, reason crew.Reason) lang.Phrase {
	key := "reason." + reason.Cause.String()
	if reason.Count == 0 && slices.Contains(saidOtherwiseAtZero, reason.Cause) {
		key += ".zero"
	}
	return fill(key, s, on, reason)
}

// fill gives a text all that it could want of a reason.
func fill(key string, s *battle.State, on ecs.ID, reason crew.Reason) lang.Phrase {
	name := Name(s, reason.Subject)
	return lang.P(key, "count", lang.N(reason.Count), "bot", name, "ship", name).
		With("module", Module(s, on, reason.Module)).With("system", System(reason.System))
}

// Credit says whose order shaped a job. It is the zero Phrase if the bot judged for itself.
func Credit(reason crew.Reason) lang.Phrase {
	order := lang.P("order." + reason.Order.String())
	switch reason.Authority {
	case crew.ByPlayer:
		return lang.P("credit.player").With("order", order)
	case crew.ByDoctrine:
		return lang.P("credit.doctrine").With("order", order)
	}
	return lang.Phrase{}
}

// Trait says which of its traits made a bot choose as it did. It is the zero Phrase if none did.
func Trait(bot *crew.Bot, reason crew.Reason) lang.Phrase {
	trait := traitOf(bot, reason)
	if trait == nil {
		return lang.Phrase{}
	}
	return lang.P("trait."+trait.Name+".reason", "bot", bot.Name, "since", trait.Since)
}

func traitOf(bot *crew.Bot, reason crew.Reason) *crew.Trait {
	if bot.Character == nil || reason.Trait < 1 || reason.Trait > len(bot.Character.Traits) {
		return nil
	}
	return &bot.Character.Traits[reason.Trait-1]
}
