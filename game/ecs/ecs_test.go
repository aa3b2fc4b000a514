package ecs_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/allhands/allhands/game/ecs"
)

type rocket struct {
	ecs.Entity
	Fuel int
}

func Example() {
	type world struct{ rockets ecs.Store[rocket] }
	burn := func(w *world) {
		for i := range w.rockets {
			w.rockets[i].Fuel--
		}
	}
	report := func(w *world) { fmt.Println(w.rockets) }

	w := &world{}
	w.rockets.Add(rocket{ecs.Entity{ID: 7}, 2})
	empty := func(w *world) bool { return w.rockets.Find(7).Fuel == 0 }
	ecs.Schedule[*world]{burn, report, burn, report}.Run(w, empty)
	// Output: [{{7} 1}]
}

func TestRemoveKeepsTheOrderAndLeavesClonesAlone(t *testing.T) {
	var store ecs.Store[rocket]
	for id := range ecs.ID(4) {
		store.Add(rocket{ecs.Entity{ID: id + 1}, 0})
	}
	clone := store.Clone()
	store.Remove(2)
	store.Remove(9)
	if want := (ecs.Store[rocket]{clone[0], clone[2], clone[3]}); !slices.Equal(store, want) || store.Find(2) != nil {
		t.Errorf("store = %v, want %v", store, want)
	}
	if clone.Find(2) == nil {
		t.Error("the clone lost an entity too")
	}
}
