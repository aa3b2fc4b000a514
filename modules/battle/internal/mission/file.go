package mission

import (
	"encoding/json"

	"github.com/allhands/allhands/ship"
)

// The limits of a scenario file, beside those of a battle.
const (
	fileVersion = 1
	maxBytes    = 256 << 10
	maxTitle    = 40
	maxText     = 700
	maxStepText = 260
	maxSteps    = 20
	maxHulls    = 4
	maxFeats    = MaxStars - 1
	mostPhases  = 10_000
)

// file is the layout of version 1. Words that name something stay strings here, so that a wrong one can be located.
type file struct {
	Version  int   `json:"version"`
	Title    Words `json:"title"`
	Briefing Words `json:"briefing"`
	Hint     Words `json:"hint"`

	Rules   json.RawMessage `json:"rules"`
	Terrain string          `json:"terrain"`
	Range   *int            `json:"range"`
	Bodies  []bodyEntry     `json:"bodies"`
	Left    []shipEntry     `json:"left"`
	Right   []shipEntry     `json:"right"`

	Objectives []objectiveEntry  `json:"objectives"`
	Stars      []starEntry       `json:"stars"`
	May        []string          `json:"may"`
	Hulls      []json.RawMessage `json:"hulls"`
	Steps      []stepEntry       `json:"steps"`
}

type bodyEntry struct {
	Kind   string `json:"kind"`
	At     []int  `json:"at"`
	Radius int    `json:"radius"`
}

type shipEntry struct {
	Name     string          `json:"name"`
	Hull     json.RawMessage `json:"hull"`
	Doctrine json.RawMessage `json:"doctrine"`
	Never    []string        `json:"never"`

	At      []int  `json:"at"`
	Heading string `json:"heading"`
	Speed   *int   `json:"speed"`
	Arrives int    `json:"arrives"`

	Crew       *ship.CrewList `json:"crew"`
	Skill      int            `json:"skill"`
	HullDamage int            `json:"hull_damage"`
	Broken     []string       `json:"broken"`
	Orders     ordersEntry    `json:"orders"`
	Ally       bool           `json:"ally"`
	Vital      bool           `json:"vital"`
}

type ordersEntry struct {
	Target   string `json:"target"`
	Course   []int  `json:"course"`
	Range    *int   `json:"range"`
	Spare    string `json:"spare_power"`
	Flee     *bool  `json:"flee"`
	Board    *bool  `json:"board"`
	HoldFire *bool  `json:"hold_fire"`
	Missiles *bool  `json:"missiles"`
}

type objectiveEntry struct {
	Task   string `json:"task"`
	Ship   string `json:"ship"`
	At     []int  `json:"at"`
	Radius *int   `json:"radius"`
	Phases int    `json:"phases"`
}

type starEntry struct {
	For   string `json:"for"`
	Count int    `json:"count"`
}

type stepEntry struct {
	Say   Words  `json:"say"`
	After int    `json:"after"`
	When  string `json:"when"`
	Until string `json:"until"`
	At    []int  `json:"at"`
}
