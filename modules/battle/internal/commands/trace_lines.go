package commands

import "github.com/allhands/allhands/game/ecs"

// The lines of a trace. Scripts rely on these keys.

type head struct {
	Type  string `json:"type"`
	Round int    `json:"round"`
	Phase int    `json:"phase"`
	Side  string `json:"side"`
	Ship  ecs.ID `json:"ship,omitzero"`
}

type who struct {
	Bot  string `json:"bot"`
	Role string `json:"role"`
}

type checkLine struct {
	head
	who
	Action     string   `json:"action"`
	Module     string   `json:"module"`
	Markers    int      `json:"markers"`
	OOC        int      `json:"ooc"`
	Difficulty int      `json:"difficulty"`
	Skill      int      `json:"skill"`
	Dice       [2]int   `json:"dice"`
	Rerolls    []string `json:"rerolls"`
	Success    bool     `json:"success"`
	Percent    int      `json:"percent"`
}

type walkLine struct {
	head
	who
	To     string `json:"to"`
	Reason string `json:"reason"`
	Action string `json:"action"`
	From   string `json:"from,omitempty"`
}

type botLine struct {
	head
	who
}

type powerLine struct {
	head
	who
	System string `json:"system"`
}

type blowLine struct {
	head
	Source     string   `json:"source"`
	Face       string   `json:"face,omitempty"`
	Kept       []int    `json:"kept"`
	Dropped    []int    `json:"dropped"`
	Modules    []string `json:"modules"`
	HullDamage int      `json:"hull_damage"`
}

type rollLine struct {
	head
	Dice    [2]int `json:"dice"`
	Need    int    `json:"need"`
	Success bool   `json:"success"`
}

type teleportLine struct {
	head
	who
	From ecs.ID `json:"from"`
	To   ecs.ID `json:"to"`
}

type fateLine struct {
	head
	Fate string `json:"fate"`
}

type faultLine struct {
	head
	Error string `json:"error"`
}

type phaseEndLine struct {
	head
	Helm       int        `json:"helm"`
	Guns       int        `json:"guns"`
	Shields    int        `json:"shields"`
	Scans      int        `json:"scans"`
	Speed      int        `json:"speed"`
	OOC        int        `json:"ooc"`
	HullDamage int        `json:"hull_damage"`
	Range      int        `json:"range"`
	Target     ecs.ID     `json:"target"`
	Q          int        `json:"q"`
	R          int        `json:"r"`
	Heading    int        `json:"heading"`
	Bots       []botState `json:"bots"`
}

type botState struct {
	who
	Side   string `json:"side"`
	State  string `json:"state"`
	X      int    `json:"x"`
	Y      int    `json:"y"`
	Action string `json:"action"`
	Reason string `json:"reason"`
}

type endLine struct {
	head
	Winner string `json:"winner"`
	Ending string `json:"ending"`
	Seed   uint64 `json:"seed"`
}
