package planet

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/art/particle"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/rover"
)

// land is the sprites of one map.
type land struct {
	terrain *terrain
	patches [patches * patches]*art.Sprite
}

func patchCorner(patch int) rover.Point {
	return rover.Point{X: patch % patches * patchTiles, Y: patch / patches * patchTiles}
}

// landOf keeps the last few maps, so that going from one of a puzzle's to another bakes nothing again.
func (v *View) landOf(m *rover.Map) *land {
	const kept = 5
	for _, l := range v.lands {
		if l.terrain.Grid == m.Tiles {
			return l
		}
	}
	l := &land{terrain: &terrain{m.Tiles}}
	for i := range l.patches {
		l.patches[i] = l.terrain.patch(patchCorner(i))
	}
	v.lands = append(v.lands[max(len(v.lands)-kept+1, 0):], l)
	return l
}

func isWater(w *rover.World, p rover.Point) bool { return w.Map.Tiles.At(p).Terrain == rover.Water }

// drawGround draws the tiles that are known: water first, which shows through the land's sprites.
func (v *View) drawGround(u *ui.UI, p Picture) {
	w, time := p.After, p.time(u)
	for i, sprite := range v.landOf(&w.Map).patches {
		v.quads = v.quads[:0]
		middle := patchCorner(i).Add(rover.Point{X: patchTiles / 2, Y: patchTiles / 2})
		if !u.Shows(Centre(middle), patchTiles*tile) {
			continue
		}
		for place := range middle.Square(patchTiles / 2) {
			if w.Known(place) {
				v.quads = append(v.quads, square(place).Quad())
				drawWater(u, p, place, time)
			}
		}
		switch {
		case sprite == nil || len(v.quads) == 0:
		case u.Prepare(sprite):
			u.PlaceParts(sprite, v.quads, art.White)
		default:
			drawStandIns(u, w, middle)
		}
	}
}

func drawWater(u *ui.UI, p Picture, place rover.Point, time float64) {
	nearWater := false
	for near := range place.Square(1) {
		nearWater = nearWater || isWater(p.After, near)
	}
	if nearWater && !p.Island {
		u.Fill(square(place), deepWater)
	}
	roll := noise.Hash(place.X, place.Y)
	if isWater(p.After, place) && roll < 0.7 {
		swell := math.Sin(time*0.5 + 40*roll)
		at := Centre(place).Add(pixel.V(2*swell+8*roll-3, 10*noise.Hash(place.Y, place.X)-5))
		u.Sprite(waves, art.Around(at, 20, 20), shallows.Scaled(0.3+0.14*swell))
	}
}

// drawStandIns shows a patch in plain colours while it is being baked.
func drawStandIns(u *ui.UI, w *rover.World, middle rover.Point) {
	for place := range middle.Square(patchTiles / 2) {
		if w.Known(place) && !isWater(w, place) {
			u.Fill(square(place), Swatch(rover.Tile{Terrain: w.Map.Tiles.At(place).Terrain}))
		}
	}
}

// Swatch is the one colour that stands for a tile in a small picture.
func Swatch(t rover.Tile) pixel.RGBA {
	ground := [...]pixel.RGBA{art.Mix(darkSand, sand, 0.4), scree, art.Mix(cliff, summit, 0.3), deepWater}[t.Terrain]
	return art.Mix(ground, [...]pixel.RGBA{ground, RadiationColor, art.Violet, art.Orange}[t.Hazard], 0.6)
}

var (
	fumes = particle.Spray{
		Look: particle.Puff, Count: 2, Reach: 3, Scatter: 9, Drift: pixel.V(2, -9), Size: 2, Growth: 3,
		Color: art.Light(RadiationColor.Scaled(0.5)),
	}
	grit = particle.Spray{Look: particle.Spark, Count: 3, Reach: 15, Scatter: 3, Size: 0.7, Color: art.RGB(0xe6d8ff)}
)

// drawThings draws what stands on the ground.
func drawThings(u *ui.UI, p Picture) {
	w, time := p.After, p.time(u)
	for place := range rover.Tiles() {
		if !w.Known(place) {
			continue
		}
		at, seed := Centre(place), place.X*rover.Size+place.Y
		switch w.Map.Tiles.At(place).Hazard {
		case rover.Radiation:
			u.Glow(at, tile*0.8, art.Light(RadiationColor.Scaled(0.2+0.04*math.Sin(time*0.6+float64(seed)))))
			u.Place(hotSpot, at, 0, art.White)
			fumes.Stream(u, at, seed, time/7)
		case rover.Storm:
			u.Glow(at.Add(pixel.V(2, 3)), tile*0.62, art.Black.Scaled(0.55))
			u.Place(whirl, at, -time/2+float64(seed), art.White)
			grit.Stream(u, at, seed, time/3)
		case rover.Unstable:
			u.Place(cracks, at, float64(seed%4)*math.Pi/2, art.White)
		}
	}
	for i, place := range w.Map.Samples[:p.Samples] {
		at := Centre(place)
		switch {
		case w.Collected[i]:
			u.Glow(at, 7, art.Black.Scaled(0.5))
			u.Ring(at, 5.5, 1, SampleColor.Scaled(0.6))
		case w.Known(place) && (p.Turn.Result != rover.Collected || place != p.Turn.To):
			u.Glow(at, tile*(0.9+0.08*math.Sin(time)), art.Light(SampleColor.Scaled(0.4)))
			u.Glow(at.Add(pixel.V(3, 6)), 11, art.Black.Scaled(0.6))
			u.Sprite(Crystal, art.Around(at, tile, tile), art.White)
			u.Disc(at.Add(pixel.V(10, 10)), 5.5, art.Space.Scaled(0.85))
			u.Text(at.Add(pixel.V(10, 10)), lang.N(i), art.Strong.Sized(9).Centred())
		}
	}
}

// drawTrail draws the tracks of each stretch that the rover has driven, and a light line along the latest ones.
func drawTrail(u *ui.UI, picture Picture) {
	const fresh, gauge = 10, 6
	var drawn [2]rover.Grid[bool] // the stretches that lead east, and south, from a tile
	age := 0.0
	for i := len(picture.Trail) - 1; i >= 0; i-- {
		turn := picture.Trail[i]
		if turn.Result != rover.Moved {
			continue
		}
		from, to := Centre(turn.From), Centre(turn.To)
		aside := to.Sub(from).Normal().Scaled(gauge / float64(tile))
		if i == len(picture.Trail)-1 {
			to = pixel.Lerp(from, to, drive(picture.Fraction))
		}
		stretches := &drawn[max(turn.To.Y-turn.From.Y, turn.From.Y-turn.To.Y)]
		start := rover.Point{X: min(turn.From.X, turn.To.X), Y: min(turn.From.Y, turn.To.Y)}
		age++
		if stretches.At(start) {
			continue
		}
		stretches.Set(start, true)
		u.Line(from.Add(aside), to.Add(aside), 2.4, art.Black.Scaled(0.27))
		u.Line(from.Sub(aside), to.Sub(aside), 2.4, art.Black.Scaled(0.27))
		if age < fresh {
			u.Line(from, to, 1.5, art.Fade(art.Mix(art.Cyan, art.Ink, 0.3), 0.85*(1-age/fresh)))
		}
	}
	for _, turn := range picture.Loop {
		u.Line(Centre(turn.From), Centre(turn.To), 3, art.Amber)
		u.Disc(Centre(turn.To), 3.5, art.Amber)
	}
}
