// Package ecs is a plain entity-component loop: entities live in typed slices
// that are walked by index, and a step of the game is a list of small systems
// run in order. Nothing here uses maps or reflection, so a world is cheap to
// copy and plays the same everywhere.
package ecs

import "slices"

// ID tells one entity from all others in its world. Zero is no entity.
type ID int

// Entity gives an identity to the component struct that embeds it.
type Entity struct {
	ID ID `json:"id"`
}

func (e Entity) identity() ID { return e.ID }

// Component is any struct that embeds an Entity.
type Component interface{ identity() ID }

// Store holds the entities of one kind, in the order in which they were added.
type Store[T Component] []T

// Find returns the entity with the given ID, or nil. The pointer is good until
// the store next grows or shrinks.
func (s Store[T]) Find(id ID) *T {
	for i := range s {
		if s[i].identity() == id {
			return &s[i]
		}
	}
	return nil
}

// Add appends an entity, whose ID must not be in use.
func (s *Store[T]) Add(entity T) { *s = append(*s, entity) }

// Remove deletes the entity with the given ID, if any, and keeps the order of the rest.
func (s *Store[T]) Remove(id ID) {
	*s = slices.DeleteFunc(*s, func(entity T) bool { return entity.identity() == id })
}

// Clone returns a store that shares no entity with s. An empty store clones to nil.
func (s Store[T]) Clone() Store[T] { return append(Store[T](nil), s...) }

// System is one small part of a step: it reads and changes the world W.
type System[W any] func(W)

// Schedule lists the systems of a step in the order in which they run.
type Schedule[W any] []System[W]

// Run applies the systems to world in order. It asks stop after each one, and
// skips the rest once the answer is true.
func (s Schedule[W]) Run(world W, stop func(W) bool) {
	for _, system := range s {
		system(world)
		if stop(world) {
			return
		}
	}
}
