// Package relief paints sprites that have depth. Each shape goes into three layers: colour, height and glow.
// One pass then lights the colour by the height, with bevels, a highlight, short shadows and dark corners,
// and adds the glow with a bloom around it.
//
// Heights are in the sprite's own units, so a sprite looks the same at any size. A canvas bakes it in the
// background, at the size at which it is seen.
package relief

import (
	"context"
	"image"
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/background"
)

// Sprite returns the sprite that paint draws within bounds. Make it once, and leave a margin around what glows.
// Paint runs in the background, so it must read nothing that changes, and must draw the same each time.
func Sprite(bounds art.Rect, paint func(*Painter)) *art.Sprite {
	return art.NewSlowSprite(bounds, func(ctx context.Context, picture *image.RGBA) {
		size := picture.Rect.Size()
		fine := 1 // painted pixels along each of the picture's, which smooths small pictures
		if size.X*size.Y <= 300*300 {
			fine = 2
		}
		p := &Painter{Sun: -0.75 * math.Pi, Detail: max(bounds.W, bounds.H) / 50, Grain: 0.14, Gloss: 0.25, ctx: ctx}
		p.width, p.height = size.X*fine, size.Y*fine
		p.texels = make([]texel, p.width*p.height)
		stretch := pixel.V(float64(p.width)/bounds.W, float64(p.height)/bounds.H)
		p.matrix, p.scale = pixel.IM.Moved(bounds.Min().Scaled(-1)).ScaledXY(pixel.ZV, stretch), stretch.X
		paint(p)
		p.light(picture, fine)
	})
}

// Painter paints one sprite. What is painted later covers what was there, whatever its height.
type Painter struct {
	// Sun is the direction in which the light stands: up and to the left, unless changed.
	Sun float64
	// Detail is the size of the sprite's small parts, a fiftieth of the whole unless changed. Shadows reach
	// four times as far, dark corners three times, and the bloom about five.
	Detail float64
	// Grain is how mottled the surface is, and Gloss how bright its highlights are, each from 0 to 1.
	Grain, Gloss float64

	ctx           context.Context
	texels        []texel
	width, height int
	matrix        pixel.Matrix // from the present units to pixels
	scale         float64
	lamps         []lamp
}

// texel is one pixel of all three layers.
type texel struct {
	height float32
	color  [4]uint8 // with alpha multiplied in
	glow   [4]uint8
}

type lamp struct {
	at    pixel.Vec
	reach float64
	color pixel.RGBA
}

// At paints with the origin moved to a point, and turned about it.
func (p *Painter) At(x, y, angle float64, paint func()) {
	p.under(pixel.IM.Rotated(pixel.ZV, angle).Moved(pixel.V(x, y)), paint)
}

// Mirrored paints twice: as given, and mirrored in the line x = 0. Roll any dice before it.
func (p *Painter) Mirrored(paint func()) {
	paint()
	p.under(pixel.IM.ScaledXY(pixel.ZV, pixel.V(-1, 1)), paint)
}

func (p *Painter) under(matrix pixel.Matrix, paint func()) {
	outer := p.matrix
	p.matrix = matrix.Chained(outer)
	paint()
	p.matrix = outer
}

// Solid paints a body whose top lies at a height, with edges that slope down over the width of bevel.
// A bevel as wide as half the shape makes a dome or a pipe.
func (p *Painter) Solid(s Shape, color pixel.RGBA, height, bevel float64) {
	opaque := pack(color)
	p.visit(s, bevel, func(t *texel, _ pixel.Vec, depth, cover float64) {
		top := height
		if bevel > 0 && depth < bevel {
			rest := 1 - max(depth, 0)/bevel
			top -= 0.7 * bevel * rest * rest
		}
		if cover == 1 && color.A == 1 {
			*t = texel{height: float32(top), color: opaque}
		} else {
			t.cover(color, top, cover)
		}
	})
}

// Sculpt paints a body whose colour and height come from a function of each point and its depth inside the shape.
func (p *Painter) Sculpt(s Shape, surface func(at pixel.Vec, depth float64) (color pixel.RGBA, height float64)) {
	p.visit(s, math.Inf(1), func(t *texel, at pixel.Vec, depth, cover float64) {
		color, height := surface(at, max(depth, 0))
		t.cover(color, height, cover)
	})
}

// Behind paints flat ground, of a colour for each point, under what is already there.
func (p *Painter) Behind(s Shape, ground func(at pixel.Vec) pixel.RGBA) {
	p.visit(s, math.Inf(1), func(t *texel, at pixel.Vec, _, cover float64) {
		old := unpack(t.color)
		t.color = pack(old.Add(ground(at).Scaled(cover * (1 - old.A))))
	})
}

