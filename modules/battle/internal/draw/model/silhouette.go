package model

import (
	"math"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/ship"
)

// margin is how far the plating reaches beyond the rooms.
const margin = 1.5

// style is what gives a class its silhouette. Points are given as x, y, x, y and so on, for the starboard side.
type style struct {
	// upTo is the most modules of a hull in this style.
	upTo int
	// bow runs from the keel outwards: x is a share of the first row's half width, and y the squares ahead of that row.
	bow []float64
	// fins are measured from the stern corner of the widest row.
	fins [][]float64
	// sweep is how far ahead a shoulder begins, for each square by which it widens the hull.
	sweep float64
}

var styles = [...]style{
	{ // a dart
		upTo: 8, sweep: 1.1, bow: []float64{0.1, 7.5, 0.5, 4.6, 0.85, 1.2},
		fins: [][]float64{{-1.5, -10, 4.4, -2.2, 5, 3.6, 2.8, 1.4, -1.5, -0.4}},
	},
	{ // a round nose, and wings swept forward
		upTo: 11, sweep: 0.7, bow: []float64{0.16, 6.2, 0.5, 5.4, 0.8, 3.6, 0.96, 1.4},
		fins: [][]float64{{-1, -4.6, 2.2, -6, 4.2, -11.5, 5, -10.6, 4.6, -2, -1, 2.2}},
	},
	{ // a beak, and blades
		upTo: 14, sweep: 0.6, bow: []float64{0.11, 9.6, 0.33, 7.8, 0.44, 4.4, 0.78, 2.6},
		fins: [][]float64{{-2, -8, 1, -14.6, 2, -14, 2.6, -3, 1.2, 3.2, -1.2, 0}},
	},
	{ // a fork
		upTo: 16, sweep: 0.8, bow: []float64{0.01, 4, 0.28, 5, 0.37, 12.6, 0.61, 13.6, 1, 5},
		fins: [][]float64{{-3, -17, 2.8, -12, 4.2, -4, 3.4, 4, -0.6, -1}},
	},
	{ // a hammerhead, and outriggers
		upTo: 18, sweep: 0.4, bow: []float64{0.3, 9, 1.25, 7.6, 1.5, 5, 1.42, 3, 0.95, 2.2},
		fins: [][]float64{
			{-1, -9, 3, -8, 3, -3, -1, -2}, {2.2, -14, 3.6, -17, 5, -14, 5.4, 2, 3.6, 4.6, 2, 2},
		},
	},
	{ // a trident, and stepped wings
		upTo: math.MaxInt, sweep: 1.3,
		bow:  []float64{0.05, 15, 0.26, 11, 0.34, 5, 0.7, 4.4, 0.86, 12, 1.08, 13, 1.4, 4},
		fins: [][]float64{{-2, -21, 4.6, -17, 5, -8, -2, -9}, {-2, -11, 5.4, -5, 6.4, 5.5, 3, 2.4, -2, 0}},
	},
}

func styleOf(hull *ship.Hull) *style {
	return &styles[slices.IndexFunc(styles[:], func(s style) bool { return len(hull.Modules) <= s.upTo })]
}

// rows returns the box round the rooms of each row that has any, from the bow.
func rows(plan deck.Plan) (boxes []art.Rect) {
	for i := range plan.Hull.Modules {
		room := plan.Room(ship.ModuleID(i))
		if last := len(boxes) - 1; last >= 0 && boxes[last].Y == room.Y {
			boxes[last] = boxes[last].Union(room)
		} else {
			boxes = append(boxes, room)
		}
	}
	return boxes
}

// flank returns one side of the outline, from the bow to the stern, and that side's fins. Side is 1 or -1.
func (s *style) flank(rows []art.Rect, side float64) (outline []pixel.Vec, fins [][]pixel.Vec) {
	edge := func(row art.Rect) float64 { return side*row.Centre().X + row.W/2 + margin }
	add := func(x, y float64) { outline = append(outline, pixel.V(side*x, y)) }
	first, last := rows[0], rows[len(rows)-1]
	half := first.W/2 + margin
	for point := range slices.Chunk(s.bow, 2) {
		add(edge(first)-half+point[0]*half, first.Y-point[1])
	}
	add(edge(first), first.Y+0.4)
	widest := first
	for i, row := range rows[1:] {
		above, latest := rows[i], outline[len(outline)-1].Y
		switch step := edge(row) - edge(above); {
		case step > 0:
			add(edge(above), max(row.Y-margin-s.sweep*min(step, 5), latest))
			add(edge(row)-1.1, max(row.Y-margin+0.3, latest))
			add(edge(row), row.Y+0.4)
		case step < 0:
			add(edge(above), above.Bottom()+0.3)
			add(edge(above)-1, above.Bottom()+margin)
			add(edge(row), above.Bottom()+margin+1.6)
		}
		if row.W >= widest.W {
			widest = row
		}
	}
	add(edge(last), last.Bottom()+0.3)
	add(edge(last)-1.2, last.Bottom()+margin)

	for _, shape := range s.fins {
		var fin []pixel.Vec
		for point := range slices.Chunk(shape, 2) {
			fin = append(fin, pixel.V(side*(edge(widest)+point[0]), widest.Bottom()+point[1]))
		}
		fins = append(fins, fin)
	}
	return outline, fins
}
