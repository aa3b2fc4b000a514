package crew

import (
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/ship/space"
)

// Task is a kind of objective.
type Task int

// The tasks, each with the fields of Objective that it uses.
const (
	Destroy Task = iota // put Ship out of the battle before it can warp out; with no Ship, every enemy
	Disable             // knock out every Engine of Ship, without destroying it
	Capture             // take Ship with boarders
	Escort              // keep Ship alive; with a Radius, until it has come that near to Place
	Hold                // have a ship within Radius of Place, and no enemy there, for so many Phases in all
	Reach               // bring Ship, or with none any ship, within Radius of Place
	Survive             // have a ship left after so many Phases
	// Tasks counts the values above.
	Tasks
)

var taskNames = enum.From(Destroy, "destroy", "disable", "capture", "escort", "hold", "reach", "survive")

// String returns the task's name in files and text keys, such as "escort".
func (t Task) String() string { return taskNames.Of(t) }

// MarshalText writes the name.
func (t Task) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads the name.
func (t *Task) UnmarshalText(text []byte) error { return taskNames.Parse(text, t) }

// Objective is something that the left side must do, and that the right side tries to prevent.
// The left side wins when all its objectives are met, and loses when one has failed.
type Objective struct {
	Task   Task      `json:"task"`
	Ship   ecs.ID    `json:"ship,omitzero"`
	Place  space.Hex `json:"place,omitzero"`
	Radius int       `json:"radius,omitzero"`
	// Phases is, for any task but Hold and Survive, a time limit; 0 is none.
	Phases int `json:"phases,omitzero"`
	// MayQuit leaves the crew free to give it up, and warp out to save their ship.
	MayQuit bool `json:"may_quit,omitzero"`

	// Progress counts the phases held or survived.
	Progress int  `json:"progress,omitzero"`
	Met      bool `json:"met,omitzero"`
	Failed   bool `json:"failed,omitzero"`
}

// Open reports whether the objective is neither met nor failed.
func (o *Objective) Open() bool { return !o.Met && !o.Failed }

// HasPlace reports whether the objective is about a place on the map.
func (o *Objective) HasPlace() bool {
	return o.Task == Hold || o.Task == Reach || o.Task == Escort && o.Radius > 0
}

// Within reports whether a hex lies in the objective's place.
func (o *Objective) Within(hex space.Hex) bool { return o.Place.Distance(hex) <= o.Radius }
