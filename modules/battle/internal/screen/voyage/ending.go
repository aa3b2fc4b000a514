package voyage

import (
	"slices"
	"strings"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/ship"
)

// drawEnding draws the last page: how it ended, where that was decided, the crew's fates, the score and the log.
func (s *screen) drawEnding(u *ui.UI, r art.Rect) (then func()) {
	r = art.Around(r.Centre(), min(r.W, 1400), min(r.H, 900)).Inset(ui.Margin)
	s.drawVerdict(u, r.CutTop(max(84, r.H*0.2-24)))
	u.Save()
	defer u.Restore()
	u.Fade(art.Span(s.age, 0.5, 1))
	then = s.drawTurningPoints(u, r.CutTop(186))
	r.CutTop(ui.Gap)
	s.drawFates(u, u.Panel(r.Column(0, 2, ui.Gap)))
	if watch := s.drawLog(u, u.Panel(r.Column(1, 2, ui.Gap))); watch != nil {
		then = watch
	}
	return then
}

func (s *screen) drawVerdict(u *ui.UI, r art.Rect) {
	s.drawOwnShip(u, r.CutLeft(r.H*1.3).Inset(4))
	r = art.Around(r.Centre(), r.W-2*ui.Margin, 84)
	lines, total := s.v.Score()
	var sums []string
	for _, line := range lines {
		if line.Count > 0 {
			sums = append(sums, u.T("voyage.score."+line.What)+": "+lang.N(line.Count)+" × "+lang.N(line.Each))
		}
	}
	factor := u.Percent(float64(content.Builtin().Levels[s.v.Level].Score) / 100)
	score := r.CutRight(250)
	u.Tooltip(score, strings.Join(append(sums, u.T("voyage.level."+s.v.Level.String())+": "+factor), "\n"))
	u.Label(score.CutTop(38), u.T("voyage.score", "n", lang.N(total)), art.Title.In(art.Amber).Righted())
	best := u.T("voyage.best", "n", lang.N(s.honours.Best[s.v.Level]))
	if total >= s.honours.Best[s.v.Level] {
		best = u.T("voyage.best.new")
	}
	u.Label(score.CutTop(18), best, art.Small.In(art.Ink).Righted())
	u.Paragraph(score, s.termsLine(u), art.Small.Righted())

	key, color := "voyage.ending."+s.v.Ending.String(), art.Orange
	if s.v.Ending == campaign.Won {
		color = art.Green
	}
	u.Label(r.CutTop(38), u.T(key), art.Title.Sized(30).In(color))
	u.Paragraph(r, u.T(key+".text"), art.Body)
}

func (s *screen) drawFates(u *ui.UI, r art.Rect) {
	s.card.scroll.Draw(u, r, func(page art.Rect) float64 {
		u.Label(page.CutTop(32), u.T("voyage.records", "ship", s.v.Ship.Name), art.Heading)
		for i, bot := range s.everyone() {
			fate := s.fateOf(u, bot)
			row := page.CutTop(26 + art.Small.Height(fate, page.W-56))
			if u.Tile(row, ui.Button{Flat: true}).Clicked {
				s.records.show(i)
			}
			drawBot(u, row.CutLeft(52).At(0.48, 0.55), 27, bot, s.mood(bot))
			head := row.CutTop(22).Move(pixel.V(0, 2))
			head.CutLeft(u.Label(head, bot.Name, art.Strong) + ui.Gap)
			served := u.T("voyage.served", "count", lang.N(bot.Battles))
			u.Label(head, tradeOf(u, bot)+" · "+served, art.Small.In(palette.Role(bot.Role)))
			u.Paragraph(art.R(row.X, row.Y, page.W-56, row.H), fate, art.Small)
		}
		return page.Y
	})
}

// roleFates is how many fates there are for each role.
const roleFates = 3

// fateOf says what became of a bot. One that came through does what a trait, or else its role, inclines it to.
func (s *screen) fateOf(u *ui.UI, bot *campaign.Bot) string {
	switch {
	case s.v.Bot(bot.Name) == nil && len(bot.Record) > 0:
		return u.Say(bot.Record[len(bot.Record)-1]) + " " + u.Say(epitaph(bot))
	case s.v.Ending != campaign.Won:
		return u.T("voyage.fate.recalled")
	}
	// Those before it in the list have first pick, so that no two in a row share a fate.
	before := s.v.Crew[:slices.IndexFunc(s.v.Crew, func(b campaign.Bot) bool { return b.Name == bot.Name })]
	for _, trait := range bot.Traits {
		if !slices.ContainsFunc(before, func(b campaign.Bot) bool { return b.Has(trait.Name) }) {
			return u.T("trait." + trait.Name + ".fate")
		}
	}
	return u.T("voyage.fate." + bot.Role.String() + "." + lang.N(1+len(before)%roleFates))
}

// epitaph names the work that a bot did most of, if it did any.
func epitaph(bot *campaign.Bot) lang.Phrase {
	most := slices.MaxFunc(boasts[1:len(boasts)-1], func(a, b content.Deed) int { return bot.Deeds[a] - bot.Deeds[b] })
	if bot.Role == ship.Engineering {
		most = content.Worked // pumping has no deed of its own
	}
	if bot.Deeds[most] == 0 {
		return lang.Phrase{}
	}
	return lang.P("voyage.epitaph").With("deed", boast(bot, most))
}

func (s *screen) sailAgain() {
	if !s.app.Report(s.book.Begin(campaign.New(cli.RandomSeed(), s.v.Level, s.v.Start))) {
		s.app.Replace(newScreen(s.app, s.book, s.honours))
	}
}
