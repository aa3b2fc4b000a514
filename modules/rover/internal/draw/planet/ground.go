package planet

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/rover"
)

// speckle is a fixed random number below n for each place, to vary the art.
func speckle(p rover.Point, n int) int {
	roll := dice.New(0, p.X, p.Y, n)
	return roll.IntN(n)
}

// is reports whether a tile is known to be of a terrain. Nothing here looks under the fog.
func is(w *rover.World, p rover.Point, terrain rover.Terrain) bool {
	return w.Known(p) && w.Map.Tiles.At(p).Terrain == terrain
}

var corners = [4]rover.Point{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}}

// blend paints a tile with a colour at each corner, clockwise from the top left.
func blend(u *ui.UI, r art.Rect, c [4]pixel.RGBA) {
	u.Triangle([3]pixel.Vec{r.Min(), r.At(1, 0), r.Max()}, [3]pixel.RGBA{c[0], c[1], c[2]})
	u.Triangle([3]pixel.Vec{r.Min(), r.Max(), r.At(0, 1)}, [3]pixel.RGBA{c[0], c[2], c[3]})
}

func drawGround(u *ui.UI, w *rover.World) {
	for p := range rover.Tiles() {
		if !w.Known(p) {
			continue
		}
		var colors [4]pixel.RGBA
		for i, corner := range corners {
			colors[i] = groundColor(w, p.Add(corner))
		}
		r := square(p)
		blend(u, r, colors)
		line := 1 / u.Zoom()
		u.Fill(art.R(r.X, r.Y, tile, line), art.Black.Scaled(0.13))
		u.Fill(art.R(r.X, r.Y, line, tile), art.Black.Scaled(0.13))
	}
	drawLakes(u, w, 1, shore)
	drawLakes(u, w, 3, deepWater)
}

// groundColor is that of the top left corner of a tile: the more high ground meets there, the darker.
func groundColor(w *rover.World, p rover.Point) pixel.RGBA {
	color := art.Mix(sand, darkSand, float64(speckle(p, 100))/130)
	for _, corner := range corners {
		if near := p.Sub(corner); is(w, near, rover.Rocky) || is(w, near, rover.Mountain) {
			color = art.Mix(color, scree, 0.4)
		}
	}
	return color
}

// drawLakes joins the water tiles into rounded shapes that stay a margin inside their tiles.
func drawLakes(u *ui.UI, w *rover.World, margin float64, color pixel.RGBA) {
	for p := range rover.Tiles() {
		if !is(w, p, rover.Water) {
			continue
		}
		pool := square(p).Inset(margin)
		u.Rounded(pool, 11-margin, color)
		east, south := is(w, p.Add(corners[1]), rover.Water), is(w, p.Add(corners[3]), rover.Water)
		if east {
			u.Fill(art.R(pool.Centre().X, pool.Y, tile, pool.H), color)
		}
		if south {
			u.Fill(art.R(pool.X, pool.Centre().Y, pool.W, tile), color)
		}
		if east && south && is(w, p.Add(corners[2]), rover.Water) {
			u.Fill(art.Around(square(p).Max(), tile/2, tile/2), color)
		}
	}
}

// drawThings draws what stands on the ground.
func drawThings(u *ui.UI, picture Picture) {
	w := picture.After
	time := float64(w.Turn) + picture.Fraction
	if u.ReducedMotion {
		time = 0
	}
	for p := range rover.Tiles() {
		if !w.Known(p) {
			continue
		}
		r, ground := square(p), w.Map.Tiles.At(p)
		if ground.Terrain != rover.Flat || speckle(p, 3) == 0 {
			u.Sprite([...][4]*art.Sprite{pebbles, boulders, peaks, waves}[ground.Terrain][speckle(p, 4)], r, art.White)
		}
		switch ground.Hazard {
		case rover.Radiation:
			u.Glow(r.Centre(), tile*0.75, art.Light(RadiationColor.Scaled(0.3)))
			u.Sprite(Trefoil, r.Inset(5.5), art.White)
		case rover.Storm:
			u.SpriteTurned(whirl, r, -time/2, art.White)
		case rover.Unstable:
			u.Sprite(cracks, r, art.White)
		}
	}
	for i, p := range w.Map.Samples {
		if at := Centre(p); w.Collected[i] {
			u.Ring(at, 7, 1.5, SampleColor.Scaled(0.6))
		} else if w.Known(p) && (picture.Turn.Result != rover.Collected || p != picture.Turn.To) {
			u.Glow(at, tile*(0.85+0.08*math.Sin(time)), art.Light(SampleColor.Scaled(0.45)))
			u.Sprite(Crystal, art.Around(at, 27, 27), art.White)
			u.Disc(at.Add(pixel.V(10, 10)), 6.5, art.Space.Scaled(0.85))
			u.Text(at.Add(pixel.V(10, 10)), lang.N(i), art.Strong.Sized(11).Centred())
		}
	}
}

