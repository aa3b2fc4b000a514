package content

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/ship"
)

// Event is a few lines and a choice. Its texts may name the {{.ship}} and a {{.bot}}.
type Event struct {
	// ID is the name of its file.
	ID      string `json:"-"`
	Version int    `json:"version"`
	// Sectors are where it can be met, from 1; none means anywhere. A Sequel only follows another event.
	Sectors []int   `json:"sectors"`
	Sequel  bool    `json:"sequel"`
	Picture Picture `json:"picture"`
	Hull    string  `json:"hull"`
	// Role is that of the bot whom it is about, if there is such a bot aboard.
	Role    crew.Choice[ship.Role] `json:"role"`
	Choices []Choice               `json:"choices"`
}

// Choice is one answer to an event.
type Choice struct {
	ID string `json:"id"`
	// Price is paid in salvage, whatever comes of it.
	Price    int       `json:"price"`
	Needs    Needs     `json:"needs"`
	Outcomes []Outcome `json:"outcomes"`
}

// Needs are what a ship must have for a further choice. A bot that meets them takes the part of the event's own.
type Needs struct {
	Module ship.Kind `json:"module"`
	Escort bool      `json:"escort"`
	// Skilled is the role of a bot with at least one point of skill.
	Skilled crew.Choice[ship.Role] `json:"skilled"`
	Trait   string                 `json:"trait"`
}

// Outcome is one thing that can come of a choice.
type Outcome struct {
	// Chance is in percent, and so is Hull.
	Chance  int `json:"chance"`
	Salvage int `json:"salvage"`
	Hull    int `json:"hull"`
	Lead    int `json:"lead"`
	// Slag ruins one module, Mend makes all whole, and Module is a new one.
	Slag   bool      `json:"slag"`
	Mend   bool      `json:"mend"`
	Module ship.Kind `json:"module"`
	// Practice, Trait and Lose befall the bot.
	Practice int                    `json:"practice"`
	Trait    string                 `json:"trait"`
	Lose     bool                   `json:"lose"`
	Recruit  crew.Choice[ship.Role] `json:"recruit"`
	// Escort is the class of a ship that offers to join.
	Escort string `json:"escort"`
	// Chart shows the whole sector.
	Chart bool `json:"chart"`
	// Fight is an enemy that attacks now, and Later an event that will follow.
	Fight string `json:"fight"`
	Later string `json:"later"`
}

// Key returns the key of one of the event's texts: "title", "text", a choice's ID, or that and an outcome's number.
func (e *Event) Key(part string) string { return "event." + e.ID + "." + part }

// OutcomeKey returns the key of the text for an outcome of a choice.
func (e *Event) OutcomeKey(choice, outcome int) string {
	return e.Key(e.Choices[choice].ID + "." + lang.N(outcome+1))
}

// Further reports whether only some ships have the choice.
func (c *Choice) Further() bool { return c.Needs != Needs{} }

// Deadly reports whether the choice can cost a bot.
func (c *Choice) Deadly() bool {
	return slices.ContainsFunc(c.Outcomes, func(o Outcome) bool { return o.Lose })
}

func (e *Event) check(c checker, all *Content) {
	const mostChoices = 4
	c.between("choices", len(e.Choices), 2, mostChoices)
	c.at("hull").need(ship.Class(e.Hull) != nil || e.Picture != Ship && e.Picture != Wreck,
		"unknown", "key", "hull", "name", e.Hull)
	for _, sector := range e.Sectors {
		c.between("sectors", sector, 1, Sectors)
	}
	c.told(e.Key("title"), e.Key("text"))
	alwaysOpen := func(choice Choice) bool { return !choice.Further() && choice.Price == 0 && !choice.Deadly() }
	c.at("choices").need(slices.ContainsFunc(e.Choices, alwaysOpen), "dead-end")
	for i := range e.Choices {
		e.checkChoice(c.in("choices", i), i, all)
	}
}

func (e *Event) checkChoice(c checker, index int, all *Content) {
	choice, sum := &e.Choices[index], 0
	c.between("price", choice.Price, 0, 500)
	c.at("needs").known("trait", choice.Needs.Trait, all.Trait(choice.Needs.Trait) != nil)
	c.told(e.Key(choice.ID))
	for i, o := range choice.Outcomes {
		c, later := c.in("outcomes", i), all.Event(o.Later)
		sum += o.Chance
		c.between("chance", o.Chance, 1, 100)
		c.between("hull", o.Hull, -50, 100)
		c.between("lead", o.Lead, -1, 2)
		c.known("trait", o.Trait, all.Trait(o.Trait) != nil)
		c.known("escort", o.Escort, ship.Class(o.Escort) != nil)
		c.known("fight", o.Fight, all.Enemy(o.Fight) != nil)
		c.known("later", o.Later, later != nil && later.Sequel)
		c.told(e.OutcomeKey(index, i))
	}
	c.at("outcomes").need(sum == 100, "chances", "sum", lang.N(sum))
}
