package campaign

import (
	"slices"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/ship"
)

const (
	// mostPractice is what one battle can give, so that busy roles do not race ahead.
	mostPractice = 10
	// rarePractice is what one success gives a gunner, or a bot at another role's work: they have few.
	rarePractice = 3
	// mostNewTraits is how many the crew can earn in one battle, and traitChance the chance of each, in percent.
	mostNewTraits = 2
	traitChance   = 40
)

// enlist adds a bot to the crew, behind the others of its role.
func (v *Voyage) enlist(bot Bot) {
	bot.Record = append(bot.Record, lang.P("voyage.record.joined", "place", v.Here().Name))
	v.Crew = append(v.Crew, bot)
	slices.SortStableFunc(v.Crew, func(a, b Bot) int { return int(a.Role - b.Role) })
}

// lose moves a bot to the fallen, for good.
func (v *Voyage) lose(name string, how lang.Phrase) {
	bot := *v.Bot(name)
	bot.Record = append(bot.Record, how)
	v.Fallen = append(v.Fallen, bot)
	v.Crew = slices.DeleteFunc(v.Crew, func(b Bot) bool { return b.Name == name })
	v.noteBot(Loss, name, lang.P("voyage.change.lost", "bot", name))
}

// practise reports whether the bot has gained skill by it.
func (v *Voyage) practise(bot *Bot, role ship.Role, practice int) bool {
	before := bot.Skill(role)
	bot.Practice[role] += practice
	skill := lang.N(bot.Skill(role))
	if bot.Skill(role) == before {
		return false
	}
	learnt := lang.P("voyage.record.skill", "skill", skill, "place", v.Here().Name).With("role", role.Phrase())
	bot.Record = append(bot.Record, learnt)
	news := lang.P("voyage.change.skill", "bot", bot.Name, "skill", skill).With("role", role.Phrase())
	v.noteBot(Gain, bot.Name, news)
	return true
}

func (v *Voyage) gainTrait(bot *Bot, trait Trait) {
	bot.Traits = append(bot.Traits, trait)
	bot.Record = append(bot.Record, lang.P("voyage.record.trait", "place", v.Here().Name).With("trait", trait.Phrase()))
	gained := lang.P("voyage.change.trait").With("trait", trait.Phrase()).With("reason", trait.Reason(bot.Name))
	v.noteBot(Quirk, bot.Name, gained)
}

// remember adds a battle against a ship to the records of all who began it.
func (v *Voyage) remember(t *Tally, enemy string) {
	for i := range v.Crew {
		bot, deeds := &v.Crew[i], &t.bots[i].deeds
		bot.Battles++
		if bot.Deeds == nil {
			bot.Deeds = map[content.Deed]int{}
		}
		for deed := range content.Crashed {
			if deeds[deed] > 0 {
				bot.Deeds[deed] += deeds[deed]
			}
		}
		if by := t.bots[i].revivedBy; by != "" {
			bot.Record = append(bot.Record, lang.P("voyage.record.revived", "ship", enemy, "bot", by))
		}
	}
}

// learn gives the bots who are left their practice, and a few of them a trait.
func (v *Voyage) learn(t *Tally, enemy string) {
	type chance struct {
		bot   *Bot
		trait *content.Trait
	}
	var chances []chance
	for i := range t.bots {
		tally, bot := &t.bots[i], v.Bot(t.bots[i].name)
		if bot == nil {
			continue
		}
		for role, successes := range tally.successes {
			if ship.Role(role) != bot.Role || bot.Role == ship.Security {
				successes *= rarePractice
			}
			v.practise(bot, ship.Role(role), min(successes, mostPractice))
		}
		for _, trait := range setting().Traits {
			if tally.deeds[trait.After]+t.shared[trait.After] >= trait.Times {
				chances = append(chances, chance{bot, trait})
			}
		}
	}
	rolls, changed := v.rolls(forTraits, v.Battles()), map[*Bot]bool{}
	for _, c := range shuffled(rolls, chances) {
		// A trait tells one bot from the rest, so no two share one.
		taken := slices.ContainsFunc(v.Crew, func(b Bot) bool { return b.Has(c.trait.Name) })
		room := len(changed) < mostNewTraits && !changed[c.bot]
		if room && !taken && c.bot.CanGain(c.trait) && rolls.IntN(100) < traitChance {
			v.gainTrait(c.bot, Trait{c.trait.Name, enemy})
			changed[c.bot] = true
		}
	}
}
