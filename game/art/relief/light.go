package relief

import (
	"image"
	"image/color"
	"math"

	"github.com/faiface/pixel"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/background"
)

// The sun is warm, the shade is blue, and edges that face away from the sun catch a violet rim.
var (
	sunlight = pixel.RGBA{R: 1.1, G: 1.04, B: 0.94}
	shade    = pixel.RGBA{R: 0.2, G: 0.23, B: 0.33}
	rimlight = pixel.RGBA{R: 0.3, G: 0.18, B: 0.5}
)

// shadowSteps is how many points towards the sun are asked whether they stand in its way.
const shadowSteps = 6

// lighting is what all pixels of one sprite share.
type lighting struct {
	*Painter
	sun, halfway mgl64.Vec3
	towardsSun   [shadowSteps]image.Point
	surroundings field
}

// light turns the layers into a picture, each of whose pixels stands for fine × fine painted ones.
func (p *Painter) light(picture *image.RGBA, fine int) {
	way, detail := pixel.Unit(p.Sun), p.Detail*p.scale
	l := lighting{Painter: p, sun: mgl64.Vec3{way.X, way.Y, 0.85}.Normalize()}
	l.halfway = l.sun.Add(mgl64.Vec3{0, 0, 1}).Normalize()
	for i := range l.towardsSun {
		offset := way.Scaled(4 * detail * float64(i+1) / shadowSteps).Map(math.Round)
		l.towardsSun[i] = image.Pt(int(offset.X), int(offset.Y))
	}
	// R sums heights and A counts them, so that the emptiness around a sprite is no valley.
	l.surroundings = p.blurred(3*detail, func(t *texel) pixel.RGBA {
		return pixel.RGBA{R: float64(t.height), A: 1}.Scaled(float64(t.color[3]))
	})
	glow := func(t *texel) pixel.RGBA { return unpack(t.glow) }
	near, far := p.blurred(1.5*detail, glow), p.blurred(5*detail, glow)

	size, share := picture.Rect.Size(), 1/float64(fine*fine)
	for y := 0; y < size.Y && background.Continue(p.ctx); y++ {
		for x := range size.X {
			var sum pixel.RGBA
			for i := range fine * fine {
				sum = sum.Add(l.lit(x*fine+i%fine, y*fine+i/fine))
			}
			at := pixel.V(float64(x)+0.5, float64(y)+0.5).Scaled(float64(fine))
			bloom := near.at(at).Add(far.at(at)).Scaled(0.5)
			bloom.A = 0
			if sum.A == 0 { // the bloom must end before the picture does
				bloom = bloom.Scaled(min(float64(min(x, y, size.X-1-x, size.Y-1-y)*fine)/(2*detail), 1))
			}
			c := pack(sum.Scaled(share).Add(bloom))
			picture.SetRGBA(picture.Rect.Min.X+x, picture.Rect.Min.Y+y, color.RGBA{c[0], c[1], c[2], c[3]})
		}
	}
}

func (l *lighting) lit(x, y int) pixel.RGBA {
	t := &l.texels[y*l.width+x]
	glow := unpack(t.glow)
	glow.A = 0
	if t.color[3] == 0 {
		return glow
	}
	height, at := float64(t.height), pixel.V(float64(x)+0.5, float64(y)+0.5)
	slope := func(dx, dy int) float64 {
		return pixel.Clamp((l.heightAt(x-dx, y-dy, height)-l.heightAt(x+dx, y+dy, height))*l.scale/2, -2, 2)
	}
	normal := mgl64.Vec3{slope(1, 0), slope(0, 1), 1}.Normalize()

	hidden := 0.0
	for i, offset := range l.towardsSun {
		ray := height + l.Detail*4*float64(i+1)/shadowSteps*0.8
		if above := l.heightAt(x+offset.X, y+offset.Y, height) - ray; above > 0 {
			hidden += min(above/l.Detail, 1)
		}
	}
	open := 1 - 0.62*min(hidden/1.6, 1)
	light := shade.Add(sunlight.Scaled(pixel.Clamp(normal.Dot(l.sun), 0, 1) * open))
	light = light.Add(rimlight.Scaled(pixel.Clamp(-normal[0]*l.sun[0]-normal[1]*l.sun[1], 0, 1)))
	for _, lamp := range l.lamps {
		if near := 1 - length(at.Sub(lamp.at))/lamp.reach; near > 0 {
			light = light.Add(lamp.color.Scaled(near * near * 1.5))
		}
	}
	around, mottle := l.surroundings.at(at), at.Scaled(1/(5*l.Detail*l.scale))
	corner := pixel.Clamp(1+(height-around.R/max(around.A, 1e-9))/(6*l.Detail), 0.45, 1.08)
	light = light.Scaled(corner * (1 + l.Grain*2*(noise.Fractal(mottle.X, mottle.Y, 2)-0.5)))
	light.A = 1

	shine := pixel.Clamp(normal.Dot(l.halfway), 0, 1)
	for range 5 {
		shine *= shine
	}
	body := unpack(t.color)
	return body.Mul(light).Add(sunlight.Scaled(shine * open * l.Gloss * body.A)).Add(glow)
}

// heightAt returns a pixel's height, or otherwise where nothing is painted.
func (p *Painter) heightAt(x, y int, otherwise float64) float64 {
	if x < 0 || y < 0 || x >= p.width || y >= p.height || p.texels[y*p.width+x].color[3] == 0 {
		return otherwise
	}
	return float64(p.texels[y*p.width+x].height)
}
