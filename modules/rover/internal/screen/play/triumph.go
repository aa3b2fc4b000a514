package play

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/particle"
	"github.com/allhands/allhands/game/art/relief"
	"github.com/allhands/allhands/game/audio"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/rover/internal/draw/planet"
	"github.com/allhands/allhands/modules/rover/internal/puzzle"
)

// The moments of a triumph, in seconds: fireworks over the rover come first, then the panel, then star after star.
const panelAt, firstStarAt, starsApart = 1.1, 1.5, 0.45

func starShape(radius float64) (corners []pixel.Vec) {
	for i := range 10 {
		corners = append(corners, art.Polar(radius*(1-0.52*float64(i%2)), float64(i)*math.Pi/5-math.Pi/2))
	}
	return corners
}

var (
	goldStar = relief.Sprite(art.Around(pixel.ZV, 32, 32), func(p *relief.Painter) {
		p.Gloss, p.Grain = 0.6, 0
		p.Solid(relief.Through(starShape(13)).Grown(1), art.Yellow, 6, 6)
		p.Glow(relief.Through(starShape(12)), art.Amber.Scaled(0.22))
	})
	emptyStar = art.NewSprite(32, 32, func(p art.Pen) {
		for _, corner := range starShape(13) {
			p.LineTo(16+corner.X, 16+corner.Y)
		}
		p.ClosePath()
		p.PaintOutlined(ui.Sunken, 1.6, art.Mix(art.Edge, art.Quiet, 0.4))
	})
	sparks = particle.Spray{
		Look: particle.Spark, Count: 44, Reach: 110, Drift: pixel.V(0, 30), Size: 2.2, Color: art.White,
	}
	starSounds = [...]*audio.Cue{
		audio.Melody(audio.Bell, 0.2, 0.06, 784, 1047), audio.Melody(audio.Bell, 0.2, 0.06, 988, 1319),
		audio.Melody(audio.Bell, 0.2, 0.06, 1175, 1568, 2093),
	}
)

func drawStar(u *ui.UI, at pixel.Vec, size float64, earned bool) {
	u.Sprite(emptyStar, art.Around(at, size, size), art.White)
	if earned {
		u.Sprite(goldStar, art.Around(at, size, size), art.White)
	}
}

// triumph is the moment of a puzzle that is solved, or solved better than before.
type triumph struct {
	showing bool
	score   puzzle.Score
	age     float64
}

func (s *Screen) drawFireworks(u *ui.UI, view art.Rect, roverAt pixel.Vec) {
	t := &s.puzzle.triumph
	if !t.showing {
		return
	}
	u.Save()
	defer u.Restore()
	u.Clip(view)
	if !u.ReducedMotion {
		particle.Ripple(u.Canvas, roverAt, view.W, 10, art.Green, t.age/1.2)
	}
	for i, color := range []pixel.RGBA{art.Yellow, planet.SampleColor, art.Cyan, art.Green, art.Orange} {
		launched, top := 0.16*float64(i), view.At(0.15+0.7*math.Mod(0.5+float64(i)*math.Phi, 1), 0.22+0.1*float64(i%3))
		rise := art.Span(t.age, launched, launched+0.35)
		if rise > 0 && rise < 1 && !u.ReducedMotion {
			head := art.EaseOut(rise)
			u.Line(pixel.Lerp(roverAt, top, head*0.8), pixel.Lerp(roverAt, top, head), 2.5, color)
		}
		burst := sparks
		burst.Cooled = color
		burst.Burst(u, top, i, (t.age-launched-0.35)/1.5)
	}
}

func (s *Screen) drawTriumph(u *ui.UI, view art.Rect) {
	p, t := s.puzzle, &s.puzzle.triumph
	if !t.showing {
		return
	}
	before := t.age
	t.age += u.Elapsed
	if u.ReducedMotion {
		t.age = max(t.age, panelAt+0.3)
	}
	if t.age < panelAt {
		return
	}
	box := art.Around(view.Centre(), min(view.W-2*ui.Margin, 440), 246).Within(u.Bounds())
	u.Save()
	defer u.Restore()
	u.Fade(art.Span(t.age, panelAt, panelAt+0.25))
	inside := u.Panel(box).Inset(4)
	u.Border(box, 10, 1.5, art.Green)
	u.Label(inside.CutTop(36), u.T("rover.puzzle.solved"), art.Title.In(art.Green).Centred())
	row, heard := inside.CutBottom(ui.ControlHeight), 0
	inside.CutBottom(ui.Margin)
	for i, goal := range []struct {
		met         bool
		figure, par string
	}{
		{true, u.T("rover.puzzle.maps", "n", lang.N(len(p.worlds))), u.T("rover.puzzle.cleared")},
		{
			t.score.Turns <= p.Par.Turns, u.T("rover.puzzle.took", "n", lang.N(t.score.Turns)),
			u.T("rover.puzzle.par", "n", lang.N(p.Par.Turns)),
		},
		{
			t.score.Conditions <= p.Par.Conditions, u.T("rover.puzzle.used", "count", lang.N(t.score.Conditions)),
			u.T("rover.puzzle.par", "n", lang.N(p.Par.Conditions)),
		},
	} {
		column, due := inside.Column(i, 3, 0), firstStarAt+starsApart*float64(i)
		u.Label(column.CutBottom(20), goal.par, art.Small.Centred())
		u.Label(column.CutBottom(22), goal.figure, art.Strong.Centred())
		drawStar(u, column.Centre(), 76, false)
		if !goal.met || t.age < due {
			continue
		}
		if before < due {
			s.app.Sound.Play(starSounds[heard])
		}
		heard++
		drawEarnedStar(u, column.Centre(), i, t.age-due)
	}
	if u.Button(row.Column(0, 2, ui.Gap), ui.Button{Label: u.T("rover.puzzle.stay")}) || u.Pressed(ui.KeyEscape) {
		t.showing = false
	}
	onward := s.onward(u)
	if u.Button(row.Column(1, 2, ui.Gap), onward.button) {
		onward.take()
	}
}

func drawEarnedStar(u *ui.UI, at pixel.Vec, seed int, age float64) {
	grown := art.Overshoot(age / 0.35)
	if u.ReducedMotion {
		grown = 1
	}
	burst := sparks
	burst.Count, burst.Reach, burst.Cooled = 18, 70, art.Yellow
	u.Glow(at, 56*grown, art.Light(art.Amber.Scaled(0.3)))
	burst.Burst(u, at, seed, age/0.8)
	u.SpriteTurned(goldStar, art.Around(at, 76*grown, 76*grown), (1-grown)*1.5, art.White)
}
