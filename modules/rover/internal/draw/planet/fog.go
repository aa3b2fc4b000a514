package planet

import (
	"context"
	"image"
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/background"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/rover"
)

// cloudSprite returns clouds that are lit from the upper left.
// Cover says how opaque they are at a point and a thickness.
func cloudSprite(bounds art.Rect, seed float64, cover func(at pixel.Vec, thickness float64) float64) *art.Sprite {
	thickness := func(at pixel.Vec) float64 {
		x, y := at.X/70+seed, at.Y/70
		return noise.Fractal(x+0.6*noise.Smooth(y, x), y, 4)
	}
	return art.NewSlowSprite(bounds, func(ctx context.Context, picture *image.RGBA) {
		size := picture.Rect.Size()
		for y := 0; y < size.Y && background.Continue(ctx); y++ {
			for x := range size.X {
				at := bounds.At((float64(x)+0.5)/float64(size.X), (float64(y)+0.5)/float64(size.Y))
				here := thickness(at)
				lit := pixel.Clamp(0.3+0.9*(here-0.5)+3.2*(here-thickness(at.Sub(pixel.V(4, 4)))), 0, 1)
				picture.Set(picture.Rect.Min.X+x, picture.Rect.Min.Y+y,
					art.Fade(art.Mix(fog, cloud, lit), cover(at, here)))
			}
		}
	})
}

var (
	overcast = cloudSprite(ground(), 0, func(pixel.Vec, float64) float64 { return 1 }).AtMost(512)
	puffs    = [...]*art.Sprite{puff(11), puff(23), puff(37), puff(51)}
)

func puff(seed float64) *art.Sprite {
	const radius = 28
	return cloudSprite(art.Around(pixel.ZV, 2*radius, 2*radius), seed, func(at pixel.Vec, _ float64) float64 {
		reach := radius - 5*noise.Fractal(at.X/9+seed, at.Y/9, 2)
		return art.Ease((reach - at.Len()) / 8)
	}).AtMost(91)
}

// drawOvercast covers the tiles that are not known, a stretch of a row at a time.
func (v *View) drawOvercast(u *ui.UI, w *rover.World) {
	v.quads = v.quads[:0]
	baked := u.Prepare(overcast)
	for y := range rover.Size {
		for x := 0; x < rover.Size; x++ {
			first := x
			for x < rover.Size && !w.Known(rover.Point{X: x, Y: y}) {
				x++
			}
			stretch := art.R(float64(first)*tile, float64(y)*tile, float64(x-first)*tile, tile)
			if x > first && baked {
				v.quads = append(v.quads, stretch.Quad())
			} else if x > first {
				u.Fill(stretch, fog)
			}
		}
	}
	u.PlaceParts(overcast, v.quads, art.White)
}

// drawFog lets clouds billow over the edge of what is known, and blows them off the tiles that have just been revealed.
func (v *View) drawFog(u *ui.UI, p Picture) {
	w := p.After
	v.drawOvercast(u, w)
	u.Save()
	defer u.Restore()
	u.Clip(ground())
	for place := range rover.Tiles() {
		at, roll := Centre(place), noise.Hash(place.Y, place.X)
		sprite := puffs[int(roll*float64(len(puffs)))]
		switch {
		case w.Known(place) && w.Level == p.Before.Level && !p.Before.Known(place):
			away := at.Sub(Centre(w.Rover))
			lifted := art.Span(p.Fraction, away.Len()/(7*tile), away.Len()/(7*tile)+0.55)
			u.Place(sprite, at.Add(away.Scaled(0.25*lifted)), 0, art.White.Scaled(1-lifted))
		case w.Known(place):
		case bordersKnown(w, place):
			u.Place(sprite, at.Add(art.Polar(1.5, p.time(u)*0.15+2*math.Pi*roll)), 0, art.White)
		default:
			roundCorners(u, w, place, sprite)
		}
	}
}

// roundCorners fills the notch between two puffs, where a tile touches what is known only at a corner.
func roundCorners(u *ui.UI, w *rover.World, place rover.Point, puff *art.Sprite) {
	for near := range place.Square(1) {
		if w.Known(near) {
			u.Place(puff, pixel.Lerp(Centre(place), Centre(near), 0.3), 0, art.White)
		}
	}
}

func bordersKnown(w *rover.World, p rover.Point) bool {
	for way := rover.North; way <= rover.West; way++ {
		if w.Known(p.Add(way.Offset())) {
			return true
		}
	}
	return false
}
