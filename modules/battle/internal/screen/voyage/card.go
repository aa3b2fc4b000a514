package voyage

import (
	"cmp"
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
)

const footHeight = 40

// card is the panel beside the picture of a stop. It is as high as what it held in the last frame.
type card struct {
	scroll ui.Scroll
	height float64
}

// answer is a button at the foot of a card.
type answer struct {
	ui.Button
	do func()
}

// drawStop draws whatever waits at the ship's stop, and returns the player's answer, if any.
func (s *screen) drawStop(u *ui.UI, r art.Rect) (then func()) {
	width, body, answers := float64(cardWidth), s.drawReport, s.reportAnswers(u)
	switch s.v.Stage {
	case campaign.Choosing:
		body, answers = s.drawEvent, nil
	case campaign.Briefing, campaign.Fighting:
		body, answers = s.drawBriefing, s.briefingAnswers(u)
	case campaign.Claiming:
		body, answers = s.drawPrize, s.prizeAnswers(u)
	case campaign.Docked:
		width, body, answers = dockWidth, s.drawDock, s.dockAnswers(u)
	}
	r = art.Around(r.Centre(), min(r.W, 1600), r.H).Inset(ui.Gap)
	column := r.CutRight(width + min(r.W-1000, 300)/4)
	s.drawScene(u, r)

	u.Save()
	defer u.Restore()
	u.Fade(art.Span(s.age, 0.05, fadeSeconds))
	panel := art.Around(column.Centre(), column.W, min(column.H, cmp.Or(s.card.height, column.H)))
	inside := u.Panel(panel).Pad(4, 0)
	var foot art.Rect
	if len(answers) > 0 {
		foot = inside.CutBottom(footHeight)
		inside.CutBottom(ui.Gap)
	}
	s.card.scroll.Draw(u, inside, func(content art.Rect) float64 {
		top := content.Y
		then = body(u, &content)
		s.card.height = math.Ceil(content.Y-top+panel.H-inside.H) + 1
		if s.v.Stage == campaign.Docked { // its wares come and go, and must not slide from under the pointer
			s.card.height = dockHeight
		}
		return content.Y
	})
	for i, a := range answers {
		a.Default = a.Primary
		if u.Button(foot.Column(i, len(answers), ui.Gap), a.Button) {
			then = a.do
		}
	}
	if s.age < fadeSeconds { // the second half of a double click is no answer to a card that is not yet seen
		return nil
	}
	return then
}

func drawHeading(u *ui.UI, r *art.Rect, above, title string, color pixel.RGBA) {
	u.Label(r.CutTop(18), above, art.Strong.Sized(13).In(color))
	u.Flow(r, title, art.Title.Sized(22), 4)
}

var (
	prose      = art.Body.Sized(15)
	toneColors = map[campaign.Tone]pixel.RGBA{
		campaign.Gain: art.Green, campaign.Loss: art.Orange, campaign.Quirk: art.Violet,
	}
)

// flowChanges sets some changes side by side from the top of r, as far as they fit, and returns the height that
// they take. With no UI to draw on, it only measures.
func flowChanges(u *ui.UI, say *lang.Translator, r art.Rect, changes []campaign.Change) (height float64) {
	const lineHeight, gap = 18, 14
	x := 0.0
	for _, change := range changes {
		text, style := say.Say(change.What), art.Small.In(cmp.Or(toneColors[change.Tone], art.Quiet))
		if x > 0 && x+style.Width(text) > r.W {
			x, height = 0, height+lineHeight
		}
		if u != nil {
			u.Paragraph(art.R(r.X+x, r.Y+height, r.W-x+1, lineHeight), text, style)
		}
		if style.Width(text) > r.W {
			height += style.Height(text, r.W) - style.LineHeight()
		}
		x += style.Width(text) + gap
	}
	return height + lineHeight
}
