package crew

import (
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// Place is where a bot is: on which ship, and where on its deck.
type Place struct {
	Ship ecs.ID      `json:"ship"`
	At   ship.Square `json:"at"`
}

// Bot is one of a crew.
type Bot struct {
	ecs.Entity
	Name string    `json:"name"`
	Role ship.Role `json:"role"`
	Team team.Side `json:"team"`
	// Home is the ship to whose crew it belongs.
	Home ecs.ID `json:"home"`
	// Character is nil for a bot like any other.
	Character *Character `json:"-"`
	Place

	State  State  `json:"state"`
	Job    Job    `json:"job"`
	Need   Need   `json:"need,omitzero"`
	Reason Reason `json:"reason,omitzero"`
	// Errand is what the player has sent the bot to do, if anything.
	Errand Choice[Errand] `json:"errand,omitzero"`
	// Wounds counts the blows that it has taken in fights since it was last mended, and Breaks how often it broke.
	Wounds int `json:"wounds,omitzero"`
	Breaks int `json:"breaks,omitzero"`
}

// Away reports whether the bot is a boarder: on another ship than its own.
func (b *Bot) Away() bool { return b.Ship != b.Home }

// Route returns the squares that the bot has yet to walk on the hull that it is aboard.
func (b *Bot) Route(hull *ship.Hull) []ship.Square { return hull.Route(b.At, b.Job.At) }

// Take gives the bot the job of a decision. It reports whether the bot sets out for a new place.
func (b *Bot) Take(d *Decision) (setsOut bool) {
	setsOut = d.Job.At != b.At && d.Job.At != b.Job.At
	b.Job, b.Need, b.Reason = d.Job, d.Need, d.Reason
	return setsOut
}

// Arrive puts the bot on another deck, where it has yet to find a job.
func (b *Bot) Arrive(place Place) {
	b.Place = place
	b.dropJob()
	b.Reason.Cause = NothingToDo
	b.Tell(Teleported)
}

// dropJob lets go of the bot's claim and its wish for power.
func (b *Bot) dropJob() {
	b.Job, b.Need, b.Reason = Job{At: b.At}, Need{}, Reason{}
}
