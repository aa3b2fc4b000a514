package crew

import "github.com/allhands/allhands/ship"

// The bounds of what a Character adds to a roll.
const (
	LeastSkill = -3
	MostSkill  = 6
)

// Character is what sets a bot apart from others of its role. It does not change in a battle.
type Character struct {
	// Skill is added to the rolls for its own role's work.
	Skill int `json:"skill,omitzero"`
	// Sidelines is, by role, what is added to the rolls for the others' work.
	Sidelines [ship.Roles]int `json:"sidelines,omitzero"`
	Traits    []Trait         `json:"traits,omitempty"`
	// Look picks the trim that it is known by, or is 0 for none. No rule reads it.
	Look int `json:"look,omitzero"`
}

// Trait changes what a bot wants. Where that changes its choice, its [Reason] names the trait.
type Trait struct {
	// Name is the trait's name in text keys, and Since what the bot got it from, such as an enemy's name.
	Name  string `json:"name"`
	Since string `json:"since,omitzero"`
	// Worth raises or lowers the worth of some jobs, in percent: -100 means never.
	Worth map[Action]int `json:"worth,omitempty"`
	// Roaming does the same for any job that needs a walk, and Heat for any in a burning module.
	Roaming int `json:"roaming,omitzero"`
	Heat    int `json:"heat,omitzero"`
	// Caution raises or lowers the chance, in percent, below which the bot does not try a job.
	Caution int `json:"caution,omitzero"`
}