// Paint colours what is already there, and keeps its relief. A faded colour lets the old one through.
func (p *Painter) Paint(s Shape, color pixel.RGBA) { p.Stain(s, color, 0) }

// Stain is like [Painter.Paint], and fades out over the width of soft towards the shape's edge.
func (p *Painter) Stain(s Shape, color pixel.RGBA, soft float64) {
	p.visit(s, soft, func(t *texel, _ pixel.Vec, depth, cover float64) {
		if soft > 0 {
			cover = art.Ease(depth / soft)
		}
		old := unpack(t.color)
		t.color = pack(old.Scaled(1 - cover*color.A).Add(color.Scaled(cover * old.A)))
	})
}

// Raise lifts what is already there, with edges that slope over the width of bevel. A negative lift makes a dent.
func (p *Painter) Raise(s Shape, lift, bevel float64) {
	p.visit(s, bevel, func(t *texel, _ pixel.Vec, depth, cover float64) {
		if bevel > 0 {
			cover = art.Ease(depth / bevel)
		}
		t.height += float32(lift * cover)
	})
}

// Glow makes a shape shine, whatever light falls on it.
func (p *Painter) Glow(s Shape, color pixel.RGBA) {
	p.visit(s, 0, func(t *texel, _ pixel.Vec, _, cover float64) {
		t.glow = pack(unpack(t.glow).Add(color.Scaled(cover)))
		t.glow[3] = 255 // marks the pixel for the bloom
	})
}

// Lamp throws coloured light on everything within reach of a point.
func (p *Painter) Lamp(x, y, reach float64, color pixel.RGBA) {
	p.lamps = append(p.lamps, lamp{p.matrix.Project(pixel.V(x, y)), reach * p.scale, color})
}

// visit calls paint for each pixel of a shape. Depths beyond exactTo are only known to be so deep.
func (p *Painter) visit(s Shape, exactTo float64, paint func(t *texel, at pixel.Vec, depth, cover float64)) {
	corner := p.matrix.Project(s.bounds.Min)
	box := pixel.Rect{Min: corner, Max: corner}
	for _, vertex := range s.bounds.Vertices() {
		corner = p.matrix.Project(vertex)
		box = box.Union(pixel.Rect{Min: corner, Max: corner})
	}
	area := image.Rect(int(box.Min.X)-1, int(box.Min.Y)-1, int(box.Max.X)+2, int(box.Max.Y)+2)
	area = area.Intersect(image.Rect(0, 0, p.width, p.height))
	step := p.matrix.Unproject(pixel.V(1, 0)).Sub(p.matrix.Unproject(pixel.ZV))
	for y := area.Min.Y; y < area.Max.Y && background.Continue(p.ctx); y++ {
		start, row := p.matrix.Unproject(pixel.V(0.5, float64(y)+0.5)), p.texels[y*p.width:]
		for x := area.Min.X; x < area.Max.X; {
			at := start.Add(step.Scaled(float64(x)))
			depth := -s.distance(at)
			// The distance to the edge says how many pixels to come are all outside, or all deep inside.
			if depth*p.scale <= -0.5 {
				x += max(int(-depth*p.scale-0.5), 1)
				continue
			}
			cover := pixel.Clamp(depth*p.scale+0.5, 0, 1)
			for end := min(x+int(max((depth-exactTo)*p.scale-0.5, 1)), area.Max.X); x < end; x++ {
				paint(&row[x], at, depth, cover)
			}
		}
	}
}

func (t *texel) cover(color pixel.RGBA, height, cover float64) {
	old, share := unpack(t.color), cover*color.A
	mixed := old.Scaled(1 - share).Add(color.Scaled(cover))
	if mixed.A > 0 {
		t.height += (float32(height) - t.height) * float32(share/mixed.A)
	}
	t.color, t.glow = pack(mixed), pack(unpack(t.glow).Scaled(1-share))
}

func pack(c pixel.RGBA) [4]uint8 { return [4]uint8{toByte(c.R), toByte(c.G), toByte(c.B), toByte(c.A)} }

func toByte(x float64) uint8 { return uint8(pixel.Clamp(x*255+0.5, 0, 255)) }

func unpack(c [4]uint8) pixel.RGBA {
	return pixel.RGBA{R: float64(c[0]), G: float64(c[1]), B: float64(c[2]), A: float64(c[3])}.Scaled(1.0 / 255)
}
