package play

import (
	"math"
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

const (
	rankHeight, rankHeadHeight = 44, 40
	podiumHeight               = 150
	// Below flatHeight the podium stands beside the table, which goes without headings.
	flatHeight = 480
	// rankName is the least width for a place, a portrait and a name.
	rankName = 300
)

// column is a figure that a table gives for each seat.
type column struct {
	head  string
	width float64
	text  func(seat int) string
}

// drawRanking shows how the race ended, and how the cup stands.
func (s *Screen) drawRanking(u *ui.UI) {
	view, standings := &s.state.Public, s.state.Cup
	title := u.Say(recording.Summary(s.setup, *view))
	if standings.Last() {
		title = u.T("factory.cup.won", "name", s.name(standings.Order()[0]))
	} else if Small(u) {
		title = u.T("factory.ranking")
	}
	height := ui.DialogChrome + podiumHeight + rankHeadHeight + rankHeight*float64(len(view.Ranking)) + 2*ui.Margin + 64
	if standings.Race > 0 {
		height += ui.ControlHeight + ui.Gap
	}
	var chosen func()
	closed := u.Dialog(title, 900, height+s.actionsHeight(u), func(inside art.Rect) {
		chosen = s.drawNextSteps(u, &inside)
		seats, columns := view.Ranking, s.raceColumns(u)
		ofCup := standings.Race > 0 && s.resultTab == 0
		if ofCup {
			seats, columns = standings.Order(), s.cupColumns(u)
		}
		celebrated := ofCup || view.WonIn > 0
		flat := u.Bounds().H < flatHeight
		if celebrated && flat {
			s.drawPodium(u, inside.CutLeft(inside.W*0.36), seats)
			inside.CutLeft(ui.Margin)
		}
		if standings.Race > 0 {
			u.Choice(inside.CutTop(ui.ControlHeight), &s.resultTab, u.T("factory.cup"), u.T("factory.cup.this-race"))
			inside.CutTop(ui.Gap)
		}
		s.list.Draw(u, inside, func(content art.Rect) float64 {
			content.H = math.MaxInt32
			if celebrated && !flat {
				s.drawPodium(u, content.CutTop(min(podiumHeight, inside.H*0.4)), seats)
			}
			s.drawRanks(u, &content, seats, columns)
			return content.Y
		})
	})
	s.rankingSeen = s.rankingSeen || closed
	if chosen != nil {
		chosen()
	}
}

// actionsHeight is the room that a phone's further rows of buttons take.
func (s *Screen) actionsHeight(u *ui.UI) float64 {
	if u.Bounds().W > 600 {
		return 0
	}
	return float64(len(s.state.Again)) * (40 + ui.Gap)
}

// drawNextSteps cuts the buttons off the foot of the result, and returns what the player chose, or nil.
func (s *Screen) drawNextSteps(u *ui.UI, r *art.Rect) (chosen func()) {
	row := r.CutBottom(38)
	if u.ButtonLeft(&row, ui.Button{Label: u.T("factory.leave"), Icon: ui.IconBack}) {
		chosen = s.app.Pop
	}
	for i, action := range s.state.Again {
		button := ui.Button{Label: u.T(action.Key), Primary: i == 0, Default: i == 0}
		if button.Width() > row.W {
			r.CutBottom(ui.Gap)
			row = r.CutBottom(38)
		}
		if u.ButtonRight(&row, button) {
			chosen = action.Do
		}
	}
	r.CutBottom(ui.Gap)
	if outlook := u.Say(s.state.Outlook); outlook != "" {
		u.Paragraph(r.CutBottom(art.Small.Height(outlook, r.W)+4), outlook, art.Small.In(art.Amber).Righted())
	}
	return chosen
}

func (s *Screen) raceColumns(u *ui.UI) (columns []column) {
	for _, statistic := range statistics {
		columns = append(columns, column{u.T(statistic.key), 96, func(seat int) string {
			return lang.N(statistic.value(s.state.Public.Robots[seat].Stats))
		}})
	}
	return columns
}

func (s *Screen) cupColumns(u *ui.UI) []column {
	places := s.state.Cup.Places
	columns := []column{{u.T("factory.cup.points"), 56, func(seat int) string { return lang.N(places[seat].Points()) }}}
	for race := range s.state.Cup.Race {
		columns = append(columns, column{u.T("factory.cup.place-in", "n", lang.N(race+1)), 96, func(seat int) string {
			if places[seat][race] == 0 {
				return "–"
			}
			return lang.N(places[seat][race]) + "."
		}})
	}
	return columns
}

// drawRanks lists seats with as many columns as fit.
func (s *Screen) drawRanks(u *ui.UI, r *art.Rect, seats []int, columns []column) {
	width := 0.0
	for i, c := range columns {
		if width+c.width > max(r.W-rankName, 60) || u.Bounds().H < flatHeight && width+c.width > 60 {
			columns = columns[:i]
			break
		}
		width += c.width
	}
	if len(columns) > 0 && u.Bounds().H >= flatHeight {
		head := r.CutTop(rankHeadHeight)
		figures := head.CutRight(width)
		for _, c := range columns {
			box := figures.CutLeft(c.width)
			u.Paragraph(box.CutBottom(art.Small.Height(c.head, box.W)+3), c.head, art.Small.Centred())
		}
	}
	for place, seat := range seats {
		row := r.CutTop(rankHeight).Pad(0, 2)
		s.drawRank(u, row, width, place+1, seat)
		figures := row.CutRight(width)
		for _, c := range columns {
			u.Label(figures.CutLeft(c.width), c.text(seat), art.Body.Sized(16).Centred())
		}
	}
}

func (s *Screen) drawRank(u *ui.UI, row art.Rect, figuresWidth float64, place, seat int) {
	robot := s.state.Public.Robots[seat]
	fill, edge, number := ui.Raised, art.Edge, art.Quiet
	if place == 1 && (robot.Place == 1 || s.state.Cup.Race > 0) {
		fill, edge, number = art.Mix(art.Panel, art.Yellow, 0.14), art.Yellow, art.Yellow
	}
	u.Box(row, 7, fill, edge)
	u.Label(row.CutLeft(28), lang.N(place), art.Heading.In(number).Centred())
	draw.Portrait(u.Canvas, row.CutLeft(40).Inset(3), s.setup.Players[seat].Colour, 0, art.White)
	row.CutLeft(ui.Gap)
	row.CutRight(figuresWidth)
	result := u.T("factory.result."+string(robot.Status), "n", lang.N(robot.NextFlag-1),
		"all", lang.N(len(s.setup.Course.Flags)))
	if round, known := s.finishingRound(seat); known {
		result = u.T("factory.result.finished-in", "round", lang.N(round))
	}
	if art.Small.Width(result) > row.W {
		result = ""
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
