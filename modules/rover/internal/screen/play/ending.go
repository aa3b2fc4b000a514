package play

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
	"github.com/allhands/allhands/modules/rover/internal/draw/planet"
)

// offer is a way to go on.
type offer struct {
	button ui.Button
	take   func()
}

// ending returns why the rover has stopped, and the ways on. The title is zero if there is nothing to say.
func (s *Screen) ending(u *ui.UI) (title, cause lang.Phrase, offers []offer) {
	ending := s.run.World.Ending
	title, cause = pilot.EndingName(ending), lang.P("rover.why."+string(ending))
	switch {
	case s.run.Set == noRules:
		return pilot.EndingName(rover.RuleError), lang.P("rover.why.no-rules"), nil
	case !s.run.Over() || s.atGoal():
		return lang.Phrase{}, lang.Phrase{}, nil
	case s.puzzle != nil && ending == rover.Completed:
		cause, offers = s.puzzleEnding(u)
		title = lang.P("rover.puzzle.map-cleared")
	case s.lesson != nil && !s.ownRules:
		cause = lang.P("rover." + s.lesson.Name() + ".symptom") // the general advice would lead away from the lesson
	case s.lesson != nil && s.lesson.Number == 1 && ending == rover.Drowned:
		cause = lang.P("rover.lesson-1.astray") // conditions come with the next lesson
	case s.run.Failure == nil && len(s.insight.postmortem) > 0:
		cause = s.insight.postmortem[0].What
	}
	if s.free() {
		offers = []offer{
			{ui.Button{Label: u.T("rover.restart"), Icon: ui.IconRestart}, s.again},
			{ui.Button{Label: u.T("rover.new-map"), Icon: ui.IconDice}, s.newMap},
		}
	}
	return title, cause, offers
}

// drawEnding says why the rover has stopped, in the half of the map that it is not in.
func (s *Screen) drawEnding(u *ui.UI, r art.Rect, roverAt pixel.Vec) {
	title, cause, offers := s.ending(u)
	if title.Key == "" {
		return
	}
	text, style, color := u.Say(cause), art.Small.In(art.Ink), endingColor(s.run.World.Ending)
	text = text[:style.Fit(text, 7*r.W)]
	box := art.R(0, r.Y+ui.Gap, min(r.W-2*ui.Gap, 520), 0)
	box.X, box.H = r.Centre().X-box.W/2, style.Height(text, box.W-2*ui.Margin)+26+2*ui.Margin
	if len(offers) > 0 {
		box.H += ui.ControlHeight + ui.Gap
	}
	if roverAt.Y < r.Centre().Y {
		box.Y = r.Bottom() - box.H - ui.Gap
	}
	inside := u.Panel(box)
	u.Border(box, 10, 1, color)
	head := inside.CutTop(22)
	if u.Button(head.CutRight(26).Inset(-2), ui.Button{Icon: ui.IconClose, Tip: u.T("ui.close"), Flat: true}) {
		s.endingClosed = true
	}
	head.CutRight(ui.Gap)
	u.Label(head, u.Say(title), art.Heading.In(color))
	if s.free() && s.run.Over() {
		u.Label(head, u.T("rover.samples", "count", lang.N(s.run.World.Score)), art.Strong.Righted())
	}
	inside.CutTop(4)
	u.Paragraph(inside, text, style)
	row := inside.CutBottom(ui.ControlHeight)
	for i, each := range offers {
		if u.Button(row.Column(i, len(offers), ui.Gap), each.button) {
			each.take()
		}
	}
}

func endingColor(ending rover.Ending) pixel.RGBA {
	switch ending {
	case rover.Drowned:
		return art.Blue
	case rover.Irradiated:
		return planet.RadiationColor
	case rover.OutOfTime:
		return art.Violet
	case rover.Stalled:
		return art.Amber
	case rover.Completed:
		return art.Green
	}
	return art.Red
}
