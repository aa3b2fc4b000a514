package debrief

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// axes labels a chart's top and bottom and its rounds, and returns the room left for its lines.
func (s *screen) axes(u *ui.UI, r art.Rect, top string, phases int) art.Rect {
	scale, rounds := r.CutLeft(44), r.CutBottom(18)
	r.CutTop(6)
	u.Text(pixel.V(scale.Right()-6, r.Y), top, art.Small.Righted())
	u.Text(pixel.V(scale.Right()-6, r.Bottom()-2), "0", art.Small.Righted())
	perRound := s.timeline.Match.Rules.PhasesPerRound
	for round := 0; round*perRound < phases; round += 1 + phases/perRound/6 {
		if at := rounds.At(float64(round*perRound)/float64(phases), 0.65); at.X+64 < rounds.Right() {
			u.Fill(art.R(at.X, r.Bottom(), 1, 14), art.Edge)
			u.Text(at.Add(pixel.V(4, 0)), u.T("battle.round", "round", lang.N(round+1)), art.Small)
		}
	}
	return r
}

// legend names things from the right end of a card's title row.
type legend struct {
	u   *ui.UI
	row art.Rect
}

func legendAbove(u *ui.UI, inside art.Rect) legend {
	return legend{u, art.R(inside.X, inside.Y-28, inside.W, 20)}
}

func (l *legend) add(name string, color pixel.RGBA, dashed bool) {
	l.u.Label(l.row.CutRight(art.Small.Width(name)+1), name, art.Small)
	key := l.row.CutRight(34).Pad(6, 0).Move(pixel.V(2, 0))
	if dashed {
		l.u.Dashes([]pixel.Vec{key.At(0, 0.5), key.At(1, 0.5)}, 2, 4, 0, color)
	} else {
		l.u.Line(key.At(0, 0.5), key.At(1, 0.5), 3, color)
	}
}

func (s *screen) drawOdds(u *ui.UI, r art.Rect) {
	inside := card(u, r, u.T("review.odds", "ship", s.name(team.Left)), art.Quiet)
	if key := legendAbove(u, inside); s.futures.First != nil {
		key.add(u.T("review.first"), art.Amber, true)
	}
	phases := s.futures.Phases()
	chart := s.axes(u, inside, u.Percent(1), phases)
	s.futures.Draw(u, chart, phases)
	for i, moment := range s.moments {
		at := chart.At(float64(moment.Frame+1)/float64(phases), 1-s.futures.Present[moment.Frame+1].Rate(team.Left))
		u.Disc(at, 8, art.Ink)
		u.Save()
		u.Transform(at, 1, 0)
		u.Text(pixel.Vec{}, lang.N(i+1), art.Strong.Sized(13).Centred().In(art.Space))
		u.Restore()
	}
}

// hullOf returns a ship's Hull bar after each phase: empty once it is destroyed, and no number while it is away.
func (s *screen) hullOf(id ecs.ID) []float64 {
	values := make([]float64, s.timeline.Len()+1)
	for played := range values {
		switch seen := s.timeline.State(played).Ship(id); seen.Fate {
		case ship.Destroyed:
		case ship.Awaited:
			values[played] = math.NaN()
		default:
			values[played] = float64(seen.HullLeft())
		}
	}
	return values
}

// drawHulls charts every ship, and names the two whose figures are shown.
func (s *screen) drawHulls(u *ui.UI, r art.Rect) {
	inside := card(u, r, u.T("panel.hull"), art.Quiet)
	key, chart := legendAbove(u, inside), s.axes(u, inside, u.Percent(1), s.timeline.Len())
	var lines []ui.Series
	for _, other := range s.timeline.Latest().Ships {
		if other.ID != s.shown[other.Team] {
			color := art.Mix(palette.Side(other.Team), art.Panel, 0.6)
			lines = append(lines, ui.Series{Values: s.hullOf(other.ID), Color: color, Dashed: other.Team == team.Right})
		}
	}
	for _, side := range []team.Side{team.Right, team.Left} {
		line := ui.Series{Values: s.hullOf(s.shown[side]), Color: palette.Side(side), Dashed: side == team.Right}
		key.add(s.ship(side).Name, line.Color, line.Dashed)
		lines = append(lines, line)
	}
	u.LineChart(chart, s.timeline.Len(), 100, lines...)
}

// drawPower gives each system a strip of its own, with a column for each phase.
func (s *screen) drawPower(u *ui.UI, r art.Rect, side team.Side) {
	size := s.ship(side).Hull.Size
	for system := range ship.Systems {
		strip := r.Row(int(system), int(ship.Systems), 6)
		u.Label(strip.CutLeft(76), u.Say(narration.System(system)), art.Small.In(art.Ink))
		u.Fill(strip, ui.Sunken)
		levels := s.reports[side].Power[system][1:]
		for phase, level := range levels {
			if !s.timeline.State(phase).Ship(s.shown[side]).Present() {
				continue
			}
			column := strip.Column(phase, len(levels), 0)
			if u.Over(column) {
				u.Tooltip(column, u.Say(narration.When(s.timeline.Latest(), phase))+": "+lang.N(level))
			}
			for point := range level {
				u.Fill(column.Pad(min(0.5, column.W/8), 0).Row(size-1-point, size, 1), palette.System(system).Scaled(0.8))
			}
		}
	}
}
