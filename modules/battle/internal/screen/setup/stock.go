package setup

import (
	"cmp"
	"slices"

	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

const (
	choicesFile    = "battle/setup.json"
	choicesVersion = 1
)

// stock is what there is to choose from.
type stock struct {
	hulls     []*ship.Hull
	doctrines []*doctrine.Doctrine
}

// choices is the last set-up that was launched, by name.
type choices struct {
	Version   int                `json:"version"`
	Hulls     [team.Sides]string `json:"hulls"`
	Doctrines [team.Sides]string `json:"doctrines"`
	Range     int                `json:"range"`
}

// restock reads the library again. What was chosen stays chosen, even if it is in no folder.
func (s *screen) restock() {
	hulls, badHulls := scenario.Hulls(s.app.Store)
	doctrines, badDoctrines := scenario.Doctrines(s.app.Store)
	for _, err := range slices.Concat(badHulls, badDoctrines) {
		s.app.Report(err)
	}
	s.stock = stock{hulls, doctrines}
	s.match.Ships = slices.Clone(s.match.Ships)
	for i, e := range s.match.Ships {
		s.match.Ships[i].Hull = s.stock.addHull(e.Hull)
		if d := s.match.Doctrines[i]; d != nil {
			s.match.Doctrines[i] = s.stock.addDoctrine(d)
		}
	}
}

// addHull returns the stock's own copy of a hull.
func (s *stock) addHull(hull *ship.Hull) *ship.Hull {
	if i := slices.IndexFunc(s.hulls, func(h *ship.Hull) bool { return h.Design == hull.Design }); i >= 0 {
		return s.hulls[i]
	}
	s.hulls = append(s.hulls, hull)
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
		s.match.SetHull(team.Left, s.stock.addHull(hull))
	}
}

// recall fills in what the match leaves open.
func (s *screen) recall() {
	last := choices{Version: choicesVersion, Range: battle.DefaultRange}
	s.app.Report(store.Load(s.app.Store, choicesFile, choicesVersion, &last))
	if s.match.Rules == nil {
		s.match.UseRules(ship.StandardRules())
	}
	s.match.Range = min(max(cmp.Or(s.match.Range, last.Range), battle.MinRange), battle.MaxRange)
	s.restock()
	if len(s.match.Ships) > 0 {
		return
	}
	for side := range team.Sides {
		hull, d := ship.Class("frigate"), doctrine.Standard()
		if i := slices.IndexFunc(s.stock.hulls, func(h *ship.Hull) bool { return h.Design.Name == last.Hulls[side] }); i >= 0 {
			hull = s.stock.hulls[i]
		}
		if i := slices.IndexFunc(s.stock.doctrines, func(d *doctrine.Doctrine) bool { return d.Name == last.Doctrines[side] }); i >= 0 {
			d = s.stock.doctrines[i]
		}
		s.match.Ships = append(s.match.Ships, battle.Entry{Team: side, Hull: hull})
		s.match.Doctrines[side] = cmp.Or(s.match.Doctrines[side], d)
	}
}

func (s *screen) memorise() {
	last := choices{Version: choicesVersion, Range: s.match.Range}
	for side := range team.Sides {
		last.Hulls[side], last.Doctrines[side] = s.match.Hull(side).Design.Name, s.match.Doctrine(side).Name
	}
	s.app.Report(store.Save(s.app.Store, choicesFile, last))
}
