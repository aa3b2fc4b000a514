package play

import (
	"strconv"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
)

func (s *Screen) drawTopBar(u *ui.UI, screen *art.Rect) {
	label := "ui.menu"
	if s.options.Nested {
		label = "ui.back"
	}
	bar, back := u.TopBar(screen, u.T(label), "")
	s.play.Clock.Controls(u, bar.CutRight(s.play.Clock.ControlsWidth()))
	seed := u.T("battle.seed", "seed", strconv.FormatUint(s.play.Timeline.Match.Seed, 10))
	u.Label(bar.CutLeft(min(art.Small.Width(seed)+ui.Margin, 210)), seed, art.Small)
	s.drawRound(u, art.Around(pixel.V(screen.Centre().X, bar.Centre().Y), 300, bar.H).Within(bar))
	if back {
		s.app.Pop()
	}
}

func (s *Screen) drawRound(u *ui.UI, r art.Rect) {
	start := s.play.Timeline.State(0)
	round, phase := start.Clock(max(s.play.Begun()-1, 0))
	u.Tooltip(r, u.T("battle.round.tip"))
	u.Label(r.CutLeft(90), u.T("battle.round", "round", lang.N(round)), art.Heading.Righted())
	u.Label(r.CutRight(64), u.T("battle.phase", "phase", lang.N(phase)), art.Body.In(art.Quiet))
	phases := start.Setup.Rules.PhasesPerRound
	for i := range phases {
		pip := r.Pad(ui.Margin, r.H/2-5).Column(i, phases, 3)
		u.Rounded(pip, 3, art.Edge)
		if i+1 == phase {
			pip.W *= s.play.Clock.Fraction() * float64(min(s.play.Begun(), 1))
		}
		if i < phase && pip.W >= 2 {
			u.Rounded(pip, 3, art.Ink)
		}
	}
}

var (
	iconOrders   = ui.NewIcon(func(p art.Pen) { p.Lines(3, 14.5, 3, 2).Shape(3, 2.5, 13.5, 2.5, 11, 5.8, 13.5, 9, 3, 9) })
	iconLog      = ui.NewIcon(func(p art.Pen) { p.Lines(2.5, 3.5, 13.5, 3.5).Lines(2.5, 8, 13.5, 8).Lines(2.5, 12.5, 9.5, 12.5) })
	iconDirector = ui.NewIcon(func(p art.Pen) { p.Box(1.5, 4, 9, 8, 1.5).Shape(10.5, 7, 14.5, 4.5, 14.5, 11.5, 10.5, 9) })
)

// drawTools draws the row of buttons between the ships' bows.
func (s *Screen) drawTools(u *ui.UI, room art.Rect) {
	tools := []struct {
		button ui.Button
		name   string
		key    rune
		use    func()
	}{
		{ui.Button{Icon: iconOrders, Selected: s.drawer == ordersDrawer}, "tool.orders", 'o', func() { s.toggle(ordersDrawer) }},
		{ui.Button{Icon: iconLog, Selected: s.drawer == logDrawer}, "tool.log", 'l', func() { s.toggle(logDrawer) }},
		{ui.Button{Icon: iconDirector, Selected: s.view.mode == directing}, "tool.director", 'c', func() { s.view.toggle(directing) }},
		{ui.Button{Icon: ui.IconFrame}, "tool.frame", 0, func() { s.view.mode = framing }},
		{ui.Button{Icon: ui.IconHelp}, "tool.help", 0, s.app.OpenHelp},
	}
	const roomForLabels = 520
	width := -float64(ui.Gap)
	for i := range tools {
		button := &tools[i].button
		if button.Tip = u.T(tools[i].name + ".tip"); tools[i].key != 0 && room.W >= roomForLabels {
			button.Label = u.T(tools[i].name)
		}
		width += button.Width() + ui.Gap
	}
	row := art.Around(room.Centre(), width, room.H)
	for _, tool := range tools {
		if u.ButtonLeft(&row, tool.button) || tool.key != 0 && u.Typed(tool.key) {
			tool.use()
		}
	}
}

func (s *Screen) toggle(which drawer) {
	if s.drawer == which {
		which = noDrawer
	}
	s.drawer = which
}

// sideHeader draws a panel's title and its cross, and reports whether that was clicked.
func sideHeader(u *ui.UI, inside *art.Rect, title string) (closed bool) {
	head := inside.CutTop(24)
	inside.CutTop(ui.Gap)
	closed = u.Button(head.CutRight(26), ui.Button{Icon: ui.IconClose, Flat: true, Tip: u.T("ui.close")})
	u.Label(head, title, art.Heading)
	return closed
}
