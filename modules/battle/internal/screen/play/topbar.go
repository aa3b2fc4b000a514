package play

import (
	"slices"
	"strconv"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/modules/battle/internal/draw/world"
)

func (s *Screen) drawTopBar(u *ui.UI, bar art.Rect) {
	const roundWidth = 176
	clock := bar.CutRight(roundWidth + s.play.Clock.ControlsWidth() + ui.Gap)
	u.Glass(clock)
	seed := u.T("battle.seed", "seed", strconv.FormatUint(s.play.Timeline.Match.Seed, 10))
	if s.drawer == noDrawer && s.selection == nothing && s.play.Finale() <= resultFrom {
		u.Label(art.R(clock.X, clock.Bottom(), clock.W-4, 22), seed, art.Small.Righted())
	}
	clock = clock.Inset(4)
	s.drawRound(u, clock.CutLeft(roundWidth).Pad(ui.Gap, 0))
	s.play.Clock.Controls(u, clock)
	s.drawTools(u, bar)
}

func (s *Screen) drawRound(u *ui.UI, r art.Rect) {
	start := s.play.Timeline.State(0)
	round, phase := start.Clock(max(s.play.Begun()-1, 0))
	u.Tooltip(r, u.T("battle.phase", "phase", lang.N(phase))+"\n"+u.T("battle.round.tip"))
	u.Label(r.CutLeft(76), u.T("battle.round", "round", lang.N(round)), art.Strong)
	phases := start.Rules.PhasesPerRound
	for i := range phases {
		pip := r.Pad(0, r.H/2-4).Column(i, phases, 3)
		u.Rounded(pip, 2, art.White.Scaled(0.16))
		if i+1 == phase {
			pip.W *= s.play.Clock.Fraction() * float64(min(s.play.Begun(), 1))
		}
		if i < phase && pip.W >= 2 {
			u.Rounded(pip, 2, art.Ink)
		}
	}
}

var (
	iconOrders = ui.NewIcon(func(p art.Pen) {
		p.Lines(3, 14.5, 3, 2).Shape(3, 2.5, 13.5, 2.5, 11, 5.8, 13.5, 9, 3, 9)
	})
	iconLog = ui.NewIcon(func(p art.Pen) {
		p.Lines(2.5, 3.5, 13.5, 3.5).Lines(2.5, 8, 13.5, 8).Lines(2.5, 12.5, 9.5, 12.5)
	})
	iconDecks    = ui.NewIcon(func(p art.Pen) { p.Box(1.5, 3, 5, 10, 1).Box(9.5, 3, 5, 10, 1) })
	iconDirector = ui.NewIcon(func(p art.Pen) {
		p.Box(1.5, 4, 9, 8, 1.5).Shape(10.5, 7, 14.5, 4.5, 14.5, 11.5, 10.5, 9)
	})
)

// tool is a button of the top bar. One that has a key has a label too, where there is room.
type tool struct {
	button ui.Button
	name   string
	key    rune
	use    func()
}

func (s *Screen) tools() []tool {
	v := s.view
	tools := []tool{
		{ui.Button{Icon: iconOrders, Selected: s.drawer == ordersDrawer}, "tool.orders", 'o',
			func() { s.toggle(ordersDrawer) }},
		{ui.Button{Icon: iconLog, Selected: s.drawer == logDrawer}, "tool.log", 'l', func() { s.toggle(logDrawer) }},
		{ui.Button{Icon: iconDirector, Selected: v.Mode == world.Directing}, "tool.director", 'c', func() {
			v.Toggle(world.Directing)
		}},
		{ui.Button{Icon: iconDecks, Selected: v.LargeDecks}, "tool.decks", 0, func() { v.LargeDecks = !v.LargeDecks }},
		{ui.Button{Icon: ui.IconFrame}, "tool.frame", 0, func() { v.Toggle(world.Framing) }},
		{ui.Button{Icon: ui.IconHelp}, "tool.help", 0, s.app.OpenHelp},
	}
	if s.commanding {
		bell := ui.Button{Icon: iconBell, Selected: s.drawer == alarmsDrawer}
		tools = slices.Insert(tools, 3, tool{bell, "tool.alarms", 0, func() { s.toggle(alarmsDrawer) }})
	}
	if s.seat.Barred[captain.Standing] {
		return tools[1:]
	}
	return tools
}

// drawTools draws the way back and the tools, from the left of the room that there is.
func (s *Screen) drawTools(u *ui.UI, room art.Rect) {
	const roomForLabels = 620
	back, tools := ui.Button{Label: u.T("ui.menu"), Icon: ui.IconBack, Flat: true}, s.tools()
	if s.options.Nested {
		back.Label = u.T("ui.back")
	}
	width := back.Width() + ui.Gap
	for i := range tools {
		button := &tools[i].button
		button.Tip, button.Flat = u.T(tools[i].name+".tip"), true
		if tools[i].key != 0 && room.W >= roomForLabels {
			button.Label = u.T(tools[i].name)
		}
		width += button.Width()
	}
	row := room.CutLeft(width)
	u.Glass(row)
	row = row.Inset(4)
	leave := u.Button(row.CutLeft(back.Width()), back)
	for _, tool := range tools {
		if u.Button(row.CutLeft(tool.button.Width()), tool.button) || tool.key != 0 && u.Typed(tool.key) {
			tool.use()
		}
	}
	if leave {
		s.app.Pop()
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
