// Package planet draws the rover's world. It only reads, and all its motion
// follows from how much of a turn has been shown.
package planet

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
)

// tile is the side of a tile, in the world's units.
const tile = 32

// Picture is one moment of a run.
type Picture struct {
	// Before and After are the world around the last turn, of which Fraction has been shown.
	Before, After *rover.World
	Turn          pilot.Turn
	Fraction      float64
	// Trail is the turns of the level that is shown, and Loop those that a stalled rover would repeat.
	Trail, Loop []pilot.Turn
	// Samples is how many the level has. Island says that the map is one in an open sea, and has no frame.
	Samples int
	Island  bool
}

// time counts turns, for what keeps moving.
func (p Picture) time(u *ui.UI) float64 {
	if u.ReducedMotion {
		return 0
	}
	return float64(p.After.Turn) + p.Fraction
}

// View draws pictures, and keeps the sprites of their maps.
type View struct {
	lands []*land
	quads []art.Quad
}

func ground() art.Rect { return art.R(0, 0, rover.Size*tile, rover.Size*tile) }

// Area returns the map with its frame, in the world's units.
func Area() art.Rect { return ground().Inset(-frameWidth) }

// Explored returns the part of the Area that is revealed, with some fog around it.
func Explored(w *rover.World) art.Rect {
	const least = 9 * tile
	area := art.Around(Centre(rover.Start()), least, least)
	for p := range rover.Tiles() {
		if w.Known(p) {
			area = area.Union(square(p).Inset(-1.5 * tile))
		}
	}
	return area.Intersect(Area())
}

// Island returns the part of the Area that has land, with some water around it.
func Island(w *rover.World) art.Rect {
	area := square(w.Rover)
	for p := range rover.Tiles() {
		if !isWater(w, p) {
			area = area.Union(square(p))
		}
	}
	return area.Inset(-tile * 0.6)
}

// DrawSmall draws an island in plain colours, to fit r. Tiles in the fog stay dark.
func DrawSmall(u *ui.UI, w *rover.World, r art.Rect) {
	area := Island(w)
	zoom := min(r.W/area.W, r.H/area.H)
	u.Rounded(r, 5, deepWater)
	u.Save()
	defer u.Restore()
	u.Transform(r.Centre().Sub(area.Centre().Scaled(zoom)), zoom, 0)
	for p := range rover.Tiles() {
		if !w.Known(p) && area.Inset(tile/2).Has(Centre(p)) {
			u.Fill(square(p), cloud)
		} else if !isWater(w, p) {
			u.Fill(square(p), art.Mix(Swatch(w.Map.Tiles.At(p)), art.White, 0.08))
		}
	}
	for i, p := range w.Map.Samples {
		if !w.Collected[i] && w.Known(p) {
			u.Disc(Centre(p), tile*0.42, SampleColor)
		}
	}
	u.Rounded(square(w.Rover).Inset(3), 6, art.Ink)
}

// TileAt returns the tile under a point of the world, which may be off the map.
func TileAt(at pixel.Vec) rover.Point {
	far := func(x float64) int { return int(pixel.Clamp(math.Floor(x/tile), -1e6, 1e6)) }
	return rover.Point{X: far(at.X), Y: far(at.Y)}
}

// Centre returns the middle of a tile.
func Centre(p rover.Point) pixel.Vec { return square(p).Centre() }

func square(p rover.Point) art.Rect { return art.R(float64(p.X)*tile, float64(p.Y)*tile, tile, tile) }

// Draw draws the picture, in the world's units.
func (v *View) Draw(u *ui.UI, p Picture) {
	if p.After.Level > p.Before.Level && p.Fraction < 1 {
		p.After = p.Before // the next level waits until the last sample is aboard
	}
	sea := ground().Inset(-20 * rover.Size * tile) // further than the camera can draw back
	switch {
	case p.Island && p.After.Known(rover.Point{}):
		u.Fill(sea, art.Mix(deepWater, fog, 0.45))
		u.Glow(ground().Centre(), 13*tile, art.Mix(deepWater, shallows, 0.12))
	case p.Island:
		u.Fill(sea, fog)
		u.Fill(ground(), deepWater)
	default:
		drawFrame(u)
	}
	v.drawGround(u, p)
	drawTrail(u, p)
	drawThings(u, p)
	v.drawFog(u, p)
	drawRover(u, p)
}

// Mark frames a tile that a condition asks about, seen from where the rover stood.
func Mark(u *ui.UI, from, p rover.Point, color pixel.RGBA) {
	if p != from {
		way := Centre(p).Sub(Centre(from))
		reach := min(way.Len(), 2*rover.Size*tile) - tile/2
		u.Dashes([]pixel.Vec{Centre(from).Add(way.Unit().Scaled(tile / 2)), Centre(from).Add(way.Unit().Scaled(reach))},
			2, 5, 0, color)
	}
	u.Rounded(square(p), 5, color.Scaled(0.2))
	u.Border(square(p).Inset(-4), 8, 2, art.Space)
	u.Border(square(p).Inset(-2), 6, 3, color)
}

// Outline marks the tile under the pointer.
func Outline(u *ui.UI, p rover.Point) { u.Border(square(p), 4, 1.5, art.Ink.Scaled(0.6)) }
