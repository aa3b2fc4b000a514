package art

// Color is red, green, blue and alpha from 0 to 1, with the alpha multiplied in.
// The zero Color is invisible.
type Color struct{ R, G, B, A float32 }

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
func RGB(hex uint32) Color {
	return Color{float32(hex>>16&0xff) / 255, float32(hex>>8&0xff) / 255, float32(hex&0xff) / 255, 1}
}

// Fade returns c at the given share of its strength.
func (c Color) Fade(strength float64) Color { return Color{}.Mix(c, Clamp(strength, 0, 1)) }

// Mix returns the colour that lies the fraction t of the way from c to d.
func (c Color) Mix(d Color, t float64) Color {
	k := float32(t)
	return Color{c.R + (d.R-c.R)*k, c.G + (d.G-c.G)*k, c.B + (d.B-c.B)*k, c.A + (d.A-c.A)*k}
}

// Light returns c as light, which adds to what lies below instead of covering it.
// It works on a Canvas, but not with a Pen.
func (c Color) Light() Color { return Color{c.R, c.G, c.B, 0} }

// RGBA makes Color a color.Color.
func (c Color) RGBA() (r, g, b, a uint32) {
	return uint32(c.R * 0xffff), uint32(c.G * 0xffff), uint32(c.B * 0xffff), uint32(c.A * 0xffff)
}
