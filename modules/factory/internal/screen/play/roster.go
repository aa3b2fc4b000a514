package play

import (
	"strings"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

// drawRoster cuts a panel with every robot's state off the top of the sidebar.
func (s *Screen) drawRoster(u *ui.UI, sidebar *art.Rect, rowHeight float64) {
	const padding = 5
	seats := float64(len(s.setup.Players))
	panel := sidebar.CutTop(seats*rowHeight + 2*padding)
	sidebar.CutTop(ui.Gap)
	u.Panel(panel)
	rows := panel.Inset(padding)
	for seat, robot := range s.robots() {
		row := rows.CutTop(rowHeight)
		lit := s.playing != nil && s.playing.beat().Actor == seat ||
			s.playing == nil && s.draft.open && s.draft.seat == seat
		if u.Tile(row, ui.Button{Flat: true, Selected: lit, Color: s.color(seat)}).Clicked {
			s.focus = seat
			s.locate(u, len(s.setup.Course.Flags)+seat)
		}
		s.drawRobotRow(u, row.Pad(5, (rowHeight-40)/2), seat, &robot)
	}
}

func (s *Screen) drawRobotRow(u *ui.UI, r art.Rect, seat int, robot *factory.Robot) {
	tint := art.White
	if robot.Status == factory.Out || robot.Status == factory.Wrecked {
		tint = tint.Scaled(0.35)
	}
	portrait := r.CutLeft(34)
	draw.Portrait(u.Canvas, portrait, s.setup.Players[seat].Colour, 0, tint)
	s.drawBadge(u, portrait, seat, robot)
	r.CutLeft(6)

	top, bottom := r.CutTop(20), r.Pad(0, 1)
	drawLives(u, top.CutRight(3*13), robot.Lives)
	s.drawNextFlag(u, top.CutRight(32), robot)
	style := art.Strong.In(art.Mix(s.color(seat), art.White, 0.3))
	if style.Width(s.name(seat)) > top.W {
		style = style.Sized(13)
	}
	u.Label(top, s.name(seat), style)

	switch robot.Status {
	case factory.Racing:
		s.drawRegisters(u, bottom.CutRight(min(5*21, bottom.W*0.53)), 3, seat, robot)
		drawDamage(u, bottom.Pad(0, 3), robot)
	case factory.Finished:
		u.Label(bottom, u.T("factory.status.place", "n", lang.N(robot.Place)), art.Strong.In(art.Yellow))
	default:
		u.Label(bottom, u.T("factory.status."+string(robot.Status)), art.Small.In(art.Red))
	}
}

// drawBadge puts a seat's status on the corner of its portrait.
func (s *Screen) drawBadge(u *ui.UI, portrait art.Rect, seat int, robot *factory.Robot) {
	var tips []string
	level := s.setup.Players[seat].Bot
	if level != "" && u.Over(portrait) {
		tips = append(tips, u.Say(lang.P("factory.autobot.level").With("level", lang.P("factory.level."+level))))
	}
	icon, color, tip := s.status(seat, robot)
	if icon != nil {
		badge := art.Around(portrait.At(0.78, 0.8), 18, 18)
		u.Box(badge, 9, art.Space, color.Scaled(0.6))
		u.Sprite(icon, badge.Inset(3), color)
		u.Name(badge, u.T(tip))
		tips = append(tips, u.T(tip))
	}
	if u.Over(portrait) {
		u.Tooltip(portrait, strings.Join(tips, "\n"))
	}
}

// status is the most pressing thing to know about a seat, if there is any.
func (s *Screen) status(seat int, robot *factory.Robot) (icon *art.Sprite, color pixel.RGBA, tip string) {
	public := &s.state.Public
	programming := s.playing == nil && !public.Over && !s.state.Severed
	switch {
	case s.state.StoodIn[seat]:
		return ui.IconGear, art.Quiet, "factory.status.stand-in"
	case s.state.Away[seat]:
		return ui.IconWarning, art.Orange, "factory.status.away"
	case programming && public.Waiting[seat]:
		return draw.IconWaiting, art.Quiet, "factory.status.thinking"
	case robot.Down:
		return draw.IconPower, art.Amber, "factory.status.down"
	case robot.Announced:
		return draw.IconPower, art.Quiet, "factory.status.announced"
	case programming && robot.Status == factory.Racing:
		return ui.IconCheck, art.Green, "factory.status.ready"
	}
	return nil, pixel.RGBA{}, ""
}

func drawLives(u *ui.UI, r art.Rect, lives int) {
	for i := range factory.Lives {
		color, size := art.Red, 12.0
		if i >= lives {
			color, size = art.Edge, 9
		}
		u.Sprite(draw.IconLife, art.Around(r.Column(i, factory.Lives, 0).Centre(), size, size), color)
	}
	u.Tooltip(r, u.T("factory.lives.tip", "n", lang.N(lives), "all", lang.N(factory.Lives)))
}

func (s *Screen) drawNextFlag(u *ui.UI, r art.Rect, robot *factory.Robot) {
	if robot.Status == factory.Finished {
		return
	}
	u.Tooltip(r, u.T("factory.next-flag.tip", "n", lang.N(robot.NextFlag), "all", lang.N(len(s.setup.Course.Flags))))
	drawFlagNumber(u, r, robot.NextFlag)
}

func drawFlagNumber(u *ui.UI, r art.Rect, flag int) {
	u.Sprite(draw.IconFlag, art.Around(r.CutLeft(18).Centre(), 14, 14), art.Blue)
	u.Label(r, lang.N(flag), art.Strong)
}

// drawDamage draws a pip for each point that a robot can survive; those that lock a register are red.
func drawDamage(u *ui.UI, r art.Rect, robot *factory.Robot) {
	const survivable, harmless = factory.FatalDamage - 1, factory.FullHand - board.PhaseCount
	r.CutRight(ui.Gap)
	u.Pips(r, robot.Damage, survivable, art.Orange)
	for i := harmless; i < min(robot.Damage, survivable); i++ {
		u.Rounded(ui.Pip(r, i, survivable), 3, art.Red)
	}
	u.Tooltip(r, u.T("factory.damage.tip", "n", lang.N(robot.Damage), "locks", lang.N(robot.Locks())))
}

// drawRegisters draws a robot's five registers as everyone can see them.
func (s *Screen) drawRegisters(u *ui.UI, r art.Rect, gap float64, seat int, robot *factory.Robot) {
	for i, card := range robot.Registers {
		box, turned := r.Column(i, board.PhaseCount, gap), 1.0
		if s.playing != nil && !s.playing.round.Start[seat].Locked[i] && !robot.Down {
			turned = s.revealed(i + 1)
		}
		if card == 0 {
			u.Border(box, min(6, box.H/6), 1, art.Mix(art.Edge, art.Quiet, 0.15))
			continue
		}
		draw.TurningCard(u.Canvas, box, card, s.color(seat), turned)
		if turned == 1 && u.Over(box) {
			u.Tooltip(box, u.Say(draw.CardName(card)))
		}
		if robot.Locked[i] {
			draw.Lock(u.Canvas, box)
		}
		if s.playing != nil && s.playing.beat().Phase == i+1 {
			u.Border(box.Inset(-gap/3), min(7, box.H/5), gap/3+0.5, art.Ink)
		}
	}
}
