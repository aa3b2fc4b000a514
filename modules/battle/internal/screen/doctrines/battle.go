package doctrines

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/cutaway"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
)

// drawBattle shows both ships, with the figures that rules most often ask about.
func (s *screen) drawBattle(u *ui.UI, r art.Rect) {
	m := s.play.Moment()
	u.Box(r, 10, art.Space, art.Edge)
	inside := r.Inset(ui.Gap)
	head, gauges := inside.CutTop(20), inside.CutBottom(48)

	if s.lens.Viewport = inside; !s.byHand || u.Pressed(ui.KeyHome) {
		s.lens.Frame(s.field.Bounds())
		s.byHand = false
	}
	touch := u.Surface(inside)
	s.byHand = s.lens.Steer(u, touch, s.field.Bounds()) || s.byHand
	if touch.Clicked {
		s.pickBot(m, s.lens.ToWorld(u.Pointer()))
	}
	s.lens.Begin(u.Canvas)
	s.field.Draw(u, m)
	if !m.After.Result.Over() {
		u.Ring(s.field.BotAt(m, battle.Left, s.insight.bot), cutaway.BotSize, 2/u.Zoom(), art.Ink)
	}
	u.Restore()

	u.Label(head.CutRight(130).Pad(4, 0), u.T("inset.range", "range", lang.N(m.After.Range())), art.Small.Righted())
	if s.play.Finale() > 0 {
		u.Label(head.Pad(4, 0), u.Say(narration.Verdict(m.After)), art.Strong.In(stage.SideColor(m.After.Result.Winner)))
	} else {
		u.Label(head.Pad(4, 0), u.Say(narration.When(m.Before, m.Before.Played)), art.Small.In(art.Ink))
	}
	for side := range battle.Sides {
		drawGauges(u, gauges.Pad(4, 0).Column(int(side), 2, 3*ui.Margin), &m.Ships[side], side)
	}
}

func (s *screen) pickBot(m *stage.Moment, at pixel.Vec) {
	nearest := 2 * cutaway.BotSize
	for bot := range m.After.Crews[battle.Left] {
		if distance := s.field.BotAt(m, battle.Left, bot).Sub(at).Len(); distance < nearest {
			s.insight.bot, nearest = bot, distance
		}
	}
}

func drawGauges(u *ui.UI, r art.Rect, s *ship.Ship, side battle.Side) {
	hull := r.CutTop(16)
	u.Meter(hull.Pad(0, 5), float64(s.HullLeft())/100, stage.SideColor(side))
	u.Tooltip(hull, u.T("warroom.hull", "name", s.Name, "percent", lang.N(s.HullLeft())))
	for system := range ship.Systems {
		box := r.Column(int(system), int(ship.Systems), ui.Margin)
		u.Label(box.CutTop(17), u.Say(narration.System(system)), art.Small)
		u.Pips(box.Pad(0, 2), s.Power[system], s.Hull.Size, cutaway.SystemColor(system))
	}
}
