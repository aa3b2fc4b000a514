package play

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/ai/scout"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

// advice is the Weisenheimer's program, and where it leads.
type advice struct {
	program factory.Program
	down    bool
	plan    scout.Plan
}

// drawAdvisers draws the Scout and the Weisenheimer, and the bubble of the one who has something to say.
func (s *Screen) drawAdvisers(u *ui.UI, l layout) {
	s.scoutHasBubble = l.roomy
	if len(s.state.Seats) == 0 {
		s.drawCloseUp(u, l)
		return
	}
	cloud, wiseGuy := l.figures.Column(0, 2, 0), l.figures.Column(1, 2, 0)
	s.drawScout(u, cloud)
	s.drawWeisenheimer(u, wiseGuy)
	switch {
	case s.showsAdvice():
		s.drawAdvice(u, drawBubble(u, l.bubble, wiseGuy.Centre().X, art.Violet))
	case l.roomy:
		what, color := s.scoutsWord()
		inside, style := drawBubble(u, l.bubble, cloud.Centre().X, art.Edge), art.Body.In(color).Centred()
		inside.CutTop((inside.H - style.Height(u.Say(what), inside.W)) / 2)
		u.Paragraph(inside, u.Say(what), style)
	}
}

// drawCloseUp gives a watcher, who needs no advice, the face of the robot in focus.
func (s *Screen) drawCloseUp(u *ui.UI, l layout) {
	r, f := l.figures, s.standing(s.robots(), s.focus)
	if l.roomy {
		r = r.Union(l.bubble).Inset(ui.Margin)
	}
	if s.playing != nil {
		s.animate(&f, f)
	}
	f.At, f.Angle, f.Hop, f.Scale, f.Virtual = r.Centre(), 0, 0, 0.8*r.H/draw.Size, false
	draw.Robot(u.Canvas, f.Figure)
}

// touchAdviser makes a figure a button, and returns the room above its name.
func touchAdviser(u *ui.UI, r art.Rect, name, tip string, usable, active bool) (figure art.Rect, clicked bool) {
	touch, style := u.Control(r), art.Small.Centred()
	if !Small(u) && !active {
		u.Tooltip(r, tip)
	}
	if touch.Focused {
		u.FocusRing(r, 8)
	}
	if active {
		style = art.Strong.Sized(13).Centred()
		u.Glow(r.Centre(), r.H*0.7, art.Light(art.Blue.Scaled(0.35)))
	}
	if r.H < 70 {
		u.Name(r, name)
	} else {
		tag := art.Around(r.CutBottom(20).Centre(), style.Width(name)+14, 18)
		u.Cover(tag)
		u.Rounded(tag, 9, art.Space.Scaled(0.8))
		u.Text(tag.Centre(), name, style)
	}
	if touch.Hovered && usable {
		r = r.Inset(-3)
	}
	return r, touch.Clicked && usable
}

func (s *Screen) drawScout(u *ui.UI, r art.Rect) {
	tip, mood := u.T("factory.scout.tip"), draw.Calm
	if s.state.NoScout {
		tip = u.T("factory.forbidden")
	}
	switch plan := &s.draft.plan; {
	case !s.scoutIsOn():
		mood = draw.Asleep
	case s.playing != nil || !s.showsProgram():
	case plan.Death != nil:
		mood = draw.Hurt
	case plan.End.NextFlag > plan.Start.NextFlag:
		mood = draw.Happy
	}
	figure, clicked := touchAdviser(u, r, u.T("factory.scout"), tip, !s.state.NoScout, s.scoutIsOn())
	draw.Scout(u.Canvas, figure, mood, s.ticking)
	if clicked {
		s.scouting = !s.scouting
	}
}

func (s *Screen) scoutsWord() (lang.Phrase, pixel.RGBA) {
	switch {
	case s.state.NoScout:
		return lang.P("factory.scout.forbidden"), art.Quiet
	case !s.scouting:
		return lang.P("factory.scout.asleep"), art.Quiet
	case s.playing != nil || !s.showsProgram():
		return lang.P("factory.scout.watching"), art.Quiet
	case len(s.draft.plan.After) == 0:
		return lang.P("factory.scout.ready"), art.Quiet
	}
	return verdict(&s.draft.plan)
}

