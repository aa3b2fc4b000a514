package art

import "github.com/faiface/pixel"

// The palette of every screen.
var (
	Space = RGB(0x070b14)
	Panel = RGB(0x111a2b)
	Edge  = RGB(0x26344d)
	Ink   = RGB(0xe8eef7) // text
	Quiet = RGB(0x8b9ab3) // text that matters less
	White = RGB(0xffffff)
	Black = RGB(0x000000)

	Yellow = RGB(0xffd23f)
	Blue   = RGB(0x4aa3ff)
	Green  = RGB(0x3ddc84)
	Red    = RGB(0xff5a5f)
	Amber  = RGB(0xffb84d)
	Orange = RGB(0xff7a3d)
	Cyan   = RGB(0x35c6e6)
	Pink   = RGB(0xf08bd0)
	Violet = RGB(0xa98bff)
)

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) pixel.RGBA {
	return pixel.RGB(float64(hex>>16&0xff)/255, float64(hex>>8&0xff)/255, float64(hex&0xff)/255)
}

// Fade returns c at a strength that is held between 0 and 1.
func Fade(c pixel.RGBA, strength float64) pixel.RGBA { return c.Scaled(pixel.Clamp(strength, 0, 1)) }

// Mix returns the colour that lies the fraction t of the way from c to d.
func Mix(c, d pixel.RGBA, t float64) pixel.RGBA { return c.Add(d.Sub(c).Scaled(t)) }

// Light returns c as light, which adds to what lies below instead of covering it.
// It works on a Canvas, but not with a Pen.
func Light(c pixel.RGBA) pixel.RGBA { return c.Mul(pixel.RGBA{R: 1, G: 1, B: 1}) }
