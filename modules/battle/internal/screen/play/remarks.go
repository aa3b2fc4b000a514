package play

import (
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship/team"
)

// drawRemarks shows what a bot of each ship in focus has to say. The bubble keeps to that side's corner,
// off the rooms, and a thin line leads to the speaker.
func (s *Screen) drawRemarks(u *ui.UI, m *stage.Moment, l *layout) {
	const widest = 250
	frame := s.play.Frame()
	if frame == nil || s.view.Hurried || m.Time > 1 {
		return
	}
	for side, id := range s.view.Focus {
		speaker, remark := narration.Remark(frame, id)
		if speaker == 0 {
			continue
		}
		pose := m.Pose(speaker)
		at, zoom := s.view.Spot(m, pose.Ship, pose.At)
		if zoom == 0 || !pose.State.Able() {
			continue
		}
		text, style, color := u.Say(remark), art.Small.In(art.Ink), palette.Role(pose.Role)
		width := min(max(style.Width(text), art.Strong.Width(pose.Bot.Name)+20)+1, widest)
		bubble := art.R(l.open.X, 0, width+20, style.Height(text, width)+30)
		bubble.Y = l.open.Bottom() - bubble.H
		if dock := s.view.Dock(team.Side(side)); !dock.Empty() {
			bubble.Y = dock.Y - bubble.H - 6
		} else if s.view.LargeDecks {
			bubble.Y = l.open.Y + 2*ui.Gap
		}
		if team.Side(side) == team.Right {
			bubble.X = l.open.Right() - bubble.W
		}

		u.Save()
		u.Fade(art.Span(m.Time, 0, 0.05))
		mouth := art.Around(at, 0, 0).Within(bubble.Pad(ui.Margin, 1)).Centre()
		u.Line(mouth, at.Add(at.To(mouth).Unit().Scaled(zoom)), 1, color.Scaled(0.55))
		u.Cover(bubble)
		u.Box(bubble, 8, art.Space.Scaled(0.88), art.Mix(color, art.Panel, 0.35))
		inside := bubble.Pad(10, 6)
		name := inside.CutTop(18)
		drawPortrait(u, name.CutLeft(20).At(0.35, 0.5), 14, &pose)
		u.Label(name, pose.Bot.Name, art.Strong.Sized(13).In(color))
		u.Paragraph(inside, text, style)
		u.Restore()
	}
}
