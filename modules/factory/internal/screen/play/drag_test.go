package play

import (
	"slices"
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
)

func TestCardsAreDraggedSwappedAndReordered(t *testing.T) {
	for _, size := range screens {
		table := programming(t, 1)
		robot := &table.state.Public.Robots[0]
		robot.Registers[2], robot.Locked[2] = 84, true
		d, screen := open(t, lang.English, table)
		d.Screen = size
		d.Wait(time.Second)
		c := layOutConsole(layOut(d.App.UI(), table.setup.Course.Board, 1).console.Inset(ui.Margin))
		inHand := func(card factory.Card) pixel.Vec { return c.handSlot(slices.Index(hand, card)).Centre() }
		on := func(register int) pixel.Vec { return c.register(register - 1).Centre() }
		before := func(register int) pixel.Vec { return c.register(register-1).At(0, 0.5) }
		for _, step := range []struct {
			what     string
			from, to pixel.Vec
			want     factory.Program
		}{
			{"into any register", inHand(80), on(4), factory.Program{0, 0, 84, 80, 0}},
			{"and another", inHand(7), on(1), factory.Program{7, 0, 84, 80, 0}},
			{"onto a lock", inHand(1), on(3), factory.Program{7, 0, 84, 80, 0}},
			{"swapping", on(1), on(4), factory.Program{80, 0, 84, 7, 0}},
			{"pushing in", inHand(50), before(1), factory.Program{50, 80, 84, 7, 0}},
			{"past the lock", inHand(66), before(2), factory.Program{50, 66, 84, 80, 7}},
			{"forwards", on(5), before(1), factory.Program{7, 50, 84, 66, 80}},
			{"backwards", on(1), before(5), factory.Program{50, 66, 84, 7, 80}},
			{"replacing", inHand(1), on(2), factory.Program{50, 1, 84, 7, 80}},
			{"out", on(1), screen.viewer.Viewport.Centre(), factory.Program{0, 1, 84, 7, 80}},
			{"within the hand", inHand(43), inHand(1), factory.Program{0, 1, 84, 7, 80}},
		} {
			d.Drag(step.from, step.to)
			if table.draft != step.want {
				t.Fatalf("%v, %s: got %v, want %v", size, step.what, table.draft, step.want)
			}
		}
		d.Type("1")
		if table.draft[0] != 43 {
			t.Errorf("the first card of the hand is %d", table.draft[0])
		}
	}
}

func TestAProgramThatIsTakenBackIsCoveredAndKept(t *testing.T) {
	table := programming(t, 2)
	table.state.TakeBack = func(seat int) error { table.state.Seats[seat].Answer = nil; return nil }
	d, _ := open(t, lang.English, table)
	d.Click("Show my cards")
	d.Wait(time.Second)
	clickCards(d, 80, 1, 7, 25, 26)
	d.Click("Hand in")
	d.Click("Take back")
	d.Find("Person 0, it is your turn")
	if d.Sees("800") {
		t.Error("the program shows to the next player")
	}
	d.Click("Show my cards")
	if table.draft != (factory.Program{80, 1, 7, 25, 26}) {
		t.Errorf("the registers hold %v", table.draft)
	}
}
