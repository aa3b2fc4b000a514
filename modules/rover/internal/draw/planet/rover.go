package planet

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/particle"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/rover"
)

var (
	dust = particle.Spray{
		Look: particle.Puff, Count: 7, Reach: 12, Scatter: 6, Fan: 1.5, Size: 3, Growth: 6,
		Color: art.RGB(0xc9976c).Scaled(0.55),
	}
	rubble = particle.Spray{Look: particle.Shard, Count: 12, Reach: 26, Size: 2.4, Color: boulder}
	splash = particle.Spray{
		Look: particle.Spark, Count: 22, Reach: 28, Scatter: 5, Size: 1.6, Color: art.Ink, Cooled: shallows,
	}
	glitter = particle.Spray{
		Look: particle.Spark, Count: 16, Reach: 30, Size: 1.2, Color: art.White, Cooled: SampleColor,
	}
)

// drive is how far along a move the rover is: it turns first, and then drives.
func drive(fraction float64) float64 { return art.Ease(art.Span(fraction, 0.12, 1)) }

func angleOf(way rover.Direction) float64 {
	return (float64(max(way, rover.North)) - float64(rover.East)) * math.Pi / 2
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
	return Centre(p.Turn.From).Add(art.Polar(7*art.Pulse(p.Fraction), angleOf(p.Turn.Way)))
}

func drawRover(u *ui.UI, p Picture) {
	at, f, heading := p.Place(), p.Fraction, max(p.After.Heading, rover.North)
	angle := art.LerpAngle(angleOf(p.Before.Heading), angleOf(heading), art.Ease(art.Span(f, 0, 0.35)))
	if p.Turn.Blown && !u.ReducedMotion {
		angle += 2 * math.Pi * art.Ease(f)
	}
	if p.Turn.Result == rover.Moved && p.Turn.Way != rover.NoDirection {
		behind := dust
		behind.Heading = angle + math.Pi
		behind.Burst(u, pixel.Lerp(Centre(p.Turn.From), at, 0.4), p.After.Turn, f)
	}
	const smallest = 34 // layout units, so that the rover stands out on the whole map too
	size, tint := pixel.Clamp(smallest/u.Zoom(), tile*1.1, tile*1.5), art.White
	switch p.After.Ending {
	case rover.Drowned:
		sunk := art.Span(f, 0.6, 1)
		size, tint = size*(1-0.25*sunk), art.Mix(tint, shallows.Scaled(0.6), sunk)
		u.Ring(at, 10+8*sunk, 1.2, art.Fade(foam, 0.7*sunk))
		splash.Burst(u, at, 1, art.Span(f, 0.5, 1))
	case rover.Irradiated:
		tint = art.Mix(tint, RadiationColor, 0.7*f)
		fallthrough
	default:
		u.Glow(at.Add(art.Polar(tile*0.8, angle)), tile*0.75, art.Light(art.RGB(0xfff0c0).Scaled(0.3)))
		u.Glow(at.Add(pixel.V(3, 4)), size*0.68, art.Black.Scaled(0.75))
	}
	for _, sprite := range roverSprites { // so that it is never unseen after a turn
		u.Prepare(sprite)
	}
	u.SpriteTurned(roverSprites[heading-rover.North], art.Around(at, size, size), angle-angleOf(heading), tint)
	if f < 1 {
		drawEffect(u, p, at)
	}
}

// drawEffect shows what a turn does, beside the move itself.
func drawEffect(u *ui.UI, p Picture, at pixel.Vec) {
	f := p.Fraction
	fading := 1 - f*f
	above := art.Around(at.Add(pixel.V(0, -22-10*f)), 15, 15)
	switch p.Turn.Result {
	case rover.Scanned:
		side := tile * (1 + 2*rover.ScanReach*art.EaseOut(f))
		u.Rounded(art.Around(at, side, side), 10, art.Light(art.Cyan.Scaled(0.1*fading)))
		u.Border(art.Around(at, side, side), 10, 2, art.Fade(art.Cyan, fading))
		beam := art.Polar(side/2, 2*math.Pi*f)
		u.Triangle([3]pixel.Vec{at, at.Add(beam), at.Add(beam.Rotated(-0.7))},
			[3]pixel.RGBA{1: art.Light(art.Cyan.Scaled(0.6 * fading))})
	case rover.Collected:
		size := tile * (1 + 0.4*art.Pulse(f) - 0.8*art.EaseIn(f))
		particle.Ripple(u.Canvas, at, tile*1.6, 3, SampleColor, f)
		glitter.Burst(u, at, p.After.Score, f)
		u.Sprite(Crystal, art.Around(at.Add(pixel.V(0, -28*art.Pulse(f))), size, size), art.White)
	case rover.Waited:
		u.Glow(at, tile*0.6, art.Light(art.Yellow.Scaled(0.2*art.Pulse(f))))
		u.Sprite(Bolt, above, art.Fade(art.Yellow, fading))
	case rover.NoPower:
		u.Sprite(Bolt, above, art.Fade(art.Red, fading))
		u.Line(above.At(0, 0), above.At(1, 1), 2, art.Fade(art.Ink, fading))
	case rover.OffMap, rover.NoSample:
		u.Sprite(ui.IconClose, above, art.Fade(art.Red, fading))
	case rover.Slipped:
		rubble.Burst(u, at, p.After.Turn, f)
	}
	if p.Turn.Irradiated {
		u.Ring(at, tile*(1-0.5*f), 2.5, art.Fade(RadiationColor, art.Pulse(f)))
	}
}
