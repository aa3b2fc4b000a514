package play

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/cutaway"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
)

const panelHeight = 140

var scanColor = art.Mix(art.Quiet, art.Ink, 0.4)

// meters are places on a ship's panel.
type meters struct {
	power             [ship.Systems]art.Rect
	scans, ooc, queue art.Rect
}

func (s *Screen) drawPanels(u *ui.UI, m *stage.Moment, r art.Rect) {
	r = art.Around(r.Centre(), min(r.W, 1480), r.H)
	width := (r.W - pixel.Clamp(r.W-2*420, 190, 400)) / 2
	s.drawShipPanel(u, m, battle.Left, r.CutLeft(width-ui.Gap))
	s.drawShipPanel(u, m, battle.Right, r.CutRight(width-ui.Gap))
	s.drawInset(u, m, r.Pad(ui.Gap, 0))
}

func (s *Screen) drawShipPanel(u *ui.UI, m *stage.Moment, side battle.Side, r art.Rect) {
	inside, seen := u.Panel(r).Pad(2, -3), &m.Ships[side]
	head := inside.CutTop(24)
	u.Rounded(head.CutLeft(4).Pad(0, 3), 2, stage.SideColor(side))
	head.CutLeft(ui.Gap)
	head.CutLeft(u.Label(head, seen.Name, art.Heading) + ui.Gap)
	working := 0
	for bot := range m.Before.Crews[side] {
		if !m.Broken(side, bot) {
			working++
		}
	}
	u.Label(head, u.T("panel.crew", "class", u.Say(narration.Class(seen.Hull)), "working", lang.N(working), "all", lang.N(len(m.Before.Crews[side]))), art.Small.Righted())
	drawHullBar(u, inside.CutTop(26), seen, m.Fate(side), stage.SideColor(side))
	u.Save()
	defer u.Restore()
	if m.Fate(side) != battle.Undecided {
		u.Fade(0.3) // these were its last readings
	}
	s.meters[side].queue = inside.CutBottom(24)
	s.meters[side].draw(u, inside.Pad(0, 3), seen)
	drawQueue(u, s.meters[side].queue, m, side)
}

func drawHullBar(u *ui.UI, r art.Rect, seen *ship.Ship, fate battle.Ending, color pixel.RGBA) {
	u.Tooltip(r, u.T("panel.hull.tip", "damage", lang.N(seen.HullDamage), "from", lang.N(seen.RiskFrom()), "limit", lang.N(seen.HullLimit())))
	u.Label(r.CutLeft(48), u.T("panel.hull"), art.Small)
	status, style := u.T("panel.holding"), art.Small.In(art.Ink)
	if risk := seen.Risk(); risk > 0 {
		color = art.Orange
		status, style = u.T("panel.risk", "risk", percent(u, risk)), art.Small.In(art.Mix(art.Orange, art.White, 0.2))
	}
	left := 1 - float64(seen.HullDamage)/float64(seen.HullLimit())
	if fate != battle.Undecided {
		status, style = u.T("panel.fate."+fate.String()), art.Strong.Sized(13).In(art.Mix(art.Orange, art.White, 0.2))
	}
	if fate == battle.Destroyed {
		left = 0
	}
	u.Label(r.CutRight(128), status, style.Righted())
	bar := r.Pad(0, r.H/2-5)
	u.Meter(bar, left, color)
	u.Fill(art.Around(bar.At(1-float64(seen.RiskFrom())/float64(seen.HullLimit()), 0.5), 2, bar.H), art.Panel)
}

func (p *meters) draw(u *ui.UI, r art.Rect, seen *ship.Ship) {
	figure := func(box art.Rect, key string, value int, color pixel.RGBA) {
		u.Tooltip(box, u.T(key+".tip"))
		u.Label(box.CutTop(18), u.T(key), art.Small)
		u.Label(box, lang.N(value), art.Heading.In(color))
	}
	pips := func(box art.Rect, key string, filled int, color pixel.RGBA) art.Rect {
		u.Tooltip(box, u.T(key+".tip"))
		u.Label(box.CutTop(18), u.T(key), art.Small)
		u.Pips(box.Pad(0, 3), filled, seen.Hull.Size, color)
		return box.Pad(0, 3)
	}
	alarm := art.Ink
	if seen.OOC > 0 {
		alarm = art.Orange
	}
	p.ooc = r.CutRight(32)
	figure(p.ooc, "panel.ooc", max(seen.OOC, 0), alarm)
	figure(r.CutRight(52), "panel.speed", seen.Speed, art.Ink)
	r.CutRight(10)
	for system := range ship.Systems {
		p.power[system] = pips(r.Column(int(system), 4, 10), "panel."+system.String(), seen.Power[system], cutaway.SystemColor(system))
	}
	p.scans = pips(r.Column(3, 4, 10), "panel.scans", seen.Scans, scanColor)
}

