package play

import (
	"math"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

// jeerLasts is in seconds.
const jeerLasts = 2.4

// drawFireworks surrounds the winner with turning beams and rockets, one after another.
func drawFireworks(u *ui.UI, at pixel.Vec, t float64) {
	const beams, rockets = 10, 7
	if u.ReducedMotion {
		t = 0.5
	}
	gold := art.Light(art.Yellow.Scaled(0.4 * min(4*art.Pulse(t), 1)))
	for i := range beams {
		angle := 2*math.Pi*float64(i)/beams + 1.5*t
		tips := [3]pixel.Vec{at, at.Add(art.Polar(5*draw.Size, angle)), at.Add(art.Polar(5*draw.Size, angle+0.3))}
		u.Triangle(tips, [3]pixel.RGBA{gold, {}, {}})
	}
	for i := range rockets {
		burst, start := at.Add(art.Polar((1.4+1.4*noise.Hash(i, 3))*draw.Size, 2.4*float64(i))), 0.11*float64(i)
		sparks(26, 110, draw.Colour(i)).Burst(u, burst, i, art.Span(t, start, start+0.33))
	}
}

// drawCrowd brings the crowd up to cheer a winner, or to jeer at the Weisenheimer's pupil.
func (s *Screen) drawCrowd(u *ui.UI, stage art.Rect) {
	cheering := s.playing != nil && slices.ContainsFunc(s.playing.beat().Events, wins)
	progress, shout := (u.Now-s.jeeredAt)/jeerLasts, u.T("factory.crowd.jeer")
	if cheering {
		progress, shout = s.progress(), u.T("factory.crowd.cheer")
	}
	if progress >= 1 {
		return
	}
	if u.ReducedMotion {
		progress = 0.5
	}
	u.Save()
	defer u.Restore()
	u.Clip(stage)
	if cheering {
		draw.Confetti(u, stage, 3*progress)
	}
	draw.Crowd(u.Canvas, stage, cheering, progress)
	for i, across := range [...]float64{0.2, 0.5, 0.8} {
		if start := 0.1 + 0.1*float64(i); progress > start && progress < start+0.6 {
			style := art.Strong.In(art.Space).Centred()
			box := art.Around(stage.At(across, 1).Sub(pixel.V(0, 62+10*float64(i%2))), style.Width(shout)+16, 24)
			u.Cover(box)
			u.Rounded(box, 12, art.Ink)
			u.Text(box.Centre(), shout, style)
		}
	}
}

// drawPodium puts the first three of some seats on steps that rise as the result comes up.
func (s *Screen) drawPodium(u *ui.UI, r art.Rect, seats []int) {
	metals := [...]pixel.RGBA{art.Yellow, art.RGB(0xc6cfdf), art.RGB(0xd9894f)}
	seconds := s.ticking
	u.Glow(r.At(0.5, 0.4), r.H*0.9, art.Light(art.Yellow.Scaled(0.22)))
	steps := art.Around(r.Centre(), min(r.W, 330), r.H)
	for place, seat := range seats[:min(len(seats), len(metals))] {
		column := steps.Column([...]int{1, 0, 2}[place], 3, 6)
		step := column.CutBottom(24 + (r.H*0.4-24)*(1-float64(place)/2)*since(u, s.endedAt+0.2*float64(2-place), 0.5))
		u.Gradient(step, art.Mix(metals[place], art.Panel, 0.45), art.Mix(metals[place], art.Panel, 0.85))
		u.Fill(art.R(step.X, step.Y, step.W, 3), metals[place])
		u.Text(step.Centre().Add(pixel.V(0, 1)), lang.N(place+1), art.Heading.Centred())
		size := r.H * 0.46
		f := draw.Figure{Colour: s.setup.Players[seat].Colour, Scale: size / draw.Size, Seconds: seconds}
		f.At = step.At(0.5, 0).Sub(pixel.V(0, size/2))
		if place == 0 {
			f.Mood, f.Hop = draw.Happy, 0.5*math.Abs(math.Sin(4*seconds))
		}
		draw.Robot(u.Canvas, f)
	}
	u.Save()
	u.Clip(r)
	draw.Confetti(u, r, seconds)
	u.Restore()
}