// drawFog dots the hidden tiles, lets the fog drift over the edge of the known ones, and lifts it from the newest.
func drawFog(u *ui.UI, picture Picture) {
	w := picture.After
	for p := range rover.Tiles() {
		r := square(p)
		if !w.Known(p) {
			blend(u, r, fogColors(p, 1))
			u.Fill(art.Around(r.Centre(), 2, 2), art.Mix(art.Edge, art.Quiet, 0.12))
			continue
		}
		for way := rover.North; way <= rover.West; way++ {
			if next := p.Add(way.Offset()); next.OnMap() && !w.Known(next) {
				drawFringe(u, p, way)
			}
		}
		drawNooks(u, w, p)
		if w.Level == picture.Before.Level && !picture.Before.Known(p) {
			lifts := Centre(p).Sub(Centre(w.Rover)).Len() / (6 * tile)
			blend(u, r, fogColors(p, 1-art.Span(picture.Fraction, lifts, lifts+0.45)))
		}
	}
}

// fogColors are those of a tile's corners. Two slanted swells and some speckle make clouds.
func fogColors(p rover.Point, opacity float64) (colors [4]pixel.RGBA) {
	for i, corner := range corners {
		at := p.Add(corner)
		x, y := float64(at.X), float64(at.Y)
		swell := math.Sin(0.55*x+0.3*y) + math.Sin(0.7*y-0.35*x+math.Sin(0.6*x))
		colors[i] = art.Fade(art.Mix(fog, cloud, 0.36+0.17*swell+float64(speckle(at, 20))/100), opacity)
	}
	return colors
}

// fringeDepth is how far the fog reaches into a known tile.
const fringeDepth = 9

func drawFringe(u *ui.UI, p rover.Point, way rover.Direction) {
	r, colors := square(p), fogColors(p, 1)
	side := int(way - rover.North) // its corners are this one and the next
	colors[(side+2)%4], colors[(side+3)%4] = pixel.RGBA{}, pixel.RGBA{}
	cut := [...]func(float64) art.Rect{r.CutTop, r.CutRight, r.CutBottom, r.CutLeft}[side]
	blend(u, cut(fringeDepth), colors)
}

// drawNooks joins two fringes where the fog touches a tile at a corner only.
func drawNooks(u *ui.UI, w *rover.World, p rover.Point) {
	for i, corner := range corners {
		out := rover.Point{X: 2*corner.X - 1, Y: 2*corner.Y - 1}
		if w.Known(p.Add(out)) || !w.Known(p.Add(rover.Point{X: out.X})) || !w.Known(p.Add(rover.Point{Y: out.Y})) {
			continue
		}
		tip := square(p.Add(corner)).Min()
		across, down := pixel.V(-float64(out.X)*fringeDepth, 0), pixel.V(0, -float64(out.Y)*fringeDepth)
		u.Triangle([3]pixel.Vec{tip, tip.Add(across), tip.Add(down)}, [3]pixel.RGBA{fogColors(p, 1)[i]})
	}
}

// drawTrail draws each stretch that the rover has driven once, and the latest ones brighter.
func drawTrail(u *ui.UI, picture Picture) {
	const fresh = 14
	var drawn [2]rover.Grid[bool] // the stretches that lead east, and south, from a tile
	age := 0
	for i := len(picture.Trail) - 1; i >= 0; i-- {
		turn := picture.Trail[i]
		if turn.Result != rover.Moved {
			continue
		}
		from, to := Centre(turn.From), Centre(turn.To)
		if i == len(picture.Trail)-1 {
			to = pixel.Lerp(from, to, drive(picture.Fraction))
		}
		stretches := &drawn[max(turn.To.Y-turn.From.Y, turn.From.Y-turn.To.Y)]
		start := rover.Point{X: min(turn.From.X, turn.To.X), Y: min(turn.From.Y, turn.To.Y)}
		if age++; !stretches.At(start) {
			stretches.Set(start, true)
			u.Line(from, to, 2.6, art.Fade(art.Mix(art.Cyan, art.Ink, 0.3), 0.85-0.55*art.Span(float64(age), 0, fresh)))
		}
	}
	for _, turn := range picture.Loop {
		u.Line(Centre(turn.From), Centre(turn.To), 4, art.Amber)
		u.Disc(Centre(turn.To), 4, art.Amber)
	}
}
