package play

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/rover/internal/draw/planet"
)

const gaugesHeight = 72

func (s *Screen) drawGauges(u *ui.UI, r art.Rect) {
	w := &s.run.World
	inside := u.Panel(r).Pad(0, -4)
	top, bottom := inside.CutTop(28), inside.CutBottom(24)

	title := u.T("rover.level", "n", lang.N(w.Level))
	if s.puzzle != nil {
		title = u.T("rover.puzzle.map", "n", lang.N(s.puzzle.shown+1))
	}
	top.CutLeft(u.Label(top, title, art.Heading) + ui.Margin)
	samples := top.CutLeft(float64(s.samples()) * 21)
	u.Tooltip(samples, u.T("rover.samples.tip"))
	for i, collected := range w.Collected[:s.samples()] {
		slot, tint := art.Around(samples.Column(i, s.samples(), 0).Centre(), 26, 26), art.Blue.Scaled(0.3)
		if collected {
			tint = art.White
		} else if w.Known(w.Map.Samples[i]) {
			tint = art.White.Scaled(0.3)
			u.Ring(slot.Centre(), 10, 1, planet.SampleColor)
		}
		u.Sprite(planet.Crystal, slot, tint)
	}
	figure := func(key string, number int, color pixel.RGBA) {
		top.CutRight(u.Label(top, lang.N(number), art.Heading.In(color).Righted()) + 5)
		top.CutRight(u.Label(top, u.T(key), art.Small.Righted()) + ui.Margin)
	}
	if s.free() {
		figure("rover.best", s.progress.Best, art.Yellow)
	}
	if s.puzzle != nil {
		figure("rover.puzzle.limit", s.puzzle.Limit, art.Quiet)
	} else {
		figure("rover.score", w.Score, art.Ink)
	}
	figure("rover.turn", w.Turn, art.Quiet)

	radiation := bottom.CutRight(bottom.W * 0.38)
	bottom.CutRight(ui.Margin)
	drawGauge(u, bottom, gauge{planet.Bolt, art.Yellow, art.Yellow, "rover.power", w.Power, w.Tuning.MaxPower})
	drawGauge(u, radiation, gauge{
		planet.Trefoil, art.White, planet.RadiationColor, "rover.radiation", w.Radiation, w.Tuning.FatalRadiation,
	})
}

type gauge struct {
	icon         *art.Sprite
	tint, color  pixel.RGBA
	key          string
	level, limit int
}

func drawGauge(u *ui.UI, r art.Rect, g gauge) {
	const pipWidth, countable = 7, 40
	u.Tooltip(r, u.T(g.key+".tip", "level", lang.N(g.level), "limit", lang.N(g.limit)))
	u.Sprite(g.icon, art.Around(r.CutLeft(18).Centre(), 18, 18), g.tint)
	r.CutLeft(4)
	if name := u.T(g.key); r.W-art.Small.Width(name)-32 >= float64(g.limit)*pipWidth {
		r.CutLeft(u.Label(r, name, art.Small) + 4)
	}
	r.CutLeft(max(u.Label(r, lang.N(g.level), art.Strong), 17) + 6)
	if g.limit > countable {
		u.Meter(r.Pad(0, 7), float64(g.level)/float64(g.limit), g.color)
	} else {
		u.Pips(r.Pad(0, 5), g.level, g.limit, g.color)
	}
}