func (s *Screen) drawWeisenheimer(u *ui.UI, r art.Rect) {
	tip, usable := u.T("factory.advice.tip"), false
	switch {
	case s.state.Advisor == nil:
		tip = u.T("factory.advice.away")
	case s.state.Advisor.Chart() == nil:
		tip = u.T("factory.advice.studying")
	default:
		usable = s.showsProgram() && s.playing == nil
	}
	figure, clicked := touchAdviser(u, r, u.T("factory.advice"), tip, usable, s.showsAdvice())
	u.Save()
	if s.state.Advisor == nil {
		u.Fade(0.3)
	}
	draw.Weisenheimer(u.Canvas, figure, s.showsAdvice(), s.ticking)
	u.Restore()
	switch {
	case !clicked:
	case s.draft.advice == nil:
		s.askForAdvice(u)
	default:
		s.draft.advice = nil
	}
}

func (s *Screen) showsAdvice() bool {
	return s.draft.advice != nil && s.showsProgram() && s.playing == nil
}

// draftersView is the view of the seat whose draft is on the screen.
func (s *Screen) draftersView() (view factory.View, found bool) {
	i := slices.IndexFunc(s.state.Seats, func(view factory.View) bool { return view.Seat == s.draft.seat })
	if i < 0 || s.state.Seats[i].Question == nil {
		return view, false
	}
	return s.state.Seats[i], true
}

// askForAdvice counts as help, and is booed, whether or not the cards are taken.
func (s *Screen) askForAdvice(u *ui.UI) {
	view, found := s.draftersView()
	if !found {
		return
	}
	d := &s.draft
	answer, robot := s.state.Advisor.Chart().Answer(autobot.Best, view), d.robot
	robot.Registers = robot.Filled(answer.Cards)
	d.advice = &advice{robot.Registers, answer.Down, scout.Trace(&s.setup.Course, robot)}
	d.answer.Advised, s.jeeredAt = true, u.Now
	s.setProgram(u, d.program)
	s.mixer.Play(booSound)
}

// drawBubble draws a speech bubble that points up at x, and returns its inside.
func drawBubble(u *ui.UI, r art.Rect, x float64, edge pixel.RGBA) art.Rect {
	const tail = bubbleTail
	r.CutTop(tail)
	x = pixel.Clamp(x, r.X+2*tail, r.Right()-2*tail)
	u.Surface(r)
	u.Cover(r)
	u.Box(r, 12, ui.Raised, edge)
	point := []pixel.Vec{{X: x - tail, Y: r.Y + 1}, {X: x, Y: r.Y - tail}, {X: x + tail, Y: r.Y + 1}}
	u.Polygon(point, ui.Raised)
	u.Path(point, 1, edge)
	return r.Inset(ui.Gap)
}

func (s *Screen) drawAdvice(u *ui.UI, r art.Rect) {
	d := &s.draft
	advice, buttons := d.advice, r.CutBottom(ui.ControlHeight)
	r.CutBottom(6)
	for i, card := range advice.program {
		box := r.Column(i, board.PhaseCount, cardGap)
		draw.Card(u.Canvas, box, card)
		if d.robot.Locked[i] {
			draw.Lock(u.Canvas, box)
		}
	}
	take := ui.Button{Label: u.T("factory.advice.take"), Primary: true, Color: art.Violet}
	if advice.down {
		take.Icon, take.Tip = draw.IconPower, u.T("factory.advice.down")
	}
	if u.Button(buttons.Column(0, 2, ui.Gap), ui.Button{Label: u.T("factory.advice.leave")}) {
		d.advice = nil
	}
	if !u.Button(buttons.Column(1, 2, ui.Gap), take) {
		return
	}
	if view, found := s.draftersView(); found && view.Answer != nil && s.state.TakeBack != nil {
		s.takeBack(view)
	}
	for i, card := range advice.program {
		s.cardSeenAt[card] = r.Column(i, board.PhaseCount, cardGap).Centre()
	}
	d.advice, d.answer.Down = nil, advice.down
	s.setProgram(u, advice.program)
}
