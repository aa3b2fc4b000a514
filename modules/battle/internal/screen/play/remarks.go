package play

import (
	"slices"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// drawRemarks shows what a bot of each ship in focus has to say. The bubble keeps to that side's corner,
// off the rooms, and a thin line leads to the speaker.
func (s *Screen) drawRemarks(u *ui.UI, m *stage.Moment, l *layout) {
	const widest = 250
	s.answerLeft -= u.Elapsed
	for side, id := range s.view.Focus {
		speaker, remark, answers := s.remark(m, id)
		if speaker == 0 {
			continue
		}
		pose := m.Pose(speaker)
		at, zoom := s.view.Spot(m, pose.Ship, pose.At)
		if !answers && (zoom == 0 || !pose.State.Able()) {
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
		bubble = s.clearOfShips(m, bubble, team.Side(side))

		u.Save()
		edge := color
		if !answers {
			u.Fade(art.Span(m.Time, 0, 0.05))
			edge = art.Mix(color, art.Panel, 0.35)
		}
		mouth := art.Around(at, 0, 0).Within(bubble.Pad(ui.Margin, 1)).Centre()
		if !pose.Bot.Away() && pose.Ship == pose.Bot.Home { // a line to a boarder would cross the whole screen
			u.Line(mouth, at.Add(at.To(mouth).Unit().Scaled(zoom)), 1, color.Scaled(0.55))
		}
		u.Cover(bubble)
		u.Box(bubble, 8, art.Space.Scaled(0.88), edge)
		inside := bubble.Pad(10, 6)
		name := inside.CutTop(18)
		drawPortrait(u, name.CutLeft(20).At(0.35, 0.5), 14, &pose)
		u.Label(name, pose.Bot.Name, art.Strong.Sized(13).In(color))
		u.Paragraph(inside, text, style)
		u.Restore()
	}
}

// clearOfShips moves a bubble that would hide a ship from above its dock to beside it, if that hides none.
func (s *Screen) clearOfShips(m *stage.Moment, bubble art.Rect, side team.Side) art.Rect {
	hidesShip := func(r art.Rect) bool {
		return slices.ContainsFunc(m.Ships, func(each ship.Ship) bool {
			return each.Present() && r.Inset(-ui.Gap).Has(s.view.Camera.ToScreen(m.Placement(each.ID).At))
		})
	}
	dock := s.view.Dock(side)
	beside := art.R(dock.Right()+ui.Gap, dock.Y, bubble.W, bubble.H)
	if side == team.Right {
		beside.X = dock.X - ui.Gap - bubble.W
	}
	if dock.Empty() || !hidesShip(bubble) || hidesShip(beside) {
		return bubble
	}
	return beside
}

// remark returns what a bot of a ship is saying. An answer to an order comes before all else.
func (s *Screen) remark(m *stage.Moment, id ecs.ID) (speaker ecs.ID, remark lang.Phrase, answers bool) {
	frame := s.play.Frame()
	switch {
	case m.Time > 1 || s.secret(id):
	case s.answerLeft > 0 && m.After.Bot(s.answer.Bot).Home == id:
		return s.answer.Bot, s.answer.Says, true
	case frame != nil && !s.view.Hurried:
		speaker, remark = narration.Remark(frame, id)
	}
	return speaker, remark, false
}
