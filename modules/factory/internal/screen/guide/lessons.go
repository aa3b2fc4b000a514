package guide

import (
	"cmp"
	"slices"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
)

// lesson is one round, which has to end on the next flag, unhurt.
type lesson struct {
	// name leads its texts: the title, ".task" and ".hint".
	name string
	hand factory.Cards
	// rival is what the other robot plays. It is shut down once it has none.
	rival factory.Cards
}

var lessons = []lesson{
	{name: "cards", hand: factory.Cards{79, 66, 49, 50, 25, 26, 7, 8, 1}, rival: factory.Cards{80, 81, 67, 68, 27}},
	{name: "belts", hand: factory.Cards{49, 25, 26, 27, 7, 8, 9, 1, 2}, rival: factory.Cards{67, 10, 28, 11, 29}},
	{name: "pushing", hand: factory.Cards{79, 66, 49, 25, 26, 7, 8, 1, 2}},
	{name: "lasers", hand: factory.Cards{66, 49, 25, 26, 7, 8, 9, 1, 2}},
	{name: "flags", hand: factory.Cards{79, 66, 43, 25, 26, 7, 8, 1, 2}},
}

// newCourse lays the lessons out: each leads from one flag to the next.
func newCourse(title string) board.Course {
	const width, height = 12, 7
	at := func(x, y int) board.Pos { return board.Pos{X: x, Y: y} }
	b := board.New(width, height)
	for pos := range b.All() {
		for _, d := range board.Dirs() {
			b.SetSide(pos, d, board.Side{Wall: !b.Contains(pos.Step(d))})
		}
	}
	for x := 5; x <= 7; x++ {
		b.SetFloor(at(x, 3), board.Floor{Kind: board.Belt, Dir: board.East})
	}
	b.SetSide(at(12, 5), board.East, board.Side{Laser: 1})
	b.SetSide(at(9, 5), board.West, board.Side{Wall: true})
	b.SetFloor(at(2, 5), board.Floor{Kind: board.Pit})
	b.SetFloor(at(3, 6), board.Floor{Kind: board.Gear, Clockwise: true})
	b.SetFloor(at(1, 7), board.Floor{Kind: board.Garage, Repair: 1})
	return board.Course{
		Name: title, Board: b, Flags: []board.Pos{at(1, 1), at(4, 3), at(8, 3), at(11, 3), at(11, 6), at(7, 6)},
	}
}

// deal stacks the deck: a hand is dealt from the front, to the pupil and then to the rival.
func deal(round int, deck []factory.Card) {
	l := lessons[min(round, len(lessons))-1]
	wanted := slices.Concat(l.hand, l.rival)
	rank := func(card factory.Card) uint { return uint(slices.Index(wanted, card)) } // last if it is not wanted
	slices.SortStableFunc(deck, func(a, b factory.Card) int { return cmp.Compare(rank(a), rank(b)) })
}

// missed says why a round has not passed the lesson of an index, or is empty.
func missed(index int, track *board.Course, round factory.Round) (key string) {
	robots := slices.Clone(round.Start)
	for _, event := range round.Events {
		event.Apply(robots)
	}
	switch own := robots[pupil]; {
	case own.Status == factory.Finished:
		return ""
	case own.Status != factory.Racing:
		return "guide.missed.destroyed"
	case own.NextFlag == index+2:
		return "guide.missed.flag"
	case own.Pos != track.Flags[index+1]:
		return "guide.missed.left"
	case own.Stats.HitsTaken > 0:
		return "guide.missed.hurt"
	}
	return ""
}
