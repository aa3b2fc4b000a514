package campaign

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/ship"
)

// Fitted returns an outcome as it would be for this ship and bot. What cannot be taken aboard is sold, a trait that
// the bot cannot have is left out, and so is mending what is whole.
func (v *Voyage) Fitted(o content.Outcome, bot *Bot) content.Outcome {
	if o.Module != ship.Empty {
		if _, fits := WithModule(&v.Ship.Hull.Design, o.Module); !fits {
			o.Module, o.Salvage = ship.Empty, o.Salvage+o.Module.Price()
		}
	}
	if o.Recruit.Given && !v.HasBerth() && !o.Lose {
		o.Recruit, o.Salvage = crew.Choice[ship.Role]{}, o.Salvage+setting().Prices.Bot
	}
	if o.Trait != "" && !bot.CanGain(setting().Trait(o.Trait)) {
		o.Trait = ""
	}
	o.Hull, o.Mend = min(o.Hull, 100-v.Ship.HullLeft()), o.Mend && len(v.Ship.Slagged) > 0
	o.Chart = o.Chart && slices.ContainsFunc(v.Map, v.hides)
	return o
}

// noteNoRoom says why salvage has come in place of what an outcome tells of.
func (v *Voyage) noteNoRoom(told, fitted *content.Outcome) {
	if told.Module != fitted.Module {
		v.note(Quirk, lang.P("voyage.change.no-place").With("kind", told.Module.Phrase()))
	}
	if told.Recruit != fitted.Recruit {
		v.note(Quirk, lang.P("voyage.change.no-berth"))
	}
}

func (v *Voyage) befall(o *content.Outcome, name string, rolls *dice.Stream) {
	v.changeSalvage(o.Salvage)
	v.changeHull(o.Hull)
	v.changeLead(o.Lead)
	if o.Mend {
		v.mendModules()
	}
	if o.Slag {
		v.slag(pick(rolls, v.Ship.Hull.Modules).ID)
	}
	if o.Module != ship.Empty {
		design, _ := WithModule(&v.Ship.Hull.Design, o.Module)
		v.rebuild(&design)
	}
	v.befallBot(o, v.Bot(name))
	if o.Recruit.Given {
		bot := v.newBot(o.Recruit.Value)
		v.enlist(bot)
		v.noteJoined(&bot)
	}
	if o.Escort != "" {
		v.Prizes = append(v.Prizes, Vessel{Name: v.freeName(rolls), Hull: ship.Class(o.Escort)})
	}
	if o.Chart {
		v.Charted = true
		v.note(Gain, lang.P("voyage.change.chart"))
	}
	if o.Fight != "" {
		v.Fight = v.fightAt(v.Here(), o.Fight)
	}
	if o.Later != "" {
		v.Due = append(v.Due, Meeting{o.Later, name})
	}
}

func (v *Voyage) befallBot(o *content.Outcome, bot *Bot) {
	if o.Practice > 0 && !v.practise(bot, bot.Role, o.Practice) {
		v.noteBot(Gain, bot.Name, lang.P("voyage.change.practice", "bot", bot.Name, "n", signed(o.Practice)))
	}
	if o.Trait != "" {
		v.gainTrait(bot, Trait{o.Trait, v.Here().Name})
	}
	if o.Lose {
		v.lose(bot.Name, lang.P("voyage.record.lost-event", "place", v.Here().Name).With("event", v.Last().Title))
	}
}

func (v *Voyage) noteJoined(bot *Bot) {
	v.noteBot(Gain, bot.Name, lang.P("voyage.change.joined", "bot", bot.Name).With("role", bot.Role.Phrase()))
}

func (v *Voyage) slag(id ship.ModuleID) {
	if !slices.Contains(v.Ship.Slagged, id) {
		v.Ship.Slagged = append(v.Ship.Slagged, id)
		v.note(Loss, lang.P("voyage.change.slagged").With("module", v.Ship.Hull.Modules[id].Phrase()))
	}
}

// Foretell lists what a fitted outcome would do, for showing beside its odds. A sequel stays a surprise.
func Foretell(o *content.Outcome, bot string) (changes []Change) {
	tell := func(happens bool, tone Tone, what lang.Phrase) {
		if happens {
			changes = append(changes, Change{Tone: tone, What: what})
		}
	}
	number := func(key string, n int) {
		tell(n != 0, toneOf(n), lang.P("voyage.change."+key, "n", signed(n), "bot", bot))
	}
	tell(o.Lose, Loss, lang.P("voyage.change.lost", "bot", bot))
	tell(o.Fight != "", Loss, lang.P("voyage.odds.fight"))
	number("salvage", o.Salvage)
	number("hull", o.Hull)
	number("lead", o.Lead)
	number("practice", o.Practice)
	tell(o.Slag, Loss, lang.P("voyage.odds.slag"))
	tell(o.Mend, Gain, lang.P("voyage.odds.mend"))
	tell(o.Module != ship.Empty, Gain, lang.P("voyage.change.fitted").With("kind", o.Module.Phrase()))
	tell(o.Recruit.Given, Gain, lang.P("voyage.odds.recruit").With("role", o.Recruit.Value.Phrase()))
	tell(o.Escort != "", Gain, lang.P("voyage.odds.escort"))
	tell(o.Chart, Gain, lang.P("voyage.change.chart"))
	tell(o.Trait != "", Quirk, lang.P("voyage.odds.trait", "bot", bot).With("trait", Trait{Name: o.Trait}.Phrase()))
	tell(o.Later != "", Quirk, lang.P("voyage.odds.later"))
	return changes
}
