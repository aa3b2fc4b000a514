package undo_test

import (
	"fmt"

	"github.com/allhands/allhands/game/undo"
)

func ExampleHistory() {
	history, name := undo.History[string]{Limit: 2}, "a"
	for _, next := range []string{"b", "c", "d"} {
		history.Record(name)
		name = next
	}
	for history.CanUndo() {
		history.Undo(undo.Swap(&name))
	}
	fmt.Println(name, history.Open())

	history.Redo(undo.Swap(&name))
	fmt.Println(name, history.CanRedo())

	history.Record(name)
	fmt.Println(*history.Open(), history.CanRedo())
	// Output:
	// b <nil>
	// c true
	// c false
}
