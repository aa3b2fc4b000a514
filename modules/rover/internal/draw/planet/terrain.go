package planet

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/art/relief"
	"github.com/allhands/allhands/modules/rover"
)

// The land is baked in square patches of patchTiles a side. Each paints a margin too, whose shadows reach into it.
const (
	patchTiles, patchMargin = 3, 9
	patches                 = rover.Size / patchTiles
)

// terrain gives the colour and the height of the land at any point. What a tile is stays plain at a glance:
// shores and slopes wander, but never far from their tile's edge.
type terrain struct{ rover.Grid[rover.Tile] }

func (t *terrain) is(x, y int, kind rover.Terrain) float64 {
	if t.Grid[min(max(y, 0), rover.Size-1)][min(max(x, 0), rover.Size-1)].Terrain == kind {
		return 1
	}
	return 0
}

// share is 1 in the middle of a tile of some kind, 0 in the middle of any other, and blends in between.
func (t *terrain) share(x, y float64, kind rover.Terrain) float64 {
	left, top := math.Floor(x-0.5), math.Floor(y-0.5)
	i, j, across, down := int(left), int(top), art.Ease(x-0.5-left), art.Ease(y-0.5-top)
	above := t.is(i, j, kind)*(1-across) + t.is(i+1, j, kind)*across
	below := t.is(i, j+1, kind)*(1-across) + t.is(i+1, j+1, kind)*across
	return above + (below-above)*down
}

// peak returns how high the mountains stand, from 0 to about 1.
// Each tile has a summit with ridges running down from it.
func (t *terrain) peak(x, y float64) (height float64) {
	for corner := range 4 {
		i, j := int(math.Floor(x-0.5))+corner%2, int(math.Floor(y-0.5))+corner/2
		if t.is(i, j, rover.Mountain) == 0 {
			continue
		}
		roll := noise.Hash(i, j)
		dx, dy := x-float64(i)-0.42-0.16*roll, y-float64(j)-0.42-0.16*noise.Hash(j, i+40)
		ridges := math.Abs(math.Sin(2.5*math.Atan2(dy, dx) + 9*roll))
		height = max(height, (1-math.Sqrt(dx*dx+dy*dy)*(1.2+0.3*ridges))*(0.85+0.3*roll))
	}
	return height
}

func (t *terrain) surface(at pixel.Vec, _ float64) (pixel.RGBA, float64) {
	x, y := at.X/tile, at.Y/tile
	wander := noise.Smooth(x*2.7, y*2.7) - 0.5
	wet := t.share(x, y, rover.Water) + 0.2*wander*art.Pulse(t.share(x, y, rover.Water))
	if wet > 0.54 {
		return art.Fade(shallows, 0.8*art.EaseIn(1-art.Span(wet, 0.5, 1.3))*(1-art.Span(wet, 0.8, 1))), -2.2
	}
	broad, fine := noise.Smooth(x*0.45, y*0.45), noise.Fractal(x*6, y*6, 2)
	color := art.Mix(darkSand, sand, 0.25+0.75*broad+0.3*wander)
	ripples := math.Sin((x*0.8+y)*21+14*broad+4*wander) * art.Span(broad+wander*0.5, 0.3, 0.8)
	height := 1.6*wander + 0.13*ripples + 0.35*fine

	rough := art.Span(t.share(x, y, rover.Rocky)+t.share(x, y, rover.Mountain)+0.5*(fine-0.5), 0.3, 0.7)
	color, height = art.Mix(color, scree, 0.85*rough), height+rough*(0.8+1.3*fine)
	peak := t.peak(x+0.07*wander, y-0.07*wander)
	if peak > 0 {
		color = art.Mix(color, art.Mix(cliff, summit, art.Span(peak+0.35*(fine-0.5), 0.58, 0.8)),
			art.Span(peak, 0.05, 0.3))
		height += peak * (12 + 4*fine)
	}
	// A faint groove between tiles lets them be counted.
	edge := min(math.Abs(x-math.Round(x)), math.Abs(y-math.Round(y))) * tile
	color = art.Mix(color, art.Black, 0.13*(1-art.Span(edge, 0.2, 0.7))*(1-art.Span(peak, 0, 0.2)))

	color = art.Mix(color, wetSand, 0.75*art.Span(wet, 0.15, 0.48))
	color = art.Mix(color, foam, art.Span(wet, 0.49, 0.52))
	return color, height + (-2.2-height)*art.Ease(art.Span(wet, 0.2, 0.54))
}

// patch returns the sprite of the patch whose first tile is corner, or nil if there is only open water.
func (t *terrain) patch(corner rover.Point) *art.Sprite {
	middle := corner.Add(rover.Point{X: patchTiles / 2, Y: patchTiles / 2})
	hasLand := false
	for p := range middle.Square(patchTiles/2 + 1) {
		hasLand = hasLand || t.At(p).Terrain != rover.Water
	}
	if !hasLand {
		return nil
	}
	bounds := art.Around(Centre(middle), patchTiles*tile, patchTiles*tile).Inset(-patchMargin)
	return relief.Sprite(bounds, func(p *relief.Painter) {
		p.Detail, p.Grain, p.Gloss = 1.9, 0.1, 0.04
		p.Sculpt(relief.Box(bounds.X-2, bounds.Y-2, bounds.W+4, bounds.H+4, 0), t.surface)
		for place := range middle.Square(patchTiles/2 + 1) {
			scatter(p, place, t.At(place))
		}
	}).AtMost(362)
}

// scatter strews a rocky tile with boulders, and now and then a flat one with pebbles or a crater.
func scatter(p *relief.Painter, place rover.Point, ground rover.Tile) {
	roll, middle := noise.Seeded(place.X*rover.Size+place.Y), Centre(place)
	stone := func(offset pixel.Vec, radius float64, color pixel.RGBA) {
		corners := make([]pixel.Vec, 6)
		for i := range corners {
			corners[i] = middle.Add(offset).Add(art.Polar(radius*roll.Between(0.75, 1.15),
				float64(i)+roll.Between(0, 0.6)))
		}
		p.Solid(relief.Through(corners), color, 2.5+radius*0.9, radius*0.8)
	}
	switch {
	case ground.Terrain == rover.Rocky:
		turn := roll.Between(0, 6)
		for i, radius := range []float64{5, 3.9, 3.1, 2.2, 1.6} {
			stone(art.Polar(roll.Between(6.5, 10), turn+float64(i)*1.3), radius,
				art.Mix(cliff, boulder, roll.Between(0.3, 1)))
		}
	case ground != rover.Tile{}:
	case roll.Chance(0.12):
		at, radius := middle.Add(art.Polar(4, roll.Between(0, 6))), roll.Between(3, 6)
		p.Raise(relief.Circle(at.X, at.Y, radius+2.5), 0.8, 2.5)
		p.Raise(relief.Circle(at.X, at.Y, radius), -1.9, radius*0.8)
	case roll.Chance(0.3):
		at := middle.Add(art.Polar(roll.Between(2, 9), roll.Between(0, 6)))
		p.Raise(relief.Circle(at.X, at.Y, 1.2), 0.9, 1.2)
		p.Raise(relief.Circle(at.X+2.6, at.Y+1.4, 0.8), 0.6, 0.8)
	}
}
