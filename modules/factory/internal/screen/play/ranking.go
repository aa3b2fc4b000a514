package play

import (
	"slices"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/draw"
	"github.com/allhands/allhands/modules/factory/internal/recording"
)

var statistics = []struct {
	key   string
	value func(factory.Stats) int
}{
	{"factory.stats.shots", func(s factory.Stats) int { return s.ShotsLanded }},
	{"factory.stats.kills", func(s factory.Stats) int { return s.Kills }},
	{"factory.stats.hits", func(s factory.Stats) int { return s.HitsTaken }},
	{"factory.stats.deaths", func(s factory.Stats) int { return s.Deaths }},
	{"factory.stats.advice", func(s factory.Stats) int { return s.Advice }},
}

// drawRanking shows how the race ended.
func (s *Screen) drawRanking(u *ui.UI) {
	const headHeight, rowHeight = 40, 44
	view := &s.state.Public
	height := ui.DialogChrome + headHeight + rowHeight*float64(len(view.Ranking)) + 2*ui.Margin + ui.ControlHeight
	var chosen func()
	closed := u.Dialog(u.Say(recording.Summary(s.setup, *view)), 880, height, func(inside art.Rect) {
		head := inside.CutTop(headHeight)
		figures := head.CutRight(statisticsWidth)
		for i, statistic := range statistics {
			u.Paragraph(figures.Column(i, len(statistics), 0), u.T(statistic.key), art.Small.Centred())
		}
		for place, seat := range view.Ranking {
			s.drawRank(u, inside.CutTop(rowHeight).Pad(0, 2), place+1, seat)
		}
		buttons := inside.CutBottom(ui.ControlHeight)
		for i, action := range s.state.Again {
			if u.ButtonRight(&buttons, ui.Button{Label: u.T(action.Key), Primary: i == 0}) {
				chosen = action.Do
			}
		}
		if u.ButtonLeft(&buttons, ui.Button{Label: u.T("factory.leave"), Icon: ui.IconBack}) {
			chosen = s.app.Pop
		}
		s.rankingSeen = u.ButtonLeft(&buttons, ui.Button{Label: u.T("factory.see-board")})
	})
	s.rankingSeen = s.rankingSeen || closed
	if chosen != nil {
		chosen()
	}
}

const statisticsWidth = 470

func (s *Screen) drawRank(u *ui.UI, row art.Rect, place, seat int) {
	robot := s.state.Public.Robots[seat]
	fill, edge, number := ui.Raised, art.Edge, art.Quiet
	if robot.Place == 1 {
		fill, edge, number = art.Mix(art.Panel, art.Yellow, 0.14), art.Yellow, art.Yellow
	}
	u.Box(row, 7, fill, edge)
	u.Label(row.CutLeft(40), lang.N(place), art.Heading.In(number).Centred())
	draw.Portrait(u.Canvas, row.CutLeft(40).Inset(3), s.setup.Players[seat].Colour, 0, art.White)
	row.CutLeft(ui.Gap)
	figures := row.CutRight(statisticsWidth)
	for i, statistic := range statistics {
		u.Label(figures.Column(i, len(statistics), 0), lang.N(statistic.value(robot.Stats)), art.Body.Sized(16).Centred())
	}
	result := u.T("factory.result."+string(robot.Status), "n", lang.N(robot.NextFlag-1), "all", lang.N(len(s.setup.Course.Flags)))
	if round, known := s.finishingRound(seat); known {
		result = u.T("factory.result.finished-in", "round", lang.N(round))
	}
	row = row.Pad(0, 2)
	u.Label(row.Row(0, 2, 0), s.name(seat), art.Strong.In(art.Mix(s.color(seat), art.White, 0.3)))
	u.Label(row.Row(1, 2, 0), result, art.Small)
}

// finishingRound is the round in which a seat finished, if this screen has seen it.
func (s *Screen) finishingRound(seat int) (number int, known bool) {
	for _, round := range slices.Backward(s.state.Rounds) {
		if round.Start[seat].Status == factory.Racing {
			return round.Number, s.state.Public.Robots[seat].Status == factory.Finished
		}
	}
	return 0, false
}
