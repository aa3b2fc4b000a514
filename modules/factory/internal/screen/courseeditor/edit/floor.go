package edit

import "github.com/allhands/allhands/modules/factory/board"

// Lay puts a floor on a square. Belts there and next to it become curves where
// one now feeds another from the side, and go straight where that has ended.
func Lay(b *board.Board, pos board.Pos, floor board.Floor) {
	if !b.Contains(pos) {
		return
	}
	if floor.Kind == board.Belt {
		floor.Crusher = b.At(pos).Crusher
	}
	b.SetFloor(pos, floor)
	for _, d := range board.Dirs() {
		fitCurve(b, pos, d)
		fitCurve(b, pos.Step(d), d.Opposite())
	}
}

// fitCurve opens or closes the entry on one side of a belt.
func fitCurve(b *board.Board, pos board.Pos, side board.Dir) {
	floor, feeder := b.At(pos).Floor, b.At(pos.Step(side))
	fed := feeder.Kind == board.Belt && feeder.Dir == side.Opposite()
	switch {
	case floor.Kind != board.Belt:
	case side == floor.Dir.Left():
		floor.FromLeft = fed
	case side == floor.Dir.Right():
		floor.FromRight = fed
	}
	b.SetFloor(pos, floor)
}

// RunBelt leads a belt from a square to its neighbour in direction d. A belt that
// crosses there keeps its way, so that the new one joins it.
func RunBelt(b *board.Board, from board.Pos, d board.Dir, express bool) {
	belt := board.Floor{Kind: board.Belt, Dir: d, Express: express}
	Lay(b, from, belt)
	if next := b.At(from.Step(d)); next.Kind != board.Belt || next.Dir == d.Opposite() {
		Lay(b, from.Step(d), belt)
	}
}

// CycleCurve takes a belt from straight to a curve from the left, from the right,
// from both sides, and back to straight.
func CycleCurve(b *board.Board, pos board.Pos) {
	if floor := b.At(pos).Floor; floor.Kind == board.Belt {
		floor.FromLeft, floor.FromRight = !floor.FromLeft, floor.FromRight != floor.FromLeft
		b.SetFloor(pos, floor)
	}
}

// SetCrusher hangs a crusher over a belt, or with no phases takes it down.
func SetCrusher(b *board.Board, pos board.Pos, phases board.Phases) {
	if floor := b.At(pos).Floor; floor.Kind == board.Belt {
		floor.Crusher = phases
		b.SetFloor(pos, floor)
	}
}

// Clear leaves a square plain, without walls or flag.
func Clear(c *board.Course, pos board.Pos) {
	Lay(c.Board, pos, board.Floor{})
	for _, d := range board.Dirs() {
		c.Board.SetSide(pos, d, board.Side{})
	}
	RemoveFlag(c, pos)
}
