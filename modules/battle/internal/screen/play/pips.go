package play

import (
	"math"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship"
)

// drawTravellingPips flies each point of power from its engineer, or its old system, to its new slot.
// One that is spent or drained rises out of its slot and fades.
func (s *Screen) drawTravellingPips(u *ui.UI, m *stage.Moment) {
	m.EachCue(func(cue *stage.Cue, age float64) {
		side := slices.Index(s.view.Focus[:], cue.Event.Where())
		if side < 0 || math.Abs(age) >= stage.Flight {
			return
		}
		seen, places := m.Ship(cue.Event.Where()), &s.meters[side]
		slot := func(row art.Rect, i int) pixel.Vec {
			return ui.Pip(row, min(max(i, 0), seen.Hull.Size-1), seen.Hull.Size).Centre()
		}
		switch e := cue.Event.(type) {
		case battle.PowerChanged:
			if gone := age / stage.Flight; gone >= 0 && e.Why != battle.Restarted {
				at := slot(places.power[e.System], seen.Power[e.System]).Sub(pixel.V(0, 26*art.Ease(gone)))
				u.Rounded(art.Around(at, 9, 13), 3, art.Fade(palette.System(e.System), 1-gone))
			}
		case battle.ScanGained:
			from, _ := s.view.BotSpot(m, e.Bot)
			flyPip(u, from, slot(places.scans, seen.Scans), art.Green, scanColor, 1+age/stage.Flight)
		case battle.PowerMoved:
			from, _ := s.view.BotSpot(m, e.Bot)
			first := art.Blue
			if e.From != ship.NoSystem {
				from, first = slot(places.power[e.From], seen.Power[e.From]-1), palette.System(e.From)
			}
			flyPip(u, from, slot(places.power[e.To], seen.Power[e.To]), first, palette.System(e.To), 1+age/stage.Flight)
		}
	})
}

func flyPip(u *ui.UI, from, to pixel.Vec, first, last pixel.RGBA, progress float64) {
	if progress >= 1 || u.ReducedMotion {
		return
	}
	from = art.Around(from, 0, 0).Within(u.Bounds()).Centre()
	at := pixel.Lerp(from, to, art.Ease(progress)).Sub(pixel.V(0, 80*progress*(1-progress)))
	color := art.Mix(first, last, art.Span(progress, 0.3, 0.7))
	u.Glow(at, 16, art.Light(color.Scaled(0.7)))
	u.Box(art.Around(at, 9, 13), 3, color, art.White)
}
