package setup

import (
	"cmp"
	"slices"

	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/draw/cutaway"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
)

const (
	choicesFile    = "battle/setup.json"
	choicesVersion = 1
)

// stock is what there is to choose from.
type stock struct {
	plans     []*cutaway.Plan
	doctrines []*doctrine.Doctrine
}

// choices is the last set-up that was launched, by name.
type choices struct {
	Version   int                  `json:"version"`
	Hulls     [battle.Sides]string `json:"hulls"`
	Doctrines [battle.Sides]string `json:"doctrines"`
	Range     int                  `json:"range"`
}

// restock reads the library again. What was chosen stays chosen, even if it is in no folder.
func (s *screen) restock() {
	hulls, badHulls := scenario.Hulls(s.app.Store)
	doctrines, badDoctrines := scenario.Doctrines(s.app.Store)
	for _, err := range slices.Concat(badHulls, badDoctrines) {
		s.app.Report(err)
	}
	s.stock = stock{doctrines: doctrines}
	for _, hull := range hulls {
		s.stock.plans = append(s.stock.plans, cutaway.NewPlan(hull))
	}
	for side := range battle.Sides {
		if hull := s.match.Hulls[side]; hull != nil {
			s.match.Hulls[side] = s.stock.addHull(hull)
		}
		if d := s.match.Doctrines[side]; d != nil {
			s.match.Doctrines[side] = s.stock.addDoctrine(d)
		}
	}
}

// addHull returns the stock's own copy of a hull.
func (s *stock) addHull(hull *ship.Hull) *ship.Hull {
	if i := slices.IndexFunc(s.plans, func(p *cutaway.Plan) bool { return p.Hull.Design == hull.Design }); i >= 0 {
		return s.plans[i].Hull
	}
	s.plans = append(s.plans, cutaway.NewPlan(hull))
	return hull
}

// addDoctrine returns the stock's own copy of a doctrine, which is the newer if its file was edited.
func (s *stock) addDoctrine(d *doctrine.Doctrine) *doctrine.Doctrine {
	same := func(other *doctrine.Doctrine) bool {
		return other.Name == d.Name && (other.Text.Name == d.Text.Name || other.Text.Content == d.Text.Content)
	}
	if i := slices.IndexFunc(s.doctrines, same); i >= 0 {
		return s.doctrines[i]
	}
	s.doctrines = append(s.doctrines, d)
	return d
}

// takeHull makes the hull in a file the left ship.
func (s *screen) takeHull(path string) {
	if hull, err := scenario.FindHull(path); !s.app.Report(err) {
		s.match.Hulls[battle.Left] = s.stock.addHull(hull)
	}
}

// recall fills in what the match leaves open.
func (s *screen) recall() {
	last := choices{Version: choicesVersion, Range: battle.DefaultRange}
	s.app.Report(store.Load(s.app.Store, choicesFile, choicesVersion, &last))
	s.match.Rules = ship.StandardRules()
	s.match.Range = min(max(cmp.Or(s.match.Range, last.Range), battle.MinRange), battle.MaxRange)
	for side := range battle.Sides {
		hull, d := ship.Class("frigate"), doctrine.Standard()
		if i := slices.IndexFunc(s.stock.plans, func(p *cutaway.Plan) bool { return p.Hull.Design.Name == last.Hulls[side] }); i >= 0 {
			hull = s.stock.plans[i].Hull
		}
		if i := slices.IndexFunc(s.stock.doctrines, func(d *doctrine.Doctrine) bool { return d.Name == last.Doctrines[side] }); i >= 0 {
			d = s.stock.doctrines[i]
		}
		s.match.Hulls[side], s.match.Doctrines[side] = cmp.Or(s.match.Hulls[side], hull), cmp.Or(s.match.Doctrines[side], d)
	}
}

func (s *screen) memorise() {
	last := choices{Version: choicesVersion, Range: s.match.Range}
	for side := range battle.Sides {
		last.Hulls[side], last.Doctrines[side] = s.match.Hulls[side].Design.Name, s.match.Doctrine(side).Name
	}
	s.app.Report(store.Save(s.app.Store, choicesFile, last))
}
