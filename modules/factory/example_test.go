package factory_test

import (
	"fmt"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
)

func ExampleMatch() {
	setup := factory.Setup{
		Course:  board.Course{Board: board.New(12, 12), Flags: []board.Pos{{X: 6, Y: 6}, {X: 9, Y: 9}}},
		Players: []factory.Player{{Name: "Rusty"}},
	}
	match, _ := factory.NewMatch(setup, factory.Seeded(7))

	question := match.View(0).Question
	fmt.Println(question.Kind, match.Apply(factory.Command{
		Answer: &factory.Answer{Step: question.Step, Facing: board.East},
	}))

	question = match.View(0).Question
	fmt.Println(question.Kind, match.Apply(factory.Command{
		Answer: &factory.Answer{Step: question.Step, Cards: question.Hand[:4]},
	}))
	// Output:
	// facing <nil>
	// program The program has 4 cards, but 5 registers are to be filled.
}
