package draw

import (
	"testing"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/soft"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/course"
)

func TestTheFloorIsWarmUnderALampAndBlueFarFromOne(t *testing.T) {
	const square = 20
	shown, err := course.Load("merry-go-round")
	if err != nil {
		t.Fatal(err)
	}
	picture := soft.Picture(12*square, 12*square, func(c *art.Canvas) {
		c.Transform(Bounds(shown.Board).Min().Scaled(-1.0*square/Size), 1.0*square/Size, 0)
		Floor(c, &shown, Machinery{})
	})
	redness := func(pos board.Pos) uint8 { return picture.RGBAAt(pos.X*square-square/2, (12-pos.Y)*square+square/2).R }
	if lit, far := redness(board.Pos{X: 3, Y: 10}), redness(board.Pos{X: 1, Y: 12}); lit < 2*far {
		t.Errorf("red is %d under a lamp, and %d in the corner", lit, far)
	}
}
