package setup

import (
	"cmp"

	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

const (
	choicesFile    = "battle/setup.json"
	choicesVersion = 2
)

// choices is the last set-up that was launched, by name. Version 1 had only Hulls, Doctrines and Range.
type choices struct {
	Version int `json:"version"`
	// Hulls has each side's first ship, and Escorts its others.
	Hulls     [team.Sides]string   `json:"hulls"`
	Escorts   [team.Sides][]string `json:"escorts"`
	Doctrines [team.Sides]string   `json:"doctrines"`
	Range     int                  `json:"range"`
	Rules     string               `json:"rules"`
	Terrain   *space.Region        `json:"terrain"`
	Captain   bool                 `json:"captain"`
}

// recall fills in what the match leaves open.
func (s *screen) recall() {
	m, last := &s.match, choices{Version: choicesVersion, Range: battle.DefaultRange}
	s.app.Report(store.Load(s.app.Store, choicesFile, choicesVersion, &last))
	if m.Rules == nil {
		m.UseRules(cmp.Or(ship.RuleSet(last.Rules), ship.StandardRules()))
		m.Region = *cmp.Or(last.Terrain, &m.Region)
	}
	m.Range = min(max(cmp.Or(m.Range, last.Range), battle.MinRange), battle.MaxRange)
	s.restock()
	if len(m.Ships) > 0 {
		return
	}
	m.Ships, m.Captain = []battle.Entry{{Team: team.Left}, {Team: team.Right}}, m.Captain || last.Captain
	for side := range team.Sides {
		m.Doctrines[side] = cmp.Or(m.Doctrines[side], s.stock.doctrineNamed(last.Doctrines[side]))
	}
	for side := range team.Sides {
		fleet := []*ship.Hull{cmp.Or(s.stock.hullNamed(last.Hulls[side]), ship.Class("frigate"))}
		for _, name := range last.Escorts[side] {
			if hull := s.stock.hullNamed(name); hull != nil && len(fleet) < battle.MaxFleet {
				fleet = append(fleet, hull)
			}
		}
		m.SetFleet(side, fleet...)
	}
}

func (s *screen) memorise() {
	m := s.match
	last := choices{Version: choicesVersion, Range: m.Range, Rules: m.Rules.Name, Terrain: &m.Region, Captain: m.Captain}
	for side := range team.Sides {
		names := m.HullNames(side)
		last.Hulls[side], last.Escorts[side], last.Doctrines[side] = names[0], names[1:], m.Doctrine(side).Name
	}
	s.app.Report(store.Save(s.app.Store, choicesFile, last))
}
