// Package content is what voyages are made of: the setting with its numbers, and the events, enemies and traits.
// All of it is data, in assets/voyage and assets/events, and [Load] refuses whatever could not be played or told.
package content

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/allhands/allhands/assets"
)

// Content never changes once it is loaded.
type Content struct {
	Setting
	Events  []*Event
	Enemies []*Enemy
	Traits  []*Trait
}

// Builtin returns the content that comes with the game, which the tests load.
var Builtin = sync.OnceValue(func() *Content {
	c, err := Load(assets.Files)
	if err != nil {
		panic(err)
	}
	return c
})

// Load reads and checks the content. An error names the file, the line and the mistake.
func Load(files fs.FS) (*Content, error) {
	c, l := &Content{}, &loader{files: files}
	var traits traitFile
	var enemies enemyFile
	traitChecks := read(l, "voyage/traits.json", &traits)
	enemyChecks := read(l, "voyage/enemies.json", &enemies)
	settingChecks := read(l, "voyage/setting.json", &c.Setting)
	c.Traits, c.Enemies = traits.Traits, enemies.Enemies

	names, _ := fs.Glob(files, "events/*.json") // only a bad pattern is an error
	var eventChecks []checker
	for _, name := range names {
		event := &Event{ID: strings.TrimSuffix(path.Base(name), ".json")}
		c.Events, eventChecks = append(c.Events, event), append(eventChecks, read(l, name, event))
	}
	if l.err != nil {
		return nil, l.err
	}

	for i, trait := range c.Traits {
		trait.check(traitChecks.in("traits", i), c)
	}
	for i, enemy := range c.Enemies {
		enemy.check(enemyChecks.in("enemies", i), c)
	}
	for i, event := range c.Events {
		event.check(eventChecks[i], c)
	}
	c.check(settingChecks, c)
	if l.err != nil {
		return nil, l.err
	}
	return c, nil
}

// Event returns the event with an ID, or nil.
func (c *Content) Event(id string) *Event {
	return find(c.Events, func(e *Event) bool { return e.ID == id })
}

// Enemy returns the enemy with an ID, or nil.
func (c *Content) Enemy(id string) *Enemy {
	return find(c.Enemies, func(e *Enemy) bool { return e.ID == id })
}

// Trait returns the trait with a name, or nil.
func (c *Content) Trait(name string) *Trait {
	return find(c.Traits, func(t *Trait) bool { return t.Name == name })
}

// Start returns the starting ship with a hull's name, or nil.
func (c *Content) Start(hull string) *Start {
	return find(c.Starts, func(s *Start) bool { return s.Hull == hull })
}

// Patrols returns the enemies that lie in wait on the map of a sector, counted from 0.
func (c *Content) Patrols(sector int) []*Enemy {
	return slices.DeleteFunc(slices.Clone(c.Enemies), func(e *Enemy) bool { return e.Sector != sector+1 })
}

// Openers returns the events that can be met in a sector, counted from 0, without an earlier one leading to them.
func (c *Content) Openers(sector int) []*Event {
	return slices.DeleteFunc(slices.Clone(c.Events), func(e *Event) bool {
		return e.Sequel || len(e.Sectors) > 0 && !slices.Contains(e.Sectors, sector+1)
	})
}

func find[T any](all []*T, matches func(*T) bool) *T {
	if i := slices.IndexFunc(all, matches); i >= 0 {
		return all[i]
	}
	return nil
}
