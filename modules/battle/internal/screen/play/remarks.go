package play

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/cutaway"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/narration"
)

// The text of a remark is between these widths, as the room allows.
const narrowRemark, wideRemark = 190, 240

// drawRemarks shows what a bot of each ship has to say. The bubble keeps off the ship, and
// a thin line leads to the speaker.
func (s *Screen) drawRemarks(u *ui.UI, m *stage.Moment, open art.Rect) {
	frame, clock := s.play.Frame(), &s.play.Clock
	if frame == nil || s.hints.showing != "" || s.view.mapIsLarge || m.Time > 1 || clock.Speed > 2 && !clock.Paused || open.W < 2*narrowRemark+60 {
		return
	}
	for side := range battle.Sides {
		speaker, remark := narration.Remark(frame, side)
		if speaker == crew.NoBot || m.Broken(side, speaker) {
			continue
		}
		at := s.view.ships.ToScreen(s.field.BotAt(m, side, speaker))
		if !open.Has(at) {
			continue
		}
		bot := &frame.After.Crews[side][speaker]
		text, style, color := u.Say(remark), art.Small.In(art.Ink), cutaway.RoleColor(bot.Role)
		width := min(max(style.Width(text), art.Strong.Width(bot.Name)+20)+1, pixel.Clamp(open.W/4, narrowRemark, wideRemark))
		bubble := art.R(0, 0, width+20, style.Height(text, width)+30)
		bubble.X, bubble.Y = s.view.ships.ToScreen(pixel.Vec{}).X+ui.Margin, open.Bottom()-bubble.H-ui.Gap
		if side == battle.Left {
			bubble.X -= bubble.W + 2*ui.Margin
		}
		if s.view.ships.Zoom > followZoom*0.7 {
			bubble.X, bubble.Y = at.X+s.view.ships.Zoom, at.Y+s.view.ships.Zoom
		}
		bubble = bubble.Within(open.Inset(ui.Gap))

		u.Save()
		u.Fade(art.Span(m.Time, 0, 0.05))
		mouth := art.Around(at, 0, 0).Within(bubble.Inset(4)).Centre()
		u.Line(mouth, at.Add(mouth.Sub(at).Unit().Scaled(s.view.ships.Zoom*0.7)), 1, color.Scaled(0.5))
		u.Cover(bubble)
		u.Box(bubble, 8, art.Panel, art.Mix(color, art.Panel, 0.35))
		inside := bubble.Pad(10, 6)
		name := inside.CutTop(18)
		cutaway.Bot{Role: bot.Role}.Draw(u.Canvas, name.CutLeft(19).At(0.35, 0.5), 15)
		u.Label(name, bot.Name, art.Strong.Sized(13).In(color))
		u.Paragraph(inside, text, style)
		u.Restore()
	}
}
