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

// adopt returns a list's own copy of an item, which it adds if there is none.
func adopt[T any](list *[]*T, item *T, same func(*T) bool) *T {
	if i := slices.IndexFunc(*list, same); i >= 0 {
		return (*list)[i]
	}
	*list = append(*list, item)
	return item
}

func (s *stock) addHull(hull *ship.Hull) *ship.Hull {
	return adopt(&s.hulls, hull, func(other *ship.Hull) bool { return other.Design == hull.Design })
}

// addDoctrine returns the newer doctrine if its file was edited.
func (s *stock) addDoctrine(d *doctrine.Doctrine) *doctrine.Doctrine {
	return adopt(&s.doctrines, d, func(other *doctrine.Doctrine) bool {
		return other.Name == d.Name && (other.Text.Name == d.Text.Name || other.Text.Content == d.Text.Content)
	})
}

func (s *stock) addRules(rules *ship.Rules) *ship.Rules {
	return adopt(&s.rules, rules, func(other *ship.Rules) bool { return *other == *rules })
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
