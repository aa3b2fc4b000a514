package play

import (
	"math"
	"slices"
	"strings"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

// drawStage draws the board and all that happens on it.
func (s *Screen) drawStage(u *ui.UI, r art.Rect) {
	course, touch := &s.setup.Course, u.Surface(r)
	s.viewer.Begin(u, r, touch, course.Board)
	s.moveIn()
	var buffer [factory.MaxSeats]figure
	figures, machinery := s.figures(u, buffer[:0]), s.machinery()
	draw.Floor(u.Canvas, course, machinery)
	s.markGoal(u)
	s.markArchives(u)
	s.markBlasts(u)
	s.drawGhosts(u)
	for _, f := range figures {
		u.Save()
		u.Fade(f.opacity)
		draw.Robot(u.Canvas, f.Figure)
		s.drawSmoke(u, f)
		u.Restore()
	}
	draw.Overhead(u.Canvas, course, machinery)
	s.drawEffects(u)
	s.drawLocatorRing(u, figures)
	u.Restore()

	u.Save()
	u.Clip(r)
	s.drawTags(u, figures)
	s.drawRemarks(u)
	s.pointAtGoal(u)
	u.Restore()
	s.viewer.ScrollBars(u)
	if pos := s.viewer.Pointed(u); touch.Hovered && course.Board.Contains(pos) {
		s.viewer.Tooltip(u, pos, s.describe(u, pos))
	}
	s.drawNotice(u, r)
}

// describe explains a square and names the robots on it.
func (s *Screen) describe(u *ui.UI, pos board.Pos) string {
	text, virtual := draw.Describe(u.Translator, &s.setup.Course, pos), false
	var archived []string
	for seat, robot := range s.robots() {
		if robot.Archive == pos && robot.Status != factory.Finished && robot.Status != factory.Out {
			archived = append(archived, s.name(seat))
		}
		if robot.Status == factory.Racing && robot.Pos == pos {
			standing := lang.P("factory.tile.robot", "name", s.name(seat)).With("dir", draw.DirName(robot.Facing))
			text += "\n" + u.Say(standing)
			virtual = virtual || robot.Virtual
		}
	}
	if virtual {
		text += "\n" + u.T("factory.status.virtual")
	}
	if len(archived) > 0 {
		text += "\n" + u.T("factory.tile.archive", "names", strings.Join(archived, ", "))
	}
	return text
}

// machinery lights up, and drives, whatever acts in the present beat.
func (s *Screen) machinery() draw.Machinery {
	m := draw.Idling(s.ticking)
	m.Blocks = func(pos board.Pos) bool {
		return slices.ContainsFunc(s.robots(), func(r factory.Robot) bool {
			return r.Pos == pos && r.Status == factory.Racing && !r.Virtual
		})
	}
	if s.playing == nil {
		return m
	}
	b, t := s.playing.beat(), s.progress()
	m.Phase = b.Phase
	// The belts' pattern repeats every square, and a gear's every half turn.
	switch lit := art.Pulse(t); b.Machine {
	case factory.ByBelt:
		m.Belts, m.BeltsLit = m.Belts+art.Ease(t), lit
		fallthrough
	case factory.ByExpress:
		m.Express, m.ExpressLit = m.Express+art.Ease(t), lit
	case factory.ByGear:
		m.Gears, m.GearsLit = m.Gears+2*art.Ease(t), lit
	case factory.ByPusher:
		m.PushersLit = lit
	case factory.ByCrusher:
		m.CrushersLit = art.Pulse(art.Span(t*float64(b.Ticks), 0, min(float64(b.Ticks), 2)))
	case factory.ByLaser:
		m.LasersLit = lit
	}
	return m
}

// goal is where the robot in focus must go next.
func (s *Screen) goal() (flag int, at pixel.Vec, exists bool) {
	robot := s.robots()[s.focus]
	if !s.seated(s.focus) || robot.Status == factory.Out || robot.NextFlag > len(s.setup.Course.Flags) {
		return 0, pixel.Vec{}, false
	}
	return robot.NextFlag, draw.Centre(s.setup.Course.Flags[robot.NextFlag-1]), true
}

func (s *Screen) markGoal(u *ui.UI) {
	if _, at, exists := s.goal(); exists {
		u.Glow(at, draw.Size*(1.15+0.15*math.Sin(3*s.ticking)), art.Light(art.Blue.Scaled(0.55)))
	}
}

// markArchives puts a stud in each robot's colour on the square where it would re-enter.
func (s *Screen) markArchives(u *ui.UI) {
	for seat, robot := range s.robots() {
		if robot.Status == factory.Racing || robot.Status == factory.Wrecked {
			quarters := float64(seat%4) + 0.37 + 0.26*float64(seat/4)
			corner := draw.Centre(robot.Archive).Add(art.Polar(36, quarters*math.Pi/2))
			u.Disc(corner, 5, art.Space)
			u.Disc(corner, 3.5, s.color(seat))
		}
	}
}

// pointAtGoal shows at the edge of the view where the next flag is, if it is out of sight.
func (s *Screen) pointAtGoal(u *ui.UI) {
	flag, world, exists := s.goal()
	at := s.viewer.ToScreen(world)
	if !exists || s.viewer.Viewport.Has(at) {
		return
	}
	// A panel like those of the interface, lest it be taken for a flag on the floor.
	badge := art.Around(at, 46, 28).Within(s.viewer.Viewport.Inset(28))
	way := at.Sub(badge.Centre()).Unit()
	base := badge.Centre().Add(pixel.V(way.X*28, way.Y*19))
	side := way.Rotated(math.Pi / 2).Scaled(8)
	arrow := []pixel.Vec{base.Add(way.Scaled(11)), base.Add(side), base.Sub(side)}
	u.Loop(arrow, 3, art.Space)
	u.Polygon(arrow, art.Blue)
	u.Cover(badge)
	u.Box(badge, 7, art.Panel, art.Blue)
	drawFlagNumber(u, badge.Pad(7, 0), flag)
}
