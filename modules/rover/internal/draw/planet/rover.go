package planet

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/rover"
)

// drive is how far along a move the rover is: it turns first, and then drives.
func drive(fraction float64) float64 { return art.Ease(art.Span(fraction, 0.12, 1)) }

func angleOf(way rover.Direction) float64 {
	if way == rover.NoDirection {
		way = rover.North
	}
	return pixel.V(float64(way.Offset().X), float64(way.Offset().Y)).Angle()
}

// Place returns where the rover is shown.
func (p Picture) Place() pixel.Vec {
	switch {
	case p.Fraction >= 1:
		return Centre(p.After.Rover)
	case p.Turn.Result == rover.Moved || p.Turn.Way == rover.NoDirection:
		return pixel.Lerp(Centre(p.Turn.From), Centre(p.Turn.To), drive(p.Fraction))
	}
	// A move that fails is a start and a slide back.
	return Centre(p.Turn.From).Add(art.Polar(7*math.Sin(p.Fraction*math.Pi), angleOf(p.Turn.Way)))
}

func drawRover(u *ui.UI, p Picture) {
	at, f := p.Place(), p.Fraction
	angle := art.LerpAngle(angleOf(p.Before.Heading), angleOf(p.After.Heading), art.Ease(art.Span(f, 0, 0.35)))
	if p.Turn.Blown && !u.ReducedMotion {
		angle += 2 * math.Pi * art.Ease(f)
	}
	const smallest = 31 // layout units, so that the rover stands out on the whole map too
	size, tint := pixel.Clamp(smallest/u.Zoom(), tile*1.1, tile*1.5), art.White
	switch p.After.Ending {
	case rover.Drowned:
		sunk := art.Span(f, 0.6, 1)
		size, tint = size*(1-0.25*sunk), art.Mix(tint, shore.Scaled(0.8), sunk)
		u.Ring(at, 10+10*sunk, 1.5, art.Fade(art.Ink, 0.8*sunk))
		u.Ring(at, 10+16*sunk, 1, art.Fade(art.Ink, 0.4*sunk))
	case rover.Irradiated:
		tint = art.Mix(tint, RadiationColor, 0.7*f)
	default:
		u.Glow(at.Add(art.Polar(tile*0.7, angle)), tile*0.8, art.Light(art.RGB(0xfff0c0).Scaled(0.28)))
	}
	u.Glow(at.Add(pixel.V(1, 2)), tile*0.85, art.Black.Scaled(0.6))
	u.SpriteTurned(roverSprite, art.Around(at, size, size), angle, tint)
	if f < 1 {
		drawEffect(u, p, at)
	}
}

// drawEffect shows what a turn does, beside the move itself.
func drawEffect(u *ui.UI, p Picture, at pixel.Vec) {
	f := p.Fraction
	fading := 1 - f*f
	above := art.Around(at.Add(pixel.V(0, -22-10*f)), 17, 17)
	switch p.Turn.Result {
	case rover.Scanned:
		side := tile * (1 + 2*rover.ScanReach*art.Ease(art.Span(f, 0, 0.7)))
		u.Rounded(art.Around(at, side, side), 10, art.Fade(art.Cyan, 0.1*fading))
		u.Border(art.Around(at, side, side), 10, 2.5, art.Fade(art.Cyan, fading))
	case rover.Collected:
		size := 27 + 16*math.Sin(f*math.Pi) - 20*f*f
		u.Ring(at, tile*(0.4+1.3*f), 3, art.Fade(SampleColor, fading))
		u.Sprite(Crystal, art.Around(at.Add(pixel.V(0, -30*math.Sin(f*math.Pi))), size, size), art.White)
	case rover.Waited:
		u.Sprite(Bolt, above, art.Fade(art.Yellow, fading))
	case rover.NoPower:
		u.Sprite(Bolt, above, art.Fade(art.Red, fading))
		u.Line(above.At(0, 0), above.At(1, 1), 2, art.Fade(art.Ink, fading))
	case rover.OffMap, rover.NoSample:
		u.Sprite(ui.IconClose, above, art.Fade(art.Red, fading))
	case rover.Slipped:
		for i := range 6 {
			u.Disc(at.Add(art.Polar(14+12*f, float64(i)+0.4)), 3.5*fading, art.Fade(art.Orange, 0.7*fading))
		}
	}
	if p.Turn.Irradiated {
		u.Ring(at, tile*(1-0.5*f), 2.5, art.Fade(RadiationColor, math.Sin(f*math.Pi)))
	}
}
