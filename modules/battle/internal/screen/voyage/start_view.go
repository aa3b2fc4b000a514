package voyage

import (
	"strconv"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/modules/battle/internal/draw/bots"
	"github.com/allhands/allhands/modules/battle/internal/draw/model"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

func (s *start) Draw(u *ui.UI) {
	page := u.Bounds()
	s.sky.Draw(u.Canvas, page, pixel.ZV)
	bar, back := u.TopBar(&page, u.T("ui.menu"), u.T("voyage.title"))
	s.app.HelpButton(&bar)
	page = art.Around(page.Centre(), min(page.W, 1400), min(page.H, 720)).Inset(ui.Margin)
	s.drawSaved(u, page.CutTop(64))
	page.CutTop(ui.Margin)
	s.drawTerms(u, u.Panel(page.CutBottom(96)))
	page.CutBottom(ui.Margin)
	starts := content.Builtin().Starts
	for i, option := range starts {
		s.drawShip(u, page.Column(i, len(starts), ui.Margin), option)
	}
	s.question.Draw(u)
	if back {
		s.app.Pop()
	}
}

// drawSaved offers the voyage that is kept. Without one, it says what a voyage is.
func (s *start) drawSaved(u *ui.UI, r art.Rect) {
	v := s.book.Voyage
	if v == nil {
		u.Label(r.CutTop(36), u.T("voyage.pick"), art.Title.Centred())
		u.Label(r, u.T("voyage.pitch"), prose.Centred())
		return
	}
	r = u.Panel(r)
	button := ui.Button{Label: u.T("voyage.read-log"), Icon: ui.IconFile}
	if s.underWay() {
		button = ui.Button{Label: u.T("voyage.go-on"), Icon: ui.IconPlay, Primary: true, Default: true}
	}
	if u.Button(r.CutRight(setOutWidth), button) {
		s.resume()
	}
	summary := u.Say(summaryOf(v))
	r.CutLeft(u.Label(r, summary, art.Strong) + ui.Margin)
	for i := 0; i < len(v.Crew) && r.W > 40; i++ {
		drawBot(u, r.CutLeft(36).At(0.5, 0.56), 24, &v.Crew[i], bots.Calm)
	}
}

const setOutWidth = 210

func (s *start) drawShip(u *ui.UI, r art.Rect, option *content.Start) {
	earned, hull := s.honours.Earned(option), ship.Class(option.Hull)
	if u.Tile(r, ui.Button{Selected: option == s.ship, Disabled: !earned}).Clicked {
		s.ship = option
	}
	r = r.Inset(ui.Margin)
	text := r.CutBottom(112)
	built, about := model.Of(option.Ship(), team.Left), u.T("voyage.start."+option.Hull)
	if earned {
		built.Display(u, r.Pad(0, ui.Margin), model.BowUp, 14, option.Crew)
	} else {
		built.Portrait(u, r.Inset(2*ui.Margin), model.BowUp, &model.Look{Dark: 1})
		about = u.T("voyage.feat." + option.EarnedBy.String())
	}
	u.Label(text.CutTop(28), option.Name, art.Heading.Centred())
	u.Label(text.CutTop(22), u.Say(narration.Class(hull)), art.Small.Centred())
	style := art.Body.Centred()
	if !earned {
		style = style.In(art.Amber)
	}
	u.Paragraph(text, about, style)
}

func (s *start) drawTerms(u *ui.UI, r art.Rect) {
	seed, err := strconv.ParseUint(s.seed.Text, 10, 64)
	s.seed.Invalid, s.seed.Hint = err != nil && s.seed.Text != "", u.T("voyage.seed.random")
	button := ui.Button{Label: u.T("voyage.set-out"), Icon: ui.IconNext, Primary: !s.underWay()}
	button.Default, button.Disabled = button.Primary, s.seed.Invalid
	if u.Button(r.CutRight(setOutWidth).Pad(0, 12), button) {
		if s.seed.Text == "" {
			seed = cli.RandomSeed()
		}
		s.setOut(seed)
	}
	r.CutRight(2 * ui.Margin)
	field := r.CutRight(190)
	r.CutRight(2 * ui.Margin)
	u.Label(field.CutTop(20), u.T("voyage.seed"), art.Small)
	s.seed.Draw(u, field.CutTop(ui.ControlHeight))
	u.Label(field, u.T("voyage.seed.text"), art.Small)

	var levels []string
	for level := range content.Levels {
		levels = append(levels, u.T("voyage.level."+level.String()))
	}
	head := r.CutTop(20)
	u.Label(head, u.T("voyage.level"), art.Small)
	if best := s.honours.Best[s.level]; best > 0 {
		u.Label(head, u.T("voyage.best", "n", lang.N(best)), art.Small.In(art.Amber).Righted())
	}
	u.Choice(r.CutTop(ui.ControlHeight), &s.level, levels...)
	u.Label(r, u.T("voyage.level."+content.Level(s.level).String()+".text"), art.Small)
}
