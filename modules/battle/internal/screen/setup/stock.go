package setup

import (
	"slices"

	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/mission"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/screen/missions"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// stock is what there is to choose from.
type stock struct {
	hulls     []*ship.Hull
	doctrines []*doctrine.Doctrine
	rules     []*ship.Rules
}

// restock reads the library again. What was chosen stays chosen, even if it is in no folder.
func (s *screen) restock() {
	hulls, badHulls := scenario.Hulls(s.app.Store)
	doctrines, badDoctrines := scenario.Doctrines(s.app.Store)
	for _, err := range slices.Concat(badHulls, badDoctrines) {
		s.app.Report(err)
	}
	s.stock = stock{hulls: hulls, doctrines: doctrines}
	for _, name := range ship.RuleSetNames {
		s.stock.rules = append(s.stock.rules, ship.RuleSet(name))
	}
	s.match.Rules = s.stock.addRules(s.match.Rules)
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

// addRules returns the stock's own copy of a rule set.
func (s *stock) addRules(rules *ship.Rules) *ship.Rules {
	if i := slices.IndexFunc(s.rules, func(r *ship.Rules) bool { return *r == *rules }); i >= 0 {
		return s.rules[i]
	}
	s.rules = append(s.rules, rules)
	return rules
}

func (s *stock) hullNamed(name string) *ship.Hull {
	if i := slices.IndexFunc(s.hulls, func(h *ship.Hull) bool { return h.Design.Name == name }); i >= 0 {
		return s.hulls[i]
	}
	return nil
}

func (s *stock) doctrineNamed(name string) *doctrine.Doctrine {
	if i := slices.IndexFunc(s.doctrines, func(d *doctrine.Doctrine) bool { return d.Name == name }); i >= 0 {
		return s.doctrines[i]
	}
	return doctrine.Standard()
}

// takeFile opens a scenario that is dropped on the window, and makes a hull the left side's chosen ship.
func (s *screen) takeFile(path string) {
	text, err := store.Small.ReadText(path)
	if err == nil && mission.Resembles(text) {
		if m, err := mission.Load(path); !s.app.Report(err) {
			s.app.Push(missions.Showing(s.app, m))
		}
	} else if hull, err := scenario.FindHull(path); !s.app.Report(err) {
		s.replaceChosen(team.Left, s.stock.addHull(hull))
	}
}