// drawQueue draws a chip for each request, oldest first, and the jump's progress if there is any.
func drawQueue(u *ui.UI, r art.Rect, m *stage.Moment, side battle.Side) {
	seen, style := &m.Ships[side], art.Small.In(art.Ink)
	label := r.CutLeft(art.Small.Width(u.T("panel.queue")) + ui.Gap)
	u.Label(label, u.T("panel.queue"), art.Small)
	u.Tooltip(label, u.T("panel.queue.tip"))
	if seen.Jump > 0 {
		jump := u.T("panel.jump", "done", lang.N(seen.Jump), "needed", lang.N(seen.JumpNeeds()))
		u.Label(r.CutRight(style.Width(jump)+4), jump, style.In(art.Violet).Righted())
	}
	requests := seen.Queue.Requests()
	if len(requests) == 0 {
		u.Label(r, u.T("panel.queue.empty"), art.Small.In(art.Quiet.Scaled(0.6)))
	}
	for i, request := range requests {
		bot := &m.After.Crews[side][request.Bot]
		text := lang.N(i+1) + " " + u.T("panel."+request.System.String())
		if named := text + " · " + bot.Name; style.Width(named)+36 <= r.W/float64(len(requests)-i) {
			text = named
		}
		chip := r.CutLeft(style.Width(text) + 32)
		r.CutLeft(4)
		u.Tooltip(chip, u.Say(lang.P("panel.request", "bot", bot.Name, "count", lang.N(m.After.Played-request.Since)).With("system", narration.System(request.System))))
		u.Box(chip, chip.H/2, ui.Sunken, cutaway.SystemColor(request.System))
		cutaway.Bot{Role: bot.Role}.Draw(u.Canvas, chip.CutLeft(23).At(0.58, 0.5), 15)
		u.Label(chip, text, style)
	}
}

// drawTravellingPips flies each point of power from its engine, or its old system, to its new slot.
// One that is spent or drained rises out of its slot and fades.
func (s *Screen) drawTravellingPips(u *ui.UI, m *stage.Moment) {
	m.Underway(func(event battle.Event, progress float64) {
		side := event.Whose()
		seen, places := &m.Ships[side], &s.meters[side]
		slot := func(row art.Rect, i int) pixel.Vec {
			return ui.Pip(row, min(max(i, 0), seen.Hull.Size-1), seen.Hull.Size).Centre()
		}
		var from, to pixel.Vec
		first, last := art.Blue, scanColor
		switch e := event.(type) {
		case battle.PowerChanged:
			at := slot(places.power[e.System], seen.Power[e.System]).Sub(pixel.V(0, 26*art.Ease(progress)))
			u.Rounded(art.Around(at, 11, 13), 3, art.Fade(cutaway.SystemColor(e.System), 1-progress))
			return
		case battle.ScanGained:
			from, to, first = s.view.ships.ToScreen(s.field.BotAt(m, side, e.Bot)), slot(places.scans, seen.Scans), art.Green
		case battle.PowerMoved:
			from, to = s.view.ships.ToScreen(s.field.BotAt(m, side, e.Bot)), slot(places.power[e.To], seen.Power[e.To])
			if last = cutaway.SystemColor(e.To); e.From != ship.NoSystem {
				from, first = slot(places.power[e.From], seen.Power[e.From]-1), cutaway.SystemColor(e.From)
			}
		}
		from = art.Around(from, 0, 0).Within(u.Bounds()).Centre()
		at := pixel.Lerp(from, to, art.Ease(progress)).Sub(pixel.V(0, 120*progress*(1-progress)))
		color := art.Mix(first, last, art.Span(progress, 0.3, 0.7))
		u.Glow(at, 20, art.Light(color.Scaled(0.7)))
		u.Box(art.Around(at, 11, 13), 3, color, art.White)
	})
}
