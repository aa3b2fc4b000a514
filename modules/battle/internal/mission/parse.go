package mission

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// defaultRadius is that of a beacon whose file gives none.
const defaultRadius = 2

// Parse reads a scenario file. Hulls, doctrines and rule sets that it names as files are
// looked for in a folder, unless that is empty. An error is a *textfile.Problem.
func Parse(text *textfile.Text, folder string) (*Mission, error) {
	if len(text.Content) > maxBytes {
		return nil, text.At(maxBytes, lang.P("scenario.too-large", "max", lang.N(maxBytes>>10)))
	}
	var f file
	if err := cmp.Or(text.CheckVersion(fileVersion), textfile.Unmarshal(text, &f)); err != nil {
		return nil, err
	}
	r := &reader{text: text, folder: folder}
	m := &Mission{
		Title:    r.words(f.Title, maxTitle, "/title"),
		Briefing: r.words(f.Briefing, maxText, "/briefing"),
		Hint:     r.words(f.Hint, maxText, "/hint"),
	}
	r.need(strings.TrimSpace(m.Title.In(lang.English)) != "", "/title", "scenario.missing", "key", "title")
	r.readSpace(&f, &m.match.Scenario)
	r.readShips(&f, m)
	for i, o := range atMost(r, f.Objectives, battle.MaxObjectives, "/objectives") {
		m.match.Objectives = append(m.match.Objectives,
			r.objective(&m.match.Scenario, o, fmt.Sprint("/objectives/", i)))
	}
	for i, star := range atMost(r, f.Stars, maxFeats, "/stars") {
		m.Stars = append(m.Stars, r.star(star, fmt.Sprint("/stars/", i)))
	}
	for i, step := range atMost(r, f.Steps, maxSteps, "/steps") {
		m.Steps = append(m.Steps, r.step(step, fmt.Sprint("/steps/", i)))
	}
	r.readFreedoms(&f, m)
	r.try(m)
	if r.problem != nil {
		return nil, r.problem
	}
	return m, nil
}

func (r *reader) readSpace(f *file, s *battle.Scenario) {
	s.Rules, s.Range = ship.StandardRules(), given(f.Range).Or(battle.DefaultRange)
	if f.Rules != nil {
		s.Rules = cmp.Or(ruleSets.read(r, f.Rules, "/rules"), s.Rules)
	}
	if f.Terrain != "" {
		r.word(f.Terrain, &s.Region, "/terrain")
	}
	for i, b := range atMost(r, f.Bodies, battle.MaxBodies, "/bodies") {
		path := fmt.Sprint("/bodies/", i)
		body := space.Body{Hex: r.hex(b.At, path+"/at"), Radius: b.Radius}
		r.word(b.Kind, &body.Matter, path+"/kind")
		s.Bodies = append(s.Bodies, body)
	}
}

func (r *reader) objective(s *battle.Scenario, entry objectiveEntry, path string) crew.Objective {
	o := crew.Objective{Phases: entry.Phases}
	r.word(entry.Task, &o.Task, path+"/task")
	if entry.Ship != "" {
		o.Ship = r.shipNamed(s, entry.Ship, path+"/ship")
		r.need(o.Task != crew.Survive, path+"/ship", "scenario.unused", "key", "ship")
	}
	if o.Task == crew.Hold || o.Task == crew.Reach || o.Task == crew.Escort && entry.At != nil {
		o.Place, o.Radius = r.hex(entry.At, path+"/at"), given(entry.Radius).Or(defaultRadius)
		r.between(o.Radius, 1, battle.MaxRadius, path+"/radius")
	} else {
		r.need(entry.At == nil, path+"/at", "scenario.unused", "key", "at")
		r.need(entry.Radius == nil, path+"/radius", "scenario.unused", "key", "radius")
	}
	return o
}

// readFreedoms reads what the player may change. Unless the file says, that is all that happens in battle.
func (r *reader) readFreedoms(f *file, m *Mission) {
	for ability := range captain.Abilities {
		m.Limits.Barred[ability] = f.May != nil || ability >= captain.Doctrine
	}
	for i, word := range atMost(r, f.May, int(captain.Abilities), "/may") {
		var ability captain.Ability
		r.word(word, &ability, fmt.Sprint("/may/", i))
		m.Limits.Barred[ability] = false
	}
	if r.problem != nil {
		return
	}
	m.Hulls = []*ship.Hull{m.match.Hull(team.Left)}
	for i, hull := range atMost(r, f.Hulls, maxHulls-1, "/hulls") {
		m.Hulls = append(m.Hulls, r.hull(hull, fmt.Sprint("/hulls/", i)))
	}
}

// try starts the battle, to hear what the rules have against it.
func (r *reader) try(m *Mission) {
	if r.problem != nil {
		return
	}
	_, err := battle.New(m.match.Scenario)
	fault, found := errors.AsType[*battle.Fault](err)
	if !found {
		return
	}
	path := strings.NewReplacer("/start/", "/", "/start", "/at", "/place", "/at").Replace(fault.Path)
	if rest, ofShip := strings.CutPrefix(path, "/ships/"); ofShip {
		number, key, _ := strings.Cut(rest, "/")
		i, _ := strconv.Atoi(number)
		path = pathOfShip(&m.match.Scenario, i) + "/" + key
	}
	r.fail(path, fault.What)
}

func given[T comparable](value *T) (choice crew.Choice[T]) {
	if value != nil {
		choice = crew.Choose(*value)
	}
	return choice
}
