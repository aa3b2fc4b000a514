package campaign

import (
	"slices"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/ship"
)

// fewestToRisk is the smallest crew of which an event may take one.
const fewestToRisk = 4

// Meeting is an event, and the bot whom it is about.
type Meeting struct {
	Event string `json:"event"`
	Bot   string `json:"bot"`
}

// meet draws the event of a stop. A sequel comes first, but not straight after the event that it follows.
func (v *Voyage) meet() *Meeting {
	rolls := v.rolls(forEvent, 0)
	var m Meeting
	if len(v.Due) > 0 && (len(v.Due) > 1 || v.Last().Kind != EventEntry) {
		m, v.Due = v.Due[0], v.Due[1:]
	} else {
		events := shuffled(rolls, v.unmet())
		promised := slices.IndexFunc(events, func(e *content.Event) bool { return e.Picture == v.Here().Sign })
		m.Event = events[max(promised, 0)].ID
	}
	v.Met = append(v.Met, m.Event)
	if v.Bot(m.Bot) == nil {
		role, bots := setting().Event(m.Event).Role, shuffled(rolls, v.Crew)
		suited := slices.IndexFunc(bots, func(b Bot) bool { return b.Role == role.Or(b.Role) })
		m.Bot = bots[max(suited, 0)].Name
	}
	return &m
}

// unmet returns the events that the present sector can still bring.
func (v *Voyage) unmet() []*content.Event {
	met := func(e *content.Event) bool { return slices.Contains(v.Met, e.ID) }
	return slices.DeleteFunc(setting().Openers(v.Sector), met)
}

// Event returns the event that waits for an answer.
func (v *Voyage) Event() *content.Event { return setting().Event(v.Meeting.Event) }

// Tell returns one of that event's texts, about a bot.
func (v *Voyage) Tell(key, bot string) lang.Phrase {
	return lang.P(key, "bot", bot, "ship", v.Ship.Name)
}

// Actor returns the bot who would carry a choice out, or nil if the ship lacks what the choice needs.
func (v *Voyage) Actor(choice *content.Choice) *Bot {
	needs := choice.Needs
	if needs.Module != ship.Empty && v.Ship.State().Working(needs.Module) == 0 {
		return nil
	}
	able := func(b Bot) bool {
		skilled := !needs.Skilled.Given || b.Role == needs.Skilled.Value && b.Skill(b.Role) > 0
		return skilled && (needs.Trait == "" || b.Has(needs.Trait)) && (!needs.Escort || len(v.Escorts) > 0)
	}
	if own := v.Bot(v.Meeting.Bot); able(*own) {
		return own
	}
	if i := slices.IndexFunc(v.Crew, able); i >= 0 {
		return &v.Crew[i]
	}
	return nil
}

func (v *Voyage) choices() (offers []Offer) {
	for i := range v.Event().Choices {
		choice := &v.Event().Choices[i]
		o := offer(Choose, i, choice.Price).closedIf(choice.Deadly() && len(v.Crew) < fewestToRisk, "few-bots")
		if v.Actor(choice) == nil {
			o.Closed = lang.P("voyage.closed.needs").With("what", Needed(choice.Needs))
		}
		offers = append(offers, o)
	}
	return offers
}

// Needed names what a further choice needs.
func Needed(needs content.Needs) lang.Phrase {
	switch {
	case needs.Escort:
		return lang.P("voyage.needs.escort")
	case needs.Skilled.Given:
		return lang.P("voyage.needs.skill").With("role", needs.Skilled.Value.Phrase())
	case needs.Trait != "":
		return lang.P("voyage.needs.trait").With("trait", Trait{Name: needs.Trait}.Phrase())
	}
	return needs.Module.Phrase()
}

func (v *Voyage) choose(index int) {
	event, before := v.Event(), v.worth()
	choice, rolls := &event.Choices[index], v.rolls(forOutcome, index)
	bot, outcome := v.Actor(choice).Name, 0
	for roll := rolls.IntN(100); roll >= choice.Outcomes[outcome].Chance; outcome++ {
		roll -= choice.Outcomes[outcome].Chance
	}
	entry := v.begin(EventEntry, v.Tell(event.Key("title"), bot))
	entry.Source, entry.Choice = event.ID, v.Tell(event.Key(choice.ID), bot)
	entry.Text = v.Tell(event.OutcomeKey(index, outcome), bot)
	fitted := v.Fitted(choice.Outcomes[outcome], v.Bot(bot))
	v.noteNoRoom(&choice.Outcomes[outcome], &fitted)
	fitted.Salvage -= choice.Price
	v.befall(&fitted, bot, rolls)
	entry.Swing = v.worth() - before
	v.Meeting, v.Stage = nil, Reporting
}
