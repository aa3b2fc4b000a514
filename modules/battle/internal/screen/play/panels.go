package play

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

var scanColor = art.Mix(art.Quiet, art.Ink, 0.4)

// meters are places on a side's panel. Those of power and Scans are rows of pips, as [ui.Pip] divides them.
type meters struct {
	power      [ship.Systems]art.Rect
	scans, ooc art.Rect
}

// drawPanels draws, for each side, the ship in focus and any others of its fleet.
func (s *Screen) drawPanels(u *ui.UI, m *stage.Moment, l *layout) {
	for side := range team.Sides {
		r := l.panels[side]
		u.Glass(r)
		if r.H > panelHeight {
			s.drawFleet(u, m, side, r.CutTop(fleetHeight).Pad(ui.Gap, 0).Move(pixel.V(0, 5)))
		}
		seen, inside := m.Ship(s.view.Focus[side]), r.Pad(10, 6)
		drawHull(u, m, inside.CutTop(32), seen)
		u.Save()
		if !seen.Present() {
			u.Fade(0.3) // these were its last readings
		}
		s.meters[side].draw(u, inside, seen)
		s.drawQueue(u, m, seen)
		u.Restore()
	}
}

// drawFleet draws a tab with a name and a Hull bar for each ship of a side.
func (s *Screen) drawFleet(u *ui.UI, m *stage.Moment, side team.Side, r art.Rect) {
	fleet := m.After.Fleet(side)
	for i := range fleet {
		seen, tab := m.Ship(fleet[i].ID), r.Column(i, max(len(fleet), 3), 3)
		button := ui.Button{Selected: seen.ID == s.view.Focus[side], Color: palette.Side(side)}
		button.Disabled = m.Gone(seen.ID)
		button.Tip = seen.Name + " · " + u.Say(narration.Class(seen.Hull))
		u.Name(tab, button.Tip)
		if u.Tile(tab, button).Clicked {
			s.focus(seen.ID)
		}
		inside, label, style := tab.Pad(4, 0), seen.Name, art.Small.Centred()
		switch {
		case seen.Fate.Out():
			u.Sprite(ui.IconClose, art.Around(tab.Centre(), 10, 10), art.Orange)
			continue
		case seen.Present():
			inside.CutBottom(1)
			u.Meter(inside.CutBottom(3), float64(seen.HullLeft())/100, hullColor(seen))
			style.Color = art.Ink
		case style.Width(u.T("panel.fate.awaited")) <= inside.W:
			label = u.T("panel.fate.awaited")
		}
		u.Label(inside, label[:style.Fit(label, inside.W)], style) // the tip has the whole name
	}
}

func hullColor(seen *ship.Ship) pixel.RGBA {
	if seen.Risk() > 0 {
		return art.Orange
	}
	return palette.Side(seen.Team)
}

// drawHull draws a ship's name, the most pressing news of it, and its Hull bar.
func drawHull(u *ui.UI, m *stage.Moment, r art.Rect, seen *ship.Ship) {
	u.Tooltip(r, u.T("panel.hull.tip",
		"damage", lang.N(seen.HullDamage), "from", lang.N(seen.RiskFrom()), "limit", lang.N(seen.HullLimit())))
	head, alarm := r.CutTop(22), art.Small.In(art.Mix(art.Orange, art.White, 0.2))
	able, all := lang.N(m.Before.Able(seen.ID)), lang.N(len(m.Before.Crew(seen.ID)))
	if m.Time >= 1 {
		able = lang.N(m.After.Able(seen.ID))
	}
	status, style := u.T("panel.crew", "working", able, "all", all), art.Small
	left := 1 - float64(seen.HullDamage)/float64(seen.HullLimit())
	switch {
	case !seen.Present():
		status, style = u.T("panel.fate."+seen.Fate.String()), alarm
	case seen.Jump > 0:
		status, style = u.T("panel.jump", "done", lang.N(seen.Jump), "needed", lang.N(seen.JumpNeeds())),
			style.In(art.Violet)
	case seen.Risk() > 0:
		status, style = u.T("panel.risk", "risk", percent(u, seen.Risk())), alarm
	}
	if seen.Fate == ship.Destroyed {
		left = 0
	}
	u.Label(head.CutRight(style.Width(status)+ui.Gap), status, style.Righted())
	u.Label(head, seen.Name, art.Strong.Sized(15).In(palette.Side(seen.Team)))
	bar := r.CutTop(6)
	u.Meter(bar, left, hullColor(seen))
	u.Fill(art.Around(bar.At(1-float64(seen.RiskFrom())/float64(seen.HullLimit()), 0.5), 2, bar.H), art.Space)
}

func (p *meters) draw(u *ui.UI, r art.Rect, seen *ship.Ship) {
	head := func(box *art.Rect, key string) {
		u.Tooltip(*box, u.T(key+".tip"))
		u.Label(box.CutTop(18), u.T(key), art.Small)
	}
	alarm := art.Ink
	if seen.OOC > 0 {
		alarm = art.Orange
	}
	p.ooc = r.CutRight(30)
	ooc, speed := p.ooc, r.CutRight(48)
	head(&ooc, "panel.ooc")
	u.Label(ooc, lang.N(max(seen.OOC, 0)), art.Heading.In(alarm))
	head(&speed, "panel.speed")
	u.Label(speed, lang.N(seen.Speed), art.Heading)

	r.CutRight(6)
	p.scans = r.Column(int(ship.Systems), 4, 6)
	head(&p.scans, "panel.scans")
	p.scans = p.scans.Pad(0, 2)
	u.Pips(p.scans, seen.Scans, seen.Hull.Size, scanColor)
	for system := range ship.Systems {
		box := r.Column(int(system), 4, 6)
		head(&box, "panel."+system.String())
		p.power[system] = box.Pad(0, 2)
		u.Pips(p.power[system], seen.Power[system], seen.Hull.Size, palette.System(system))
	}
}

// drawQueue shows who waits for power, and lets a captain ask for some.
func (s *Screen) drawQueue(u *ui.UI, m *stage.Moment, seen *ship.Ship) {
	if s.secret(seen.ID) {
		return
	}
	power := s.meters[seen.Team].power
	for system, pips := range power {
		if s.commanding && s.chair().May(seen.ID, captain.Power) {
			s.pointAtPips(u, seen, ship.System(system), pips)
		}
	}
	for turn, request := range seen.Queue.Requests() {
		drawRequest(u, m, power[request.System], seen, turn, request)
	}
}

// drawRequest outlines the pip that has been asked for, and gives it its place in the queue.
func drawRequest(u *ui.UI, m *stage.Moment, pips art.Rect, seen *ship.Ship, turn int, request ship.Request) {
	color, size := palette.System(request.System), seen.Hull.Size
	pip := ui.Pip(pips, min(max(seen.Power[request.System], 0), size-1), size)
	u.Box(art.Around(pip.Centre(), max(pip.W, 11), pip.H+2), 3, art.Space, color)
	u.Text(pip.Centre(), lang.N(turn+1), art.Strong.Sized(13).Centred().In(color))
	asker := u.T("panel.captain")
	if bot := m.After.Bot(request.Bot); bot != nil {
		asker = bot.Name
	}
	wait := lang.P("panel.request", "bot", asker, "count", lang.N(m.After.Played-request.Since))
	u.Tooltip(pip, u.Say(wait.With("system", narration.System(request.System)))+"\n"+u.T("panel.queue.tip"))
}
