package play

import (
	"testing"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory"
)

func TestAPlayerWhoComesBackSeesWhatWasHandedIn(t *testing.T) {
	table := asking(t, 1, factory.Question{Kind: factory.AskProgram, Hand: hand, Count: 4})
	robot := &table.state.Public.Robots[0]
	robot.Registers[4], robot.Locked[4] = 2, true
	table.state.Seats[0].Answer = &factory.Answer{Step: 2, Cards: factory.Cards{50, 1, 25, 43}}
	d, screen := open(t, lang.English, table)
	d.Find("Handed in")
	if screen.draft.program != (factory.Program{50, 1, 25, 43, 2}) {
		t.Errorf("the registers hold %v", screen.draft.program)
	}
}
