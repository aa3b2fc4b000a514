package campaign

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/ship"
)

// MaxTraits is how many traits a bot can have. With more, none would stand out.
const MaxTraits = 2

// Bot is one of the crew, with its service record.
type Bot struct {
	Name string    `json:"name"`
	Role ship.Role `json:"role"`
	Look int       `json:"look"`
	// Practice is what it has gained at each role's work.
	Practice [ship.Roles]int `json:"practice"`
	Traits   []Trait         `json:"traits,omitempty"`
	Battles  int             `json:"battles,omitzero"`
	// Deeds adds up what it did and suffered in all of them.
	Deeds map[content.Deed]int `json:"deeds,omitempty"`
	// Record tells of its life. For a bot that is lost, the last line says how.
	Record []lang.Phrase `json:"record,omitempty"`
}

// Trait is one of the content's traits, and the ship or place that a bot has it from.
type Trait struct {
	Name  string `json:"name"`
	Since string `json:"since"`
}

// Phrase names the trait.
func (t Trait) Phrase() lang.Phrase { return lang.P("trait." + t.Name) }

// Reason says what the trait does to a bot.
func (t Trait) Reason(bot string) lang.Phrase {
	return lang.P("trait."+t.Name+".reason", "bot", bot, "since", t.Since)
}

// Skill returns what the bot's practice adds to its rolls for a role's work.
func (b *Bot) Skill(role ship.Role) (skill int) {
	for _, needed := range setting().Practice {
		if b.Practice[role] >= needed {
			skill++
		}
	}
	return skill
}

// Has reports whether the bot has a trait.
func (b *Bot) Has(trait string) bool {
	return slices.ContainsFunc(b.Traits, func(t Trait) bool { return t.Name == trait })
}

// CanGain reports whether a trait would fit in with the bot's role and its other traits.
func (b *Bot) CanGain(trait *content.Trait) bool {
	clashes := func(t Trait) bool {
		return t.Name == trait.Name || t.Name == trait.Opposite || setting().Trait(t.Name).Opposite == trait.Name
	}
	suits := len(trait.Roles) == 0 || slices.Contains(trait.Roles, b.Role)
	return suits && len(b.Traits) < MaxTraits && !slices.ContainsFunc(b.Traits, clashes)
}

func (b *Bot) recruit() battle.Recruit {
	character := &crew.Character{Skill: b.Skill(b.Role), Look: b.Look}
	for role := range ship.Roles {
		if role != b.Role {
			character.Sidelines[role] = b.Skill(role)
		}
	}
	for _, t := range b.Traits {
		trait := setting().Trait(t.Name).Trait
		trait.Since = t.Since
		character.Traits = append(character.Traits, trait)
	}
	return battle.Recruit{Name: b.Name, Role: b.Role, Character: character}
}

// Bot returns the living bot with a name, or nil.
func (v *Voyage) Bot(name string) *Bot {
	if i := slices.IndexFunc(v.Crew, func(b Bot) bool { return b.Name == name }); i >= 0 {
		return &v.Crew[i]
	}
	return nil
}

// Roster returns the number of bots of each role.
func (v *Voyage) Roster() (roster [ship.Roles]int) {
	for i := range v.Crew {
		roster[v.Crew[i].Role]++
	}
	return roster
}

// crewSkill adds up each bot's skill at its own work.
func (v *Voyage) crewSkill() (skill int) {
	for i := range v.Crew {
		skill += v.Crew[i].Skill(v.Crew[i].Role)
	}
	return skill
}

// HasBerth reports whether the Life Supports can carry one more bot.
func (v *Voyage) HasBerth() bool { return len(v.Crew) < v.Ship.Hull.Design.Berths() }

// newBot returns a bot with a name and a look that no other of the voyage has had.
func (v *Voyage) newBot(role ship.Role) Bot {
	names, first := battle.BotNames(v.Seed), dice.New(v.Seed, 0, 0, int(forLook))
	taken := func(b Bot) bool { return b.Name == names[v.Named%len(names)] }
	for v.Named < len(names) && slices.ContainsFunc(slices.Concat(v.Crew, v.Fallen), taken) { // renamed in the file
		v.Named++
	}
	bot := Bot{Name: names[v.Named%len(names)], Role: role, Look: 1 + first.IntN(1000) + v.Named}
	v.Named++
	return bot
}
